#include "session/records/ended_game.hpp"

#include "formats/native/msreplay.hpp"
#include "session/records/eligibility.hpp"
#include "store/files/replay_file.hpp"

namespace sweeper::session {
namespace {

store::Outcome outcome_of(State state) {
    if (state == State::won) return store::Outcome::won;
    return state == State::lost ? store::Outcome::lost : store::Outcome::abandoned;
}

// The history keeps no reader's notes, so what the file admits to has to be in the game itself.
formats::Replay with_hint(formats::Replay replay) {
    play::Recording& recording = replay.recording;
    recording.events.insert(recording.events.begin(), {.kind = play::EventKind::hint});
    for (play::RecordedRuling& ruling : recording.rulings) ++ruling.event;
    return replay;
}

store::EndedGame summarise_replay(const formats::Replay& replay) {
    const play::Round round = played_out(replay.recording);
    const std::optional<Layout>& layout = round.layout();
    if (!layout || round.board().state == State::ready) throw Error({"history.not_started"});

    const store::GameRecord record{.rule_set = store::rule_set_of(round.setup()),
                                   .origin = origin_of(round.setup()),
                                   .outcome = outcome_of(round.board().state),
                                   .no_best_time = why_no_best_time(round),
                                   .started = replay.started,
                                   .metrics = measure(round),
                                   .lives_left = round.board().lives,
                                   .player = replay.player};
    store::EndedGame game{record, formats::encode_replay(replay), fingerprint_of(*layout, record)};
    if (record.no_best_time != store::NoBestTime::imported) game.advantage = record.no_best_time;
    return game;
}

}  // namespace

store::EndedGame own_game(const formats::Replay& replay, store::Token token) {
    store::EndedGame game = summarise_replay(replay);
    game.token = token;
    return game;
}

store::EndedGame imported_game(const formats::Replay& replay) {
    // Known mines are aid enough to explain it.
    const bool helped = replay.notes.won_with_aid && !replay.recording.setup.retry;
    store::EndedGame game = helped ? summarise_replay(with_hint(replay)) : summarise_replay(replay);
    game.record.origin = store::Origin::imported;
    game.record.no_best_time = store::NoBestTime::imported;
    return game;
}

store::EndedGame retell_game(std::string_view msreplay) {
    return summarise_replay(formats::decode_replay(msreplay));
}

void export_replay(const platform::Path& path, const formats::Replay& replay) {
    store::save_replay(path, replay, fairness_of(played_out(replay.recording)));
}

}  // namespace sweeper::session
