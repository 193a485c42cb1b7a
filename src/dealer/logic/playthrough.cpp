#include "dealer/logic/playthrough.hpp"

#include <algorithm>

namespace sweeper::dealer {
namespace {

constexpr Neighbours all_around = 0xFF;
constexpr Neighbours row_above = 0b0000'0111;
constexpr Neighbours row_below = 0b1110'0000;
constexpr Neighbours column_left = 0b0010'1001;
constexpr Neighbours column_right = 0b1001'0100;

// Trying a number against all that overlap it takes about this many times as long as alone.
constexpr int steps_for_pairs = 3;

// How the neighbour in a direction names the cell that it was reached from.
constexpr Neighbours seen_from(int direction) {
    return static_cast<Neighbours>(0x80 >> direction);
}

}  // namespace

Playthrough::Playthrough(const Layout& ground, Point first)
    : ground_(&ground),
      grid_(ground.grid()),
      plain_(ground.is_plain()),
      first_(first),
      places_(grid_),
      stride_(places_.stride()),
      sites_(places_.reach()),
      cells_(grid_.cells() - ground.holes()) {
    const auto& nearby = solver::squares_within_two<true>;
    std::transform(
        nearby.begin(), nearby.end(), overlaps_.begin(), [&](const solver::Overlap& each) {
            return Overlap{places_.step(each.offset), static_cast<Neighbours>(each.from_first),
                           static_cast<Neighbours>(each.from_second)};
        });
}

// Expects no flag but `mine` to be set.
bool Playthrough::find_mines_around(WorkMeter& meter) {
    for (int y = 0; !plain_ && y < grid_.height; ++y) {
        for (int x = 0, site = site_of({0, y}); x < grid_.width; ++x, ++site) {
            const solver::Sites::Steps& steps = places_.steps(site);
            sites_[site].mines = 0;
            for (int direction = 0; direction < 8; ++direction)
                sites_[site].mines |= (sites_[site + steps[direction]].flags & mine) << direction;
            if (ground_->is_muted(grid_.index({x, y}))) sites_[site].flags |= muted;
        }
        if (!meter.sweep(grid_.width)) return false;
    }
    for (int y = 0; plain_ && y < grid_.height; ++y) {
        Site* const row = &sites_[site_of({0, y})];
        const auto column = [&](int x) {
            return row[x - stride_].flags | row[x].flags << 3 | row[x + stride_].flags << 6;
        };
        // The 3×3 block around the cell, a bit each in reading order, slides along the row.
        int block = column(0) << 2;
        for (int x = 0; x < grid_.width; ++x) {
            block = (block >> 1 & 0b011'011'011) | column(x + 1) << 2;
            row[x].mines = static_cast<Neighbours>((block & 0x0F) | (block >> 1 & 0xF0));
        }
        if (!meter.sweep(grid_.width)) return false;
    }
    return true;
}

bool Playthrough::cover_squares(WorkMeter& meter) {
    for (int y = 0; y < grid_.height; ++y) {
        Site* const row = &sites_[site_of({0, y})];
        const int on_board =
            all_around & ~(y == 0 ? row_above : 0) & ~(y == grid_.height - 1 ? row_below : 0);
        for (int x = 0; x < grid_.width; ++x) {
            row[x].flags = (row[x].flags & mine) | undecided;
            row[x].undecided = static_cast<Neighbours>(on_board);
        }
        row[0].undecided &= all_around ^ column_left;
        row[grid_.width - 1].undecided &= all_around ^ column_right;
        if (!meter.sweep(grid_.width)) return false;
    }
    return true;
}

bool Playthrough::cover_any_ground(WorkMeter& meter) {
    for (int y = 0; y < grid_.height; ++y) {
        Site* const row = &sites_[site_of({0, y})];
        for (int x = 0; x < grid_.width; ++x) {
            if (!ground_->is_hole(grid_.index({x, y})))
                row[x].flags = (row[x].flags & (mine | muted)) | undecided;
        }
    }
    for (int y = 0; y < grid_.height; ++y) {
        for (int x = 0, site = site_of({0, y}); x < grid_.width; ++x, ++site) {
            const solver::Sites::Steps& steps = places_.steps(site);
            sites_[site].undecided = 0;
            for (int direction = 0; direction < 8; ++direction)
                sites_[site].undecided |= (is_undecided(site + steps[direction]) ? 1 : 0)
                                          << direction;
        }
        if (!meter.sweep(2 * grid_.width)) return false;
    }
    return true;
}

bool Playthrough::restart(WorkMeter& meter) {
    if (!(plain_ ? cover_squares(meter) : cover_any_ground(meter))) return false;
    undecided_ = cells_;
    covered_safe_ = safe_cells();
    changed_count_ = 0;
    unpaired_.clear();
    stalled_.clear();

    const int first = site_of(first_);
    decide(first);
    if (is_open(first) && mines_around(first) == 0)
        decide_all({first, undecided_around(first)}, false);
    return true;
}

bool Playthrough::deduce(WorkMeter& meter) {
    while (true) {
        if (changed_count_ > 0) {
            try_alone(changed_[--changed_count_]);
            if (!meter.spend(1)) return false;
        } else if (!unpaired_.empty()) {
            const int site = unpaired_.back();
            unpaired_.pop_back();
            clear(site, in_unpaired);
            if (undecided_around(site) == 0) continue;
            if (!uses_pairs_ || !try_pairs(site)) enlist(site, in_stalled, stalled_);
            if (!meter.spend(steps_for_pairs)) return false;
        } else {
            return true;
        }
    }
}

bool Playthrough::deduce_alone(WorkMeter& meter) {
    while (changed_count_ > 0) {
        try_alone(changed_[--changed_count_]);
        if (!meter.spend(1)) return false;
    }
    return true;
}

bool Playthrough::take_a_pair(WorkMeter& meter) {
    while (!unpaired_.empty() && meter.spend(steps_for_pairs)) {
        const int site = unpaired_.back();
        unpaired_.pop_back();
        clear(site, in_unpaired);
        if (undecided_around(site) != 0 && try_pairs(site)) return true;
    }
    return false;
}

void Playthrough::unmute(int site) {
    clear(site, muted);
    sites_[site].flags |= open | resting;
    wake(site);
}

void Playthrough::flip(int site) {
    sites_[site].flags ^= mine;
    const int added = is_mine(site) ? 1 : -1;
    mines_ += added;
    if (is_undecided(site)) {
        covered_safe_ -= added;
    } else if (is_mine(site)) {
        clear(site, open | resting);
    } else if (!is_muted(site)) {
        sites_[site].flags |= open | resting;
        wake(site);
    }
    for (int direction = 0; direction < 8; ++direction) {
        const int neighbour = site + places_.steps(site)[direction];
        sites_[neighbour].mines ^= seen_from(direction);
        wake(neighbour);
    }
}

std::optional<Layout> Playthrough::layout(WorkMeter& meter) const {
    Layout layout = plain_ ? Layout(grid_) : ground_->ground();
    for (int y = 0; y < grid_.height; ++y) {
        for (int x = 0; x < grid_.width; ++x) {
            if (is_mine(site_of({x, y}))) layout.set_mine(grid_.index({x, y}));
            if (!plain_) layout.set_muted(grid_.index({x, y}), is_muted(site_of({x, y})));
        }
        if (!meter.sweep(grid_.width)) return std::nullopt;
    }
    return layout;
}

int Playthrough::take_stalled(int nth) {
    const int site = stalled_[nth];
    if (undecided_around(site) != 0) return site;
    clear(site, in_stalled);
    stalled_[nth] = stalled_.back();
    stalled_.pop_back();
    return 0;
}

const std::vector<int>& Playthrough::stuck_numbers() {
    for (int nth = stalled_count() - 1; nth >= 0; --nth) take_stalled(nth);
    return stalled_;
}

void Playthrough::make_room_for_changes(int cells) {
    constexpr int with_neighbours = 9;
    if (changed_count_ + cells * with_neighbours > std::ssize(changed_)) [[unlikely]]
        grow_changes();
}

void Playthrough::grow_changes() {
    changed_.resize(2 * changed_.size() + 256);
}

void Playthrough::enlist(int site, Flag flag, std::vector<int>& list) {
    if (has(site, flag)) return;
    sites_[site].flags |= flag;
    list.push_back(site);
}

void Playthrough::wake(int site) {
    if (!has(site, resting) || undecided_around(site) == 0) return;
    clear(site, resting);
    make_room_for_changes(1);
    changed_[changed_count_++] = site;
}

void Playthrough::decide(int site) {
    make_room_for_changes(1);
    --undecided_;
    plain_ ? decide_on_squares(site, 0) : decide_on_any_ground(site, 0);
}

// The hottest code in dealing. It pushes without branching, since no predictor can foresee a board.
inline int* Playthrough::tell(Site* sites, int neighbour, int direction, int* top) {
    Site& told = sites[neighbour];
    told.undecided &= all_around ^ seen_from(direction);
    *top = neighbour;
    top += (told.flags & resting) / resting;
    told.flags &= 0xFF ^ resting;
    return top;
}

void Playthrough::decide_on_squares(int site, std::uint8_t flags) {
    Site* const sites = sites_.data();
    int* top = changed_.data() + changed_count_;
    const int stride = stride_;

    const bool safe = (sites[site].flags & mine) == 0;
    sites[site].flags = flags | (safe ? open : mine);
    *top = site;
    top += safe ? 1 : 0;

    top = tell(sites, site - stride - 1, 0, top);
    top = tell(sites, site - stride, 1, top);
    top = tell(sites, site - stride + 1, 2, top);
    top = tell(sites, site - 1, 3, top);
    top = tell(sites, site + 1, 4, top);
    top = tell(sites, site + stride - 1, 5, top);
    top = tell(sites, site + stride, 6, top);
    top = tell(sites, site + stride + 1, 7, top);

    changed_count_ = static_cast<int>(top - changed_.data());
    covered_safe_ -= safe ? 1 : 0;
}

void Playthrough::decide_on_any_ground(int site, std::uint8_t flags) {
    sites_[site].flags = (sites_[site].flags & (mine | muted)) | flags;
    covered_safe_ -= is_mine(site) ? 0 : 1;
    if (!is_mine(site) && !is_muted(site)) {
        sites_[site].flags |= open;
        changed_[changed_count_++] = site;
    }
    Site* const sites = sites_.data();
    int* top = changed_.data() + changed_count_;
    const solver::Sites::Steps steps = places_.steps(site);
    for (int direction = 0; direction < 8; ++direction)
        top = tell(sites, site + steps[direction], direction, top);
    changed_count_ = static_cast<int>(top - changed_.data());
}

void Playthrough::decide_all(Patch patch, bool alone) {
    clear(patch.site, free);
    make_room_for_changes(8);
    undecided_ -= solver::direction_counts[patch.cells];
    const std::uint8_t flags = alone ? free : 0;
    if (plain_) [[likely]] {
        for_each(patch, [&](int site) { decide_on_squares(site, flags); });
    } else {
        for_each(patch, [&](int site) { decide_on_any_ground(site, flags); });
    }
}

void Playthrough::try_alone(int site) {
    const Neighbours around = undecided_around(site);
    if (around == 0) return;
    const Neighbours hidden_mines = around & mines_around(site);
    if (hidden_mines == 0 || hidden_mines == around) {
        decide_all({site, around}, (around & (around - 1)) == 0);
    } else {
        sites_[site].flags |= resting;
        enlist(site, in_unpaired, unpaired_);
    }
}

bool Playthrough::try_pairs(int site) {
    const auto all_mines = [&](Patch patch) {
        return (patch.cells & ~mines_around(patch.site)) == 0;
    };
    const auto all_safe = [&](Patch patch) {
        return (patch.cells & mines_around(patch.site)) == 0;
    };
    const bool proved = any_overlap(site, [&](Patch own, Patch other) {
        if (!(all_mines(own) && all_safe(other)) && !(all_safe(own) && all_mines(other))) {
            return false;
        }
        const bool alone = std::popcount(own.cells) + std::popcount(other.cells) == 1;
        decide_all(own, alone);
        decide_all(other, alone);
        return true;
    });
    if (proved) wake(site);  // its other overlaps are still untried
    return proved;
}

}  // namespace sweeper::dealer
