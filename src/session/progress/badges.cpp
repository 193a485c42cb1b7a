#include "session/progress/badges.hpp"

#include <algorithm>

#include "coach/training/daily.hpp"
#include "formats/journey/journey.hpp"
#include "play/ranked.hpp"
#include "session/progress/journey_map.hpp"

namespace sweeper::session {
namespace {

using Family = Badge::Family;

// One of the player's own, on a board that they had neither seen nor chosen.
struct Win {
    const store::GameSummary& game;
    const store::RuleSet& rule_set;
    const Rules& rules = rule_set.rules;

    bool unaided() const { return game.is_plain_win(); }
    bool is_level(std::string_view name) const {
        const Preset* preset =
            game.ranked_board ? &play::ranked_boards[*game.ranked_board] : find_preset(rules);
        return preset != nullptr && preset->name == name;
    }
    // At least as large and as dense as an intermediate board, so that no toy earns a badge.
    bool is_serious() const { return rules.mines >= 38 && rules.mines * 7 >= rules.grid.cells(); }
    bool is_timed() const { return game.can_be_best() && game.unhurt; }
    bool beats(std::string_view level, Millis seconds) const {
        return is_timed() && game.time < 1000 * seconds && is_level(level);
    }
};

struct WinBadge {
    std::string_view name;
    Family family;
    int goal;
    bool (*counts)(const Win&);
};

// clang-format off
constexpr std::array win_badges{
    WinBadge{"first-win", Family::skill, 1, [](const Win&) { return true; }},
    WinBadge{"intermediate", Family::skill, 1, [](const Win& win) { return win.unaided() && win.is_level("intermediate"); }},
    WinBadge{"expert", Family::skill, 1, [](const Win& win) { return win.unaided() && win.is_level("expert"); }},
    WinBadge{"unscathed", Family::skill, 1, [](const Win& win) { return win.unaided() && win.game.unhurt && win.is_level("expert"); }},
    WinBadge{"master", Family::skill, 1, [](const Win& win) { return win.unaided() && win.is_level("master"); }},
    WinBadge{"hard", Family::skill, 1, [](const Win& win) { return win.unaided() && win.game.unhurt && win.rules.difficulty >= Difficulty::hard; }},
    WinBadge{"evil", Family::skill, 1, [](const Win& win) { return win.unaided() && win.game.unhurt && win.rules.difficulty == Difficulty::evil; }},
    WinBadge{"hundred", Family::skill, 100, [](const Win& win) { return win.rules.mines >= 10; }},
    WinBadge{"quick-beginner", Family::speed, 1, [](const Win& win) { return win.beats("beginner", 20); }},
    WinBadge{"quick-intermediate", Family::speed, 1, [](const Win& win) { return win.beats("intermediate", 90); }},
    WinBadge{"quick-expert", Family::speed, 1, [](const Win& win) { return win.beats("expert", 240); }},
    WinBadge{"lightning", Family::speed, 1, [](const Win& win) { return win.beats("expert", 100); }},
    WinBadge{"no-flag", Family::speed, 1, [](const Win& win) { return win.is_timed() && win.is_serious() && win.game.no_flag; }},
    WinBadge{"efficient", Family::speed, 1, [](const Win& win) { return win.is_timed() && win.is_serious() && win.game.clicks < win.game.bbbv; }},
    WinBadge{"ranked", Family::speed, 1, [](const Win& win) { return win.is_timed() && win.rule_set.ranked; }},
    WinBadge{"hexagons", Family::exploring, 10, [](const Win& win) { return win.rules.grid.kind == GridKind::hex; }},
    WinBadge{"wrap", Family::exploring, 3, [](const Win& win) { return win.rules.grid.wraps(); }},
    WinBadge{"shape", Family::exploring, 1, [](const Win& win) { return has_outline(win.rules.shape); }},
    WinBadge{"silent", Family::exploring, 1, [](const Win& win) { return win.rules.silent > 0; }},
    WinBadge{"fair", Family::exploring, 1, [](const Win& win) { return moves_mines(win.rules.mode); }},
    WinBadge{"giant", Family::exploring, 1, [](const Win& win) { return win.rules.mines >= 200 && win.is_serious(); }},
};
// clang-format on

bool is_own_and_unseen(const store::GameSummary& game) {
    const store::Origin origin = game.group().origin;
    return (origin == store::Origin::played || origin == store::Origin::daily) &&
           game.no_best_time != store::NoBestTime::chosen_board &&
           game.no_best_time != store::NoBestTime::chosen_seed;
}

// A badge that has been earned stays so, whatever is left to count.
Badge as_kept(Badge badge, const store::Feats& feats) {
    badge.done = feats.badges.contains(badge.name) ? badge.goal : std::min(badge.done, badge.goal);
    return badge;
}

// Only the games that would bring a badge nearer are asked about.
void add_history_badges(std::vector<Badge>& badges, const store::HistoryIndex& history,
                        const store::Feats& feats, const WasChosen& was_chosen) {
    for (const WinBadge& badge : win_badges)
        badges.push_back(as_kept({badge.name, badge.family, badge.goal}, feats));

    Badge run = as_kept({"run", Family::skill, 5}, feats);
    int in_a_row = 0;
    std::vector<Badge*> nearer;
    for (const store::GameSummary& game : history.games) {
        if (!is_own_and_unseen(game)) continue;
        const Win win{game, history.rule_sets.at(game.rule_set)};
        const bool is_in_run = win.is_serious() && !run.is_earned();
        const bool extends_run = is_in_run && game.is_plain_win() && game.unhurt;
        if (is_in_run && !extends_run) in_a_row = 0;
        if (game.outcome != store::Outcome::won) continue;

        nearer.clear();
        for (std::size_t i = 0; i < win_badges.size(); ++i) {
            if (!badges[i].is_earned() && win_badges[i].counts(win)) nearer.push_back(&badges[i]);
        }
        if (nearer.empty() && !extends_run) continue;
        if (!game.can_be_best() && was_chosen && was_chosen(game.id)) continue;

        for (Badge* badge : nearer) ++badge->done;
        if (extends_run) run.done = std::max(run.done, ++in_a_row);
    }
    badges.push_back(run);
}

void add_learning_badges(std::vector<Badge>& badges, const store::Learnt& learnt) {
    int right = 0;
    for (const coach::Skill& skill : learnt.skills) right += std::min(skill.right, 1000);
    const auto add = [&](std::string_view name, int goal, int done) {
        badges.push_back({.name = name,
                          .family = Family::exploring,
                          .goal = goal,
                          .done = done,
                          .comes_of_winning = false});
    };
    add("lesson", 1, learnt.lesson_done ? 1 : 0);
    add("drills", 50, right);
}

void add_journey_badges(std::vector<Badge>& badges, const store::Feats& feats) {
    Badge chapter{"chapter", Family::journey};
    Badge perfect{"perfect-chapter", Family::journey};
    Badge endless{"endless", Family::journey, 10};
    for (int number = 0; number < chapter_count; ++number) {
        const auto each = static_cast<coach::Chapter>(number);
        const Tally tally = tally_of(puzzles_of(each), feats);
        if (tally.cleared == tally.puzzles) chapter.done = 1;
        if (tally.stars == tally.all_stars()) perfect.done = 1;
        endless.done += std::min(feats.of_puzzle(endless_id(each)).clears, endless.goal);
    }

    const Tally all = tally_of(formats::journey(), feats);
    badges.insert(badges.end(), {chapter,
                                 perfect,
                                 endless,
                                 {"journey", Family::journey, all.puzzles, all.cleared},
                                 {"all-stars", Family::journey, all.all_stars(), all.stars}});
}

void add_daily_badges(std::vector<Badge>& badges, const store::Learnt& learnt) {
    const auto days = static_cast<int>(learnt.dailies.size());
    const bool sunday =
        std::any_of(learnt.feats.days.begin(), learnt.feats.days.end(), [](const auto& entry) {
            const auto& [day, result] = entry;
            return result.clear && !result.clear->helped &&
                   coach::daily_rules(day).difficulty == Difficulty::evil;
        });
    badges.insert(badges.end(),
                  {{"daily", Family::daily, 1, days},
                   {"week", Family::daily, 7, coach::streak_of(learnt.dailies, 0).longest},
                   {"sunday", Family::daily, 1, sunday ? 1 : 0},
                   {"month", Family::daily, 30, days}});
}

}  // namespace

std::vector<Badge> badges_of(const store::HistoryIndex& history, const store::Learnt& learnt,
                             const WasChosen& was_chosen) {
    std::vector<Badge> badges;
    add_history_badges(badges, history, learnt.feats, was_chosen);
    add_learning_badges(badges, learnt);
    add_journey_badges(badges, learnt.feats);
    add_daily_badges(badges, learnt);

    for (Badge& badge : badges) badge = as_kept(badge, learnt.feats);
    std::stable_sort(badges.begin(), badges.end(), [](const Badge& one, const Badge& other) {
        return one.family < other.family;
    });
    return badges;
}

}  // namespace sweeper::session
