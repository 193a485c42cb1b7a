#include "app/screens/records/figure_cards.hpp"

#include "app/screens/figures/measure_texts.hpp"
#include "app/screens/records/pages.hpp"
#include "app/screens/records/record_texts.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/controls.hpp"
#include "app/ui/labels.hpp"

namespace sweeper::app {
namespace {

// The remark goes beside the value, or in a narrow card below it.
void paint_figure_card(Canvas& canvas, Rect box, bool lit, const FigureCard& card) {
    const Palette& palette = canvas.palette();
    Fonts& fonts = canvas.fonts();
    canvas.plate(box, ui::panel_radius, lit ? palette.control_hover : palette.panel);
    const bool narrow = box.w < 185;
    const Rect inside = box.inset(narrow ? 12 : 16, narrow ? 7 : 12);
    canvas.text(card.caption, {inside.x, inside.y, inside.w, 20}, style::small, palette.muted);

    const float remark_width = fonts.width(card.remark, style::small);
    const float value_room = narrow ? inside.w : inside.w - remark_width - 8;
    TextStyle size{narrow ? 22.0F : 26.0F, true};
    while (size.size > 12 && fonts.width(card.value, size) > value_room) size.size -= 2;
    canvas.text(card.value, {inside.x, inside.y + (narrow ? 20.0F : 25.0F), inside.w, 32}, size,
                palette.text);
    canvas.text(card.remark, {inside.x, inside.y + (narrow ? 51.0F : 35.0F), inside.w, 20},
                style::small, palette.muted, narrow ? Align::left : Align::right);
}

}  // namespace

ui::WidgetPtr figure_cards(const std::vector<FigureCard>& cards) {
    ui::Widgets row;
    for (const FigureCard& card : cards) {
        const auto paint = [card](Canvas& canvas, Rect box, bool lit) {
            paint_figure_card(canvas, box, lit, card);
        };
        row.push_back(card.open
                          ? ui::pressable(card.id, figure_card_height, paint, card.open)
                          : ui::drawing({0, figure_card_height}, [paint](Canvas& canvas, Rect box) {
                                paint(canvas, box, false);
                            }));
    }
    return ui::even_row(page_gap, std::move(row));
}

ui::WidgetPtr best_cards(const language::Strings& strings, RecordBook& book,
                         const std::function<void()>& show_games) {
    const auto best = [&](const char* key, store::Figure figure) {
        FigureCard card{key, strings(key), no_value};
        if (const std::optional<int> position = book.best(figure)) {
            const store::GameSummary& game = book.game(*position);
            card.value = figure_text(strings, game, figure);
            card.remark =
                game.claimed ? strings("records.imported") : day_text(strings, game.started);
            card.open = [&book, at = *position] { book.watch(at); };
        }
        return card;
    };
    const store::Statistics& statistics = book.statistics();
    return figure_cards(
        {best("records.best_time", store::Figure::time),
         best("records.best_speed", store::Figure::speed),
         best("records.best_efficiency", store::Figure::efficiency),
         {"recent_wins", strings("records.recent_wins", {{"count", store::recent_games}}),
          std::to_string(statistics.recent_wins),
          strings("records.at_best", {{"value", statistics.most_recent_wins}}), show_games}});
}

ui::WidgetPtr titled_card(std::string title, ui::WidgetPtr beside, ui::WidgetPtr body) {
    return ui::card(
        {16, 10}, ui::column(4, {ui::row(10, {ui::grow(ui::label(std::move(title), style::strong)),
                                              std::move(beside), ui::space(28)}),
                                 std::move(body)}));
}

}  // namespace sweeper::app
