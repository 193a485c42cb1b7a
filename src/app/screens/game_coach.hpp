#pragma once

#include "app/board/stage.hpp"
#include "app/board/walkthrough.hpp"
#include "app/shell/services.hpp"
#include "coach/pattern.hpp"
#include "solver/analysis.hpp"

namespace sweeper::app {

// The coach beside the player's game: hints, odds, the verdict on a lost life, and undo. Whatever
// it is working on or showing is dropped when the board changes.
class GameCoach : private Session::Listener {
public:
    GameCoach(Services& services, Stage& stage);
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
    bool shows_odds() const { return odds_.has_value(); }

    // The coach's own panel while it has something to say, or else the game's with its buttons.
    Panel panel(Panel game_panel);
    void draw_over_board(Canvas& canvas) const;

private:
    struct Advice {
        Walkthrough full;
        std::optional<Walkthrough> nudge;  // shown first
        std::optional<Board> board_before;
        coach::Pattern pattern = coach::Pattern::guess;  // of its proof
    };

    void round_changed() override;
    void stepped(const play::Step& step) override;

    bool in_play() const;
    bool handle_key(const Input& input);
    void ask(std::function<std::optional<Advice>(const solver::Budget&)> work);
    void ask_for_hint();
    void ask_why();
    void switch_odds();
    void weigh();
    void turn(int pages);
    void dismiss();
    void undo();
    Panel advice_panel(const Walkthrough& shown);
    ui::ButtonSpec odds_button();

    Services& services_;
    Session& session_;
    Stage& stage_;
    std::optional<Advice> advice_;
    std::optional<Job<std::optional<Advice>>> thinking_;
    bool wants_odds_ = false;
    std::optional<solver::Analysis> odds_;
    std::optional<Job<solver::Analysis>> weighing_;
};

}  // namespace sweeper::app
