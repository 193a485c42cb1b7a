#include "app/screens/home/home_cards.hpp"

#include <fmt/format.h>

#include <cmath>

#include "app/screens/progress/emblems.hpp"
#include "app/screens/progress/progress_screens.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/controls.hpp"
#include "app/ui/labels.hpp"
#include "coach/training/daily.hpp"
#include "formats/journey/journey.hpp"
#include "session/describe.hpp"

namespace sweeper::app {
namespace {

ui::WidgetPtr card_of(bool roomy, std::function<void(Canvas&, Rect)> paint, ui::Widgets buttons) {
    buttons.front()->grows = true;
    return ui::card(roomy ? Vec{22, 18} : Vec{12, 10},
                    ui::column(roomy ? 10 : 6, {ui::grow(ui::drawing({}, std::move(paint))),
                                                ui::row(roomy ? 10 : 6, std::move(buttons))}));
}

// Returns the room below them.
Rect paint_titles(Canvas& canvas, Rect box, const std::string& eyebrow, const std::string& title,
                  Colour colour, bool roomy) {
    const float title_height = roomy ? 32 : 21;
    canvas.text(eyebrow, {box.x, box.y, box.w, 16}, style::eyebrow, colour);
    canvas.text(title, {box.x, box.y + 16, box.w, title_height},
                roomy ? style::title : TextStyle{16, true}, canvas.palette().text);
    return {box.x, box.y + 16 + title_height, box.w, box.h - 16 - title_height};
}

void paint_journey(Canvas& canvas, Rect box, const language::Strings& strings,
                   const coach::Puzzle* next, session::Tally tally, bool roomy) {
    const Palette& palette = canvas.palette();
    const coach::Puzzle& shown = next != nullptr ? *next : formats::journey().back();
    const Colour colour = colour_of(palette, shown.chapter);
    const float picture = box.w * (roomy ? 0.36F : 0.3F);
    paint_puzzle_shape(canvas, {box.right() - picture, box.y, picture, box.h}, shown,
                       colour.mixed(palette.panel, 0.25F));

    box.w -= picture + 12;
    const Rect rest = paint_titles(canvas, box, strings("home.journey"),
                                   session::label_of(shown.chapter, strings), colour, roomy);
    const std::string place = next == nullptr
                                  ? strings("home.journey_done")
                                  : strings(roomy ? "home.chapter_and_next" : "home.next",
                                            {{"number", static_cast<int>(shown.chapter) + 1},
                                             {"chapters", session::chapter_count},
                                             {"name", session::puzzle_name(shown.id, strings)}});
    canvas.text(place, {rest.x, rest.y, rest.w, 18}, roomy ? style::body : style::caption,
                palette.muted);

    const Rect foot{rest.x, rest.bottom() - (roomy ? 26.0F : 18.0F), rest.w, 18};
    const std::string stars =
        strings("badges.count", {{"earned", tally.stars}, {"all", tally.all_stars()}});
    const float taken = 32 + canvas.fonts().width(stars, style::small);
    paint_star(canvas, {foot.x + 8, foot.centre().y}, 17, true);
    canvas.text(stars, {foot.x + 22, foot.y, foot.w - 22, foot.h}, style::small, palette.muted);
    ui::paint_bar(canvas, {foot.x + taken, foot.centre().y - 3, foot.w - taken, 6},
                  tally.share_of_stars(), colour);
}

void paint_week(Canvas& canvas, Rect box, const language::Strings& strings,
                const std::set<Day>& cleared, bool roomy) {
    const Palette& palette = canvas.palette();
    const Day today = session::today();
    const Rect rest =
        paint_titles(canvas, box, strings("home.daily"), session::daily_title(today, strings),
                     daily_colour(palette), roomy);
    if (const int streak = coach::streak_of(cleared, today).current; streak > 0) {
        canvas.text(strings("daily.share.streak", {{"count", streak}}), {box.x, box.y, box.w, 16},
                    roomy ? style::strong : style::eyebrow, daily_colour(palette), Align::right);
    }

    const float caption = roomy ? 20 : 0;
    const float side = std::floor(std::min(rest.h - caption - 8, roomy ? 38.0F : 28.0F) / 2) * 2;
    for (int weekday = 0; weekday < 7; ++weekday) {
        const Day day = today - weekday_of(today) + weekday;
        const Vec centre{
            rest.x + 4 + side / 2 + (rest.w - side - 8) * static_cast<float>(weekday) / 6,
            rest.centre().y - caption / 2 + 3};
        paint_day(canvas, centre, side,
                  {.day = day,
                   .cleared = cleared.contains(day),
                   .ringed = day == today,
                   .to_come = day > today});
        if (roomy) {
            canvas.text(strings(fmt::format("weekday.{}.short", weekday)),
                        Rect::around(centre + Vec{0, side / 2 + 13}, 50, 16), style::caption,
                        palette.muted, Align::centre);
        }
    }
}

}  // namespace

ui::WidgetPtr journey_card(Host host, const store::Feats& feats, session::Journey& journey,
                           bool roomy) {
    const language::Strings& strings = host.strings;
    const coach::Puzzle* next = session::puzzle_to_play(feats);
    const session::Tally tally = session::tally_of(formats::journey(), feats);
    const auto play = [host, &journey, next] {
        next != nullptr ? go_to_puzzle(host, journey, *next)
                        : go_to_endless(host, journey, coach::Chapter::master);
    };
    const char* label = next == nullptr             ? "journey.endless"
                        : feats.last_puzzle.empty() ? "home.begin_journey"
                        : roomy                     ? "home.play_next"
                                                    : "journey.next";

    return card_of(roomy,
                   [&strings, next, tally, roomy](Canvas& canvas, Rect box) {
                       paint_journey(canvas, box, strings, next, tally, roomy);
                   },
                   {ui::button({"next_puzzle", strings(label), "", play}),
                    ui::button({"journey", strings("journey.all"), "",
                                [host] { host.navigator.open(to::Journey{}); }})});
}

ui::WidgetPtr daily_card(Host host, const store::Learnt& learnt, session::Daily& daily,
                         bool roomy) {
    const language::Strings& strings = host.strings;
    const auto play = [host, &daily] {
        host.navigator.show_game();
        daily.play(session::today(), now());
    };
    const char* label = learnt.dailies.contains(session::today())            ? "calendar.play_again"
                        : learnt.feats.of_day(session::today()).attempts > 0 ? "daily.go_on"
                                                                             : "daily.play";

    return card_of(roomy,
                   [&strings, &learnt, roomy](Canvas& canvas, Rect box) {
                       paint_week(canvas, box, strings, learnt.dailies, roomy);
                   },
                   {ui::button({"daily", strings(label), "", play}),
                    ui::button({"calendar", strings("calendar.title"), "",
                                [host] { host.navigator.open(to::Calendar{}); }})});
}

}  // namespace sweeper::app
