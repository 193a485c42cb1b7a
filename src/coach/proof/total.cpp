#include "coach/proof/total.hpp"

#include "coach/proof/groundwork.hpp"

namespace sweeper::coach {
namespace {

constexpr int most_tally_tries = 5000;

Cells cells_with(const Facts& facts, Facts::Value value) {
    Cells cells;
    for (int cell = 0; cell < facts.grid().cells(); ++cell) {
        if (facts[cell] == value) cells.push_back(cell);
    }
    return cells;
}

// The unknown cells of a number, and how many of them are mines, or are safe.
struct Group {
    int number;
    Cells cells;
    int share;
};

// Looks for groups that share no cell and whose shares make up a sum.
class Packing {
public:
    explicit Packing(std::vector<Group> groups) : groups_(std::move(groups)) {}

    // It backtracks in a loop, since thousands of groups would overflow a worker thread's stack.
    bool reach(int sum) {
        std::vector<std::size_t> chosen;
        int tries = 0;
        for (std::size_t next = 0; sum != 0; ++next) {
            if (next < groups_.size()) {
                if (++tries == most_tally_tries) return false;
                if (groups_[next].share > sum || overlaps(groups_[next])) continue;
                chosen.push_back(next);
                numbers.push_back(groups_[next].number);
                append(cells, groups_[next].cells);
                sum -= groups_[next].share;
            } else {
                if (chosen.empty()) return false;
                next = chosen.back();
                chosen.pop_back();
                numbers.pop_back();
                cells.resize(cells.size() - groups_[next].cells.size());
                sum += groups_[next].share;
            }
        }
        return true;
    }

    Cells numbers;
    Cells cells;

private:
    bool overlaps(const Group& group) const {
        return std::any_of(group.cells.begin(), group.cells.end(),
                           [&](int cell) { return contains(cells, cell); });
    }

    std::vector<Group> groups_;
};

// The player has to be able to check the count. Flags speak for themselves, unless some of them
// are left out of it.
void mark_counted(Step& step, const Facts& facts) {
    const std::vector<Cell>& shown = facts.position().cells;
    Cells mines = cells_with(facts, Facts::Value::mine);
    const bool counts_every_flag =
        std::count(shown.begin(), shown.end(), Cell::flag) ==
        std::count_if(mines.begin(), mines.end(), [&](int at) { return shown[at] == Cell::flag; });
    if (!counts_every_flag) step.reason.insert(step.reason.begin() + 1, {"hint.total_unproven"});
    std::erase_if(mines, [&](int cell) {
        return shown[cell] == Cell::exploded || (counts_every_flag && shown[cell] == Cell::flag);
    });
    append(mines, step.known_mines);
    step.known_mines = tidied(std::move(mines));
    step.known_safe = cells_with(facts, Facts::Value::safe);
}

}  // namespace

std::optional<Tally> find_tally(const Facts& facts, const Cells& numbers, int cell, bool mine) {
    std::vector<Group> groups;
    for (const int number : numbers) {
        Cells cells = facts.around(number, Facts::Value::unknown);
        const int need = facts.need(number);
        const int share = mine ? static_cast<int>(cells.size()) - need : need;
        if (share > 0 && !contains(cells, cell))
            groups.push_back({number, std::move(cells), share});
    }
    std::stable_sort(groups.begin(), groups.end(),
                     [](const Group& a, const Group& b) { return a.share > b.share; });

    // The rest is safe if the groups hold all the mines, and mined if they hold all safe cells.
    Cells rest = cells_with(facts, Facts::Value::unknown);
    const auto left = facts.position().mines - std::ssize(cells_with(facts, Facts::Value::mine));
    Packing packing(std::move(groups));
    if (!packing.reach(static_cast<int>(mine ? std::ssize(rest) - left : left)))
        return std::nullopt;
    std::erase_if(rest, [&](int each) { return contains(packing.cells, each); });
    return Tally{tidied(packing.numbers), {std::move(rest), mine}};
}

Explanation tell_total(Facts facts, const Cells& numbers, const Claim& claim) {
    std::vector<Step> steps = tell_groundwork(facts, numbers);
    if (!steps.empty()) steps[0].reason.insert(steps[0].reason.begin(), {"hint.total_groundwork"});

    const Cells known = cells_with(facts, Facts::Value::mine);
    const int total = facts.position().mines;
    const int left = total - static_cast<int>(known.size());
    const Message count{left == 0       ? "hint.total_none_left"
                        : known.empty() ? "hint.total_all_left"
                                        : "hint.total_left",
                        {{"total", total}, {"known", known.size()}, {"count", left}}};

    Step step;
    if (const std::optional<Tally> tally = find_tally(facts, numbers, claim.cells[0], claim.mine)) {
        step = tell_cases(facts, tally->numbers, claim).steps[0];
        int need = 0;
        for (const int number : tally->numbers) need += facts.need(number);
        step.reason = {count};
        if (need > 0) {
            step.reason.push_back(
                {tally->numbers.size() == 1 ? "hint.total_number_takes" : "hint.total_numbers_take",
                 {{"count", need}}});
        }
        if (claim.mine) step.reason.push_back({"hint.total_fills", {{"count", left - need}}});
        if (!claim.mine && need > 0) step.reason.push_back({"hint.total_spent"});
    } else {
        step = tell_cases(facts, numbers, claim).steps[0];
        step.reason = {
            count,
            {claim.mine ? "hint.total_cases_mine" : "hint.total_cases_safe", {{"count", left}}}};
    }
    mark_counted(step, facts);
    steps.push_back(std::move(step));
    return {Pattern::mine_total, std::move(steps)};
}

}  // namespace sweeper::coach
