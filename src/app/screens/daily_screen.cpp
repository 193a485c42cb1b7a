#include "app/screens/dialog.hpp"
#include "app/screens/learn.hpp"
#include "app/ui/containers.hpp"

namespace sweeper::app {
namespace {

class DailyScreen : public Dialog {
public:
    explicit DailyScreen(Services& shared) : Dialog(shared, 480, "daily") {}

private:
    // A daily game that is under way is gone back to, not begun again.
    void play_daily() {
        const play::Round& round = services.session.round();
        if (coach::day_of(round.setup()) == today() && !round.board().is_over()) {
            services.screens.close_all();
            return;
        }
        play::Setup board = coach::daily_board(today());
        board.retry = coach::day_of(round.setup()) == today() ||
                      services.learning.learnt().dailies.contains(today());
        services.start(std::move(board));
    }

    ui::WidgetPtr daily_part() {
        const bool cleared = services.learning.learnt().dailies.contains(today());
        ui::Widgets parts{ui::label(strings("daily.eyebrow", {{"date", coach::date_of(today())}}),
                                    style::eyebrow, &Palette::accent),
                          ui::note(strings(cleared ? "daily.cleared" : "daily.about"))};
        for (const auto& [name, value] : streak_facts(services)) {
            parts.push_back(ui::fact(name, value));
        }
        parts.push_back(ui::button({"daily", strings("daily.play"), strings("key.enter"),
                                    [this] { play_daily(); }, true}));
        return ui::column(6, std::move(parts));
    }

    ui::WidgetPtr codes_part() {
        const bool costs = copying_costs_the_best_time(services.session.round());
        return ui::column(
            6, {ui::label(strings("share.codes"), style::eyebrow, &Palette::accent),
                ui::note(strings(costs ? "share.about_unfinished" : "share.about")),
                ui::even_row(10, {ui::button({"copy", strings("share.copy"), strings("key.copy"),
                                              [this] { services.clipboard.copy(); }}),
                                  ui::button({"paste", strings("share.paste"), strings("key.paste"),
                                              [this] { services.clipboard.paste(); }})})});
    }

    Content content() override {
        return {strings("share.title"),
                ui::column(18, {learning_trouble(services), daily_part(), codes_part()}),
                {back_button()}};
    }
};

}  // namespace

std::vector<Panel::Fact> streak_facts(const Services& services) {
    const text::Strings& strings = services.strings;
    const coach::Streak streak = coach::streak_of(services.learning.learnt().dailies, today());
    return {{strings("daily.streak"), strings("daily.days", {{"count", streak.current}})},
            {strings("daily.longest"), strings("daily.days", {{"count", streak.longest}})}};
}

void open_daily(Services& services) {
    services.learning.refresh();
    services.screens.open(std::make_unique<DailyScreen>(services));
}

}  // namespace sweeper::app
