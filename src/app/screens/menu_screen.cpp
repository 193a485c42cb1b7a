#include "app/screens/dialog.hpp"
#include "app/screens/learn.hpp"
#include "app/screens/screens.hpp"
#include "app/ui/containers.hpp"

namespace sweeper::app {
namespace {

void quit(Services& services) {
    services.quitting = true;
}

class MenuScreen : public Dialog {
public:
    explicit MenuScreen(Services& shared) : Dialog(shared, 380, "resume") {}

    void poll(Millis /*now*/) override {
        if (store::is_ready(listing_)) unfinished_ = listing_.get();
    }

private:
    ui::WidgetPtr unfinished_button() {
        if (unfinished_.empty()) return nullptr;
        return ui::button({"unfinished", strings("menu.unfinished"),
                           std::to_string(unfinished_.size()),
                           [this] { open_unfinished(services, unfinished_); }});
    }

    Content content() override {
        const auto entry = [&](const char* key, void (*open)(Services&),
                               const char* shortcut = "") {
            return ui::button(
                {key, strings(key), strings(shortcut), [this, open] { open(services); }});
        };
        return {
            strings("window.title"),
            ui::column(6, {
                              ui::button({"resume", strings("menu.resume"), strings("key.escape"),
                                          [this] { services.screens.close(); }, true}),
                              entry("menu.new_game", open_new_game),
                              unfinished_button(),
                              entry("menu.statistics", open_statistics),
                              entry("menu.settings", open_settings),
                              ui::even_row(6, {entry("menu.learn", open_learn),
                                               entry("menu.daily", open_daily)}),
                              entry("menu.watch", open_watch),
                              ui::even_row(6, {entry("menu.help", open_help, "key.help"),
                                               entry("menu.quit", quit, "key.quit")}),
                          })};
    }

    std::future<std::vector<store::UnfinishedGame>> listing_ =
        services.records.ask([](store::Archive& archive) { return archive.unfinished(); });
    std::vector<store::UnfinishedGame> unfinished_;
};

}  // namespace

void open_menu(Services& services) {
    services.screens.open(std::make_unique<MenuScreen>(services));
}

}  // namespace sweeper::app
