#pragma once

#include <optional>

#include "engine/layout.hpp"
#include "engine/rules.hpp"

namespace sweeper::test {

// The grade by the letter of its definition, with sets and backtracking; nothing for a board that
// needs a guess. Of the product it uses only solver::analyse, which brute force checks elsewhere.
std::optional<Difficulty> grade_by_definition(const Layout& layout, Point first);

}  // namespace sweeper::test
