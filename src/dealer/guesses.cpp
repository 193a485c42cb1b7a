#include "dealer/guesses.hpp"

#include <algorithm>

#include "dealer/local_search.hpp"
#include "dealer/small_change.hpp"
#include "engine/scatter.hpp"
#include "solver/count/analysis.hpp"
#include "solver/count/sample.hpp"

namespace sweeper::dealer {
namespace {

// On a larger board a whole new layout would take more room in the replay than all of the play.
constexpr int most_cells_redrawn_whole = 10'000;

// Each opening adds to `opened` or `exploded`, so no two draws of one game share their numbers.
Random random_for(Seed seed, const Board& board, int index) {
    for (const int part : {board.opened, board.exploded, index}) {
        seed = next_seed(seed) ^ static_cast<Seed>(part);
    }
    return Random(seed);
}

bool is_listed(const std::vector<int>& sorted, int index) {
    return std::binary_search(sorted.begin(), sorted.end(), index);
}

// The first in reading order among equals.
Point nearest_of(const std::vector<int>& cells, Grid grid, Point to) {
    const auto distance = [&](int index) { return grid.squared_distance(grid.point(index), to); };
    return grid.point(*std::min_element(cells.begin(), cells.end(),
                                        [&](int a, int b) { return distance(a) < distance(b); }));
}

// Which kind of ruling a chord reports when its cells earn several.
int gravity_of(RulingKind kind) {
    switch (kind) {
    case RulingKind::punished: return 3;
    case RulingKind::undecided: return 2;
    case RulingKind::spared: return 1;
    default: return 0;
    }
}

// Whether the cells can all be opened as they lie, which it takes no solver to see.
bool need_no_judging(const Game& game, const std::vector<int>& cells) {
    return std::all_of(cells.begin(), cells.end(), [&](int index) {
        return game.rules().mode == Mode::strict ? is_locally_safe(game, index)
                                                 : !game.layout().value().is_mine(index);
    });
}

// Opens the cells of one move one at a time on a copy of the game, moving mines as it goes.
//
// A layout that already gives the due outcome is kept, and any other is replaced by an even draw
// from those that give it. So all layouts that fit what the player sees stay equally likely.
class Trial {
public:
    Trial(const Game& game, Move move, Seed seed, const solver::Budget& budget)
        : game_(game),
          click_(move.at),
          waiting_(game.targets(move)),
          seed_(seed),
          budget_(budget) {}

    Ruling run() && {
        while (!game_.board().is_over() && !need_no_judging(game_, waiting_)) {
            if (!open_locally_safe()) judge_next();
            if (budget_.cancelled()) return {.kind = RulingKind::cancelled};
            std::erase_if(waiting_,
                          [&](int index) { return !can_open(game_.board().cells[index]); });
        }
        if (moved_) ruling_.layout = game_.layout();
        return std::move(ruling_);
    }

private:
    bool is_mine(int index) const { return game_.layout().value().is_mine(index); }
    void open(int index) { game_.apply({Action::open, game_.board().grid().point(index)}); }

    bool open_locally_safe() {
        return open_where([&](int index) { return is_locally_safe(game_, index); });
    }

    template <class IsSafe>
    bool open_where(IsSafe is_safe) {
        const auto safe = std::find_if(waiting_.begin(), waiting_.end(), is_safe);
        if (safe != waiting_.end()) open(*safe);
        return safe != waiting_.end();
    }

    void judge_next() {
        const int index = waiting_.front();
        if (game_.board().state == State::ready) {
            spare_first_click(index);
        } else {
            const solver::Analysis analysis =
                solver::analyse(solver::Position(game_.board()), budget_);
            if (open_where([&](int cell) { return is_listed(analysis.safe, cell); })) return;
            if (!is_listed(analysis.mines, index)) judge_guess(index, analysis);
        }
        open(index);
    }

    // On a covered board every cell can be safe and none is certain to be.
    void spare_first_click(int index) {
        if (!is_mine(index)) return;
        Rules rules = game_.rules();
        rules.first_click = FirstClick::safe;
        Random random = random_for(seed_, game_.board(), index);
        take_draw(scatter(game_.layout().value().ground(), rules, click_, random), index, random);
        note(RulingKind::spared);
    }

    void judge_guess(int index, const solver::Analysis& analysis) {
        if (!analysis.exact) {
            if (is_mine(index)) spare_locally(index);
        } else if (analysis.safe.empty()) {
            if (is_mine(index)) spare(index);
        } else if (game_.rules().mode == Mode::strict) {
            punish(index, analysis.safe);
        }
    }

    void spare(int index) {
        if (redraw({index, false})) {
            note(RulingKind::spared);
        } else {
            spare_locally(index);
        }
    }

    void spare_locally(int index) {
        Random random = random_for(seed_, game_.board(), index);
        std::optional<Layout> layout = move_mine_locally(game_, index, random);
        note(layout ? RulingKind::spared : RulingKind::undecided);
        if (layout) move_mines(std::move(*layout));
    }

    void punish(int index, const std::vector<int>& safe) {
        if (!is_mine(index) && !redraw({index, true})) return;
        note(RulingKind::punished);
        if (!ruling_.missed_safe) {
            ruling_.missed_safe = nearest_of(safe, game_.board().grid(), click_);
        }
    }

    bool redraw(solver::ForcedCell forced) {
        Random random = random_for(seed_, game_.board(), forced.index);
        solver::Sample sample =
            solver::sample_layout(solver::Position(game_.board()), {&forced, 1}, random, budget_);
        if (!sample.layout) return false;
        take_draw(*sample.layout, forced.index, random);
        return true;
    }

    void take_draw(const Layout& drawn, int index, Random& random) {
        const bool whole = drawn.grid().cells() <= most_cells_redrawn_whole;
        move_mines(whole ? game_.layout().value().with_mines_of(drawn)
                         : with_small_change(game_, drawn, index, random));
    }

    void move_mines(Layout layout) {
        game_.lay(std::move(layout));
        moved_ = true;
    }

    void note(RulingKind kind) {
        if (gravity_of(kind) > gravity_of(ruling_.kind)) ruling_.kind = kind;
    }

    Game game_;
    Point click_;
    std::vector<int> waiting_;  // the move's cells that are still shut, in reading order
    Seed seed_;
    const solver::Budget& budget_;
    Ruling ruling_;
    bool moved_ = false;
};

}  // namespace

Ruling judge_guesses(const Game& game, Move move, Seed seed, const solver::Budget& budget) {
    if (need_no_judging(game, game.targets(move))) return {};
    return Trial(game, move, seed, budget).run();
}

}  // namespace sweeper::dealer
