#pragma once

#include "app/board/walkthrough.hpp"
#include "app/shell/host.hpp"
#include "app/shell/notices.hpp"
#include "session/help.hpp"

namespace sweeper::app {

// The coach beside the player's game: hints, odds, the verdict on a lost life, undo, and in the end
// the grade. Whatever it is working on or showing is dropped when the board changes.
class GameCoach : private session::Session::Listener {
public:
    GameCoach(Host host, session::Session& session, Notices& notices, Stage& stage);
    ~GameCoach() override;
    GameCoach(const GameCoach&) = delete;
    GameCoach& operator=(const GameCoach&) = delete;

    // Returns whether it used the input.
    bool handle(const Input& input);
    void poll();

    // The game's board, or the one from before the move that is being judged.
    const Board& board() const;
    bool shows_the_past() const { return advice_ && advice_->board_before; }
    const Walkthrough* walkthrough() const;
    bool has_advice() const { return walkthrough() != nullptr || thinking_; }
    bool supposes() const;
    bool shows_odds() const { return odds_.analysis().has_value(); }

    bool odds_are_wanted() const { return odds_.wanted(); }
    const std::optional<coach::BoardLogic>& logic() const { return logic_.logic(); }

    void ask_for_hint();
    void ask_why();
    void switch_odds();
    void show_hard_spots();
    void dismiss();

    // While it has something to say. Its one button leads on, and in the end plays the hint.
    std::optional<Panel> panel();
    // Null unless they are wanted.
    ui::WidgetPtr about_odds();
    void draw_over_board(Canvas& canvas) const;

private:
    void analyse();
    ui::WidgetPtr analyse_button();
    struct Advice {
        Walkthrough full;
        std::optional<Walkthrough> nudge;  // the page before those
        std::optional<coach::Hint> hint;   // unless it is a verdict
        std::optional<Board> board_before;
        coach::Pattern pattern = coach::Pattern::guess;  // of its proof
        bool nudging = false;
        bool refused_a_click = false;  // on this page
    };

    void round_changed() override;
    void move_undone() override;
    void event_played(const play::EventResult& event_result) override;

    bool handle_press(Vec at);
    bool handle_key(const Input& input);
    void ask(Work<std::optional<Advice>> work);
    void turn(int pages);
    void play_hint();
    ui::ButtonSpec onward_button(const Advice& advice);
    Panel advice_panel(const Advice& advice);

    Host host_;
    session::Session& session_;
    Notices& notices_;
    Stage& stage_;
    std::optional<Advice> advice_;
    std::optional<Job<std::optional<Advice>>> thinking_;
    session::LiveOdds odds_;
    session::LogicOfRound logic_;
};

}  // namespace sweeper::app
