#include "coach/proof/grid_terms.hpp"

#include <algorithm>
#include <cstdlib>

namespace sweeper::coach {
namespace {

std::vector<const char*> terms_for(const Step& step, const solver::Position& position) {
    const Grid grid = position.grid;
    std::vector<const char*> keys;
    if (grid.kind == GridKind::hex && !step.circled.empty())
        keys.push_back(step.boxed.empty() ? "hint.grid.six" : "hint.grid.six_shared");
    for (const int number : numbers_lit({step})) {
        const Point at = grid.point(number);
        grid.for_each_neighbour(at, [&](int index) {
            const Cell cell = position.cells[index];
            if (cell == Cell::silent) keys.push_back("hint.grid.silent");
            if (cell == Cell::hole) keys.push_back("hint.grid.hole");
            if (!is_unopened(cell) && cell != Cell::exploded) return;
            if (std::abs(grid.point(index).x - at.x) > 1) keys.push_back("hint.grid.wraps_across");
            if (std::abs(grid.point(index).y - at.y) > 1) keys.push_back("hint.grid.wraps_down");
        });
    }
    return keys;
}

bool is_about_the_grid(std::string_view key) {
    return key != "hint.grid.silent" && key != "hint.grid.hole";
}

}  // namespace

std::vector<Message> add_grid_terms(std::vector<Step>& steps, const solver::Position& position) {
    std::vector<Message> said;
    for (Step& step : steps) {
        const auto earlier = std::ssize(said);
        for (const char* key : terms_for(step, position)) {
            const auto is_same = [&](const Message& other) { return other.key == key; };
            // Too many remarks would bury the step, and one on a single cell can wait.
            const bool waits = std::ssize(said) - earlier >= 2 && !is_about_the_grid(key);
            if (!waits && std::none_of(said.begin(), said.end(), is_same)) said.push_back({key});
        }
        // What the step rests on leads it, and a remark on a single cell follows.
        const auto remarks =
            std::stable_partition(said.begin() + earlier, said.end(),
                                  [](const Message& term) { return is_about_the_grid(term.key); });
        step.reason.insert(step.reason.begin(), said.begin() + earlier, remarks);
        step.reason.insert(step.reason.end(), remarks, said.end());
    }
    return said;
}

}  // namespace sweeper::coach
