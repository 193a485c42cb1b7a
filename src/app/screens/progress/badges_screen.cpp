#include <fmt/format.h>

#include <algorithm>

#include "app/screens/progress/emblems.hpp"
#include "app/screens/progress/progress_screens.hpp"
#include "app/shell/whole_screen.hpp"

namespace sweeper::app {
namespace {

class BadgesScreen : public WholeScreen {
public:
    BadgesScreen(Host where, const session::Awards& awards)
        : WholeScreen(where, "back"), awards_(awards) {}

private:
    ui::WidgetPtr family(session::Badge::Family wanted) {
        constexpr float narrowest_card = 246;
        const auto abreast =
            static_cast<std::size_t>(std::max(1.0F, (area().w - 32) / narrowest_card));

        ui::Widgets cards;
        for (const session::Badge& badge : awards_.all()) {
            if (badge.family != wanted) continue;
            cards.push_back(ui::drawing({0, 62}, [this, badge](Canvas& canvas, Rect box) {
                paint_badge_card(canvas, box, badge, strings);
            }));
        }
        if (cards.empty()) return nullptr;
        while (cards.size() % abreast != 0) cards.push_back(ui::space());

        ui::Widgets rows{
            ui::label(strings(fmt::format("badges.{}",
                                          session::badge_family_names[static_cast<int>(wanted)])),
                      style::eyebrow, &Palette::accent)};
        const auto step = static_cast<std::ptrdiff_t>(abreast);
        for (auto first = cards.begin(); first != cards.end(); first += step)
            rows.push_back(ui::even_row(8, {first, first + step}));
        return ui::column(8, std::move(rows));
    }

    ui::WidgetPtr build() override {
        const std::vector<session::Badge>& all = awards_.all();
        const auto earned = std::count_if(
            all.begin(), all.end(), [](const session::Badge& badge) { return badge.is_earned(); });

        ui::Widgets families;
        for (std::size_t each = 0; each < session::badge_family_names.size(); ++each)
            families.push_back(family(static_cast<session::Badge::Family>(each)));

        const std::string count =
            all.empty() ? "" : strings("badges.count", {{"earned", earned}, {"all", all.size()}});
        return ui::column(
            gap(),
            {heading(strings("badges.title"), ui::label(count, style::body, &Palette::muted)),
             ui::grow(ui::card({20, 16}, ui::scrolling(ui::column(16, std::move(families)))))});
    }

    const session::Awards& awards_;
};

}  // namespace

ScreenPtr badges_screen(Host host, session::Awards& awards) {
    awards.refresh();
    return std::make_unique<BadgesScreen>(host, awards);
}

}  // namespace sweeper::app
