#include "app/screens/learn/learn_screens.hpp"
#include "app/screens/learn/learning_texts.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/containers.hpp"
#include "session/records/eligibility.hpp"

namespace sweeper::app {
namespace {

class DailyScreen : public Dialog {
public:
    DailyScreen(Host where, const session::Session& session, session::Learning& learning,
                Clipboard& clipboard)
        : Dialog(where, 480, "daily"),
          session_(session),
          learning_(learning),
          clipboard_(clipboard) {}

private:
    void play_daily() {
        host.navigator.show_game();
        learning_.play_daily(session::today(), now());
    }

    ui::WidgetPtr daily_part() {
        const bool cleared = learning_.learnt().dailies.contains(session::today());
        ui::Widgets parts{ui::label(strings("daily.eyebrow", {{"date", iso_day(session::today())}}),
                                    style::eyebrow, &Palette::accent),
                          ui::note(strings(cleared ? "daily.cleared" : "daily.about"))};
        for (const auto& [name, value] : streak_facts(learning_, host.strings)) {
            parts.push_back(ui::fact(name, value));
        }
        parts.push_back(ui::button({"daily", strings("daily.play"), strings("key.enter"),
                                    [this] { play_daily(); }, true}));
        return ui::column(6, std::move(parts));
    }

    ui::WidgetPtr codes_part() {
        const bool costs = session::copying_costs_the_best_time(session_.round());
        return ui::column(
            6, {ui::label(strings("share.codes"), style::eyebrow, &Palette::accent),
                ui::note(strings(costs ? "share.about_unfinished" : "share.about")),
                ui::even_row(10, {ui::button({"copy", strings("share.copy"), strings("key.copy"),
                                              [this] { clipboard_.copy(); }}),
                                  ui::button({"paste", strings("share.paste"), strings("key.paste"),
                                              [this] { clipboard_.paste(); }})})});
    }

    Content content() override {
        return {
            strings("share.title"),
            ui::column(18, {learning_trouble(learning_, host.strings), daily_part(), codes_part()}),
            {back_button()}};
    }

    const session::Session& session_;
    session::Learning& learning_;
    Clipboard& clipboard_;
};

}  // namespace

ScreenPtr daily_screen(Host host, const session::Session& session, session::Learning& learning,
                       Clipboard& clipboard) {
    learning.refresh();
    return std::make_unique<DailyScreen>(host, session, learning, clipboard);
}

}  // namespace sweeper::app
