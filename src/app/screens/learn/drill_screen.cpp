#include <utility>

#include "app/board/marks.hpp"
#include "app/board/walkthrough.hpp"
#include "app/screens/learn/learn_screens.hpp"
#include "app/screens/learn/learning_texts.hpp"
#include "app/shell/wake_loop.hpp"
#include "coach/training/drill.hpp"
#include "platform/system.hpp"

namespace sweeper::app {
namespace {

// Nearly every drill is found within this time, and then shows in the frame that asked for it.
constexpr std::chrono::milliseconds drill_patience{10};

class DrillScreen : public Screen {
public:
    DrillScreen(Host host, session::Learning& learning, Speaker& speaker,
                std::optional<coach::Pattern> only)
        : host_(host),
          learning_(learning),
          speaker_(speaker),
          only_(only),
          random_(platform::random_bits()),
          stage_(host.canvas, host.whole_window(), Board({coach::drill_grid}),
                 [this] { return panel(); }) {
        deal();
    }

    bool handle(const Input& input) override {
        pointer_ = input.at;
        if (stage_.handle(input)) return true;
        if (input.kind == Input::Kind::let_go) clock_.stop(input.time);
        if (input.kind == Input::Kind::pointer_move && asking()) clock_.run(input.time);
        if (input.kind == Input::Kind::button_down || input.kind == Input::Kind::button_up) {
            handle_click(input);
        } else if (input.is_shortcut(SDLK_h) && asking()) {
            give_up();
        } else if (input.is_shortcut(SDLK_h) && answer_) {
            answer_->explanation.turn(input.shift ? -1 : 1);
        } else if (input.is_shortcut(SDLK_RETURN) && answer_) {
            deal();
        } else {
            return false;
        }
        return true;
    }

    void poll(Millis now) override {
        std::optional<std::optional<coach::Drill>> found =
            dealing_ ? dealing_->take() : std::nullopt;
        if (!found) return;
        dealing_.reset();
        drill_ = std::move(*found);
        ++revision_;
        clock_ = {};
        clock_.run(now);
    }

    void covered(Millis now) override { clock_.stop(now); }
    void uncovered(Millis now) override {
        if (asking()) clock_.run(now);
    }

    std::optional<Millis> next_change(Millis now) const override {
        return clock_.until_next_second(now);
    }

    void draw(Canvas& canvas, Millis now) override {
        const language::Strings& strings = host_.strings;
        Scene scene{.board = board(),
                    .time = clock_.elapsed(now),
                    .hovered = asking() ? stage_.cell_at(pointer_) : std::nullopt,
                    .footer_left = strings("drill.keys")};
        if (answer_) {
            scene.draw_over_board = [&] {
                paint_marks(canvas, stage_, board(), answer_->explanation.step());
            };
        }
        stage_.draw(scene);
    }

    std::optional<ShownBoard> shown_board(Millis now) const override {
        return ShownBoard{.board = &board(),
                          .time = clock_.elapsed(now),
                          .revision = revision_,
                          .first_cell = stage_.first_cell(),
                          .dealing = !drill_};
    }

    std::optional<Playfield> playfield() override { return Playfield{stage_, board()}; }
    std::optional<Rect> box_of(const std::string& id) override { return stage_.panel().box_of(id); }

private:
    struct Answer {
        const char* eyebrow;
        bool right;
        std::optional<Message> remark;
        Walkthrough explanation;
    };

    const Board& board() const { return drill_ ? drill_->board : covered_; }
    bool asking() const { return drill_ && !answer_; }

    // In a low window, the longest explanations need all of the panel.
    bool cramped() const { return host_.canvas.bounds().h < 580; }

    void deal() {
        drill_.reset();
        answer_.reset();
        pressed_.reset();
        stage_.reset(Board({coach::drill_grid}));
        const coach::Pattern pattern =
            only_ ? *only_ : coach::pick_pattern(learning_.learnt().skills, random_);
        const auto make = [pattern, seed = random_.next()](Progress& progress) {
            return coach::make_drill(pattern, seed, progress);
        };
        dealing_.emplace(make, wake_loop);
        dealing_->wait(drill_patience);
        poll(now());
    }

    // As in a game, a flag goes down with the button and a cell opens when it is let go.
    void handle_click(const Input& input) {
        std::optional<Point> cell = stage_.cell_at(input.at);
        if (!asking() || (cell && !can_open(board().at(*cell)))) cell.reset();
        const bool down = input.kind == Input::Kind::button_down;
        if (input.button == Button::right && down && cell)
            answer({Action::mark, *cell}, input.time);
        if (input.button != Button::left) return;
        if (!down && cell && pressed_) answer({Action::open, *cell}, input.time);
        pressed_ = down ? cell : std::nullopt;
    }

    void answer(Move move, Millis time) {
        using Result = coach::Attempt::Result;
        coach::Marking marking = coach::mark_answer(drill_.value(), move);
        const Result result =
            coach::result_of(drill_->solution.pattern, marking.right, clock_.elapsed(time));
        answer_ = {!marking.right           ? "drill.wrong"
                   : result == Result::slow ? "drill.slow"
                                            : "drill.right",
                   marking.right,
                   std::move(marking.remark),
                   {std::move(marking.title), std::move(marking.steps)}};
        speaker_.play(marking.right ? Sound::flood : Sound::hit);
        record(result, time);
    }

    void give_up() {
        const coach::Hint& solution = drill_.value().solution;
        answer_ = {"drill.shown", false, std::nullopt, {solution.title(), solution.steps}};
        record(coach::Attempt::Result::missed, now());
    }

    void record(coach::Attempt::Result result, Millis time) {
        clock_.stop(time);
        learning_.add({.attempts = {{drill_.value().solution.pattern, result}}});
    }

    ui::ButtonSpec leave_button() {
        return {"leave", host_.strings("drill.leave"), host_.strings("key.escape"),
                [this] { host_.navigator.close(); }};
    }

    Panel question_panel() {
        const language::Strings& strings = host_.strings;
        Panel panel{.eyebrow = strings("drill.eyebrow"),
                    .headline = only_ ? strings(title_of(*only_)) : strings("drill.mixed"),
                    .buttons = {leave_button()}};
        if (!drill_) {
            panel.body = strings("drill.preparing");
            return panel;
        }
        panel.body = strings(board().flags > 0 ? "drill.task_with_flags" : "drill.task");
        panel.buttons.insert(panel.buttons.begin(), {"show", strings("coach.show_me"),
                                                     strings("key.hint"), [this] { give_up(); }});
        return panel;
    }

    Panel answer_panel(Answer& answer) {
        const language::Strings& strings = host_.strings;
        Walkthrough& explanation = answer.explanation;
        Panel panel = explanation.panel(strings, answer.eyebrow);
        panel.tone = answer.right ? &Palette::accent : &Palette::danger_text;
        if (answer.remark && explanation.at_start()) panel.notice = strings(*answer.remark);
        panel.buttons = {{"next", strings("drill.next"), strings("key.enter"), [this] { deal(); },
                          answer.right || explanation.at_end()}};
        if (!explanation.at_end()) {
            panel.buttons.push_back({"more", strings("drill.next_step"), strings("key.hint"),
                                     [this] { answer_->explanation.turn(1); }, !answer.right});
        } else if (!explanation.at_start()) {
            panel.buttons.push_back({"more", strings("drill.step_back"), strings("key.hint_back"),
                                     [this] { answer_->explanation.turn(-1); }});
        }
        if (panel.buttons.size() == 1 || !cramped()) panel.buttons.push_back(leave_button());
        if (cramped()) {
            panel.details = {ui::note(std::exchange(panel.body, {})),
                             ui::label(std::exchange(panel.conclusion, {}), {13, true})};
        }
        return panel;
    }

    Panel panel() {
        Panel panel = answer_ ? answer_panel(*answer_) : question_panel();
        panel.details.push_back(learning_trouble(learning_, host_.strings));
        // The figures would give away which pattern a mixed drill is.
        if (!drill_ || (answer_ ? cramped() : !only_)) return panel;
        const language::Strings& strings = host_.strings;
        const coach::Skill& skill =
            learning_.learnt().skills[static_cast<int>(drill_->solution.pattern)];
        if (skill.drills > 0) {
            panel.facts = {
                {strings(skill.standing()),
                 strings("drill.score", {{"right", skill.right}, {"drills", skill.drills}})}};
        }
        return panel;
    }

    Host host_;
    session::Learning& learning_;
    Speaker& speaker_;
    std::optional<coach::Pattern> only_;
    Random random_;
    Stage stage_;
    Board covered_{Rules{.grid = coach::drill_grid, .lives = 1}};
    std::optional<Job<std::optional<coach::Drill>>> dealing_;
    std::optional<coach::Drill> drill_;
    std::optional<Answer> answer_;
    play::Clock clock_;
    std::optional<Point> pressed_;
    Vec pointer_ = nowhere;
    std::uint64_t revision_ = 0;
};

}  // namespace

ScreenPtr drill_screen(Host host, session::Learning& learning, Speaker& speaker,
                       std::optional<coach::Pattern> only) {
    learning.refresh();
    return std::make_unique<DrillScreen>(host, learning, speaker, only);
}

}  // namespace sweeper::app
