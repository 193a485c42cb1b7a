#include "solver/bot/ranked_moves.hpp"

#include <algorithm>

#include "solver/bot/best_move.hpp"
#include "solver/count/analysis.hpp"
#include "solver/endgame/search.hpp"
#include "solver/guess/lookahead.hpp"
#include "solver/guess/value_by_play.hpp"

namespace sweeper::solver {
namespace {

// So many guesses are searched as deeply as a close call.
constexpr std::size_t most_deepened = 6;
constexpr double highest_estimate = 0.999;

// Gives the guesses of a position their chances of winning.
class Ranker {
public:
    Ranker(const Position& position, const Analysis& analysis, const Effort& effort,
           const Budget& budget)
        : analysis_(analysis), knowledge_(position), effort_(effort), budget_(budget) {
        for (const int cell : analysis.mines) knowledge_.decide(knowledge_.site_of(cell), true);
        for (const int cell : analysis.safe) knowledge_.decide(knowledge_.site_of(cell), false);
        knowledge_.deduce();
        is_counted_ =
            analysis.exact && counter_.count(knowledge_, budget) == Counter::Result::exact;
        if (is_counted_) counter_.weigh(knowledge_);
    }

    // The value of a safe move, and the best guesses.
    struct Ranking {
        RankedMove safe{.safety = 1};
        std::vector<RankedMove> guesses;
    };

    std::optional<Ranking> search(int count, std::span<const int> wanted) const {
        if (knowledge_.unknown_cells() == 0) return Ranking{{0, 1, 1, true}};
        const EndgameLimits limits = effort_.endgame_on(knowledge_.grid(), knowledge_.mines());
        const auto whole =
            is_counted_ ? whole_region(knowledge_, counter_, limits.layouts) : std::nullopt;
        if (!whole) return {};
        std::vector<int> wanted_sites;
        for (const int cell : wanted) wanted_sites.push_back(knowledge_.site_of(cell));
        // Proving how good the second best is takes more than finding the best.
        const std::vector<PerfectGuess> moves = rank_endgame(
            knowledge_, *whole, {.work = 8 * limits.work, .progress = budget_.progress}, count,
            wanted_sites);
        if (moves.empty()) return {};
        Ranking ranking{{0, 1, moves.front().win_chance, true}};
        for (const auto [site, win_chance] : moves) {
            if (knowledge_.is_unknown(site))
                ranking.guesses.push_back(move(site, win_chance, true));
        }
        return ranking;
    }

    Ranking estimate(int count, std::span<const int> wanted) {
        std::vector<Candidate> moves = candidates(count, wanted);
        Ranking ranking;
        if (is_counted_) {
            const double judged = score(moves, wanted);
            const double value =
                std::min(value_by_play(knowledge_, judge_,
                                       {effort_.lookahead_work, budget_.memory, budget_.progress})
                             .value_or(judged),
                         highest_estimate);
            for (Candidate& each : moves)
                each.score = std::min(each.score * value / judged, each.safety * highest_estimate);
            ranking.safe.win_chance = value;
        }
        for (const Candidate& each : moves) {
            ranking.guesses.push_back(
                move(each.site, is_counted_ ? std::optional(each.score) : std::nullopt, false));
        }
        return ranking;
    }

private:
    RankedMove move(int site, std::optional<double> win_chance, bool exact) const {
        const int cell = knowledge_.index_of(site);
        return {cell, 1 - analysis_.probabilities[cell], win_chance, exact};
    }

    // The wanted cells, the shortlist, and then the safest of the rest.
    std::vector<Candidate> candidates(int count, std::span<const int> wanted) {
        std::vector<Candidate> moves;
        std::vector<bool> listed(knowledge_.sites());
        const auto list = [&](int site) {
            if (!knowledge_.is_unknown(site) || listed[site]) return;
            listed[site] = true;
            moves.push_back({site, move(site, {}, false).safety, 0});
        };
        for (const int cell : wanted) list(knowledge_.site_of(cell));
        if (is_counted_) {
            CellsByKind kinds;
            kinds.sort(knowledge_, counter_);
            judge_.win_chance(knowledge_, counter_, kinds);
            for (const Candidate& each : scout_.shortlist(knowledge_, counter_, kinds, judge_,
                                                          count + effort_.candidates, 0))
                list(each.site);
        }
        const auto chosen = std::ssize(moves);
        knowledge_.for_each_cell([&](int /*index*/, int site) { list(site); });
        const auto end = moves.begin() + std::min(std::ssize(moves), chosen + count);
        const auto order = [&](const Candidate& each) {
            return std::tuple(-each.safety, knowledge_[each.site].unknown, each.site);
        };
        std::ranges::partial_sort(moves.begin() + chosen, end, moves.end(), {}, order);
        moves.erase(end, moves.end());
        return moves;
    }

    // Returns the position's own value. A move that the budget does not reach is taken to leave one
    // as good.
    double score(std::vector<Candidate>& moves, std::span<const int> wanted) {
        const double deepest = std::ranges::max(effort_.rounds, {}, &Effort::Round::depth).depth;
        Lookahead lookahead(judge_, scout_, knowledge_, counter_, effort_, budget_);
        const double at_a_glance = lookahead.value_here(0);
        const auto weigh = [&](Candidate& each, double depth) {
            const double value = lookahead.value_of(each, depth);
            if (!lookahead.is_spent()) each.score = value;
        };
        const double here = analysis_.safe.empty() ? 0 : lookahead.value_here(deepest);
        for (Candidate& each : moves) {
            each.score = each.safety * at_a_glance;
            weigh(each, 0);
        }
        sort_by_score(moves);
        for (std::size_t at = 0; at < moves.size(); ++at) {
            if (at < most_deepened ||
                std::ranges::count(wanted, knowledge_.index_of(moves[at].site)) > 0)
                weigh(moves[at], deepest);
        }
        sort_by_score(moves);
        return here > 0 ? here : at_a_glance;
    }

    const Analysis& analysis_;
    Knowledge knowledge_;
    Effort effort_;
    Budget budget_;
    Counter counter_;
    bool is_counted_ = false;
    Judge judge_{fitted_network()};
    Scout scout_;
};

// The rules that chose the best know more than an estimate does, so none is put above it. But the
// ranking may have finished a search that they gave up.
void put_first(std::vector<RankedMove>& moves, int best) {
    const auto first = std::ranges::find(moves, best, &RankedMove::cell);
    if (first == moves.end() || (first->exact && first->win_chance < moves.front().win_chance))
        return;
    std::rotate(moves.begin(), first, first + 1);
    for (RankedMove& move : moves)
        move.win_chance = std::min(move.win_chance, moves.front().win_chance);
}

// Past the sizes that it was fitted on, the network's estimate stops falling. Such a board is taken
// for several that all have to be won.
void allow_for_size(std::vector<RankedMove>& moves, const Position& position) {
    constexpr int most_cells_fitted = 3000;
    const RankedMove first = moves.front();
    if (first.exact || !first.win_chance) return;
    double factor = 1;
    for (auto left = std::ranges::count_if(position.cells, is_unopened);
         left > 2 * most_cells_fitted; left -= most_cells_fitted)
        factor *= *first.win_chance / first.safety;
    for (RankedMove& move : moves) move.win_chance = move.win_chance.value_or(0) * factor;
}

}  // namespace

std::vector<RankedMove> rank_moves(const Position& position, int count, const Effort& effort,
                                   const Budget& budget, std::optional<int> wanted) {
    const Analysis analysis = analyse(position, budget);
    if (!analysis.possible) return {};
    const std::optional<int> best = best_move(position, analysis, effort, budget);
    if (!best) return {};

    Ranker ranker(position, analysis, effort, budget);
    const std::array needed{*best, wanted.value_or(*best)};
    std::optional<Ranker::Ranking> ranking = ranker.search(count, needed);
    if (!ranking) ranking = ranker.estimate(count, needed);

    std::vector<RankedMove> moves;
    for (const int cell : analysis.safe) moves.emplace_back(ranking->safe).cell = cell;
    moves.insert(moves.end(), ranking->guesses.begin(), ranking->guesses.end());
    put_first(moves, *best);
    const bool is_in_doubt = !ranking->guesses.empty();
    if (is_in_doubt && std::ranges::count(position.cells, Cell::silent) > 0) {
        // The search takes every safe cell to show a number.
        for (RankedMove& move : moves) move.exact = false;
    }
    if (is_in_doubt) allow_for_size(moves, position);

    const auto is_unwanted = [&](const RankedMove& move) { return move.cell != wanted; };
    const auto rest = moves.begin() + std::min<std::ptrdiff_t>(count, std::ssize(moves));
    moves.erase(std::remove_if(rest, moves.end(), is_unwanted), moves.end());
    return moves;
}

}  // namespace sweeper::solver
