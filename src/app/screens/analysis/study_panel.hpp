#pragma once

#include "app/board/panel.hpp"
#include "app/screens/analysis/workbench.hpp"

namespace sweeper::app {

// The words for what the workbench has found. The screen adds the buttons.
class StudyPanel {
public:
    StudyPanel(const language::Strings& strings, Workbench& bench)
        : strings_(strings), bench_(bench) {}

    // `roomy` is for a panel beside the board.
    Panel of_position(bool roomy) const;
    Panel of_chosen_cell() const;

    // Why no layout fits; empty if one does, or nobody knows yet.
    std::string conflict() const;
    // "About 41.2% to win"; empty if nobody knows.
    std::string outlook() const;

    // For the bar under the board: a key to the marks, or the numbers that the chosen cell may
    // show.
    ui::WidgetPtr key(bool brief) const;
    ui::WidgetPtr numbers() const;

private:
    std::string win_text(const solver::RankedMove& move) const;
    std::string safety_text(double safety) const;
    std::string per_cent_text(double chance) const;
    ui::WidgetPtr outcomes(const session::CellStudy& found) const;
    Panel of_guesses(const session::PositionStudy& study, bool roomy) const;
    ui::WidgetPtr guess_card(const solver::RankedMove& move, int rank) const;
    ui::WidgetPtr guess_line(const solver::RankedMove& move, int rank) const;

    const language::Strings& strings_;
    Workbench& bench_;
};

}  // namespace sweeper::app
