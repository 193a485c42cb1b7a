#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "engine/rules.hpp"
#include "solver/deduce/knowledge.hpp"

namespace sweeper::solver {

// Guesses for the commonest openings of an expert game, which were measured by playing them out.
class Book {
public:
    static constexpr const Preset& board = presets[2];
    static constexpr int most_open_cells = 8;

    // An open cell is written as its index × 10 + its number.
    using Opening = std::vector<int>;

    // Of all the mirror images of a position, the one that stands for them.
    struct Key {
        Opening opening;
        int symmetry;  // leads there, and back
    };

    // Nothing for a position that no book can have. The knowledge must be fresh from a position.
    static std::optional<Key> key_of(const Knowledge& knowledge);

    Book() = default;
    // Each line is how many cells are open, those cells, and the guess.
    explicit Book(std::span<const int> lines);

    std::optional<int> site_for(const Knowledge& knowledge) const;

    std::map<Opening, int> guesses;
};

// Written by tests/fitting.
const Book& stored_book();

}  // namespace sweeper::solver
