#include "app/shell/app.hpp"

#include "app/screens/screens.hpp"
#include "platform/desktop.hpp"

namespace sweeper::app {
namespace {

// After a stall, animation skips what it missed beyond this.
constexpr Millis longest_catch_up = 100;

constexpr Millis for_ever = -1;

// Under a menu too, but not under a lesson or a replay.
bool game_is_in_view(const Services& services) {
    return services.screens.shown_board(0).board == &services.session.board();
}

// Not in a field, where the keys would mean something else.
bool takes_board_codes(const Services& services) {
    return game_is_in_view(services) && !services.screens.top().wants_text();
}

}  // namespace

App::App(const options::Context& context, std::optional<play::Setup> setup, bool trace)
    : services_(context, std::move(setup)), size_at_start_(services_.window.size()) {
    auto game = std::make_unique<GameScreen>(services_);
    game_ = game.get();
    services_.screens.open(std::move(game));
    if (trace) trace_.emplace();
    fit_canvas();
}

void App::run() {
    run_once();
    router_.look_for_gamepad();
    if (platform::resizing_holds_events) resize_watch_.emplace([this] { follow_resize(); });
    for (; !services_.quitting; run_once()) sleep();
    services_.session.shelve(now());
    remember_window_size();
}

void App::run_once() {
    read_input();
    const Millis time = now();
    update(time);
    frame_owed_ = time < next_frame_;
    if (!frame_owed_) render(time);
    services_.screens.sweep();
    services_.session.save(time);
}

void App::sleep() {
    const Millis time = now();
    std::optional<Millis> wait = services_.screens.top().next_change(time);
    if (frame_owed_ || animated_until_) wait = next_frame_ - time;
    if (const std::optional<Millis> due = router_.next_timeout())
        wait = std::min(*due - time, wait.value_or(*due));
    if (wait && *wait <= 0) return;
    take_event(nullptr, static_cast<int>(wait.value_or(for_ever)));
}

bool App::take_event(SDL_Event* event, int patience) {
    inside_sdl_ = true;
    const bool taken = SDL_WaitEventTimeout(event, patience) != 0;
    inside_sdl_ = false;
    return taken;
}

// A resize that the app causes itself may come in the middle of anything, and waits its turn.
void App::follow_resize() {
    if (!inside_sdl_) return;
    services_.window.repaint_all();
    render(now());
}

void App::read_input() {
    for (SDL_Event event; take_event(&event, 0);) {
        if (event.type != SDL_MOUSEMOTION) next_frame_ = 0;
        dispatch(event);
    }
    router_.pass_time(now());
    const bool wants_text = services_.screens.top().wants_text();
    if (wants_text != (SDL_IsTextInputActive() == SDL_TRUE)) {
        wants_text ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

void App::dispatch(const SDL_Event& event) {
    if (event.type == SDL_QUIT) services_.quitting = true;
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
        const Owned<char, SDL_free> dropped(event.drop.file);
        if (event.type == SDL_DROPFILE) open_file(services_, platform::to_path(dropped.get()));
    }
    if (event.type == SDL_RENDER_DEVICE_RESET) services_.canvas.forget_textures();
    if (event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_EXPOSED ||
                                          event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED)) {
        services_.window.repaint_all();
    }
    router_.route(event);
}

void App::deliver(const Input& input) {
    if (!services_.screens.top().handle(input)) obey_shortcut(input);
}

void App::obey_shortcut(const Input& input) {
    if (input.is_shortcut(SDLK_r) && game_is_in_view(services_)) {
        const play::Round& round = services_.session.round();
        services_.start(input.shift ? round.retry_setup() : round.next_setup());
    } else if (input.is_shortcut(SDLK_ESCAPE)) {
        services_.screens.shows_the_game() ? open_menu(services_) : services_.screens.close();
    } else if (input.is_shortcut(SDLK_F1)) {
        open_help(services_);
    } else if (input.is_shortcut(SDLK_F11)) {
        services_.window.switch_full_screen();
    } else if (input.is_shortcut(SDLK_m)) {
        services_.settings.sound = !services_.settings.sound;
        services_.settings_changed();
        services_.notice = {services_.settings.sound ? "game.sound_on" : "game.sound_off"};
    } else if (input.is_command(SDLK_q)) {
        services_.quitting = true;
    } else if (input.is_command(SDLK_c) && takes_board_codes(services_)) {
        services_.clipboard.copy();
    } else if (input.is_command(SDLK_v) && takes_board_codes(services_)) {
        services_.clipboard.paste();
    }
}

void App::update(Millis time) {
    services_.session.poll(time);
    if (auto notice = services_.records.take_notice()) services_.storage_notice = std::move(notice);
    services_.learning.poll();
    services_.clipboard.poll();
    services_.screens.top().poll(time);

    Screen& screen = services_.screens.top();
    Millis reached = std::max(animated_until_.value_or(time), time - longest_catch_up);
    for (; reached + animation_step <= time; reached += animation_step) screen.step();
    animated_until_ = screen.animating() ? std::optional(reached) : std::nullopt;
}

void App::render(Millis time) {
    next_frame_ = time + 1000 / services_.window.frames_a_second();
    fit_canvas();
    services_.canvas.begin_frame();
    services_.screens.draw(services_.canvas, time);
    services_.window.present(services_.canvas.list());
    if (services_.canvas.fonts().take_lack()) services_.notice = {"window.no_glyphs"};
    if (trace_) trace_->frame_shown(services_, time);
}

void App::fit_canvas() {
    const SDL_Point pixels = services_.window.size_in_pixels();
    services_.canvas.resize(pixels.x, pixels.y,
                            services_.window.scale(services_.settings.scale_percent));
}

void App::remember_window_size() {
    const SDL_Point size = services_.window.size();
    const bool resized = size.x != size_at_start_.x || size.y != size_at_start_.y;
    if (!resized || services_.window.fills_the_screen()) return;
    services_.settings.window_width = size.x;
    services_.settings.window_height = size.y;
    services_.settings_changed();
}

}  // namespace sweeper::app
