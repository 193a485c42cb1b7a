#include "app/screens/game_screen.hpp"

#include "app/board/round_input.hpp"
#include "app/screens/game_panels.hpp"
#include "play/assist.hpp"
#include "text/describe.hpp"

namespace sweeper::app {
namespace {

constexpr Millis progress_refresh = 50;

// A game that has just come back goes on at any plain key but R, which keeps its meaning.
bool wakes_restored_round(const Input& input, const play::Round& round) {
    const std::vector<play::Event>& events = round.recording().events;
    const bool plain = input.key >= SDLK_SPACE && input.key <= SDLK_z && input.key != SDLK_r;
    const bool arrow = input.key >= SDLK_RIGHT && input.key <= SDLK_UP;
    return (plain || arrow) && !input.command && !events.empty() &&
           events.back().input == play::Input::restored;
}

}  // namespace

GameScreen::GameScreen(Services& services)
    : services_(services),
      session_(services.session),
      stage_(services.canvas, session_.board().grid(), [this] {
          return coach_.panel(no_board_found_ ? panel() : with_learning(panel(), services_));
      }) {
    session_.add_listener(*this);
}

GameScreen::~GameScreen() {
    session_.remove_listener(*this);
}

bool GameScreen::board_hidden() const {
    return session_.round().paused();
}

void GameScreen::round_changed() {
    stage_.reset(session_.board().grid());
    if (const std::optional<Point> start = session_.round().setup().start) stage_.reveal(*start);
    presses_ = {};
    fatal_.clear();
    missed_safe_.reset();
    no_board_found_ = false;
    services_.notice.reset();
}

std::optional<Playfield> GameScreen::playfield() {
    return board_hidden() ? std::nullopt : std::optional(Playfield{stage_, session_.board()});
}

void GameScreen::stepped(const play::Step& step) {
    if (step.result.refusal == Refusal::flags_differ && services_.settings.flag_neighbours &&
        !play::is_ranked(session_.round().setup())) {
        for (const play::Event& event : play::flag_neighbours(session_.round(), step.move->at)) {
            session_.feed(event);
        }
        return;
    }
    if (!step.moved() && step.verdict == dealer::Verdict::none) return;
    services_.notice = text::describe_verdict(step);
    no_board_found_ = step.verdict == dealer::Verdict::no_board_found;
    missed_safe_ = step.missed_safe;
    if (!step.moved()) return;

    if (session_.board().state == State::lost) fatal_ = step.result.exploded;
    stage_.effects().start(step, session_.board());
    services_.play(sound_of(step, session_.board()));
}

bool GameScreen::handle(const Input& input) {
    pointer_ = input.at;
    const bool used = stage_.handle(input);
    if (stage_.dragging() && presses_.any_held()) send(play::Input::let_go, input.time);
    // The round hears of every release, or a cell could stay sunk.
    if (used && input.kind != Input::Kind::button_up) return true;
    if (coach_.handle(input)) return true;
    switch (input.kind) {
    case Input::Kind::key_down: return handle_key(input);
    case Input::Kind::let_go: send(play::Input::let_go, input.time); break;
    case Input::Kind::minimised:
        if (session_.round().clock().running() || session_.dealing())
            send(play::Input::pause, input.time);
        break;
    default: handle_pointer(input);
    }
    return true;
}

bool GameScreen::handle_key(const Input& input) {
    const play::Round& round = session_.round();
    if (input.is_shortcut(SDLK_p) ||
        ((input.confirms() || wakes_restored_round(input, round)) && round.paused())) {
        send(round.paused() ? play::Input::resume : play::Input::pause, input.time);
    } else if (input.is_shortcut(SDLK_RETURN) && round.board().is_over()) {
        services_.start(round.next_setup());
    } else if (input.is_command(SDLK_z)) {
        session_.bring_back(input.time);
    } else {
        return false;
    }
    return true;
}

void GameScreen::handle_pointer(const Input& input) {
    const std::optional<play::Input> meaning = round_input(input);
    if (!meaning) return;
    if (input.kind == Input::Kind::button_down) stage_.panel().focus("");
    if (input.kind == Input::Kind::button_down && stage_.is_on_face(input.at)) {
        services_.start(session_.round().next_setup());
    } else if (!session_.round().paused()) {
        send(*meaning, input.time, stage_.pointer_at(input.at, session_.round().setup().cell_size));
    } else if (input.kind == Input::Kind::button_down && stage_.board_area().contains(input.at)) {
        send(play::Input::resume, input.time);
    }
}

void GameScreen::send(play::Input input, Millis time, play::Pointer at) {
    const play::Setup& setup = session_.round().setup();
    if (presses_.admits(input,
                        play::cell_under(at, setup.rules.grid, setup.cell_size).has_value())) {
        session_.feed({time, input, at});
    }
}

void GameScreen::covered(Millis now) {
    pointer_ = nowhere;
    stage_.effects() = {};
    stage_.handle({.kind = Input::Kind::let_go, .at = pointer_});
    paused_for_menu_ = !session_.round().paused();
    if (paused_for_menu_) send(play::Input::pause, now);
}

void GameScreen::uncovered(Millis now) {
    if (paused_for_menu_) send(play::Input::resume, now);
    paused_for_menu_ = false;
}

std::optional<Millis> GameScreen::next_change(Millis now) const {
    if (session_.waiting()) return progress_refresh;
    return session_.round().clock().until_next_second(now);
}

Panel GameScreen::panel() {
    const play::Round& round = session_.round();
    if (round.board().is_over()) return result_panel(services_);
    if (session_.dealing()) return dealing_panel(services_);
    if (no_board_found_) return no_board_panel(services_);
    return round_panel(services_, round.paused() && !paused_for_menu_, [this] {
        send(session_.round().paused() ? play::Input::resume : play::Input::pause, now());
    });
}

std::optional<ShownBoard> GameScreen::shown_board(Millis now) const {
    return ShownBoard{.board = &session_.board(),
                      .time = session_.round().clock().elapsed(now),
                      .revision = session_.revision(),
                      .first_cell = stage_.cell_rect({0, 0}),
                      .paused = board_hidden(),
                      .dealing = session_.dealing()};
}

// A no-guess board keeps its promise only from its start, which so stays marked until it is open.
std::optional<Point> GameScreen::ticked_cell() const {
    if (coach_.walkthrough() != nullptr) return std::nullopt;
    const Board& board = session_.board();
    const bool start_matters =
        board.state == State::ready || (board.rules.mode == Mode::no_guess && !board.is_over());
    return start_matters ? session_.round().setup().start : missed_safe_;
}

void GameScreen::draw(Canvas& canvas, Millis now) {
    const play::Round& round = session_.round();
    const Board& board = coach_.board();
    const text::Strings& strings = services_.strings;
    Scene scene{.board = board,
                .time = round.clock().elapsed(now),
                .hidden = board_hidden(),
                .sunk = round.sunk_cells(),
                .hovered = board.is_over() ? std::nullopt : stage_.cell_at(pointer_),
                .safe = ticked_cell(),
                .fatal = fatal_,
                .draw_over_board = [&] { coach_.draw_over_board(canvas); },
                .footer_left = text::summarise(board.rules, strings),
                .footer_right = strings(stage_.scrolls() ? "game.scrolling_keys" : "game.keys")};
    if (board_hidden() && !paused_for_menu_) {
        scene.draw_over_board = [&] {
            const Rect area = stage_.board_area();
            canvas.fill(area, canvas.palette().background.faded(0.6F));
            const Rect badge = Rect::around(area.centre(), 56, 56);
            for (const float x : {badge.x + 6, badge.right() - 22}) {
                canvas.rounded({x, badge.y, 16, badge.h}, 5, canvas.palette().text);
            }
        };
    }
    stage_.draw(scene);
}

}  // namespace sweeper::app
