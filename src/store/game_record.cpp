#include "store/game_record.hpp"

#include "formats/msreplay.hpp"
#include "store/digest.hpp"
#include "text/describe.hpp"

namespace sweeper::store {
namespace {

std::uint64_t fingerprint_of(const Layout& layout, const GameRecord& record) {
    Digest digest;
    const play::Metrics& metrics = record.metrics;
    digest.add(layout.grid().width);
    for (int index = 0; index < layout.grid().cells(); ++index) digest.add(layout.is_mine(index));
    digest.add(metrics.time);
    for (const int count : {static_cast<int>(record.outcome), metrics.board.bbbv_solved,
                            metrics.clicks.left, metrics.clicks.right, metrics.clicks.chords}) {
        digest.add(count);
    }
    return digest.value();
}

Outcome outcome_of(State state) {
    if (state == State::won) return Outcome::won;
    return state == State::lost ? Outcome::lost : Outcome::abandoned;
}

Origin origin_of(const play::Setup& setup) {
    const bool seen = setup.retry || setup.practice != play::Practice::none ||
                      setup.source == play::Source::imported || setup.source == play::Source::daily;
    return seen ? Origin::practice : Origin::played;
}

EndedGame summarise_replay(const formats::Replay& replay) {
    play::Rerun rerun(replay.recording);
    rerun.run_to(play::all_events);
    const play::Round& round = rerun.round();
    const std::optional<Layout>& layout = round.layout();
    if (!layout || round.board().state == State::ready) throw text::Error({"history.not_started"});
    const GameRecord record{.rule_set = rule_set_of(round.setup()),
                            .origin = origin_of(round.setup()),
                            .outcome = outcome_of(round.board().state),
                            .unranked = why_no_best_time(round),
                            .started = replay.started,
                            .metrics = measure(round),
                            .lives_left = round.board().lives,
                            .player = replay.player};
    return {record, formats::encode_replay(replay), fingerprint_of(*layout, record)};
}

}  // namespace

RuleSet rule_set_of(const play::Setup& setup) {
    RuleSet rule_set{setup.rules, is_ranked(setup)};
    rule_set.rules.question_marks = false;
    return rule_set;
}

std::string name_of(const RuleSet& rule_set, const text::Strings& strings) {
    const Rules& rules = rule_set.rules;
    if (const std::optional<int> board = play::find_ranked_board(rules); board && rule_set.ranked) {
        return strings("ranked." + std::string(play::ranked_boards[*board].name));
    }
    std::string name = strings("rule_set.board", {{"level", text::level_name(rules, strings)},
                                                  {"width", rules.grid.width},
                                                  {"height", rules.grid.height},
                                                  {"mines", rules.mines}});
    const auto add = [&](const std::string& part) { name += " · " + part; };
    add(strings("mode." + std::string(name_of(rules.mode))));
    add(strings("rule_set.lives", {{"count", rules.lives}}));
    if (rules.damage != 1) add(strings("rule_set.damage", {{"count", rules.damage}}));
    if (rules.first_click == FirstClick::safe) add(strings("rule_set.safe_start"));
    if (rules.first_click == FirstClick::any) add(strings("rule_set.any_start"));
    if (rules.win_by_flags) add(strings("rule_set.win_by_flags"));
    return name;
}

std::string name_of(const RuleSet& rule_set, Origin origin, const text::Strings& strings) {
    return strings("origin." + std::string(name_of(origin)),
                   {{"rules", name_of(rule_set, strings)}});
}

std::string name_of(Outcome outcome, const text::Strings& strings) {
    return strings("outcome." + std::string(name_of(outcome)));
}

EndedGame own_game(const formats::Replay& replay, Token token) {
    EndedGame game = summarise_replay(replay);
    game.token = token;
    return game;
}

EndedGame imported_game(const formats::Replay& replay) {
    EndedGame game = summarise_replay(replay);
    game.record.origin = Origin::imported;
    game.record.unranked = play::Unranked::imported;
    return game;
}

}  // namespace sweeper::store
