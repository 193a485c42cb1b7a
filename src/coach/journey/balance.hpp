#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "coach/journey/field.hpp"

namespace sweeper::coach::composer {

constexpr int most_terms = 7;

// A proof that adds some numbers and takes others away. If what is left can only be reached by
// filling every cell that counts for it and none that counts against it, those cells are decided.
// One number alone, the 1-2 pattern and most longer chains are all of this form.
struct Balance {
    struct Term {
        int number = 0;
        int sign = 0;
    };

    std::array<Term, most_terms> slots;
    int size = 0;

    std::span<const Term> terms() const { return std::span(slots).first(size); }
};

// Since the mines are known, the search is narrow: a safe cell that counts for the sum, or a mine
// that counts against it, has to be cancelled by one of the few other numbers beside it.
class BalanceSearch {
public:
    explicit BalanceSearch(const Field& field) : field_(field), weights_(field.cells()) {}

    // Adds the proofs of up to `size` numbers that have this one among them. Some may decide
    // nothing.
    void find(int number, int size, std::vector<Balance>& found);
    // Adds the cells that the proof decides.
    void list_decided(const Balance& proof, std::vector<int>& cells);
    // Whether the proof would fail if a hole were a covered cell.
    bool leans_on_a_hole(const Balance& proof);

    std::int64_t work() const { return work_; }

private:
    void extend(Balance::Term term, int size, std::vector<Balance>& found);
    void cancel_a_misfit(int size, std::vector<Balance>& found);
    void weigh(int number, unsigned directions, int sign);

    const Field& field_;
    std::vector<int> weights_;  // how often each cell counts; zero between calls
    Balance sum_;
    std::int64_t work_ = 0;
};

}  // namespace sweeper::coach::composer
