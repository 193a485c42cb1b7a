#include "app/screens/home/home_screens.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/containers.hpp"

namespace sweeper::app {
namespace {

class MenuScreen : public Dialog {
public:
    MenuScreen(Host where, session::StoreThread& store)
        : Dialog(where, 380, "resume"),
          listing_(store.ask([](session::GameStore& games) { return games.unfinished(); })),
          records_{std::make_shared<std::future<session::Catalogue>>(
              store.ask([](session::GameStore& games) { return games.catalogue(); }))} {}

    void poll(Millis /*now*/) override {
        if (is_ready(listing_)) unfinished_ = listing_.get();
    }

    Vec wanted_size() const override { return {404, 470}; }

private:
    ui::WidgetPtr unfinished_button() {
        if (unfinished_.empty()) return nullptr;
        return ui::button({"unfinished", strings("menu.unfinished"),
                           std::to_string(unfinished_.size()),
                           [this] { host.navigator.open(to::Unfinished{unfinished_}); }});
    }

    Content content() override {
        const auto entry = [&](const char* key, Destination place, const char* shortcut = "") {
            return ui::button({key, strings(key), strings(shortcut),
                               [this, place = std::move(place)] { host.navigator.open(place); }});
        };
        return {
            strings("window.title"),
            ui::column(6, {
                              ui::button({"resume", strings("menu.resume"), strings("key.escape"),
                                          [this] { host.navigator.close(); }, true}),
                              entry("menu.new_game", to::NewGame{}),
                              unfinished_button(),
                              entry("records.title", records_),
                              entry("menu.settings", to::Settings{}),
                              ui::even_row(6, {entry("menu.learn", to::Learn{}),
                                               entry("menu.daily", to::Daily{})}),
                              entry("menu.watch", to::Watch{}),
                              ui::even_row(6, {entry("menu.help", to::Help{}, "key.help"),
                                               ui::button({"menu.quit", strings("menu.quit"),
                                                           strings("key.quit"),
                                                           [this] { host.navigator.quit(); }})}),
                          })};
    }

    std::future<std::vector<session::UnfinishedGame>> listing_;
    to::Records records_;  // read while the player chooses
    std::vector<session::UnfinishedGame> unfinished_;
};

}  // namespace

ScreenPtr menu_screen(Host host, session::StoreThread& store) {
    return std::make_unique<MenuScreen>(host, store);
}

}  // namespace sweeper::app
