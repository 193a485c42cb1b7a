#include <fmt/format.h>

#include "app/screens/figures/measure_texts.hpp"
#include "app/screens/records/figure_cards.hpp"
#include "app/screens/records/pages.hpp"
#include "app/screens/records/record_texts.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/controls.hpp"
#include "app/ui/labels.hpp"

namespace sweeper::app {
namespace {

constexpr int top_places = 10;
constexpr const char* imported_mark = "*";

class TopTensPage : public Page {
public:
    using Page::Page;

private:
    void refresh() override {
        const std::optional<bool> no_flag = style_ == 0 ? std::nullopt : std::optional(style_ == 2);
        for (std::size_t i = 0; i < tops_.size(); ++i)
            tops_[i] = top_games(book.index(), book.statistics().contenders,
                                 store::record_figures[i], top_places, no_flag);
    }

    void paint_place(Canvas& canvas, Rect box, std::size_t list, int place) const {
        const Palette& palette = canvas.palette();
        canvas.text(std::to_string(place + 1), {box.x, box.y, 18, box.h}, style::small,
                    palette.muted, Align::right);
        if (place >= std::ssize(tops_[list])) return;

        const store::GameSummary& game = book.game(tops_[list][place]);
        const Rect rest{box.x + 26, box.y, box.w - 28, box.h};
        const std::string value = figure_text(strings, game, store::record_figures[list]) +
                                  (game.claimed ? imported_mark : "");
        const Colour colour = place == 0 ? palette.warning_text : palette.text;
        const std::string day = day_text(strings, game.started);
        if (box.h < 40) {
            canvas.text(value, rest, style::strong, colour);
            const float needed = canvas.fonts().width(value, style::strong) + 6 +
                                 canvas.fonts().width(day, style::small);
            if (needed <= rest.w && box.w >= 135)
                canvas.text(day, rest, style::small, palette.muted, Align::right);
            return;
        }
        canvas.text(value, rest.moved({0, -8}), style::strong, colour);
        const std::string details = fmt::format("{} · {} 3BV", day, game.bbbv);
        constexpr TextStyle fine{12, false};
        canvas.text(canvas.fonts().width(details, fine) <= rest.w ? details : day,
                    rest.moved({0, 10}), fine, palette.muted);
    }

    ui::WidgetPtr top_ten(std::size_t list, float row_height) {
        ui::Widgets rows;
        for (int place = 0; place < top_places; ++place) {
            const auto paint = [this, list, place](Canvas& canvas, Rect box, bool lit) {
                if (lit) canvas.rounded(box.inset(-6, 0), 6, canvas.palette().control_hover);
                paint_place(canvas, box, list, place);
            };
            if (place < std::ssize(tops_[list])) {
                rows.push_back(
                    ui::pressable(fmt::format("top{}_{}", list, place), row_height, paint,
                                  [this, game = tops_[list][place]] { book.watch(game); }));
            } else {
                rows.push_back(ui::drawing({0, row_height}, [paint](Canvas& canvas, Rect box) {
                    paint(canvas, box, false);
                }));
            }
        }
        return titled_card(figure_name(strings, store::record_figures[list]), nullptr,
                           ui::column(0, std::move(rows)));
    }

    ui::WidgetPtr widgets(Vec room) override {
        const float row_height = std::clamp(
            std::floor((room.y - ui::control_height - page_gap - 52) / top_places), 24.0F, 52.0F);
        ui::Widgets lists;
        bool any_imported = false;
        for (std::size_t list = 0; list < tops_.size(); ++list) {
            if (book.has_stnb() || store::record_figures[list] != store::Figure::stnb)
                lists.push_back(top_ten(list, row_height));
            for (const int game : tops_[list])
                any_imported = any_imported || book.game(game).claimed;
        }
        const auto choose = [this](int style) {
            style_ = style;
            refresh();
        };
        const std::string remark = any_imported
                                       ? imported_mark + (' ' + strings("records.imported"))
                                   : tops_[0].empty() ? strings("records.no_contenders")
                                                      : strings("records.click_to_watch");
        return ui::column(
            page_gap,
            {ui::row(12,
                     {ui::on_background(
                          ui::choice("style",
                                     {strings("records.any_style"), strings("style.flagging"),
                                      strings("style.no_flag")},
                                     style_, choose)),
                      ui::grow(ui::label(remark, style::small, &Palette::muted, Align::right))}),
             ui::even_row(page_gap, std::move(lists))});
    }

    int style_ = 0;
    std::array<std::vector<int>, store::record_figures.size()> tops_;
};

}  // namespace

std::unique_ptr<Page> top_tens_page(Host host, RecordBook& book) {
    return std::make_unique<TopTensPage>(host, book);
}

}  // namespace sweeper::app
