#include "solver/bot/bot.hpp"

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
    key.insert(key.end(), {position.grid.width, position.grid.height,
                           static_cast<int>(position.grid.kind), position.mines});
    return key;
}

}  // namespace

void Bot::start(Position position) {
    position_ = std::move(position);
    knowledge_ = Knowledge(position_);
    collected_ = 0;
}

void Bot::see(int index, Cell shown) {
    position_.cells[index] = shown;
    knowledge_.see(knowledge_.site_of(index), shown);
}

// Returns whether a safe cell is known.
bool Bot::collect_decided() {
    for (; collected_ < knowledge_.decided().size(); ++collected_) {
        const int site = knowledge_.decided()[collected_];
        const int index = knowledge_.index_of(site);
        if (!position_.is_covered(index)) continue;
        (knowledge_[site].fact == Fact::mine ? proven_.mines : proven_.safe).push_back(index);
    }
    return !proven_.safe.empty();
}

// The cheaper a way to find safe cells, the sooner it is tried.
const Bot::Proven& Bot::prove(Depth depth, const Budget& budget) {
    const auto has_enough = [&] { return collect_decided() && depth != Depth::all_that_follows; };
    proven_.safe.clear();
    proven_.mines.clear();

    knowledge_.deduce_from_single_numbers();
    if (has_enough()) return proven_;
    knowledge_.deduce();
    if (has_enough()) return proven_;

    knowledge_.forget_history();
    collected_ = 0;
    counter_.count(knowledge_, budget);
    counter_.weigh(knowledge_);
    counter_.decide_proven(knowledge_);
    collect_decided();
    return proven_;
}

Bot::Guess Bot::guess(const Budget& budget) {
    const int cell = choose(budget);
    return {cell, counter_.chance(knowledge_, knowledge_.site_of(cell))};
}

// The same few openings come up game after game, and a position has only one answer.
int Bot::choose(const Budget& budget) {
    std::vector<int> key = opening_key(position_);
    if (const auto known = openings_.find(key); known != openings_.end()) return known->second;

    Knowledge fresh(position_);
    const int cell = fresh.index_of(chooser_.decide(fresh, budget).value().site);
    if (!key.empty() && openings_.size() < max_openings && !budget.cancelled()) {
        openings_.emplace(std::move(key), cell);
    }
    return cell;
}

}  // namespace sweeper::solver
