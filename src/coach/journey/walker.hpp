#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "coach/journey/balance.hpp"
#include "coach/journey/path.hpp"
#include "coach/journey/puzzle.hpp"

namespace sweeper::coach::composer {

constexpr int any_cost = std::numeric_limits<int>::max();

// Plays layouts on one outline, with the proofs that their chapter allows.
class Walker {
public:
    // A walk stops at a proof that costs more than `dearest`, or a count of about twice as much.
    Walker(const Layout& outline, Chapter chapter, int dearest = any_cost);
    Walker(const Walker&) = delete;
    Walker& operator=(const Walker&) = delete;

    // The path, and the field where it ends, last until the next walk.
    const Path& walk(const Layout& layout, std::span<const int> given);
    const Field& field() const { return field_; }

    // Of all walks so far, in steps of about 30 ns.
    std::int64_t work() const { return work_ + search_.work(); }

private:
    bool take_turn();
    bool find_balances(int size, Turn& turn);
    bool find_count(Turn& turn);
    bool shows_idea(const Balance& proof);
    bool makes_up_for_silence() const;
    void make_moves(Turn& turn);

    Chapter chapter_;
    int dearest_;
    Field field_;
    BalanceSearch search_;
    Path path_;
    // A new proof has a number that changed since the last search for proofs of its size.
    std::array<std::size_t, most_terms + 1> changes_seen_{};
    std::vector<std::int64_t> marks_;  // the last search to meet each cell
    std::int64_t searches_ = 0;
    std::vector<Balance> found_;
    std::vector<int> decided_;  // by the proof at hand
    std::vector<int> moves_;
    std::int64_t work_ = 0;
};

Path path_of(const Puzzle& puzzle);

}  // namespace sweeper::coach::composer
