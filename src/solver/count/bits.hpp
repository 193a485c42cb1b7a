#pragma once

#include <bit>
#include <cstdint>

namespace sweeper::solver {

// Calls visit(bits) with `base` and each choice of `count` bits from [first, end).
template <class Visit>
void for_each_subset(int first, int end, int count, std::uint64_t base, const Visit& visit) {
    if (count == 0) {
        visit(base);
        return;
    }
    for (int bit = first; bit + count <= end; ++bit) {
        for_each_subset(bit + 1, end, count - 1, base | 1ULL << bit, visit);
    }
}

template <class Visit>
void for_each_bit(std::uint64_t bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace sweeper::solver
