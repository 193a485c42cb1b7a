#include <fmt/format.h>

#include <cstdlib>

#include "app/board/stage.hpp"
#include "app/screens/screens.hpp"
#include "app/ui/containers.hpp"
#include "platform/system.hpp"
#include "solver/analysis.hpp"
#include "solver/best_move.hpp"
#include "text/describe.hpp"

namespace sweeper::app {
namespace {

constexpr std::array<int, 4> moves_a_second{1, 4, 20, 250};
constexpr Millis rest_between_games = 2500;

// The moves that follow from one position, the next one last.
struct Plan {
    std::vector<Move> moves;
    std::optional<double> risk;  // set when it is a guess
};

Plan make_plan(const solver::Position& position, Point last, Progress& progress) {
    const solver::Budget budget{.progress = &progress};
    const solver::Analysis analysis = solver::analyse(position, budget);
    const Grid grid = position.grid;
    Plan plan;
    for (const int index : analysis.safe) plan.moves.push_back({Action::open, grid.point(index)});
    for (const int index : analysis.mines) {
        if (position.cells[index] != Cell::flag)
            plan.moves.push_back({Action::mark, grid.point(index)});
    }
    // Near moves first, so that the eye can follow.
    const auto distance = [&](Move move) {
        return std::abs(move.at.x - last.x) + std::abs(move.at.y - last.y);
    };
    std::stable_sort(plan.moves.begin(), plan.moves.end(),
                     [&](Move a, Move b) { return distance(a) > distance(b); });
    if (!plan.moves.empty()) return plan;

    if (const std::optional<int> guess = solver::best_move(position, budget)) {
        plan = {{{Action::open, grid.point(*guess)}}, analysis.probabilities[*guess]};
    }
    return plan;
}

// The solver plays the player's rules on boards of its own, seeing only what a player would.
class WatchScreen : public Screen {
public:
    explicit WatchScreen(Services& services)
        : services_(services),
          strings_(services.strings),
          round_(
              play::Setup{.rules = services.session.board().rules, .seed = platform::fresh_seed()}),
          stage_(
              services.canvas, round_.board().grid(), [this] { return panel(); },
              [this] { return speed_bar(); }) {
        begin();
    }

    bool handle(const Input& input) override {
        if (stage_.is_for_panning(input)) return stage_.steer_camera(input);
        if (stage_.handle_controls(input)) return true;
        if (input.is_shortcut(SDLK_SPACE) || input.is_shortcut(SDLK_p)) {
            switch_pause();
        } else if (input.is_key(SDLK_UP) || input.is_key(SDLK_DOWN)) {
            speed_ = std::clamp(speed_ + (input.key == SDLK_UP ? 1 : -1), 0,
                                static_cast<int>(moves_a_second.size()) - 1);
        } else {
            return stage_.steer_camera(input);
        }
        return true;
    }

    void poll(Millis /*now*/) override {
        if (std::optional<dealer::Ruling> ruling =
                ruling_ && !paused_ ? ruling_->take() : std::nullopt) {
            finish_move(std::move(*ruling));
        }
        if (std::optional<Plan> plan = thinking_ ? thinking_->take() : std::nullopt) {
            plan_ = std::move(*plan);
            thinking_.reset();
        }
    }

    bool animating() const override { return is_at_play() || stage_.effects().running(); }

    void step() override {
        stage_.effects().advance(animation_step);
        waited_ += animation_step;
        if (!is_at_play() || ruling_ || thinking_) return;
        if (round_.board().is_over()) {
            if (waited_ < rest_between_games) return;
            round_ = play::Round(round_.next_setup());
            begin();
        } else {
            make_next_move();
        }
    }

    void covered(Millis /*now*/) override {
        if (!paused_) switch_pause();
    }

    void draw(Canvas& canvas, Millis now) override {
        const Board& board = round_.board();
        stage_.draw({.board = board,
                     .time = round_.clock().elapsed(now),
                     .draw_over_board =
                         [&] {
                             if (board.state != State::ready)
                                 canvas.sprite(Sprite::ring, stage_.cell_rect(last_));
                         },
                     .footer_left = text::summarise(board.rules, strings_),
                     .footer_right = strings_("watch.keys")});
    }

    std::optional<ShownBoard> shown_board(Millis now) const override {
        return ShownBoard{&round_.board(), round_.clock().elapsed(now),
                          revision_,       stage_.cell_rect({0, 0}),
                          paused_,         ruling_ && round_.board().state == State::ready};
    }

private:
    bool is_at_play() const { return !paused_ && !no_board_found_; }

    void switch_pause() {
        paused_ = !paused_;
        round_.feed({now(), paused_ ? play::Input::pause : play::Input::resume}, {});
    }

    void begin() {
        const Rules& rules = round_.board().rules;
        ++revision_;
        last_ = solver::strongest_start(rules);
        plan_ = {{{Action::open, last_}}};
        stage_.reset(rules.grid);
        last_risk_.reset();
        guesses_ = 0;
        waited_ = 0;
    }

    void finish_move(dealer::Ruling ruling) {
        ruling_.reset();
        move_.time = now();
        const play::Step step = round_.feed(move_, std::move(ruling));
        ++revision_;
        if (step.verdict == dealer::Verdict::no_board_found) no_board_found_ = true;
        if (!step.move) return;
        stage_.effects().start(step, round_.board());
        if (round_.board().is_over()) ++games_;
        if (round_.board().state == State::won) ++wins_;
    }

    void make_next_move() {
        const Board& board = round_.board();
        std::vector<Move>& moves = plan_.moves;
        while (!moves.empty() && !can_open(board.at(moves.back().at))) moves.pop_back();
        if (moves.empty()) {
            thinking_.emplace(
                [position = solver::Position(board), last = last_](Progress& progress) {
                    return make_plan(position, last, progress);
                });
            return;
        }
        if (waited_ < 1000 / moves_a_second[speed_]) return;
        const Move move = moves.back();
        waited_ = 0;
        last_ = move.at;
        if (plan_.risk) {
            last_risk_ = plan_.risk;
            ++guesses_;
        }
        stage_.follow(move.at);
        move_ = {.input = play::input_for(move.action),
                 .at = play::centre_of(move.at, round_.setup().cell_size)};
        if (play::Question question = round_.question_for(move_)) {
            ruling_.emplace(std::move(question));
        } else {
            finish_move({});
        }
    }

    ui::WidgetPtr speed_bar() {
        std::vector<std::string> speeds;
        speeds.reserve(moves_a_second.size());
        for (const int rate : moves_a_second) speeds.push_back(std::to_string(rate));
        return ui::row(
            12,
            {ui::space(), ui::label(strings_("watch.speed"), style::strong),
             ui::grow(ui::choice("speed", speeds, speed_, [this](int speed) { speed_ = speed; }))});
    }

    Panel panel() {
        const State state = round_.board().state;

        Panel panel{.eyebrow = strings_("watch.title"),
                    .headline = strings_(state == State::won    ? "watch.won"
                                         : state == State::lost ? "watch.lost"
                                                                : "watch.playing"),
                    .notice = no_board_found_ ? strings_("verdict.no_board_found") : "",
                    .facts = {{strings_("watch.wins"),
                               strings_("result.lives_of", {{"left", wins_}, {"all", games_}})},
                              {strings_("watch.guesses"), std::to_string(guesses_)}},

                    .buttons = {{"pause", strings_(paused_ ? "game.resume" : "game.pause"),
                                 strings_("key.pause"), [this] { switch_pause(); }, paused_},
                                {"back", strings_("button.back"), strings_("key.escape"),
                                 [this] { services_.screens.close(); }}}};
        if (last_risk_) {
            panel.facts.push_back(
                {strings_("watch.risk"),
                 strings_("unit.percent", {{"value", fmt::format("{:.1f}", *last_risk_ * 100)}})});
        }
        return panel;
    }

    Services& services_;
    const text::Strings& strings_;
    play::Round round_;
    Stage stage_;
    std::optional<Job<Plan>> thinking_;
    std::optional<Job<dealer::Ruling>> ruling_;
    play::Event move_;  // the one that the ruling is for
    std::uint64_t revision_ = 0;
    Plan plan_;
    Point last_;
    Millis waited_ = 0;  // since the last move
    int speed_ = 1;
    bool paused_ = false;
    bool no_board_found_ = false;
    std::optional<double> last_risk_;
    int guesses_ = 0;
    int games_ = 0;
    int wins_ = 0;
};

}  // namespace

void open_watch(Services& services) {
    services.screens.open(std::make_unique<WatchScreen>(services));
}

}  // namespace sweeper::app
