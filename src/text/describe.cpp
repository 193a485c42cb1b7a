#include "text/describe.hpp"

#include <fmt/format.h>

namespace sweeper::text {

Message describe(const RulesProblem& problem) {
    using Kind = RulesProblem::Kind;
    const std::vector<Argument> range{{"lowest", problem.lowest}, {"highest", problem.highest}};
    switch (problem.kind) {
    case Kind::width: return {"rules.bad_width", range};
    case Kind::height: return {"rules.bad_height", range};
    case Kind::one_cell: return {"rules.one_cell"};
    case Kind::mines: return {"rules.bad_mines", range};
    case Kind::lives: return {"rules.bad_lives", range};
    case Kind::damage: return {"rules.bad_damage", range};
    case Kind::needs_opening: break;
    }
    return {"rules.needs_opening"};
}

Message describe(Refusal refusal, Move move, Grid grid) {
    if (refusal == Refusal::off_board) {
        return {"move.off_board", {{"width", grid.width}, {"height", grid.height}}};
    }
    if (refusal == Refusal::game_over) return {"move.game_over"};
    const std::vector<Argument> cell{{"x", move.at.x + 1}, {"y", move.at.y + 1}};
    switch (refusal) {
    case Refusal::already_open: return {"move.already_open", cell};
    case Refusal::flagged: return {"move.flagged", cell};
    case Refusal::not_a_number: return {"move.not_a_number", cell};
    case Refusal::flags_differ: return {"move.flags_differ", cell};
    default: return {"move.nothing_to_open", cell};
    }
}

std::optional<Message> describe_verdict(const play::Step& step) {
    using dealer::Verdict;
    switch (step.verdict) {
    case Verdict::no_room_for_opening: return Message{"verdict.no_room_for_opening"};
    case Verdict::no_board_found: return Message{"verdict.no_board_found"};
    case Verdict::spared: return Message{"verdict.spared"};
    case Verdict::undecided: return Message{"verdict.undecided"};
    case Verdict::punished: {
        const Point safe = step.missed_safe.value();
        return Message{"verdict.punished", {{"x", safe.x + 1}, {"y", safe.y + 1}}};
    }
    case Verdict::none:
    case Verdict::cancelled: break;
    }
    return std::nullopt;
}

Message describe(play::Unranked reason) {
    return {fmt::format("unranked.{}", name_of(reason))};
}

std::string level_name(const Rules& rules, const Strings& strings) {
    const std::optional<int> preset = find_preset(rules);
    return strings(preset ? fmt::format("level.{}", presets[*preset].name) : "level.custom");
}

std::string summarise(const Rules& rules, const Strings& strings) {
    return strings("rules.summary",
                   {{"level", level_name(rules, strings)},
                    {"width", rules.grid.width},
                    {"height", rules.grid.height},
                    {"count", rules.mines},
                    {"mode", strings(fmt::format("mode.{}", name_of(rules.mode)))}});
}

std::string clock_time(play::Millis time) {
    const play::Millis seconds = time / 1000;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string exact_seconds(play::Millis time) {
    return fmt::format("{}.{:03}", time / 1000, time % 1000);
}

}  // namespace sweeper::text
