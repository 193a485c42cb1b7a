#include "coach/training/skills.hpp"

#include <map>
#include <numeric>

#include "coach/review/review.hpp"

namespace sweeper::coach {
namespace {

constexpr int need_when_mastered = 10;

// A mastered pattern still comes up now and then.
int weight_of(const Skill& skill) {
    return 100 + skill.need * skill.need;
}

}  // namespace

void Skill::record(const Attempt& attempt) {
    ++(attempt.in_game ? slips_in_games : drills);
    if (!attempt.in_game && attempt.result != Attempt::Result::missed) ++right;
    switch (attempt.result) {
    case Attempt::Result::quick: need = need * 3 / 4; break;
    case Attempt::Result::slow: need += (greatest_need - need) / 6; break;
    case Attempt::Result::missed: need += (greatest_need - need) / 3; break;
    }
}

bool Skill::is_mastered() const {
    return need <= need_when_mastered;
}

Message Skill::standing() const {
    if (is_new()) return {"skill.new"};
    if (drills == 0) return {"skill.slipped"};
    if (need > first_need) return {"skill.weak"};
    return {is_mastered() ? "skill.mastered" : "skill.growing"};
}

Millis time_allowed(Pattern pattern) {
    if (pattern <= Pattern::single_safe) return 6'000;
    if (pattern <= Pattern::one_two_two_one) return 10'000;
    return pattern <= Pattern::overlap ? 15'000 : 40'000;
}

Attempt::Result result_of(Pattern pattern, bool right, Millis taken) {
    if (!right) return Attempt::Result::missed;
    return taken > time_allowed(pattern) ? Attempt::Result::slow : Attempt::Result::quick;
}

std::vector<Attempt> slips_in(const Review& review) {
    std::map<Pattern, Attempt::Result> worst;
    for (const Finding& finding : review.findings) {
        if (!finding.pattern || !has_drill(*finding.pattern)) continue;
        if (finding.kind != Finding::Kind::hesitation) {
            worst[*finding.pattern] = Attempt::Result::missed;
        } else if (finding.waited > time_allowed(*finding.pattern)) {
            worst.emplace(*finding.pattern, Attempt::Result::slow);
        }
    }
    std::vector<Attempt> slips;
    slips.reserve(worst.size());
    for (const auto& [pattern, result] : worst) slips.push_back({pattern, result, true});
    return slips;
}

std::optional<Pattern> next_to_learn(const Skills& skills, std::optional<Pattern> after) {
    for (int index = after ? static_cast<int>(*after) + 1 : 0; index < drill_count; ++index) {
        if (skills[index].drills == 0) return static_cast<Pattern>(index);
    }
    return std::nullopt;
}

Pattern pick_pattern(const Skills& skills, Random& random) {
    const std::optional<Pattern> next = next_to_learn(skills);
    std::array<int, drill_count> weights{};
    for (int index = 0; index < drill_count; ++index) {
        if (!skills[index].is_new() || static_cast<Pattern>(index) == next)
            weights[index] = weight_of(skills[index]);
    }
    int index = 0;
    int draw = random.below(std::accumulate(weights.begin(), weights.end(), 0));
    for (; draw >= weights[index]; ++index) draw -= weights[index];
    return static_cast<Pattern>(index);
}

}  // namespace sweeper::coach
