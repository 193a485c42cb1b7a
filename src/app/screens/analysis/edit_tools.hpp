#pragma once

#include "app/board/stage.hpp"
#include "app/screens/analysis/workbench.hpp"

namespace sweeper::app {

// Changes the workbench's position: a brush for its cells, and fields for its size.
class EditTools {
public:
    EditTools(const language::Strings& strings, session::PositionEditor& editor)
        : strings_(strings), editor_(editor) {}

    // `cell` is the one that the input is at or for.
    bool handle_pointer(const Input& input, std::optional<int> cell);
    bool handle_key(const Input& input, std::optional<int> cell);

    // Gives the position the size that has been typed, or the fields that of a changed position.
    void poll();

    ui::WidgetPtr brushes();
    ui::WidgetPtr fields(bool roomy);
    // What is wrong with the fields.
    std::optional<Message> problem() const;

private:
    struct Size {
        Grid grid;
        int mines;
    };

    Size typed() const;
    void paint(int cell);

    const language::Strings& strings_;
    session::PositionEditor& editor_;
    Cell brush_ = number_cell(1);

    // While a button is down: what it paints, and whether it has changed anything yet.
    struct Stroke {
        Cell cell;
        bool has_begun = false;
    };
    std::optional<Stroke> stroke_;

    std::string width_;
    std::string height_;
    std::string mines_;
    GridKind kind_ = GridKind::square;
    std::optional<std::uint64_t> revision_;  // that the fields show
};

}  // namespace sweeper::app
