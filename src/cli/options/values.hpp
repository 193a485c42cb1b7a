#pragma once

#include <span>
#include <string_view>

#include "engine/board.hpp"
#include "engine/random.hpp"
#include "solver/guess/effort.hpp"

// Each reads the text typed after `option`, or throws a UsageError that says what is allowed.
namespace sweeper::options {

int number(std::string_view option, std::string_view typed, int lowest, int highest);

// The position of the typed name in `names`.
int choice(std::string_view option, std::string_view typed,
           std::span<const std::string_view> names);

// "WxH". The sides are not yet checked against the limits.
Grid size(std::string_view option, std::string_view typed);

// "X,Y", counted from 1, on the board.
Point cell(std::string_view option, std::string_view typed, const Board& board);

// Squares, unless one was typed.
GridKind grid_kind(const std::optional<std::string>& typed);

// The normal one, unless one was typed.
solver::Effort effort(const std::optional<std::string>& typed);

Seed seed(std::string_view option, std::string_view typed);

}  // namespace sweeper::options
