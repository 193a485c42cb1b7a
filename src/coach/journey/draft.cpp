#include "coach/journey/draft.hpp"

#include <algorithm>
#include <stdexcept>

namespace sweeper::coach::composer {
namespace {

// A mine takes the place of a given or silent cell, which goes where the mine was.
void exchange(Draft& draft, int first, int second) {
    Layout& layout = draft.layout;
    const bool mine = layout.is_mine(first);
    const bool muted = layout.is_muted(first);
    layout.set_mine(first, layout.is_mine(second));
    layout.set_muted(first, layout.is_muted(second));
    layout.set_mine(second, mine);
    layout.set_muted(second, muted);
    for (int& cell : draft.given) {
        if (layout.is_mine(cell)) cell = cell == first ? second : first;
    }
}

}  // namespace

Drafter::Drafter(const Layout& outline, const Recipe& recipe)
    : outline_(outline.grid()), recipe_(recipe), random_(recipe.seed) {
    for (int cell = 0; cell < outline.grid().cells(); ++cell) {
        if (outline.is_hole(cell)) {
            outline_.cut_hole(cell);
        } else {
            cells_.push_back(cell);
        }
    }
    if (recipe.mines < 1 || recipe.mines >= std::ssize(cells_) - recipe.silent)
        throw std::invalid_argument("the mines and silent cells do not fit the outline");
}

Draft Drafter::scatter(Walker& walker) {
    Draft draft{outline_, {}};
    Layout& layout = draft.layout;
    while (layout.mines() < recipe_.mines) layout.set_mine(any_cell());
    while (layout.muted() < recipe_.silent) {
        if (const int cell = any_cell(); !layout.is_mine(cell)) layout.set_muted(cell);
    }
    while (!walker.walk(layout, draft.given).solved) give_way(draft, walker.field());
    for (auto place = std::ssize(draft.given) - 1; place >= 0; --place) {
        std::vector<int> fewer = draft.given;
        fewer.erase(fewer.begin() + place);
        if (walker.walk(layout, fewer).solved) draft.given = std::move(fewer);
    }
    return draft;
}

void Drafter::give_way(Draft& draft, const Field& stuck) {
    choices_.clear();
    for (const int cell : cells_) {
        if (!stuck[cell].settled && draft.layout.is_safe(cell)) choices_.push_back(cell);
    }
    const auto pick = [&] { return choices_[random_.below(static_cast<int>(choices_.size()))]; };
    // A cell beside the open numbers is the likeliest to help.
    int cell = pick();
    for (int tries = 0; tries < 8 && stuck[cell].numbers == 0; ++tries) cell = pick();
    draft.given.push_back(cell);
}

int Drafter::cell_near(int cell) {
    const Grid grid = outline_.grid();
    const int reach = 1 + random_.below(2);
    for (int tries = 0; tries < 8; ++tries) {
        const Point by{random_.below(2 * reach + 1) - reach, random_.below(2 * reach + 1) - reach};
        const std::optional<Point> to = grid.moved(grid.point(cell), by);
        if (to && by != Point{} && !outline_.is_hole(grid.index(*to))) return grid.index(*to);
    }
    return any_cell();
}

void Drafter::vary(Draft& draft) {
    const int draw = random_.below(100);
    if (draw < 25) return change_given(draft);
    if (draw < 40 && recipe_.silent > 0) return move_silence(draft);
    const int centre = any_cell();
    move_mine(draft, centre);
    if (draw >= 85) move_mine(draft, centre);
}

void Drafter::move_mine(Draft& draft, int near) {
    int from = near;
    while (!draft.layout.is_mine(from)) from = random_.below(8) > 0 ? cell_near(from) : any_cell();
    int to = random_.below(5) > 0 ? cell_near(from) : any_cell();
    while (draft.layout.is_mine(to)) to = random_.below(8) > 0 ? cell_near(to) : any_cell();
    exchange(draft, from, to);
}

void Drafter::move_silence(Draft& draft) {
    int from = any_cell();
    while (!draft.layout.is_muted(from)) from = any_cell();
    exchange(draft, from, random_.below(2) > 0 ? cell_near(from) : any_cell());
}

void Drafter::change_given(Draft& draft) {
    std::vector<int>& given = draft.given;
    const int draw = given.empty() ? 0 : random_.below(4);
    int cell = any_cell();
    if (draw > 0) {
        const auto taken = given.begin() + random_.below(static_cast<int>(given.size()));
        cell = cell_near(*taken);
        given.erase(taken);
    }
    if (draw < 3 && draft.layout.is_safe(cell) && std::count(given.begin(), given.end(), cell) == 0)
        given.push_back(cell);
}

Puzzle puzzle_of(const Draft& draft, Chapter chapter) {
    Field field(draft.layout);
    field.reset(draft.layout);
    for (const int cell : draft.given) field.settle(cell);
    std::vector<int> given(field.settled().begin(), field.settled().end());
    std::sort(given.begin(), given.end());
    return {.chapter = chapter, .layout = draft.layout, .given = std::move(given)};
}

}  // namespace sweeper::coach::composer
