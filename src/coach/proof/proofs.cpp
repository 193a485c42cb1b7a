#include "coach/proof/proofs.hpp"

#include <unordered_set>

#include "coach/proof/rows.hpp"
#include "coach/proof/total.hpp"

namespace sweeper::coach {
namespace {

constexpr std::size_t most_numbers_read = 4000;
constexpr std::size_t most_rule_proofs_tried = 8;
constexpr std::size_t most_cells_searched = 24;

Cells nearest_first(Cells cells, Grid grid, std::optional<Point> centre, std::size_t limit) {
    const auto key = [&](int cell) {
        return std::pair(centre ? grid.squared_distance(grid.point(cell), *centre) : 0, cell);
    };
    const auto end = cells.begin() + static_cast<std::ptrdiff_t>(std::min(limit, cells.size()));
    std::partial_sort(cells.begin(), end, cells.end(),
                      [&](int a, int b) { return key(a) < key(b); });
    cells.erase(end, cells.end());
    return cells;
}

Cells numbers_beside_covered_cells(const solver::Position& position) {
    Cells numbers;
    for (int cell = 0; cell < position.grid.cells(); ++cell) {
        if (!is_number(position.cells[cell])) continue;
        bool useful = false;
        position.grid.for_each_neighbour(position.grid.point(cell),
                                         [&](int next) { useful |= position.is_covered(next); });
        if (useful) numbers.push_back(cell);
    }
    return numbers;
}

Cells flagged_mines(const solver::Position& position, Cells mines, const Cells& wanted) {
    std::erase_if(mines, [&](int cell) {
        return position.cells[cell] != Cell::flag || cell == wanted.front();
    });
    return mines;
}

// Lower is easier. Trying every arrangement is the hardest of all to follow.
auto difficulty(const Hint& hint) {
    const bool by_cases = hint.pattern == Pattern::chain && hint.steps.size() == 1;
    return std::tuple(by_cases, hint.steps.size(), hint.pattern, numbers_lit(hint.steps).size());
}

void keep_easier(std::optional<Hint>& best, Hint other) {
    if (!best || difficulty(other) < difficulty(*best)) best = std::move(other);
}

}  // namespace

ProofSearch::ProofSearch(const solver::Position& position, const solver::Analysis& analysis,
                         Cells wanted, std::optional<Point> focus, const solver::Budget& budget)
    : position_(position),
      analysis_(analysis),
      focus_(focus),
      budget_(budget),
      wanted_(nearest_first(std::move(wanted), position.grid, focus, most_numbers_read)),
      numbers_(nearest_first(numbers_beside_covered_cells(position), position.grid,
                             position.grid.point(wanted_.front()), most_numbers_read)),
      known_(position, flagged_mines(position, analysis.mines, wanted_)),
      from_nothing_(Facts(position, {}), numbers_) {}

std::optional<Hint> ProofSearch::simplest() {
    if (std::optional<Hint> hint = by_rules(false)) return hint;
    if (std::optional<Hint> hint = by_search()) return hint;
    // A flag may stand on a mine that only the total proves.
    if (std::optional<Hint> hint = by_rules(true)) return hint;
    return by_total();
}

int ProofSearch::distance_to(int cell) const {
    return focus_ ? position_.grid.squared_distance(position_.grid.point(cell), *focus_) : 0;
}

Prover& ProofSearch::prover(bool with_total) {
    std::optional<Prover>& slot = provers_[with_total ? 1 : 0];
    return slot ? *slot : slot.emplace(position_, with_total, budget_);
}

// Adds the numbers that are linked to these or to the claim by covered cells, nearest first.
Cells ProofSearch::widen(Cells numbers, const Claim& claim, std::size_t size) const {
    std::unordered_set<int> seen(numbers.begin(), numbers.end());
    const auto add_around = [&](int cell) {
        for (const int number : known_.around(cell, Facts::Value::number)) {
            if (seen.insert(number).second) numbers.push_back(number);
        }
    };
    for (const int cell : claim.cells) add_around(cell);
    for (std::size_t next = 0; next < numbers.size() && numbers.size() < size; ++next) {
        position_.grid.for_each_neighbour(position_.grid.point(numbers[next]), [&](int cell) {
            if (position_.is_covered(cell)) add_around(cell);
        });
    }
    return numbers;
}

// A minimal set of numbers for the claim, which keeps to `first` as far as it can.
std::optional<ProofSearch::Citation> ProofSearch::cite(const Cells& first, const Claim& claim,
                                                       bool with_total) {
    Prover& judge = prover(with_total);
    Cells numbers = first;
    while (!judge.proves(numbers, claim)) {
        const std::size_t tried = numbers.size();
        if (with_total) {
            const Cells cited = tidied(numbers);
            for (const int number : numbers_beside_covered_cells(position_)) {
                if (!std::binary_search(cited.begin(), cited.end(), number)) {
                    numbers.push_back(number);
                }
            }
        } else if (tried < most_numbers_read) {
            numbers = widen(std::move(numbers), claim, 2 * tried + 4);
        }
        if (numbers.size() == tried) return std::nullopt;
    }
    return Citation{tidied(judge.minimise(std::move(numbers), claim)), with_total};
}

// The numbers that the steps speak of, then those behind their known mines.
Cells ProofSearch::numbers_for(const Explanation& told) const {
    Cells numbers = numbers_lit(told.steps);
    Cells mines;
    for (const Step& step : told.steps) append(mines, step.known_mines);
    std::erase_if(mines, [&](int cell) { return known_[cell] != Facts::Value::mine; });
    for (const int number : from_nothing_.numbers_behind(mines)) {
        if (!contains(numbers, number)) numbers.push_back(number);
    }
    return numbers;
}

Hint ProofSearch::assemble(const Citation& citation, const Claim& claim, Explanation told) {
    if (citation.uses_total && told.pattern != Pattern::mine_total) {
        std::vector<Message>& reason = told.steps.front().reason;
        reason.insert(reason.begin(), {"hint.known_by_total", {{"count", position_.mines}}});
    }
    return {.kind = claim.mine ? Hint::Kind::mine : Hint::Kind::safe,
            .pattern = told.pattern,
            .cells = tidied(claim.cells),
            .because = citation.numbers,
            .uses_total = citation.uses_total,
            .exact = prover(citation.uses_total).exact(),
            .steps = std::move(told.steps)};
}

// The deductions that settle a wanted cell: easiest, then nearest, then with the least behind them.
std::vector<int> ProofSearch::rank(const Derivation& derivation) const {
    std::vector<std::array<int, 4>> keys;
    for (const int cell : wanted_) {
        const std::optional<int> index = derivation.source_of(cell);
        if (!index) continue;
        const Deduction& deduction = derivation.deductions()[*index];
        const auto behind = std::ssize(from_nothing_.numbers_behind(deduction.premises));
        keys.push_back({deduction.difficulty, distance_to(cell), static_cast<int>(behind), *index});
    }
    std::sort(keys.begin(), keys.end());
    std::vector<int> ranked;
    for (const auto& key : keys) {
        if (ranked.size() < most_rule_proofs_tried && !contains(ranked, key.back())) {
            ranked.push_back(key.back());
        }
    }
    return ranked;
}

// The explanation as a hint, unless it speaks of a number that is not needed.
std::optional<Hint> ProofSearch::keep(const Explanation& told, const Claim& claim,
                                      bool with_total) {
    const std::optional<Citation> citation = cite(numbers_for(told), claim, with_total);
    const Cells lit = numbers_lit(told.steps);
    if (!citation || !std::includes(citation->numbers.begin(), citation->numbers.end(), lit.begin(),
                                    lit.end())) {
        return std::nullopt;
    }
    return assemble(*citation, claim, told);
}

std::optional<Hint> ProofSearch::by_rules(bool with_total) {
    const Derivation derivation(known_, numbers_);
    const std::vector<int> ranked = rank(derivation);
    std::optional<Hint> retold;
    for (const int index : ranked) {
        const Deduction& last = derivation.deductions()[index];
        if (retold && last.difficulty > derivation.deductions()[ranked.front()].difficulty) break;
        const bool mine = last.kind == Deduction::Kind::mines;
        const std::vector<int> chain = derivation.chain_to({index});
        if (mine && chain.size() == 1 && wanted_.size() > 1) {
            if (const std::optional<Explanation> row = tell_row(known_, last.numbers)) {
                if (auto hint = keep(*row, {row->steps.back().mines, true}, with_total))
                    return hint;
            }
        }
        const Explanation told = tell_chain(known_, derivation, chain, {});
        const Claim claim{mine ? told.steps.back().mines : told.steps.back().safe, mine};
        if (std::optional<Hint> hint = keep(told, claim, with_total)) return hint;

        const Claim one{{*std::find_first_of(wanted_.begin(), wanted_.end(), claim.cells.begin(),
                                             claim.cells.end())},
                        mine};
        if (const std::optional<Citation> citation = cite(numbers_for(told), one, with_total)) {
            keep_easier(retold, retell(*citation, one));
            if (retold->steps.size() <= told.steps.size() && retold->pattern <= told.pattern) break;
        }
    }
    return retold;
}

std::optional<Hint> ProofSearch::by_search() {
    std::optional<Hint> best;
    std::size_t searched = 0;
    for (const int cell : wanted_) {
        if (known_.count_around(cell, Facts::Value::number) == 0) continue;
        if (++searched > most_cells_searched) break;
        const Claim claim{{cell}, is_mine(cell)};
        if (const std::optional<Citation> citation = cite({}, claim, false)) {
            keep_easier(best, retell(*citation, claim));
        }
    }
    return best;
}

std::optional<Hint> ProofSearch::by_total() {
    const Facts& facts = from_nothing_.facts();
    const Facts settled = Derivation(known_, numbers_).facts();
    Claim claim{{wanted_.front()}, is_mine(wanted_.front())};
    Cells first;
    for (std::size_t next = 0; next < std::min(wanted_.size(), most_cells_searched); ++next) {
        const int cell = wanted_[next];
        if (const std::optional<Tally> tally = find_tally(settled, numbers_, cell, is_mine(cell))) {
            claim = {{cell}, is_mine(cell)};
            first = tally->numbers;
            break;
        }
    }
    Cells found;
    for (int cell = 0; cell < position_.grid.cells(); ++cell) {
        if (position_.is_covered(cell) && facts[cell] != Facts::Value::unknown)
            found.push_back(cell);
    }
    for (const int number : from_nothing_.numbers_behind(found)) {
        if (!contains(first, number)) first.push_back(number);
    }
    const std::optional<Citation> citation = cite(first, claim, true);
    if (!citation) return std::nullopt;

    const int cell = claim.cells.front();
    const Derivation from_cited(known_, citation->numbers);
    if (from_cited.source_of(cell)) return retell(*citation, claim);

    // Other cells that the same count settles come with it.
    if (const std::optional<Tally> tally =
            find_tally(from_cited.facts(), citation->numbers, cell, claim.mine)) {
        for (const int other : tally->rest.cells) {
            if (other == cell || (claim.mine && position_.cells[other] == Cell::flag)) continue;
            if (prover(true).proves(citation->numbers, {{other}, claim.mine})) {
                claim.cells.push_back(other);
            }
        }
    }
    Explanation told = tell_total(known_, citation->numbers, claim);
    conclude(told.steps.back(), {tidied(claim.cells), claim.mine});
    return assemble(*citation, claim, std::move(told));
}

// Explains one cell from the cited numbers alone.
Hint ProofSearch::retell(const Citation& citation, Claim claim) {
    const int cell = claim.cells.front();
    Derivation derivation(known_, citation.numbers);
    if (const std::optional<int> source = derivation.source_of(cell)) {
        Explanation told = tell_chain(known_, derivation, derivation.chain_to({*source}), claim);
        claim.cells = claim.mine ? told.steps.back().mines : told.steps.back().safe;
        std::erase_if(claim.cells, [&](int other) {
            return other != cell &&
                   !prover(citation.uses_total).proves(citation.numbers, {{other}, claim.mine});
        });
        conclude(told.steps.back(), claim);
        return assemble(citation, claim, std::move(told));
    }
    if (derivation.refutes(cell, !claim.mine)) {
        const int clash = static_cast<int>(derivation.deductions().size()) - 1;
        return assemble(citation, claim,
                        tell_chain(known_, derivation, derivation.chain_to({clash}), claim));
    }
    return assemble(citation, claim,
                    citation.uses_total ? tell_total(known_, citation.numbers, claim)
                                        : tell_cases(known_, citation.numbers, claim));
}

}  // namespace sweeper::coach
