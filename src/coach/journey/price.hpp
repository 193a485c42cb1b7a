#pragma once

#include <span>

#include "coach/journey/balance.hpp"
#include "coach/journey/head_count.hpp"

namespace sweeper::coach::composer {

constexpr int proof_forms = 64;

struct Price {
    int cost = 0;  // meant as the seconds that an expert takes to follow the proof
    int form = 0;  // below `proof_forms`
};

// The least that a balance of so many numbers costs.
constexpr int lowest_cost(int numbers) {
    return std::array{0, 0, 3, 14, 26, 40, 56, 74}[numbers];
}

Price price_of(const Balance& proof, std::span<const int> decided, const Field& field);
Price price_of(const HeadCount& proof);

}  // namespace sweeper::coach::composer
