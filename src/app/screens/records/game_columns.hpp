#pragma once

#include "app/screens/records/record_book.hpp"
#include "app/ui/table.hpp"

namespace sweeper::app {

// A column of the list of games.
struct GameColumn {
    std::string_view name;  // in the settings, and after "column." in the string table
    store::Figure figure;
    float least_width;
    Align align = Align::right;
};

// Those of the names that this version knows, as far as they fit; at least one.
std::vector<GameColumn> columns_named(std::span<const std::string> names, float width);
std::vector<ui::TableSpec::Column> headings_of(const language::Strings& strings,
                                               std::span<const GameColumn> columns);
std::string cell_text(const language::Strings& strings, const RecordBook& book,
                      const store::GameSummary& game, store::Figure figure);

to::Arrange choice_of_columns(const language::Strings& strings);

}  // namespace sweeper::app
