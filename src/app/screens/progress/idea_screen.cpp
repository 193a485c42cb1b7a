#include <fmt/format.h>

#include "app/board/marks.hpp"
#include "app/board/walkthrough.hpp"
#include "app/screens/progress/progress_screens.hpp"
#include "coach/proof/hint.hpp"
#include "formats/journey/journey.hpp"
#include "session/describe.hpp"

namespace sweeper::app {
namespace {

// The idea in words, and then the coach's proof of the example's first move.
Walkthrough explain_idea(coach::Chapter chapter, const Board& example) {
    std::vector<coach::Step> steps = coach::find_hint(solver::Position(example)).value().steps;
    steps.insert(steps.begin(), {.reason = {{fmt::format("chapter.{}.idea", name_of(chapter))}},
                                 .conclusion = {"journey.look_at_example"}});
    return {{fmt::format("chapter.{}", name_of(chapter))}, std::move(steps)};
}

class IdeaScreen : public Screen {
public:
    IdeaScreen(Host host, session::Journey& journey, to::Idea idea)
        : host_(host),
          journey_(journey),
          idea_(std::move(idea)),
          board_(play::Round(session::setup_of(formats::example_of(idea_.chapter))).board()),
          pages_(explain_idea(idea_.chapter, board_)),
          stage_(host.canvas, host.whole_window(), board_, [this] { return panel(); }) {}

    Vec wanted_size() const override { return stage_.size_around_board(); }
    std::optional<Rect> box_of(const std::string& id) override { return stage_.panel().box_of(id); }

    std::optional<ShownBoard> shown_board(Millis /*now*/) const override {
        return ShownBoard{
            .board = &board_, .time = 0, .revision = 0, .first_cell = stage_.first_cell()};
    }

    bool handle(const Input& input) override {
        if (stage_.handle_controls(input)) return true;

        const bool on_board = input.kind == Input::Kind::button_down && stage_.cell_at(input.at);
        if (input.confirms() || input.is_shortcut(SDLK_RIGHT) || (on_board && !pages_.at_end())) {
            go_on();
        } else if (input.is_shortcut(SDLK_LEFT)) {
            pages_.turn(-1);
        } else {
            return stage_.steer_camera(input);
        }
        return true;
    }

    void draw(Canvas& canvas, Millis /*now*/) override {
        stage_.draw({.board = board_,
                     .draw_over_board = [&] { paint_marks(canvas, stage_, board_, pages_.step()); },
                     .footer_left = host_.strings("journey.only_an_example")});
    }

private:
    void go_on() { pages_.at_end() ? finish() : pages_.turn(1); }

    void finish() {
        journey_.note_shown(idea_.chapter);
        idea_.then ? idea_.then() : host_.navigator.close();
    }

    Panel panel() {
        const language::Strings& strings = host_.strings;
        const char* last = idea_.then ? "journey.begin" : "coach.got_it";

        Panel panel = pages_.panel(strings, "journey.idea_eyebrow");
        panel.argues = true;
        panel.buttons = {{"more", strings(pages_.at_end() ? last : "coach.next"),
                          strings("key.enter"), [this] { go_on(); }, true}};
        panel.minor_buttons = {
            {.id = "back",
             .label = strings("button.back"),
             .action = [this] { pages_.at_start() ? host_.navigator.close() : pages_.turn(-1); }},
            {"skip", strings("journey.skip"), "", [this] { finish(); }}};
        return panel;
    }

    Host host_;
    session::Journey& journey_;
    to::Idea idea_;
    Board board_;
    Walkthrough pages_;
    Stage stage_;
};

}  // namespace

ScreenPtr idea_screen(Host host, session::Journey& journey, to::Idea idea) {
    return std::make_unique<IdeaScreen>(host, journey, std::move(idea));
}

}  // namespace sweeper::app
