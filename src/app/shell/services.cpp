#include "app/shell/services.hpp"

#include "platform/desktop.hpp"
#include "platform/locale.hpp"
#include "platform/system.hpp"
#include "text/scan.hpp"

namespace sweeper::app {
namespace {

play::Setup fresh_setup(const Rules& rules) {
    return {.rules = rules, .seed = platform::fresh_seed()};
}

}  // namespace

Services::Services(const options::Context& context, std::optional<play::Setup> setup)
    : settings_file_(context.data_folder),
      strings(context.strings),
      data_folder(context.data_folder),
      notice(settings_file_.load(settings)),
      window(strings("window.title"), settings),
      canvas(window.renderer(),
             load_theme(theme_names[text::find_name(theme_names, settings.theme).value_or(0)])),
      records(data_folder, wake_loop),
      session(with_mouse_settings(setup ? std::move(*setup) : fresh_setup(settings.rules)), records,
              settings.player) {
    if (context.language_was_given) given_language_ = strings.language();
    apply_settings();
}

void Services::apply_settings() {
    keys = KeyBindings(settings.keys);
    canvas.reduce_motion(settings.reduced_motion);
    apply_theme();
    apply_language();
    name_controls();
}

// The texts name the keys and buttons as the player has set them.
void Services::name_controls() {
    strings.forget_replacements();
    if (settings.swap_buttons) {
        const std::string left = strings("key.left_click");
        strings.replace("key.left_click", strings("key.right_click"));
        strings.replace("key.right_click", left);
    }
    strings.replace("key.command", std::string(platform::command_key));
    for (std::size_t action = 0; action < key_actions.size(); ++action) {
        strings.replace(std::string("key.").append(key_actions[action].name),
                        SDL_GetKeyName(keys.key_of(static_cast<int>(action))));
    }
}

// A theme that is broken stays chosen, so that it comes back once it is mended.
void Services::apply_theme() {
    try {
        if (canvas.theme().name != settings.theme)
            canvas.set_theme(load_theme(settings.theme, themes_folder()));
    } catch (const text::Error& error) {
        notice = {"theme.skipped", {{"name", settings.theme}, {"cause", strings(error.message())}}};
    }
}

void Services::apply_language() {
    const std::string wanted = given_language_.value_or(text::language_for(
        settings.language.empty() ? platform::system_locale() : settings.language));
    // Parsing a table is slow, so it is done only for a change of language.
    if (wanted != unreadable_language_) {
        if (wanted != strings.language()) strings = text::Strings(wanted);
        unreadable_language_.reset();
        if (!canvas.fonts().can_show(strings("language.name"))) {
            unreadable_language_ = wanted;
            strings = text::Strings();
        }
    }
    if (language_lacks_font()) notice = {"window.no_glyphs"};
    window.set_title(strings("window.title"));
}

void Services::choose_language(const std::string& code) {
    given_language_.reset();
    settings.language = code;
}

play::Setup Services::with_mouse_settings(play::Setup setup) const {
    setup.left_chords = false;
    // Ranked rules come with the classic mouse.
    setup.left_chords = settings.left_chords && !play::is_ranked(setup);
    return setup;
}

void Services::settings_changed() {
    apply_settings();
    // A round keeps its mouse rules, as its replay depends on them, but an untouched one can go.
    const play::Setup& setup = session.round().setup();
    if (session.untouched() && with_mouse_settings(setup) != setup) {
        session.start(with_mouse_settings(setup), now());
    }
    if (std::optional<text::Message> trouble = settings_file_.save(settings)) notice = trouble;
}

void Services::choose_rules(const Rules& rules) {
    start(fresh_setup(rules));
    settings.rules = rules;
    settings_changed();
}

void Services::start(play::Setup setup) {
    // A code or the date gives the last seed away, and with it the next one in its sequence.
    if (setup.source == play::Source::fresh_seed && !setup.layout) {
        setup.seed = platform::fresh_seed();
    }
    screens.close_all();
    storage_notice.reset();
    session.start(with_mouse_settings(std::move(setup)), now());
}

void Services::resume_latest() {
    std::optional<store::ResumedGame> game = store::KeptGame::take_up_latest(records);
    if (!game) return;
    std::optional<text::Message> earlier = std::move(notice);
    session.take_up(std::move(*game), now());
    notice = std::move(earlier);
}

void Services::play(Sound sound) {
    if (settings.sound) speaker.play(sound, static_cast<float>(settings.volume_percent) / 100);
}

}  // namespace sweeper::app
