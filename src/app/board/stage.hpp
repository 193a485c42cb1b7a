#pragma once

#include "app/board/camera.hpp"
#include "app/board/effects.hpp"
#include "app/board/panel.hpp"
#include "app/board/scene.hpp"
#include "app/board/stage_layout.hpp"
#include "app/ui/form.hpp"

namespace sweeper::app {

// A board with its counters, panel and footer. Every screen that shows a board has one.
class Stage {
public:
    // `controls`, if given, builds a bar for under the board.
    Stage(Canvas& canvas, Grid grid, std::function<Panel()> panel,
          const ui::Form::Build& controls = {});

    // Another board, without the animations of the last.
    void reset(Grid grid);

    Effects& effects() { return effects_; }
    const Effects& effects() const { return effects_; }
    ui::Form& panel() { return panel_; }
    bool scrolls() const { return camera_.scrolls(); }

    // Gives the input to the panel, or pans or zooms with it. Returns whether it was used.
    bool handle(const Input& input) { return handle_controls(input) || steer_camera(input); }
    bool handle_controls(const Input& input);
    bool steer_camera(const Input& input);

    void draw(const Scene& scene);

    Rect board_area() const { return layout_.board; }
    Rect cell_rect(Point cell) const;

    // Any part of the board that is out of view counts as off it.
    play::Pointer pointer_at(Vec at, int cell_size) const;
    std::optional<Point> cell_at(Vec at) const;

    // Scrolls a large board until the cell is in view.
    void reveal(Point cell);

private:
    void lay_out();

    Canvas& canvas_;
    Grid grid_;
    StageLayout layout_;
    Camera camera_;
    Effects effects_;
    ui::Form panel_;
    std::optional<ui::Form> controls_;
    bool space_held_ = false;
    std::optional<Vec> dragged_from_;
};

}  // namespace sweeper::app
