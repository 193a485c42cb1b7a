#include "solver/autoplay.hpp"

#include <map>

#include "solver/player.hpp"
#include "solver/playout.hpp"

namespace sweeper::solver {
namespace {

constexpr std::size_t max_opening_cells = 16;
constexpr std::size_t max_openings = 100'000;

// All of a position that has few open cells, or nothing if it has more.
std::vector<int> opening_key(const Position& position) {
    std::vector<int> key;
    for (int index = 0; index < position.grid.cells(); ++index) {
        if (position.is_covered(index)) continue;
        if (key.size() == max_opening_cells) return {};
        key.push_back(index * cell_kinds + static_cast<int>(position.cells[index]));
    }
    key.insert(key.end(), {position.grid.width, position.grid.height, position.mines});
    return key;
}

}  // namespace

struct Autoplayer::Parts {
    // The same few openings come up game after game, and a position has only one answer.
    int guess(const Position& position) {
        std::vector<int> key = opening_key(position);
        if (const auto known = openings.find(key); known != openings.end()) return known->second;
        Knowledge knowledge(position);
        const int index = knowledge.index_of(player.decide(knowledge).value().site);
        if (!key.empty() && openings.size() < max_openings) openings.emplace(std::move(key), index);
        return index;
    }

    Counter counter;
    Player player;
    std::map<std::vector<int>, int> openings;
};

Autoplayer::Autoplayer() : parts_(std::make_unique<Parts>()) {}

Autoplayer::~Autoplayer() = default;

bool Autoplayer::wins(const Layout& layout, Point start) {
    Playout playout(layout, {layout.grid(), layout.mines()});
    for (int next = layout.grid().index(start); playout.open(next);) {
        if (playout.open_all_proven(parts_->counter)) return true;
        next = parts_->guess(playout.position());
    }
    return false;
}

}  // namespace sweeper::solver
