#pragma once

#include <deque>
#include <set>

#include "store/history.hpp"
#include "store/journal.hpp"
#include "store/statistics.hpp"

namespace sweeper::store {

// What the player is told at the end of a game.
struct Result {
    GameRecord game;
    std::optional<Standing> standing;  // absent if the history cannot be used
};

// A game that can be taken up.
struct UnfinishedGame {
    platform::Path file;
    RuleSet rule_set;
    std::optional<std::int64_t> started;
    play::Millis time = 0;
    int percent_open = 0;
};

// Moves games from their journals into the history, and waits for the disk to do it. Trouble never
// throws: each kind is told once, and the work is tried again later.
class Archive {
public:
    using Tell = std::function<void(const text::Message&)>;

    Archive(platform::Path data_folder, Tell tell);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;

    History& history() { return history_; }

    void save(Journal& journal);

    // Stores the game as won, lost or abandoned.
    Result finish(Journal journal);

    // For a game that may have been stored as abandoned, and is played on.
    void revive(Token token);

    // The games that nobody is playing, the latest first.
    std::vector<UnfinishedGame> unfinished();

    // Stores the games that ended but did not reach the history, in this process or an earlier one.
    void catch_up();

    // Returns whether the work was done.
    bool attempt(const std::function<void()>& work);

private:
    void tell_once(const text::Message& message);

    platform::Path folder_;
    Tell tell_;
    std::set<std::string> told_;
    History history_;
    std::deque<EndedGame> only_in_memory_;
};

}  // namespace sweeper::store
