#include "session/analysis/playing_on.hpp"

#include "play/round.hpp"
#include "solver/count/sample.hpp"

namespace sweeper::session {
namespace {

Layout layout_for(const solver::Position& facts, std::span<const int> safe_cells, Seed seed,
                  const Progress& progress) {
    std::vector<solver::ForcedCell> forced;
    for (const int cell : safe_cells) forced.push_back({cell, false});
    Random random(seed);
    solver::Sample sample = sample_layout(facts, forced, random, {.progress = &progress});
    if (!sample.layout)
        throw Error({sample.over_budget ? "analysis.too_tangled" : "position.impossible"});
    for (int index = 0; index < facts.grid.cells(); ++index) {
        if (facts.cells[index] == Cell::hole) sample.layout->cut_hole(index);
        if (facts.cells[index] == Cell::silent) sample.layout->set_muted(index);
    }
    return std::move(*sample.layout);
}

}  // namespace

solver::Position with_cells_opened(solver::Position position, std::span<const int> cells,
                                   StudyOptions options, Seed seed, const Progress& progress) {
    const Layout layout = layout_for(options.facts_of(position), cells, seed, progress);
    for (std::vector<int> waiting(cells.begin(), cells.end());
         !waiting.empty() && !progress.cancelled;) {
        const int cell = waiting.back();
        waiting.pop_back();
        if (!position.is_covered(cell)) continue;
        position.cells[cell] = layout.shown(cell);
        if (!layout.is_zero(cell)) continue;
        position.grid.for_each_neighbour(position.grid.point(cell),
                                         [&](int next) { waiting.push_back(next); });
    }
    return position;
}

play::Recording game_reaching(const solver::Position& position, int lives, StudyOptions options,
                              Seed seed, const Progress& progress) {
    Layout layout = layout_for(options.facts_of(position), {}, seed, progress);
    Rules rules = rules_for(layout);
    rules.lives = lives;
    if (layout.mines() == 0 || layout.safe_cells() == 0) throw Error({"analysis.nothing_to_play"});

    play::Round round({.rules = rules,
                       .seed = seed,
                       .source = play::Source::chosen_board,
                       .layout = std::move(layout),
                       .practice = play::Practice::from_replay});
    const auto make = [&](Action action, int index) {
        if (round.board().cells[index] == Cell::covered && !progress.cancelled)
            round.play({action, position.grid.point(index)}, [] { return 0; });
    };
    for (int index = 0; index < position.grid.cells(); ++index) {
        if (is_open_and_safe(position.cells[index])) make(Action::open, index);
    }
    if (round.board().is_over()) throw Error({"analysis.nothing_to_play"});
    for (int index = 0; index < position.grid.cells(); ++index) {
        const Cell cell = position.cells[index];
        if (cell == Cell::flag || cell == Cell::exploded) make(Action::mark, index);
    }
    return round.recording();
}

}  // namespace sweeper::session
