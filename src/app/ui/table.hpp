#pragma once

#include "app/ui/remainder.hpp"
#include "app/ui/widget.hpp"

namespace sweeper::app::ui {

// Where a table is, kept by its screen.
struct TablePlace {
    int first = 0;  // the topmost row in view
    int chosen = 0;
    Remainder unscrolled;
};

// Only the rows in view are asked for, so there may be any number.
struct TableSpec {
    struct Column {
        std::string title;
        float share;  // of the width; they add up to 1
        Align align = Align::right;
        bool may_be_cut = false;  // for texts of any length, such as names
    };

    std::string id;  // a heading's id is this, a dash and the column's number
    std::vector<Column> columns;
    int sorted_by = 0;
    bool descending = true;
    int rows = 0;
    int rows_in_view = 1;
    std::function<std::vector<std::string>(int row)> cells;
    std::function<void(int column)> sort;
    std::function<void(int row)> open;
    std::function<void(int row)> remove;  // by the cross at its end, or Delete; may be empty
};

constexpr float table_row_height = 28;

WidgetPtr table(TableSpec spec, TablePlace& place);

}  // namespace sweeper::app::ui
