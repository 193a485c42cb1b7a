#include "app/screens/settings/settings_screens.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/labels.hpp"

namespace sweeper::app {
namespace {

class KeysScreen : public Dialog {
public:
    KeysScreen(Host where, LiveSettings& settings)
        : Dialog(where, 616, "restart"), settings_(settings) {}

    bool wants_raw_keys() const override { return listening_.has_value(); }

    bool handle(const Input& input) override {
        if (!listening_) return Dialog::handle(input);
        if (input.kind == Input::Kind::button_down || input.is_key(SDLK_ESCAPE)) {
            listening_.reset();
        } else if (input.kind == Input::Kind::key_down && KeyBindings::is_bindable(input.key)) {
            settings_.values().keys[std::string(key_actions[*listening_].name)] =
                SDL_GetKeyName(input.key);
            settings_.changed();
            listening_.reset();
        }
        return true;
    }

private:
    std::string action_name(int action) const {
        return labels("action", std::array{key_actions[action].name})[0];
    }

    ui::WidgetPtr binding(int action) {
        const bool listening = listening_ == action;
        const std::optional<int> clash = settings_.keys().clash_of(action);
        const ui::WidgetPtr caption = ui::column(
            0, {ui::label(action_name(action)),
                clash ? ui::label(strings("keys.clash", {{"action", action_name(*clash)}}),
                                  style::small, &Palette::danger_text)
                      : nullptr});
        return ui::row(
            8,
            {ui::with_width(
                 84, ui::button({std::string(key_actions[action].name),
                                 listening ? "…" : SDL_GetKeyName(settings_.keys().key_of(action)),
                                 "", [this, action] { listening_ = action; }, listening})),
             ui::grow(caption)});
    }

    Content content() override {
        std::array<ui::Widgets, 2> halves;
        for (std::size_t action = 0; action < key_actions.size(); ++action) {
            halves[action * 2 / key_actions.size()].push_back(binding(static_cast<int>(action)));
        }
        const auto reset = [this] {
            settings_.values().keys.clear();
            settings_.changed();
        };
        return {
            strings(listening_ ? "keys.listening" : "keys.title"),
            ui::column(10, {ui::even_row(16, {ui::column(6, halves[0]), ui::column(6, halves[1])}),
                            ui::note(strings("keys.about"))}),
            {back_button(), {"reset", strings("keys.reset"), "", reset}}};
    }

    LiveSettings& settings_;
    std::optional<int> listening_;  // the action that gets the next key
};

}  // namespace

ScreenPtr keys_screen(Host host, LiveSettings& settings) {
    return std::make_unique<KeysScreen>(host, settings);
}

}  // namespace sweeper::app
