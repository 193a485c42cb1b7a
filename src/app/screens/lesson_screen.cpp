#include "app/board/marks.hpp"
#include "app/board/round_input.hpp"
#include "app/board/walkthrough.hpp"
#include "app/screens/learn.hpp"
#include "coach/lesson.hpp"
#include "play/press_filter.hpp"

namespace sweeper::app {
namespace {

// It has a round of its own, so the player's game waits underneath and the history hears nothing.
class LessonScreen : public Screen {
public:
    explicit LessonScreen(Services& services)
        : services_(services),
          lesson_(services.settings.left_chords),
          stage_(services.canvas, board().grid(), [this] { return panel(); }) {}

    bool handle(const Input& input) override {
        pointer_ = input.at;
        const bool used = stage_.handle(input);
        if (used && input.kind != Input::Kind::button_up) return true;
        if (input.is_shortcut(SDLK_RETURN)) {
            const ui::ButtonSpec first = buttons().front();
            if (first.primary) first.action();
        } else if (input.kind == Input::Kind::let_go) {
            send(play::Input::let_go, input);
        } else if (const std::optional<play::Input> meaning = round_input(input)) {
            send(*meaning, input);
        } else {
            return false;
        }
        return true;
    }

    bool animating() const override { return stage_.effects().running(); }
    void step() override { stage_.effects().advance(animation_step); }

    std::optional<Millis> next_change(Millis now) const override {
        return lesson_.round().clock().until_next_second(now);
    }

    void draw(Canvas& canvas, Millis now) override {
        const play::Round& round = lesson_.round();
        const bool in_play = !lesson_.waits() && !board().is_over();
        stage_.draw({.board = board(),
                     .time = round.clock().elapsed(now),
                     .sunk = round.sunk_cells(),
                     .hovered = in_play ? stage_.cell_at(pointer_) : std::nullopt,
                     .safe = round.setup().start,
                     .draw_over_board =
                         [&] { paint_marks(canvas, stage_, board(), lesson_.instruction()); },
                     .footer_left = services_.strings("drill.keys")});
    }

    std::optional<ShownBoard> shown_board(Millis now) const override {
        return ShownBoard{&board(), lesson_.round().clock().elapsed(now), revision_,
                          stage_.cell_rect({0, 0})};
    }

    std::optional<Playfield> playfield() override { return Playfield{stage_, board()}; }
    std::optional<Rect> box_of(const std::string& id) override { return stage_.panel().box_of(id); }

private:
    const Board& board() const { return lesson_.round().board(); }
    bool done() const { return lesson_.page() == coach::Lesson::Page::done; }

    void send(play::Input meaning, const Input& input) {
        if (!presses_.admits(meaning, stage_.cell_at(input.at).has_value())) return;
        const play::Step step = lesson_.feed(
            {input.time, meaning, stage_.pointer_at(input.at, lesson_.round().setup().cell_size)});
        if (!step.moved()) return;
        ++revision_;
        stage_.effects().start(step, board());
        services_.play(sound_of(step, board()));
        if (done()) services_.learning.add({.lesson_done = true});
    }

    void go_on() {
        lesson_.go_on();
        stage_.reset(board().grid());
        presses_ = {};
        ++revision_;
    }

    void go_to_drills() {
        services_.screens.close();
        open_drills(services_, coach::Pattern::one_one);
    }

    std::vector<ui::ButtonSpec> buttons() {
        const text::Strings& strings = services_.strings;
        if (done()) {
            return {{"play", strings("lesson.play"), strings("key.enter"),
                     [this] { services_.screens.close_all(); }, true},
                    {"drills", strings("lesson.drills"), "", [this] { go_to_drills(); }}};
        }
        const ui::ButtonSpec leave{"leave", strings("lesson.leave"), strings("key.escape"),
                                   [this] { services_.screens.close(); }};
        if (!lesson_.waits()) return {leave};
        return {{"next", strings(board().is_over() ? "lesson.again" : "lesson.next"),
                 strings("key.enter"), [this] { go_on(); }, true},
                leave};
    }

    Panel panel() {
        const text::Strings& strings = services_.strings;
        Panel panel = Walkthrough(lesson_.title(), {lesson_.instruction()})
                          .panel(strings, "lesson.eyebrow_done");
        if (!done()) {
            panel.eyebrow = strings(
                "lesson.eyebrow",
                {{"page", static_cast<int>(lesson_.page()) + 1}, {"pages", coach::Lesson::pages}});
        }
        if (const std::optional<text::Message>& remark = lesson_.remark()) {
            panel.details = {ui::label(strings(*remark), style::strong, &Palette::danger_text)};
        }
        panel.buttons = buttons();
        return panel;
    }

    Services& services_;
    coach::Lesson lesson_;
    Stage stage_;
    play::PressFilter presses_;
    Vec pointer_ = nowhere;
    std::uint64_t revision_ = 0;
};

}  // namespace

void open_lesson(Services& services) {
    services.learning.withdraw_offer();
    services.screens.open(std::make_unique<LessonScreen>(services));
}

}  // namespace sweeper::app
