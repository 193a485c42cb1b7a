#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <set>

#include "base/dates.hpp"
#include "base/job.hpp"
#include "store/history/history.hpp"
#include "store/history/standing.hpp"
#include "store/journal/journal.hpp"

namespace sweeper::session {

// What the player is told at the end of a game.
struct StoredGame {
    store::GameRecord game;
    std::optional<store::Standing> standing;  // absent if the history cannot be used
};

// A game that can be taken up.
struct UnfinishedGame {
    platform::Path file;
    store::RuleSet rule_set;
    std::optional<std::int64_t> started;
    Millis time = 0;
    int percent_open = 0;
    // Neither is set for play from a replay, which earns nothing.
    std::string puzzle;
    std::optional<Day> daily;
};

// All that the records begin with.
struct Catalogue {
    store::HistoryIndex index;
    std::vector<store::GroupSummary> groups;
    int last_removed = 0;
};

// Moves games from their journals into the history. It waits for the disk, but only a moment for
// another program's lock. Trouble never throws: it is told once, and the work is tried again later.
class GameStore {
public:
    using Time = std::chrono::steady_clock::time_point;

    GameStore(platform::Path data_folder, Tell tell);
    GameStore(const GameStore&) = delete;
    GameStore& operator=(const GameStore&) = delete;

    // Returns what `use` makes of the history. Throws Error: store::SalvageDue while a salvage, on
    // a thread of its own, has it for more than a moment.
    template <class Use>
    auto use_history(const Use& use) {
        end_salvage_if_done();
        try {
            return use(history_);
        } catch (const store::SalvageDue&) {
            begin_salvage();
            end_salvage_if_done();
            return use(history_);
        }
    }
    // The players whose imported games count as one's own.
    void claim(std::vector<std::string> own_names) { own_names_ = std::move(own_names); }

    // These throw as use_history() does. Each removal can be undone while the program runs, the
    // last first.
    store::HistoryIndex index(const std::optional<store::RuleSet>& only = {});
    Catalogue catalogue();
    void remove(std::span<const store::GameId> games);
    void undo_removal();
    int last_removed() const;

    // Waits for a salvage that is under way, and stores the games that waited for it.
    void finish_salvage();

    void save(store::Journal& journal);

    // Stores the game as won, lost or abandoned.
    StoredGame finish(store::Journal journal);

    // For a game that may have been stored as abandoned, and is played on.
    void revive(store::Token token);

    // The games that nobody is playing, the latest first.
    std::vector<UnfinishedGame> unfinished();

    // Stores the games that ended but did not reach the history, in this process or an earlier one.
    void catch_up();

    // Set while work is left over because another program or a salvage holds the history.
    std::optional<Time> locked_out_since() const { return locked_out_since_; }

private:
    // Returns whether the work was done.
    bool attempt(const std::function<void()>& work);
    std::optional<store::Journal> take(const platform::Path& file);
    void store_ended(const platform::Path& file);
    void store_waiting_games();
    void tell_once(const Message& message);
    void begin_salvage();
    void end_salvage_if_done();

    platform::Path folder_;
    Tell tell_;
    std::mutex told_mutex_;  // a salvage tells from its own thread
    std::set<std::string> told_;
    store::History history_;
    std::vector<std::string> own_names_;
    std::vector<store::Database> removed_;
    std::deque<store::EndedGame> only_in_memory_;
    std::set<store::Token> revived_;  // which the history may still have as abandoned
    std::optional<Time> locked_out_since_;
    std::unique_ptr<Job<bool>> salvage_;  // has history_ to itself
};

}  // namespace sweeper::session
