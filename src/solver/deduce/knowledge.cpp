#include "solver/deduce/knowledge.hpp"

namespace sweeper::solver {

Knowledge::Knowledge(const Position& position)
    : places_(position.grid),
      degree_(position.grid.neighbourhood().degree),
      sites_(places_.reach()),
      mines_(position.mines),
      mines_left_(position.mines) {
    for_each_cell([&](int index, int site) {
        const Cell cell = position.cells[index];
        if (is_number(cell)) {
            sites_[site] = {.fact = Fact::number, .need = static_cast<std::int8_t>(cell)};
        } else if (cell == Cell::exploded) {
            sites_[site].fact = Fact::mine;
            --mines_left_;
        } else if (cell < Cell::silent) {
            sites_[site].fact = Fact::unknown;
            ++unknown_cells_;
        }
    });
    if (is_on_squares()) {
        for (int y = 0; y < grid().height; ++y) count_along_squares(y);
    } else {
        for_each_cell([&](int /*index*/, int site) { count_around(site); });
    }
    to_check_alone_ = numbers_;
}

inline void Knowledge::note_around(int site, unsigned unknown, unsigned mines) {
    Site here = sites_[site];
    here.unknown_mask = static_cast<std::uint8_t>(unknown);
    here.unknown = direction_counts[unknown];
    here.need -= direction_counts[mines];
    sites_[site] = here;
    if (here.fact == Fact::number && (unknown != 0 || here.need != 0)) numbers_.push_back(site);
}

void Knowledge::count_around(int site) {
    const Sites::Steps& around = steps(site);
    unsigned unknown = 0;
    unsigned mines = 0;
    for (int direction = 0; direction < 8; ++direction) {
        const Fact fact = sites_[site + around[direction]].fact;
        unknown |= static_cast<unsigned>(fact == Fact::unknown) << direction;
        mines |= static_cast<unsigned>(fact == Fact::mine) << direction;
    }
    note_around(site, unknown, mines);
}

// The 3×3 block around a cell slides along the row: a bit for each unknown cell in reading order,
// and from bit 16 on for each mine.
void Knowledge::count_along_squares(int y) {
    static constexpr std::array<unsigned, 5> bit_of_fact{1, 0, 1U << 16, 0, 0};
    constexpr unsigned kept = 0b011'011'011U * 0x10001;
    const int first = site_of(Point{0, y});
    const int stride = places_.stride();
    const Site* const row = &sites_[first];
    const auto bit = [&](int x) { return bit_of_fact[static_cast<int>(row[x].fact)]; };
    const auto column = [&](int x) { return bit(x - stride) | bit(x) << 3 | bit(x + stride) << 6; };
    unsigned block = column(0) << 2;
    for (int x = 0, width = grid().width; x < width; ++x) {
        block = (block >> 1 & kept) | column(x + 1) << 2;
        const unsigned around = (block & 0x000F'000F) | (block >> 1 & 0x00F0'00F0);
        note_around(first + x, around & 0xFF, around >> 16);
    }
}

void Knowledge::decide(int site, bool mine) {
    Site* const here = &sites_[site];
    here->fact = mine ? Fact::mine : Fact::safe;
    --unknown_cells_;
    mines_left_ -= static_cast<int>(mine);
    decided_.push_back(site);
    const Sites::Steps& around = steps(site);
    for (int direction = 0; direction < 8; ++direction) {
        const int step = around[direction];
        Site& neighbour = here[step];
        neighbour.unknown_mask ^= 128U >> direction;
        --neighbour.unknown;
        neighbour.need -= static_cast<int>(mine);
        if (neighbour.fact == Fact::number) to_check_alone_.push_back(site + step);
    }
}

void Knowledge::reveal(int site, int number) {
    if (is_unknown(site)) decide(site, false);
    sites_[site].fact = Fact::number;
    sites_[site].need += number;
    numbers_.push_back(site);
    to_check_alone_.push_back(site);
}

void Knowledge::see(int site, Cell shown) {
    if (is_number(shown)) return reveal(site, number_of(shown));
    if (is_unknown(site) && !is_unopened(shown)) decide(site, shown == Cell::exploded);
    if (shown == Cell::silent) sites_[site].fact = Fact::outside;
}

void Knowledge::ignore_total(int most_touched) {
    mines_left_ = most_touched;
    unknown_cells_ += most_touched;
}

void Knowledge::decide_around(int site, unsigned directions, bool mine) {
    for_each_neighbour(site, directions, [&](int neighbour) { decide(neighbour, mine); });
}

bool Knowledge::deduce_from_single_numbers() {
    while (!to_check_alone_.empty()) {
        const int site = to_check_alone_.back();
        to_check_alone_.pop_back();
        const Site number = sites_[site];
        if (number.need < 0 || number.need > number.unknown) return false;
        if (number.need == 0 || number.need == number.unknown) {
            decide_around(site, number.unknown_mask, number.need != 0);
        } else {
            to_check_in_pairs_.push_back(site);
        }
    }
    return mines_left_ >= 0 && mines_left_ <= unknown_cells_;
}

// If one number needs as many more mines than another as it has cells of its own, those are mines
// and the other's own cells are safe. Returns whether anything was decided.
bool Knowledge::compare_with_nearby_numbers(int site) {
    const Site first = sites_[site];
    return any_overlap(site, [&](int other, unsigned from_first, unsigned from_second) {
        const Site second = sites_[other];
        const unsigned only_first = first.unknown_mask & ~from_first;
        const unsigned only_second = second.unknown_mask & ~from_second;
        const bool first_is_full = first.need - second.need == direction_counts[only_first];
        const bool second_is_full = second.need - first.need == direction_counts[only_second];
        if ((only_first | only_second) == 0 || !(first_is_full || second_is_full)) return false;

        decide_around(site, only_first, first_is_full);
        decide_around(other, only_second, second_is_full);
        return true;
    });
}

bool Knowledge::deduce() {
    if (!deduce_from_single_numbers()) return false;
    while (!to_check_in_pairs_.empty()) {
        const int site = to_check_in_pairs_.back();
        if (sites_[site].unknown == 0 || !compare_with_nearby_numbers(site)) {
            to_check_in_pairs_.pop_back();
        } else if (!deduce_from_single_numbers()) {
            return false;
        }
    }
    return true;
}

void Knowledge::undo(Checkpoint checkpoint) {
    to_check_alone_.clear();
    to_check_in_pairs_.clear();
    for (; numbers_.size() > checkpoint.numbers; numbers_.pop_back()) {
        Site* const here = &sites_[numbers_.back()];
        here->fact = Fact::safe;
        here->need = 0;
        for (const int step : steps(numbers_.back()))
            here->need -= static_cast<int>(here[step].fact == Fact::mine);
    }
    for (; decided_.size() > checkpoint.decided; decided_.pop_back()) {
        Site* const here = &sites_[decided_.back()];
        const int mine = static_cast<int>(here->fact == Fact::mine);
        here->fact = Fact::unknown;
        ++unknown_cells_;
        mines_left_ += mine;
        const Sites::Steps& around = steps(decided_.back());
        for (int direction = 0; direction < 8; ++direction) {
            Site& neighbour = here[around[direction]];
            neighbour.unknown_mask ^= 128U >> direction;
            ++neighbour.unknown;
            neighbour.need += mine;
        }
    }
}

void Knowledge::forget_history() {
    decided_.clear();
    std::erase_if(numbers_, [&](int site) { return sites_[site].unknown == 0; });
}

}  // namespace sweeper::solver
