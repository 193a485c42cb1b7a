#include "coach/proof/hint.hpp"

#include "coach/proof/grid_terms.hpp"
#include "coach/proof/guess.hpp"
#include "coach/proof/proofs.hpp"
#include "play/round.hpp"

namespace sweeper::coach {
namespace {

// A player who has opened this often without a flag plays without them.
constexpr int clicks_without_flags = 10;
// A wrong flag that takes more steps to prove can wait for the moves that make it plain.
constexpr std::size_t most_steps_to_a_wrong_flag = 4;

std::optional<Point> last_cell_clicked(const play::Round& round) {
    const std::vector<play::Event>& events = round.recording().events;
    for (auto event = events.rbegin(); event != events.rend(); ++event) {
        if (!play::has_position(event->kind) || event->kind == play::EventKind::pointer_move)
            continue;
        const auto cell =
            play::cell_under(event->at, round.board().grid(), round.setup().cell_size);
        if (cell) return cell;
    }
    return std::nullopt;
}

Cells with_flags(const solver::Position& position, Cells cells, bool flagged) {
    std::erase_if(cells, [&](int cell) { return (position.cells[cell] == Cell::flag) != flagged; });
    return cells;
}

Hint advise_start(int cell) {
    return {
        .kind = Hint::Kind::safe,
        .pattern = Pattern::first_click,
        .cells = {cell},
        .steps = {
            {.reason = {{"hint.first_click"}}, .conclusion = {"hint.start_here"}, .safe = {cell}}}};
}

std::optional<Hint> prove_one_of(const solver::Position& position, const solver::Analysis& analysis,
                                 Cells wanted, std::optional<Point> focus,
                                 const solver::Budget& budget) {
    if (wanted.empty() || budget.cancelled()) return std::nullopt;
    std::optional<Hint> hint =
        ProofSearch(position, analysis, std::move(wanted), focus, budget).simplest();
    if (hint) hint->grid_terms = add_grid_terms(hint->steps, position);
    if (!hint || hint->kind != Hint::Kind::safe) return hint;
    const Cells wrong = with_flags(position, hint->cells, true);
    hint->wrong_flag = !wrong.empty();
    if (hint->wrong_flag) {
        hint->steps.back().conclusion = {
            hint->cells.size() == 1 ? "hint.so_wrong_flag" : "hint.so_wrong_flags",
            {{"count", wrong.size()}}};
    }
    return hint;
}

}  // namespace

Message Hint::title() const {
    if (wrong_flag) return {"hint.wrong_flag"};
    if (pattern <= Pattern::single_safe && steps.size() > 1) return title_of(Pattern::chain);
    return title_of(pattern);
}

Step Hint::nudge() const {
    if (pattern >= Pattern::first_click) return steps.front();
    Step look{.circled =
                  numbers_lit(pattern == Pattern::mine_total ? std::vector{steps.back()} : steps)};
    if (pattern == Pattern::mine_total) look.reason.push_back({"hint.look_at_total"});
    if (!look.circled.empty()) {
        look.reason.push_back({"hint.look_at", {{"count", look.circled.size()}}});
    }
    // The wrong cells would be looked at without these.
    std::copy_if(grid_terms.begin(), grid_terms.end(), std::back_inserter(look.reason),
                 [](const Message& term) {
                     return term.key == "hint.grid.six" || term.key == "hint.grid.wraps_across" ||
                            term.key == "hint.grid.wraps_down";
                 });
    look.conclusion = {wrong_flag           ? "hint.find_wrong_flag"
                       : kind == Kind::mine ? "hint.find_mine"
                                            : "hint.find_safe"};
    return look;
}

Query query_for(const play::Round& round) {
    const Board& board = round.board();
    const play::Setup& setup = round.setup();
    Query query{
        .focus = last_cell_clicked(round),
        .safe_cells_only = round.flags_placed() == 0 && round.clicks().left >= clicks_without_flags,
        .guesses_are_spared = moves_mines(board.rules.mode)};
    if (board.state == State::ready) {
        query.safe_start = setup.start;
        if (!setup.start && !setup.layout && board.rules.first_click != FirstClick::any) {
            query.safe_start = board.cell_nearest(board.grid().centre());
        }
    }
    return query;
}

std::optional<Hint> find_hint(const solver::Position& position, const Query& query,
                              const solver::Budget& budget) {
    if (query.safe_start) return advise_start(position.grid.index(*query.safe_start));
    const solver::Analysis analysis = solver::analyse(position, budget);
    if (!analysis.possible) return std::nullopt;

    Cells moves = analysis.safe;
    if (!query.safe_cells_only) append(moves, with_flags(position, analysis.mines, false));
    std::optional<Hint> hint = prove_one_of(
        position, analysis, with_flags(position, analysis.safe, true), query.focus, budget);
    if (!hint || (query.reads_page_by_page && hint->steps.size() > most_steps_to_a_wrong_flag)) {
        std::optional<Hint> move =
            prove_one_of(position, analysis, std::move(moves), query.focus, budget);
        if (!hint || (move && move->steps.size() < hint->steps.size())) hint = std::move(move);
    }
    if (!hint && !budget.cancelled()) hint = advise_guess(position, analysis, query, budget);
    return budget.cancelled() ? std::nullopt : hint;
}

std::optional<Hint> explain_cell(const solver::Position& position, int cell,
                                 const solver::Budget& budget) {
    const solver::Analysis analysis = solver::analyse(position, budget);
    if (!contains(analysis.safe, cell) && !contains(analysis.mines, cell)) return std::nullopt;
    return prove_one_of(position, analysis, {cell}, std::nullopt, budget);
}

}  // namespace sweeper::coach
