#include "solver/guess/endgame.hpp"

#include <algorithm>
#include <array>

#include "engine/random.hpp"
#include "solver/count/bits.hpp"

namespace sweeper::solver {
namespace {

// A state of play is the set of layouts that still fit; its value is how many of them perfect
// play wins. Like alpha-beta, a search is told a `floor` that it must beat to matter: a result
// above the floor is exact, and any other is an upper bound.
class EndgameSearch {
public:
    EndgameSearch(const Knowledge& knowledge, const Region& region, std::int64_t work)
        : mines_(region.layouts),
          count_(static_cast<int>(mines_.size())),
          work_left_(work),
          shown_(region.sites.size() * count_),
          keys_(count_),
          stack_((region.sites.size() + 1) * count_),
          memo_(std::bit_ceil(mines_.size() * memo_entries_per_layout)) {
        for (int layout = 0; layout < count_; ++layout) {
            stack_[layout] = layout;
            keys_[layout] = next_seed(layout);
        }
        for (int cell = 0; cell < std::ssize(region.sites); ++cell) {
            tabulate_numbers(knowledge, region, cell);
            all_cells_ |= 1ULL << cell;
        }
    }

    std::optional<PerfectGuess> run(const Region& region) {
        const Set all(stack_.data(), count_);
        const Choice choice = best_guess(all, all_cells_, 0, all.data() + count_);
        if (work_left_ < 0) return {};
        return PerfectGuess{region.sites[choice.cell], static_cast<double>(choice.wins) / count_};
    }

private:
    static constexpr int mine_shown = 9;
    static constexpr std::size_t memo_entries_per_layout = 8;
    static constexpr int work_per_node = 30;

    using Set = std::span<int>;

    struct Choice {
        int wins;
        int cell;
    };

    struct Memo {
        std::uint64_t key = 0;
        int wins = 0;
        bool exact = false;
    };

    // A set divided by what one cell shows, less the layouts with a mine there.
    struct Parts {
        std::array<Set, mine_shown> sets;
        int count = 0;
        int layouts = 0;
        std::uint64_t may_be_mines = 0;
    };

    void tabulate_numbers(const Knowledge& knowledge, const Region& region, int cell) {
        std::uint8_t* const shown = &shown_[static_cast<std::size_t>(cell) * count_];
        knowledge.for_each_unknown_neighbour(region.sites[cell], [&](int site) {
            const auto bit =
                std::find(region.sites.begin(), region.sites.end(), site) - region.sites.begin();
            for (int layout = 0; layout < count_; ++layout)
                shown[layout] += mines_[layout] >> bit & 1;
        });
        for (int layout = 0; layout < count_; ++layout) {
            if ((mines_[layout] >> cell & 1) != 0) shown[layout] = mine_shown;
        }
    }

    const std::uint8_t* shown_at(int cell) const {
        return &shown_[static_cast<std::size_t>(cell) * count_];
    }

    // Writes the parts from `free` on, and lists the largest first.
    Parts divide(Set set, int cell, int* free) {
        work_left_ -= work_per_node + 2 * std::ssize(set);
        const std::uint8_t* const shown = shown_at(cell);
        std::array<int, mine_shown + 1> sizes{};
        for (const int layout : set) ++sizes[shown[layout]];
        Parts parts;
        std::array<int*, mine_shown + 1> ends{};
        for (int number = 0; number < mine_shown; ++number) {
            if (sizes[number] == 0) continue;
            ends[number] = free + parts.layouts;
            parts.layouts += sizes[number];
            int at = parts.count++;
            for (; at > 0 && std::ssize(parts.sets[at - 1]) < sizes[number]; --at) {
                parts.sets[at] = parts.sets[at - 1];
            }
            parts.sets[at] = Set(ends[number], sizes[number]);
        }
        ends[mine_shown] = free + parts.layouts;
        for (const int layout : set) *ends[shown[layout]]++ = layout;
        for (const int layout : Set(free, parts.layouts)) parts.may_be_mines |= mines_[layout];
        return parts;
    }

    int wins_in(const Parts& parts, std::uint64_t cells, int floor, int* free) {
        int bound = parts.layouts;
        for (int i = 0; i < parts.count && bound > floor; ++i) {
            const int others = bound - static_cast<int>(parts.sets[i].size());
            bound = others + wins_in(parts.sets[i], cells, floor - others, free + parts.layouts);
        }
        return bound;
    }

    // `cells` are those that may still tell something.
    int wins_in(Set set, std::uint64_t cells, int floor, int* free) {
        if (set.size() == 1 || work_left_ < 0) return 1;
        std::uint64_t may_be_mines = 0;
        std::uint64_t key = 0;
        for (const int layout : set) {
            may_be_mines |= mines_[layout];
            key += keys_[layout];
        }
        work_left_ -= std::ssize(set);
        Memo& memo = memo_[key & (memo_.size() - 1)];
        if (memo.key == key && (memo.exact || memo.wins <= floor)) return memo.wins;

        const std::optional<int> safe = take_telling_cell(set, cells & ~may_be_mines, cells);
        if (safe && set.size() == 2) return 2;
        const int wins = safe ? wins_in(divide(set, *safe, free), cells, floor, free)
                              : best_guess(set, cells, floor, free).wins;
        memo = {key, wins, wins > floor};
        return wins;
    }

    // Finds a safe cell whose number varies. Removes it, and those passed over, from `cells`.
    std::optional<int> take_telling_cell(Set set, std::uint64_t safe, std::uint64_t& cells) const {
        for (; safe != 0; safe &= safe - 1) {
            const int cell = std::countr_zero(safe);
            cells &= ~(1ULL << cell);
            const std::uint8_t* const shown = shown_at(cell);
            for (const int layout : set) {
                if (shown[layout] != shown[set[0]]) return cell;
            }
        }
        return {};
    }

    Choice best_guess(Set set, std::uint64_t cells, int floor, int* free) {
        const auto size = static_cast<int>(set.size());
        std::array<int, max_region_cells> mined{};
        for (const int layout : set) {
            for_each_bit(mines_[layout] & cells, [&](int cell) { ++mined[cell]; });
        }
        work_left_ -= work_per_node + 6 * size;
        std::array<int, max_region_cells> order;  // of mined × 64 + cell, which sorts safest first
        int count = 0;
        for_each_bit(cells, [&](int cell) {
            if (mined[cell] == size) cells &= ~(1ULL << cell);
            if (size - mined[cell] > std::max(floor, 0)) {
                order[count++] = mined[cell] * max_region_cells + cell;
            }
        });
        std::sort(order.begin(), order.begin() + count);

        // When no cell can tell anything, one layout is won whatever is played.
        Choice best{std::max(floor, 1), count > 0 ? order[0] % max_region_cells : 0};
        std::uint64_t tried = 0;
        for (int i = 0; i < count && size - order[i] / max_region_cells > best.wins; ++i) {
            const int cell = order[i] % max_region_cells;
            const Parts parts = divide(set, cell, free);
            if (parts.count == 1) {
                cells &= ~(1ULL << cell);
                continue;
            }
            // A cell that is safe whenever this one is has already done at least as well.
            const bool outdone = (tried & ~parts.may_be_mines) != 0;
            tried |= 1ULL << cell;
            if (outdone) continue;
            const int wins = wins_in(parts, cells & ~(1ULL << cell), best.wins, free);
            if (wins > best.wins) best = {wins, cell};
        }
        return best;
    }

    std::span<const std::uint64_t> mines_;
    int count_;
    std::int64_t work_left_;
    std::uint64_t all_cells_ = 0;
    std::vector<std::uint8_t> shown_;  // by cell, then layout
    std::vector<std::uint64_t> keys_;  // a set's key is the sum of its layouts'
    std::vector<int> stack_;           // the sets on the current path
    std::vector<Memo> memo_;
};

}  // namespace

std::optional<PerfectGuess> search_endgame(const Knowledge& knowledge, const Region& region,
                                           std::int64_t work) {
    return EndgameSearch(knowledge, region, work).run(region);
}

}  // namespace sweeper::solver
