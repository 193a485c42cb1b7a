#pragma once

#include <deque>
#include <optional>
#include <string_view>
#include <variant>

#include "base/message.hpp"
#include "solver/deduce/position.hpp"

// The `.mine` format: a line WIDTHxHEIGHTxMINES, then the rows. `F`, `?`, `M` and `m`, which claim
// a mine, are all read as flags. A line before them may name the kind of grid.
namespace sweeper::formats {

// Reads positions line by line. Each gives exactly one result, so a bad one spoils no other.
class PositionReader {
public:
    using Result = std::variant<solver::Position, Error>;

    explicit PositionReader(GridKind kind = GridKind::square) : kind_(kind) {}

    void add_line(std::string_view line);
    // Ends the input, or a position that has too few rows.
    void finish();

    // The oldest result not yet taken.
    std::optional<Result> take();

private:
    void start(std::string_view line);
    void add_row(std::string_view line);

    GridKind kind_;
    std::optional<GridKind> named_kind_;  // for the next position alone
    int line_ = 0;
    std::optional<solver::Position> position_;  // the one being read
    int rows_ = 0;
    std::optional<Error> fault_;  // its first
    bool after_bad_header_ = false;
    std::deque<Result> results_;
};

// Why no position can have this size, if none can.
std::optional<Message> problem_with_position(Grid grid, int mines);

// Whether the line is a WIDTHxHEIGHTxMINES.
bool is_position_header(std::string_view line);

// The first position in the text; the rest is ignored. Throws Error.
solver::Position parse_position(std::string_view bytes, GridKind kind = GridKind::square);

std::string write_position(const solver::Position& position);

}  // namespace sweeper::formats
