#pragma once

#include "app/audio/speaker.hpp"
#include "app/devices/key_bindings.hpp"
#include "app/gfx/window.hpp"
#include "app/shell/clipboard.hpp"
#include "app/shell/learning.hpp"
#include "app/shell/screen_stack.hpp"
#include "app/shell/session.hpp"
#include "options/command_line.hpp"

namespace sweeper::app {

// What the screens share. Members are destroyed in reverse, so the screens go first and SDL last.
class Services {
    store::SettingsFile settings_file_;

public:
    // With no setup, it takes up the rules that the player last chose.
    Services(const options::Context& context, std::optional<play::Setup> setup);

    // Applies and saves the settings as they are now.
    void settings_changed();

    // An empty code means the system's language. From then on --lang no longer counts.
    void choose_language(const std::string& code);

    // English is then shown instead.
    bool language_lacks_font() const { return unreadable_language_.has_value(); }
    platform::Path themes_folder() const { return data_folder / "themes"; }

    // A fresh board with these rules, which are remembered.
    void choose_rules(const Rules& rules);

    // Starts a round with the player's mouse settings, and shows it.
    void start(play::Setup setup);

    // Takes up the latest unfinished game that no other window has, if there is one.
    void resume_latest();

    void play(Sound sound);

    text::Strings strings;
    platform::Path data_folder;
    store::Settings settings;
    std::optional<text::Message> notice;          // shown beside the board until the next move
    std::optional<text::Message> storage_notice;  // shown there until the next game
    KeyBindings keys;
    Window window;
    Canvas canvas;
    Speaker speaker;
    store::Records records;
    Session session;
    Learning learning{data_folder, session};
    Clipboard clipboard{*this};
    ScreenStack screens;
    bool quitting = false;

private:
    void apply_settings();
    void apply_theme();
    void apply_language();
    void name_controls();
    play::Setup with_mouse_settings(play::Setup setup) const;

    std::optional<std::string> given_language_;
    std::optional<std::string> unreadable_language_;  // the one wanted, if no font can show it
};

}  // namespace sweeper::app
