#pragma once

#include <variant>

#include "app/board/walkthrough.hpp"
#include "base/job.hpp"
#include "play/recording.hpp"
#include "session/analysis/position_editor.hpp"
#include "session/analysis/position_study.hpp"

namespace sweeper::app {

// The analysis board's position, the cell chosen on it, and what workers have found out about both.
class Workbench {
public:
    explicit Workbench(solver::Position position) : editor(std::move(position)) {}

    // Sets the workers on whatever has changed, and takes up their answers.
    void poll();

    const solver::Position& position() const { return editor.position(); }
    // Null while it is being worked out.
    const session::PositionStudy* study() const { return study_ ? &*study_ : nullptr; }
    const session::CellStudy* cell_study() const { return cell_study_ ? &*cell_study_ : nullptr; }

    // A covered cell. Any change of the position drops it.
    std::optional<int> chosen() const { return chosen_; }
    void choose(std::optional<int> cell);
    // Of the chosen cell, if it is certain.
    Walkthrough* proof() { return proof_ ? &*proof_ : nullptr; }

    // Of the chosen cell.
    bool may_show(int number) const;
    void show_number(int number);

    // These two draw a layout that fits. The game is for take_game().
    void open_at_random(std::vector<int> cells);
    void play_out(int lives);
    std::optional<play::Recording> take_game() { return std::exchange(game_, std::nullopt); }

    session::PositionEditor editor;
    session::StudyOptions options;
    std::optional<Message> notice;  // until the position changes

private:
    using Drawn = std::variant<solver::Position, play::Recording, Message>;

    void study_again();
    void draw_layout(Work<Drawn> work);
    void take_answers();

    std::optional<std::pair<std::uint64_t, session::StudyOptions>> studied_;
    std::optional<int> chosen_;
    std::optional<session::PositionStudy> study_;
    std::optional<session::CellStudy> cell_study_;
    std::optional<Walkthrough> proof_;
    std::optional<play::Recording> game_;
    std::optional<Job<session::PositionStudy>> studying_;
    std::optional<Job<session::CellStudy>> studying_cell_;
    std::optional<Job<Drawn>> drawing_;
};

}  // namespace sweeper::app
