#include "coach/proof/prover.hpp"

namespace sweeper::coach {
namespace {

constexpr int most_spare_cells = 1 << 15;
constexpr int work_per_number = 200;

solver::Knowledge without_numbers(const solver::Position& position, bool with_total) {
    solver::Position blank = position;
    std::replace_if(blank.cells.begin(), blank.cells.end(), is_number, Cell::covered);
    solver::Knowledge knowledge(blank);
    knowledge.for_each_cell([&](int cell, int site) {
        if (is_number(position.cells[cell])) knowledge.decide(site, false);
    });
    if (!with_total) knowledge.ignore_total(std::min(position.grid.cells(), most_spare_cells));
    knowledge.deduce();
    knowledge.forget_history();
    return knowledge;
}

}  // namespace

Prover::Prover(const solver::Position& position, bool with_total, const solver::Budget& budget)
    : position_(position),
      most_numbers_(with_total ? position.cells.size() : most_spare_cells / 8 - 1),
      budget_(budget),
      knowledge_(without_numbers(position, with_total)) {}

bool Prover::is_impossible(const Cells& numbers, int cell, bool mine) {
    if (budget_.work <= 0 || budget_.cancelled() || numbers.size() > most_numbers_) {
        exact_ = false;
        return false;
    }
    const solver::Knowledge::Checkpoint blank = knowledge_.checkpoint();
    for (const int number : numbers) {
        knowledge_.reveal(knowledge_.site_of(number), number_of(position_.cells[number]));
    }
    knowledge_.decide(knowledge_.site_of(cell), mine);
    budget_.work -= work_per_number * static_cast<std::int64_t>(numbers.size() + 1);
    auto result = solver::Counter::Result::impossible;
    if (knowledge_.deduce()) {
        result = counter_.count(knowledge_, budget_);
        budget_.work -= counter_.work();
    }
    knowledge_.undo(blank);
    if (result == solver::Counter::Result::over_budget) exact_ = false;
    return result == solver::Counter::Result::impossible;
}

bool Prover::proves(const Cells& numbers, const Claim& claim) {
    return std::all_of(claim.cells.begin(), claim.cells.end(),
                       [&](int cell) { return is_impossible(numbers, cell, !claim.mine); });
}

Cells Prover::minimise(Cells numbers, const Claim& claim) {
    // Long runs go first, since most numbers of a large set are idle.
    for (auto run = std::ssize(numbers) / 2 + 1;; run = (run + 3) / 4) {
        for (auto end = std::ssize(numbers); end > 0; end -= std::min(end, run)) {
            if (budget_.work <= 0 || budget_.cancelled()) {
                exact_ = false;
                return numbers;
            }
            Cells fewer = numbers;
            fewer.erase(fewer.begin() + (end - std::min(end, run)), fewer.begin() + end);
            if (proves(fewer, claim)) numbers = std::move(fewer);
        }
        if (run == 1) return numbers;
    }
}

}  // namespace sweeper::coach
