#include "solver/endgame/search.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "engine/random.hpp"
#include "solver/count/bits.hpp"
#include "solver/deduce/symmetry.hpp"

namespace sweeper::solver {
namespace {

bool looks_the_same(const Knowledge& knowledge, int symmetry) {
    const Grid grid = knowledge.grid();
    for (int index = 0; index < grid.cells(); ++index) {
        const Knowledge::Site one = knowledge[knowledge.site_of(index)];
        const Knowledge::Site other = knowledge[knowledge.site_of(mirrored(grid, index, symmetry))];
        if (one.fact != other.fact || one.need != other.need) return false;
    }
    return true;
}

// For each cell of the region, the first that is its mirror image, and so as good a first move.
std::vector<int> first_images(const Knowledge& knowledge, const Region& region) {
    std::vector<int> first(region.sites.size());
    std::iota(first.begin(), first.end(), 0);
    const Grid grid = knowledge.grid();
    for (int symmetry = 1; symmetry < symmetries_of(grid); ++symmetry) {
        if (!looks_the_same(knowledge, symmetry)) continue;
        for (std::size_t cell = 0; cell < first.size(); ++cell) {
            const int image = mirrored(grid, knowledge.index_of(region.sites[cell]), symmetry);
            const auto found = std::ranges::find(region.sites, knowledge.site_of(image));
            first[cell] = std::min(first[cell], static_cast<int>(found - region.sites.begin()));
        }
    }
    return first;
}

// A state of play is the set of layouts that still fit; its value is how many of them perfect
// play wins. Like alpha-beta, a search is told a `floor` that it must beat to matter: a result
// above the floor is exact, and any other is an upper bound.
class EndgameSearch {
public:
    EndgameSearch(const Knowledge& knowledge, const Region& region, const Budget& budget)
        : mines_(region.layouts),
          count_(static_cast<int>(mines_.size())),
          budget_(budget),
          work_left_(budget.work),
          shown_(region.sites.size() * count_),
          keys_(count_),
          stack_((region.sites.size() + 1) * count_),
          memo_(memo_size(mines_.size())) {
        for (int layout = 0; layout < count_; ++layout) {
            stack_[layout] = layout;
            keys_[layout] = next_seed(layout);
        }
        for (int cell = 0; cell < std::ssize(region.sites); ++cell) {
            tabulate_numbers(knowledge, region, cell);
            all_cells_ |= 1ULL << cell;
        }
    }

    std::optional<PerfectGuess> run(const Region& region, std::span<const int> images) {
        std::uint64_t repeats = 0;
        for (int cell = 0; cell < std::ssize(images); ++cell)
            repeats |= images[cell] == cell ? 0 : 1ULL << cell;
        const Set all(stack_.data(), count_);
        const Choice choice = best_guess(all, all_cells_, 0, all.data() + count_, repeats);
        if (work_left_ < 0) return {};
        return PerfectGuess{region.sites[choice.cell], static_cast<double>(choice.wins) / count_};
    }

    std::optional<double> win_chance() {
        const int wins = wins_in(Set(stack_.data(), count_), all_cells_, 0, stack_.data() + count_);
        if (work_left_ < 0) return {};
        return static_cast<double>(wins) / count_;
    }

    // A guess has to beat the last of those kept so far, which spares most of the search.
    std::vector<PerfectGuess> rank(const Region& region, std::span<const int> images,
                                   std::size_t kept, std::span<const int> wanted) {
        const Set all(stack_.data(), count_);
        int* const free = all.data() + count_;
        std::vector<Choice> choices;
        for_each_bit(all_cells_, [&](int cell) {
            const int safe = divide(all, cell, free).layouts;
            if (safe > 0) choices.push_back({safe, cell});
        });
        const auto wins_more = [](Choice a, Choice b) { return a.wins > b.wins; };
        std::ranges::stable_sort(choices, wins_more);

        std::vector<Choice> best;
        std::vector<PerfectGuess> guesses;
        for (Choice choice : choices) {
            const bool is_wanted = std::ranges::count(wanted, region.sites[choice.cell]) > 0;
            const int floor = best.size() < kept || is_wanted ? 0 : best[kept - 1].wins;
            // The table of positions then has the answer.
            const int image = images[choice.cell];
            choice.wins =
                wins_in(divide(all, image, free), all_cells_ & ~(1ULL << image), floor, free);
            if (work_left_ < 0) return {};
            if (choice.wins > floor)
                best.insert(std::ranges::upper_bound(best, choice, wins_more), choice);
        }
        for (const auto [wins, cell] : best) {
            if (guesses.size() < kept || std::ranges::count(wanted, region.sites[cell]) > 0)
                guesses.push_back({region.sites[cell], static_cast<double>(wins) / count_});
        }
        return guesses;
    }

private:
    static constexpr int mine_shown = 9;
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

    // The states of play grow much faster than the layouts.
    static std::size_t memo_size(std::size_t layouts) {
        constexpr std::size_t most = 1 << 22;
        return std::min(std::bit_ceil(layouts * std::max<std::size_t>(8, layouts / 64)), most);
    }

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

    Choice best_guess(Set set, std::uint64_t cells, int floor, int* free,
                      std::uint64_t skipped = 0) {
        const auto size = static_cast<int>(set.size());
        std::array<int, max_region_cells> mined{};
        for (const int layout : set) {
            for_each_bit(mines_[layout] & cells, [&](int cell) { ++mined[cell]; });
        }
        work_left_ = budget_.cancelled() ? -1 : work_left_ - work_per_node - 6 * size;
        std::array<int, max_region_cells> order;  // of mined × 64 + cell, which sorts safest first
        int count = 0;
        for_each_bit(cells, [&](int cell) {
            if (mined[cell] == size) cells &= ~(1ULL << cell);
            if (size - mined[cell] > std::max(floor, 0) && (skipped >> cell & 1) == 0) {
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
    Budget budget_;
    std::int64_t work_left_;
    std::uint64_t all_cells_ = 0;
    std::vector<std::uint8_t> shown_;  // by cell, then layout
    std::vector<std::uint64_t> keys_;  // a set's key is the sum of its layouts'
    std::vector<int> stack_;           // the sets on the current path
    std::vector<Memo> memo_;
};

}  // namespace

std::optional<PerfectGuess> search_endgame(const Knowledge& knowledge, const Region& region,
                                           const Budget& budget) {
    return EndgameSearch(knowledge, region, budget).run(region, first_images(knowledge, region));
}

std::optional<double> endgame_win_chance(const Knowledge& knowledge, const Region& region,
                                         const Budget& budget) {
    return EndgameSearch(knowledge, region, budget).win_chance();
}

std::vector<PerfectGuess> rank_endgame(const Knowledge& knowledge, const Region& region,
                                       const Budget& budget, int count,
                                       std::span<const int> wanted) {
    return EndgameSearch(knowledge, region, budget)
        .rank(region, first_images(knowledge, region), count, wanted);
}

}  // namespace sweeper::solver
