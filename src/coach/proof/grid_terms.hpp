#pragma once

#include "coach/proof/step.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::coach {

// Where a step rests on something that plain squares lack, such as an edge that wraps or a silent
// cell, says so before its reason, once in a proof. Returns what it has said.
std::vector<Message> add_grid_terms(std::vector<Step>& steps, const solver::Position& position);

}  // namespace sweeper::coach
