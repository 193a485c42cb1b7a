#include "app/shell/services.hpp"

#include "platform/system.hpp"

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
      canvas(window.renderer(), load_theme(settings.theme)),
      records(data_folder, wake_loop),
      session(with_mouse_settings(setup ? std::move(*setup) : fresh_setup(settings.rules)), records,
              settings.player) {}

play::Setup Services::with_mouse_settings(play::Setup setup) const {
    setup.left_chords = false;
    // Ranked rules come with the classic mouse.
    setup.left_chords = settings.left_chords && !play::is_ranked(setup);
    return setup;
}

void Services::settings_changed() {
    if (canvas.theme().name != settings.theme) canvas.set_theme(load_theme(settings.theme));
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
    if (settings.sound) speaker.play(sound);
}

}  // namespace sweeper::app
