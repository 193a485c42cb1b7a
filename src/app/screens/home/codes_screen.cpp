#include "app/screens/home/home_screens.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/labels.hpp"
#include "session/records/eligibility.hpp"

namespace sweeper::app {
namespace {

class CodesScreen : public Dialog {
public:
    CodesScreen(Host where, const session::Session& session, Clipboard& clipboard)
        : Dialog(where, 480, "copy"), session_(session), clipboard_(clipboard) {}

private:
    Content content() override {
        const bool costs = session::copying_costs_the_best_time(session_.round());
        return {strings("share.title"),
                ui::column(
                    12, {ui::label(strings(costs ? "share.about_unfinished" : "share.about"),
                                   style::body, &Palette::muted),
                         ui::even_row(
                             10, {ui::button({"copy", strings("share.copy"), strings("key.copy"),
                                              [this] { clipboard_.copy(); }}),
                                  ui::button({"paste", strings("share.paste"), strings("key.paste"),
                                              [this] { clipboard_.paste(); }})})}),
                {back_button()}};
    }

    const session::Session& session_;
    Clipboard& clipboard_;
};

}  // namespace

ScreenPtr codes_screen(Host host, const session::Session& session, Clipboard& clipboard) {
    return std::make_unique<CodesScreen>(host, session, clipboard);
}

}  // namespace sweeper::app
