#include "coach/journey/endless.hpp"

#include <algorithm>
#include <stdexcept>

#include "coach/journey/idea.hpp"
#include "coach/journey/search.hpp"
#include "coach/journey/walker.hpp"

namespace sweeper::coach {
namespace {

// A search has one unit of work for so many cells.
constexpr int endless_cells_per_work = 16;

// Mirrored hexagons take a column more, unless that would stay empty.
Layout mirrored_outline(const Layout& layout) {
    const Grid grid = layout.grid();
    std::vector<Point> cells;
    int left = grid.width;
    int right = 0;
    for (int cell = 0; cell < grid.cells(); ++cell) {
        if (layout.is_hole(cell)) continue;
        const Point at = grid.point(cell);
        cells.push_back({grid.width - at.x - (grid.is_shifted(at.y) ? 1 : 0), at.y});
        left = std::min(left, cells.back().x);
        right = std::max(right, cells.back().x);
    }
    const Grid turned{right - left + 1, grid.height, grid.kind};
    std::vector<bool> present(turned.cells());
    for (const Point at : cells) present[turned.index({at.x - left, at.y})] = true;
    Layout outline(turned);
    for (int cell = 0; cell < turned.cells(); ++cell) {
        if (!present[cell]) outline.cut_hole(cell);
    }
    return outline;
}

composer::Recipe recipe_like(const Puzzle& model) {
    const composer::Measures measures = composer::measure(composer::path_of(model));
    const Layout& layout = model.layout;
    return {.mines = layout.mines(),
            .silent = layout.muted(),
            .given = static_cast<int>(model.given.size()),
            .insights = std::max(measures.insights, measures.ideas),
            .dearest = measures.dearest,
            .work = 1 + (layout.safe_cells() + layout.mines()) / endless_cells_per_work};
}

}  // namespace

std::optional<Puzzle> compose_endless(std::span<const Puzzle> models, Seed seed,
                                      Progress& progress) {
    if (models.empty()) throw std::invalid_argument("an endless puzzle needs a model");
    // A chapter's first outlines are so small that searches often agree on them.
    models = models.subspan(models.size() / 3);
    Random random(seed);
    while (!progress.cancelled) {
        const Puzzle& model = models[random.below(static_cast<int>(models.size()))];
        if (!composer::needs_its_idea(model))
            throw std::invalid_argument(model.id + " does not need its chapter's idea");
        const Layout outline = random.below(2) == 0 ? model.layout : mirrored_outline(model.layout);
        composer::Recipe recipe = recipe_like(model);
        recipe.seed = random.next();
        std::optional<Puzzle> puzzle = composer::search(outline, model.chapter, recipe, progress);
        if (!puzzle || puzzle->layout == model.layout) continue;
        puzzle->id = std::string(name_of(model.chapter)) + "-endless";
        return puzzle;
    }
    return std::nullopt;
}

}  // namespace sweeper::coach
