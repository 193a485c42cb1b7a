#include "session/describe.hpp"

#include <fmt/format.h>

#include "coach/training/daily.hpp"
#include "session/progress/journey_map.hpp"

namespace sweeper::session {

namespace {

std::string unusual_rule(const Rule& rule, const Rules& rules, const language::Strings& strings) {
    if (rule.is_default_in(rules)) return {};
    return " · " +
           (rule.kind == Rule::Kind::choice
                ? strings(fmt::format("rule_set.{}.{}", rule.name, rule.choices[rule.in(rules)]))
                : strings(fmt::format("rule_set.{}", rule.name), {{"count", rule.in(rules)}}));
}

}  // namespace

Message describe(Refusal refusal, Move move, Grid grid) {
    if (refusal == Refusal::off_board) {
        return {"move.off_board", {{"width", grid.width}, {"height", grid.height}}};
    }
    if (refusal == Refusal::game_over) return {"move.game_over"};
    const std::vector<Argument> cell{{"x", move.at.x + 1}, {"y", move.at.y + 1}};
    switch (refusal) {
    case Refusal::hole: return {"move.hole", cell};
    case Refusal::already_open: return {"move.already_open", cell};
    case Refusal::flagged: return {"move.flagged", cell};
    case Refusal::not_a_number: return {"move.not_a_number", cell};
    case Refusal::flags_differ: return {"move.flags_differ", cell};
    default: return {"move.nothing_to_open", cell};
    }
}

Message describe_no_board(const Rules& rules, std::optional<Difficulty> nearest_grade) {
    if (!nearest_grade) return {"ruling.no_board_found"};
    return {"ruling.no_such_grade",
            {{"wanted", name_of(rules.difficulty)}, {"nearest", name_of(*nearest_grade)}}};
}

Message describe_missing_grade(Difficulty wanted, Difficulty nearest,
                               const language::Strings& strings) {
    return {"game.about_no_such_grade",
            {{"wanted", label_of(wanted, strings)}, {"nearest", label_of(nearest, strings)}}};
}

std::string label_of(Difficulty grade, const language::Strings& strings) {
    return strings(fmt::format("difficulty.{}", name_of(grade)));
}

std::string label_of(const coach::BoardLogic& logic, const language::Strings& strings) {
    std::string grade = strings(fmt::format("logic.{}", logic.name()));
    if (logic.spots.empty()) return grade;
    return strings(logic.has_more_spots ? "logic.with_more_spots" : "logic.with_spots",
                   {{"grade", grade}, {"count", logic.spots.size()}});
}

std::optional<Message> describe_ruling(const play::EventResult& event_result, const Rules& rules) {
    using dealer::RulingKind;
    if (event_result.went_to_start)
        return Message{event_result.moved() ? "ruling.went_to_start" : "ruling.start_is_flagged"};

    switch (event_result.ruling_kind) {
    case RulingKind::no_room_for_opening: return Message{"ruling.no_room_for_opening"};
    case RulingKind::no_board_found: return describe_no_board(rules, event_result.nearest_grade);
    case RulingKind::spared: return Message{"ruling.spared"};
    case RulingKind::undecided: return Message{"ruling.undecided"};
    case RulingKind::punished: {
        const Point safe = event_result.missed_safe.value();
        return Message{"ruling.punished", {{"x", safe.x + 1}, {"y", safe.y + 1}}};
    }
    case RulingKind::none:
    case RulingKind::cancelled: break;
    }
    return std::nullopt;
}

Message describe(store::NoBestTime reason) {
    return {fmt::format("no_best_time.{}", name_of(reason))};
}

std::string level_name(const Rules& rules, const language::Strings& strings) {
    const std::optional<int> ranked = play::find_ranked_board(rules);
    const Preset* preset = ranked ? &play::ranked_boards[*ranked] : find_preset(rules);
    return strings(preset != nullptr ? fmt::format("level.{}", preset->name) : "level.custom");
}

std::string label_of(coach::Chapter chapter, const language::Strings& strings) {
    return strings(fmt::format("chapter.{}", name_of(chapter)));
}

std::string puzzle_name(std::string_view id, const language::Strings& strings) {
    const std::string key = fmt::format("puzzle.{}", id);
    return strings(strings.has(key) ? key : chapter_of(id) ? "journey.endless" : "journey.puzzle");
}

std::string puzzle_label(std::string_view id, const language::Strings& strings) {
    const std::optional<coach::Chapter> chapter = chapter_of(id);
    return (chapter ? label_of(*chapter, strings) + " · " : "") + puzzle_name(id, strings);
}

std::string daily_title(Day day, const language::Strings& strings) {
    const Rules rules = coach::daily_rules(day);
    return strings(rules.difficulty == Difficulty::any ? "daily.title_ungraded" : "daily.title",
                   {{"weekday", strings(fmt::format("weekday.{}", weekday_of(day)))},
                    {"grade", strings(fmt::format("daily.grade.{}", name_of(rules.difficulty)))},
                    {"grid", strings(fmt::format("daily.grid.{}", name_of(rules.grid.kind)))}});
}

std::string title_of(const play::Setup& setup, const language::Strings& strings) {
    if (setup.source == play::Source::puzzle) return puzzle_name(setup.puzzle, strings);
    if (setup.source == play::Source::daily) return strings("daily.headline");
    return play::is_ranked(setup) ? label_of(store::rule_set_of(setup), strings)
                                  : level_name(setup.rules, strings);
}

std::string summarise(const Rules& rules, const language::Strings& strings) {
    std::string summary =
        strings("rules.summary", {{"level", level_name(rules, strings)},
                                  {"width", rules.grid.width},
                                  {"height", rules.grid.height},
                                  {"count", rules.mines},
                                  {"mode", strings(fmt::format("mode.{}", name_of(rules.mode)))}});
    for (const Rule& rule : later_rules) summary += unusual_rule(rule, rules, strings);
    return summary;
}

Message describe_promise(const Rules& rules) {
    return {rules.difficulty == Difficulty::any
                ? fmt::format("about_mode.{}", name_of(rules.mode))
                : fmt::format("about_difficulty.{}", name_of(rules.difficulty))};
}

std::string summarise(const play::Setup& setup, const language::Strings& strings) {
    if (const std::optional<Day> day = coach::day_of(setup))
        return strings("journey.summary",
                       {{"puzzle", daily_title(*day, strings)}, {"count", setup.rules.mines}});
    if (setup.source != play::Source::puzzle) return summarise(setup.rules, strings);
    return strings("journey.summary",
                   {{"puzzle", puzzle_label(setup.puzzle, strings)}, {"count", setup.rules.mines}});
}

std::string label_of(const store::RuleSet& rule_set, const language::Strings& strings) {
    const Rules& rules = rule_set.rules;
    if (const std::optional<int> board = play::find_ranked_board(rules); board && rule_set.ranked) {
        return strings(fmt::format("ranked.{}", play::ranked_boards[*board].name));
    }
    std::string label = strings("rule_set.board", {{"level", level_name(rules, strings)},
                                                   {"width", rules.grid.width},
                                                   {"height", rules.grid.height},
                                                   {"mines", rules.mines}});
    const auto add = [&](const std::string& part) { label += " · " + part; };
    // These come first, since a narrow list cuts the label short.
    for (const Rule& rule : later_rules) label += unusual_rule(rule, rules, strings);
    add(strings(fmt::format("mode.{}", name_of(rules.mode))));
    add(strings("rule_set.lives", {{"count", rules.lives}}));

    // The other rules are named only where they are unusual.
    for (const Rule& rule : early_rules) {
        const bool named =
            rule.subject == Rule::Subject::size || rule.name == "mode" || rule.name == "lives";
        if (!named && rule.separates_records) label += unusual_rule(rule, rules, strings);
    }
    return label;
}

std::string label_of(const store::RuleSet& rule_set, store::Origin origin,
                     const language::Strings& strings) {
    return strings(fmt::format("origin.{}", name_of(origin)),
                   {{"rules", label_of(rule_set, strings)}});
}

std::string label_of(store::Outcome outcome, const language::Strings& strings) {
    return strings(fmt::format("outcome.{}", name_of(outcome)));
}

}  // namespace sweeper::session
