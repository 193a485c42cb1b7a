#include "coach/review/hard_spots.hpp"

#include <algorithm>

#include "dealer/logic/grade.hpp"
#include "play/round.hpp"
#include "solver/count/analysis.hpp"

namespace sweeper::coach {
namespace {

class BoardStudy {
public:
    BoardStudy(const Layout& layout, Point first, Progress& progress)
        : layout_(layout),
          meter_(4 * dealer::WorkMeter::usual_budget(layout.grid()), progress),
          graded_({layout, first}) {}

    BoardLogic run() && {
        if (!graded_.play().start_with(layout_, meter_)) return {};
        const dealer::GradedPlay start = graded_;
        bool sure = true;
        while (sure && graded_.run_to_stall(meter_)) sure = pass_stall();
        if (!sure || meter_.stopped() || logic_.needs_guess) {
            logic_.has_more_spots = !graded_.is_over();
            return std::move(logic_);
        }

        logic_.grade = graded_.grade();
        if (logic_.grade == Difficulty::medium) {
            graded_ = start;
            list_pairs();
        }
        return std::move(logic_);
    }

private:
    void note(HardSpot::Kind kind, solver::Position position) {
        if (std::ssize(logic_.spots) == most_hard_spots) {
            logic_.has_more_spots = true;
            return;
        }
        std::replace(position.cells.begin(), position.cells.end(), Cell::exploded, Cell::flag);
        logic_.spots.push_back({kind, std::move(position), graded_.percent_open()});
    }

    // False if the study ends here.
    bool pass_stall() {
        const bool solved = solver_.solve(graded_.play());
        const bool without_total = solved && solver_.has_safe_cell_without_total();
        if (!solver_.exact() || meter_.stopped()) return false;
        if (solved) {
            note(without_total ? HardSpot::Kind::chain : HardSpot::Kind::total,
                 position_of(graded_.play()));
            graded_.note_stall(without_total);
        }
        graded_.take(solver_.proven());
        if (!solved) guess();
        return !(logic_.needs_guess && logic_.has_more_spots);
    }

    void guess() {
        dealer::Playthrough& play = graded_.play();
        const solver::Position position = position_of(play);
        logic_.needs_guess = true;
        note(HardSpot::Kind::guess, position);

        const std::vector<double> risks =
            solver::analyse(position, budget_for_a_stall(meter_)).probabilities;
        std::optional<int> safest;
        for (int index = 0; index < std::ssize(risks); ++index) {
            if (position.is_covered(index) && !layout_.is_mine(index) &&
                (!safest || risks[index] < risks[*safest]))
                safest = index;
        }
        play.decide(play.site_of(position.grid.point(safest.value())));
    }

    void list_pairs() {
        dealer::Playthrough& play = graded_.play();
        while (play.deduce_alone(meter_) && !graded_.is_over() && !logic_.has_more_spots) {
            note(HardSpot::Kind::pair, position_of(play));
            if (!play.take_a_pair(meter_)) return;
        }
    }

    const Layout& layout_;
    dealer::WorkMeter meter_;
    dealer::GradedPlay graded_;
    dealer::StallSolver solver_{meter_};
    BoardLogic logic_;
};

}  // namespace

BoardLogic study_board(const Layout& layout, Point first, Progress& progress) {
    if (layout.grid().cells() > most_cells_graded) return {};
    return BoardStudy(layout, first, progress).run();
}

Work<BoardLogic> study_for(const play::Round& round) {
    if (!round.first_click()) return {};
    if (round.board().grid().cells() > most_cells_graded)
        return [](Progress&) { return BoardLogic{}; };
    return [layout = round.layout().value(), first = *round.first_click()](Progress& progress) {
        return study_board(layout, first, progress);
    };
}

std::optional<Hint> explain_spot(const HardSpot& spot, const solver::Budget& budget) {
    return find_hint(spot.position, {.safe_cells_only = spot.kind != HardSpot::Kind::pair}, budget);
}

}  // namespace sweeper::coach
