#include "app/screens/dialog.hpp"
#include "app/screens/screens.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/labels.hpp"
#include "app/ui/text_field.hpp"
#include "text/scan.hpp"

namespace sweeper::app {
namespace {

constexpr std::array<int, 6> interface_scales{store::automatic_scale, 75, 100, 125, 150, 200};

// Every change takes effect and is saved at once.
class SettingsScreen : public Dialog {
public:
    explicit SettingsScreen(Services& shared)
        : Dialog(shared, 600, "theme"), settings_(shared.settings) {}

private:
    ui::WidgetPtr pick(const char* id, std::vector<std::string> options, int chosen,
                       std::function<void(int)> set) {
        return ui::choice(id, std::move(options), chosen, [this, set = std::move(set)](int option) {
            set(option);
            services.settings_changed();
        });
    }

    ui::WidgetPtr switch_for(const char* key, bool& value, std::string note = {}) {
        const auto set = [this, &value](bool on) {
            value = on;
            services.settings_changed();
        };
        return ui::column(0,
                          {ui::toggle(key, strings(key), value, set), ui::note(std::move(note))});
    }

    ui::WidgetPtr theme_field() {
        const int chosen = text::find_name(theme_names, settings_.theme).value_or(0);
        return field(strings("settings.theme"),
                     pick("theme", labels("theme", theme_names), chosen,
                          [this](int theme) { settings_.theme = theme_names[theme]; }));
    }

    ui::WidgetPtr scale_field() {
        std::vector<std::string> names;
        int chosen = -1;
        for (const int scale : interface_scales) {
            if (scale == settings_.scale_percent) chosen = static_cast<int>(names.size());
            names.push_back(scale == store::automatic_scale
                                ? strings("settings.automatic_scale")
                                : strings("unit.percent", {{"value", scale}}));
        }
        return field(strings("settings.scale"), pick("scale", names, chosen, [this](int scale) {
                         settings_.scale_percent = interface_scales[scale];
                     }));
    }

    ui::WidgetPtr player_field() {
        return field(strings("settings.player"), ui::text_field("player", settings_.player, [this] {
                         services.settings_changed();
                     }));
    }

    ui::WidgetPtr renderer_field() {
        return field(
            strings("settings.renderer"),
            pick("renderer", labels("renderer", store::renderer_names),
                 static_cast<int>(settings_.renderer),
                 [this](int kind) { settings_.renderer = static_cast<store::Renderer>(kind); }),
            strings("settings.about_renderer"));
    }

    Content content() override {
        return {strings("settings.title"),
                ui::column(14,
                           {
                               theme_field(),
                               scale_field(),
                               switch_for("settings.sound", settings_.sound),
                               switch_for("settings.left_chords", settings_.left_chords,
                                          strings("settings.about_left_chords")),
                               switch_for("settings.live_metrics", settings_.live_metrics),
                               player_field(),
                               renderer_field(),
                           }),
                {back_button()}};
    }

    store::Settings& settings_;
};

}  // namespace

void open_settings(Services& services) {
    services.screens.open(std::make_unique<SettingsScreen>(services));
}

}  // namespace sweeper::app
