#pragma once

#include "play/round.hpp"
#include "solver/bot/bot.hpp"

namespace sweeper::session {

// A game that the solver plays against the dealer, seeing only what a player would. Until the game
// is over, think() whenever there is no move, and make_move() whenever there is one.
class BotGame {
public:
    // Both make the same guesses. For a spectator it also flags, and keeps its moves together.
    enum class Audience : std::uint8_t { none, spectator };

    struct Turn {
        play::EventResult event_result;
        std::optional<double> risk;  // set for a guess
    };

    // The bot is the game's alone until the game ends. Without a start, it takes the strongest.
    BotGame(solver::Bot& bot, const play::Setup& setup, std::optional<Point> start = {},
            Audience audience = Audience::none);

    const Board& board() const { return game_.board(); }

    bool has_move() const { return !plan_.empty(); }

    // All the slow work. While it runs on one thread, another may read board() and nothing else.
    // Once it has been cancelled, the game is of no more use.
    void think(Progress& progress);

    // A first move for which the dealer finds no board is not made, and the result says so.
    Turn make_move();

    // Returns whether the game is won. Throws Error if no board is found.
    bool play_out(const std::function<void(const Turn&)>& watch = {});

private:
    void plan_proven_moves(const solver::Budget& budget);
    void plan_by_ruling(Point cell, Progress& progress);

    solver::Bot& bot_;
    Game game_;
    Seed seed_;
    Audience audience_;
    std::optional<Point> start_;
    Point last_;
    std::vector<int> unseen_;  // the cells opened since the bot last thought
    std::vector<Move> plan_;   // the next move last
    dealer::Ruling ruling_;    // on that move
    std::optional<double> risk_;
};

}  // namespace sweeper::session
