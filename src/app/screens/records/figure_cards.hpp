#pragma once

#include "app/screens/records/record_book.hpp"
#include "app/ui/widget.hpp"

namespace sweeper::app {

struct FigureCard {
    std::string id;
    std::string caption;
    std::string value;
    std::string remark;
    std::function<void()> open;
};

constexpr float figure_card_height = 84;

ui::WidgetPtr figure_cards(const std::vector<FigureCard>& cards);

// The best time, 3BV/s and efficiency, which open their replays, and the wins of late.
ui::WidgetPtr best_cards(const language::Strings& strings, RecordBook& book,
                         const std::function<void()>& show_games);

// A card with a title, and controls or a remark to the right of that.
ui::WidgetPtr titled_card(std::string title, ui::WidgetPtr beside, ui::WidgetPtr body);

}  // namespace sweeper::app
