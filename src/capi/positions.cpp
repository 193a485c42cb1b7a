#include "capi/boundary.hpp"
#include "coach/proof/hint.hpp"
#include "solver/bot/best_move.hpp"
#include "solver/bot/ranked_moves.hpp"
#include "solver/count/analysis.hpp"

using namespace sweeper;
using namespace sweeper::capi;

namespace {

static_assert(solver::effort_names[MS_EFFORT_LOW] == "low" &&
              solver::effort_names[MS_EFFORT_HIGH] == "high");

// cell_kinds for a character that is no cell.
constexpr auto cells_by_symbol = [] {
    std::array<std::uint8_t, 256> cells{};
    cells.fill(cell_kinds);
    for (int kind = 0; kind < cell_kinds; ++kind)
        cells[static_cast<unsigned char>(symbol_of(static_cast<Cell>(kind)))] = kind;
    return cells;
}();

solver::Position position_of(const ms_position* given) {
    require(checked(given).cells != nullptr, MS_ERROR_NULL);
    solver::Position position(grid_of(given->width, given->height, given->grid), given->mines);
    require(position.mines >= 0 && position.mines <= position.grid.cells(), MS_ERROR_MINES);
    for (int index = 0; index < position.grid.cells(); ++index) {
        const int kind = cells_by_symbol[static_cast<unsigned char>(given->cells[index])];
        require(kind < cell_kinds, MS_ERROR_CELL);
        position.cells[index] = static_cast<Cell>(kind);
    }
    if (given->trust_flags != 0) position.trust_flags();
    return position;
}

const solver::Effort& effort_of(int effort) {
    require(effort >= 0 && effort < std::ssize(solver::efforts), MS_ERROR_EFFORT);
    return solver::efforts[effort];
}

solver::Analysis analysis_of(const solver::Position& position) {
    solver::Analysis analysis = solver::analyse(position);
    require(analysis.possible, MS_ERROR_IMPOSSIBLE);
    return analysis;
}

}  // namespace

int ms_analyse(const ms_position* position, double* probabilities, size_t capacity,
               ms_analysis* analysis) {
    return guarded([&] {
        const solver::Position seen = position_of(position);
        require_room(probabilities, capacity, seen.grid);
        const solver::Analysis found = analysis_of(seen);
        if (analysis != nullptr) {
            write_sized({.exact = static_cast<int>(found.exact),
                         .safe = static_cast<int>(found.safe.size()),
                         .mines = static_cast<int>(found.mines.size())},
                        analysis);
        }
        std::ranges::copy(found.probabilities, probabilities);
        return MS_OK;
    });
}

int ms_prove(const ms_position* position, int32_t x, int32_t y, ms_proof* proof, char* marks,
             size_t capacity) {
    return guarded([&] {
        const solver::Position seen = position_of(position);
        require_room(marks, capacity, seen.grid);
        require(seen.grid.contains({x, y}), MS_ERROR_OFF_BOARD);
        const int cell = seen.grid.index({x, y});
        require(seen.cells[cell] != Cell::hole, MS_ERROR_OFF_BOARD);
        require(seen.is_covered(cell), MS_ERROR_ALREADY_OPEN);
        analysis_of(seen);
        const std::optional<coach::Hint> hint = coach::explain_cell(seen, cell);
        if (!hint) return MS_ERROR_NO_PROOF;
        // The names are literals, so they end in a zero.
        write_sized({.is_mine = static_cast<int>(hint->kind == coach::Hint::Kind::mine),
                     .uses_total = static_cast<int>(hint->uses_total),
                     .pattern = name_of(hint->pattern).data()},
                    proof);
        std::fill_n(marks, seen.grid.cells(), '.');
        for (const int number : hint->because) marks[number] = 'N';
        for (const int proven : hint->cells) marks[proven] = 'P';
        return MS_OK;
    });
}

int ms_rank_moves(const ms_position* position, int effort, ms_move* moves, size_t capacity,
                  size_t* count) {
    if (count == nullptr || moves == nullptr) return MS_ERROR_NULL;
    if (capacity == 0) return MS_ERROR_BUFFER_TOO_SMALL;
    return guarded([&] {
        checked(moves);
        const solver::Position seen = position_of(position);
        const std::vector<solver::RankedMove> best = rank_moves(
            seen, static_cast<int>(std::min(capacity, seen.cells.size())), effort_of(effort));
        if (best.empty()) analysis_of(seen);
        for (std::size_t rank = 0; rank < best.size(); ++rank) {
            const Point at = seen.grid.point(best[rank].cell);
            write_sized({.x = at.x,
                         .y = at.y,
                         .exact = static_cast<int>(best[rank].exact),
                         .safety = best[rank].safety,
                         .win = best[rank].win_chance.value_or(-1)},
                        moves, rank);
        }
        *count = best.size();
        return MS_OK;
    });
}

int ms_best_move(const ms_position* position, int effort, int32_t* x, int32_t* y) {
    if (x == nullptr || y == nullptr) return MS_ERROR_NULL;
    return guarded([&] {
        const solver::Position seen = position_of(position);
        const std::optional<int> best = best_move(seen, analysis_of(seen), effort_of(effort));
        const Point at = best ? seen.grid.point(*best) : Point{-1, -1};
        *x = at.x;
        *y = at.y;
        return MS_OK;
    });
}
