#pragma once

#include "app/board/stage.hpp"
#include "app/screens/play/click_guard.hpp"
#include "app/screens/play/game_buttons.hpp"
#include "app/screens/play/game_coach.hpp"
#include "app/screens/play/game_panels.hpp"
#include "app/screens/play/result_panel.hpp"
#include "app/screens/play/speed_column.hpp"
#include "app/shell/screen.hpp"
#include "play/press_filter.hpp"

namespace sweeper::app {

// The player's own game: it turns input into the round's events, and steps into sound and motion.
class GameScreen : public Screen, private session::Session::Listener {
public:
    GameScreen(Host host, session::Session& session, Pursuits pursuits, LiveSettings& settings,
               Notices& notices, Speaker& speaker, session::StoreThread& store);
    ~GameScreen() override;
    GameScreen(const GameScreen&) = delete;
    GameScreen& operator=(const GameScreen&) = delete;

    const Stage& stage() const { return stage_; }
    const GameCoach& coach() const { return coach_; }

    bool handle(const Input& input) override;
    void poll(Millis now) override;
    Vec wanted_size() const override { return stage_.size_around_board(); }
    bool animating() const override { return stage_.effects().running(); }
    void step() override { stage_.effects().advance(animation_step); }
    std::optional<Millis> next_change(Millis now) const override;
    void draw(Canvas& canvas, Millis now) override;
    std::optional<ShownBoard> shown_board(Millis now) const override;
    std::optional<Rect> box_of(const std::string& id) override { return stage_.panel().box_of(id); }
    std::optional<Playfield> playfield() override;
    void covered(Millis now) override;
    void uncovered(Millis now) override;

private:
    void round_changed() override;
    void game_started() override { notices_.until_next_game.clear(); }
    void event_played(const play::EventResult& event_result) override;

    bool handle_key(const Input& input);
    void handle_pointer(const Input& input);
    void send(play::EventKind kind, Millis time, play::Pointer at = {});
    bool board_hidden() const;
    void arrange_stage();
    Panel whole_panel();
    Panel round_panel();
    void add_logic(Panel& panel);
    const char* cost_of(const std::string& button) const;
    void switch_pause(Millis time);
    std::optional<Point> ticked_cell() const;
    std::optional<Point> number_to_light() const;

    Host host_;
    session::Session& session_;
    Notices& notices_;
    Speaker& speaker_;
    const store::Settings& settings_;
    const session::Learning& learning_;
    const session::Journey& journey_;
    session::Race& race_;
    GamePanels panels_;
    ResultPanel result_;
    SpeedColumn column_;
    ClickGuard guard_;
    Stage stage_;
    GameCoach coach_{host_, session_, notices_, stage_};
    NotePad notes_{host_, session_, stage_};
    GameButtons buttons_{host_, session_, coach_, notes_, stage_, [this] { switch_pause(now()); }};
    play::PressFilter presses_;
    Seed shown_seed_ = session_.round().setup().seed;
    Vec pointer_ = nowhere;
    // The number that the pointer or the cursor is on.
    struct Rest {
        std::optional<Point> cell;
        Millis since = 0;
    } rest_;
    bool paused_while_covered_ = false;
    std::optional<session::Race::View> ghost_;  // in this frame

    // What the last move left behind.
    std::vector<int> fatal_;
    std::optional<Point> missed_safe_;
    bool no_board_found_ = false;
    std::optional<Difficulty> nearest_grade_;
};

}  // namespace sweeper::app
