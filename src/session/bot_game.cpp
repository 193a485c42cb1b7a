#include "session/bot_game.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "session/describe.hpp"
#include "solver/bot/best_move.hpp"

namespace sweeper::session {

BotGame::BotGame(solver::Bot& bot, const play::Setup& setup, std::optional<Point> start,
                 Audience audience)
    : bot_(bot), game_(setup.rules), seed_(setup.seed), audience_(audience), start_(start) {
    if (setup.layout) game_.lay(*setup.layout);
}

void BotGame::think(Progress& progress) {
    if (board().state == State::ready) {
        bot_.start(solver::Position(board()));
        if (!start_) start_ = solver::strongest_start(board(), {.progress = &progress});
        return plan_by_ruling(*start_, progress);
    }
    for (const int index : unseen_) bot_.see(index, board().cells[index]);
    unseen_.clear();

    const solver::Budget budget{.progress = &progress};
    plan_proven_moves(budget);
    if (has_move() || budget.cancelled()) return;
    const solver::Bot::Guess guess = bot_.guess(budget);
    risk_ = guess.risk;
    plan_by_ruling(board().grid().point(guess.cell), progress);
}

// The dealer has nothing to say about a proven cell, and is not asked.
void BotGame::plan_proven_moves(const solver::Budget& budget) {
    using Depth = solver::Bot::Depth;
    const bool watched = audience_ == Audience::spectator;
    const Grid grid = board().grid();
    const solver::Bot::Proven& proven =
        bot_.prove(watched ? Depth::all_that_follows : Depth::until_a_cell_is_safe, budget);
    for (const int index : proven.safe) plan_.push_back({Action::open, grid.point(index)});
    if (!watched) return;

    for (const int index : proven.mines) plan_.push_back({Action::mark, grid.point(index)});
    // Near moves first, so that the eye can follow.
    const auto order = [&](Move move) {
        const int distance = std::abs(move.at.x - last_.x) + std::abs(move.at.y - last_.y);
        return std::tuple(-distance, move.action, grid.index(move.at));
    };
    std::sort(plan_.begin(), plan_.end(), [&](Move a, Move b) { return order(a) < order(b); });
}

void BotGame::plan_by_ruling(Point cell, Progress& progress) {
    plan_.push_back({Action::open, cell});
    ruling_ = dealer::rule(game_, plan_.back(), seed_, progress);
}

BotGame::Turn BotGame::make_move() {
    dealer::Ruling ruling = std::exchange(ruling_, {});
    Turn turn{{.ruling_kind = ruling.kind, .nearest_grade = ruling.nearest_grade},
              std::exchange(risk_, std::nullopt)};
    const Move move = plan_.back();
    plan_.pop_back();
    if (!ruling.allows_move()) return turn;

    if (ruling.layout) game_.lay(std::move(*ruling.layout));
    last_ = move.at;
    turn.event_result.move = move;
    turn.event_result.result = game_.apply(move);
    const std::vector<int>& changed = turn.event_result.result.changed;
    if (move.action == Action::open) unseen_.insert(unseen_.end(), changed.begin(), changed.end());

    // A flood may have made the next moves already.
    while (has_move() && !can_open(board().at(plan_.back().at))) plan_.pop_back();
    return turn;
}

bool BotGame::play_out(const std::function<void(const Turn&)>& watch) {
    Progress unwatched;
    while (!board().is_over()) {
        if (!has_move()) think(unwatched);
        const Turn turn = make_move();
        if (!turn.event_result.move)
            throw Error(describe_no_board(board().rules, turn.event_result.nearest_grade));
        if (watch) watch(turn);
    }
    return board().state == State::won;
}

}  // namespace sweeper::session
