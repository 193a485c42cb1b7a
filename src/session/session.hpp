#pragma once

#include <deque>

#include "base/job.hpp"
#include "play/ranked.hpp"
#include "play/style.hpp"
#include "session/records/autosave.hpp"

namespace sweeper::session {

// The player's choices that bear on how a round is played or stored.
struct Preferences {
    std::string player;  // a round is stored under the name that this holds at its first click
    bool left_chords = false;
    bool flag_neighbours = false;
    std::vector<std::string> own_names;
    play::Style style = play::Style::relaxed;
};

// A board that nobody can foresee. Ranked rules make a ranked game, unless another style is named.
play::Setup fresh_setup(const Rules& rules, play::Style style = play::Style::ranked);

// A player's sitting, in the window or the terminal: the current round and the ways from it to
// another. It takes slow rulings to a worker, and has each round saved as it is played.
class Session {
public:
    class Listener {
    public:
        virtual ~Listener() = default;

        // Another round has taken the place of the last.
        virtual void round_changed() = 0;

        // After round_changed(), unless the round goes on from an earlier game.
        virtual void game_started() {}

        // After round_changed().
        virtual void move_undone() {}

        // An event has been fed.
        virtual void event_played(const play::EventResult& event_result) = 0;
    };

    // Without a store, nothing is saved or resumed. `wake` is called when poll() has work to do.
    Session(play::Setup setup, Preferences preferences, StoreThread* store, Wake wake = {});

    void add_listener(Listener& listener) { listeners_.push_back(&listener); }
    void remove_listener(Listener& listener) { std::erase(listeners_, &listener); }

    // A round keeps its mouse rules, as its replay depends on them, but an untouched one can go.
    void prefer(Preferences preferences, Millis now);

    const play::Round& round() const { return round_; }
    const Board& board() const { return round_.board(); }
    bool untouched() const { return !round_.has_begun() && board().flags == 0; }
    bool takes_moves() const { return !board().is_over() && !round_.paused() && !waiting(); }

    // Goes up whenever the round is replaced or its board changes.
    std::uint64_t revision() const { return revision_; }

    // Whether the setup's start is to be marked. A no-guess board keeps its promise only from
    // there.
    bool start_matters() const;

    // A ruling is being worked out. Before the first opening, that is the deal.
    bool dealing() const { return ruling_ && board().state == State::ready; }
    float progress() const { return ruling_ ? ruling_->done() : 0; }

    // The next round is being made, which from a long recording or for a hard board takes a while.
    bool rebuilding() const { return rebuild_ != nullptr; }

    bool waiting() const { return ruling_ || rebuilding(); }

    // An event waits its turn, but a click during a deal or a rebuild is dropped.
    void feed(play::Event event);

    // Takes up a ruling or a round that has arrived.
    void poll(Millis now);

    // Waits for a round that is being made.
    void await_round(const std::function<Millis()>& now);

    // A typed move, for a caller that feeds no events and can wait for the dealer.
    play::EventResult play(Move move, const std::function<Millis()>& now);

    // The player has been shown something that the board does not show.
    void note_help(Millis now);

    // Notes are for any game that is not ranked.
    bool takes_notes() const { return takes_moves() && !play::is_ranked(round_.setup()); }
    void pencil(Point cell, play::Note note, Millis now);
    void wipe_notes(Millis now);

    // Each stores the game under way as abandoned. A puzzle or a daily board that is left for
    // another is set aside instead, to be taken up again.
    void start(play::Setup setup, Millis now);
    void new_game(Millis now) { start(round_.next_setup(), now); }
    void retry(Millis now) { start(round_.retry_setup(), now); }
    void play_on_from(play::Recording recording, Millis now);

    // The unfinished game that `is_it` picks out, or else a new one, which may take long to make.
    void go_on_or_start(std::function<bool(const UnfinishedGame&)> is_it, Work<play::Setup> make,
                        Millis now);

    // The game before this one, if it was on the same mines.
    const std::optional<formats::Replay>& last_attempt() const { return last_attempt_; }

    // The game that the last of those left, until the next move.
    bool can_bring_back() const { return left_.has_value(); }
    bool left_unfinished() const { return left_ && !left_->board().is_over(); }
    void bring_back(Millis now);

    // Takes back the last move, if there is one. The game goes on as practice.
    void undo(Millis now);

    // The current round is shelved, not abandoned. It stays if another program has taken the game.
    void resume(platform::Path unfinished_game, Millis now);

    // The same with the latest game that no other program has, if there is one.
    void resume_latest(Millis now);

    // Hands what is new to the store, without waiting.
    void save(Millis now) { autosave_.follow(round_, now, preferences_.player); }

    // Pauses the round and saves it to the millisecond, to be resumed later.
    void shelve(Millis now);

    // Stores the round as it stands, not to be resumed.
    void abandon(Millis now);

    // The same, except that a half-done puzzle or daily board is set aside.
    void leave(Millis now);

    // Null until the round is over and has been stored.
    const StoredGame* result() const { return autosave_.result(); }

    formats::Replay replay() const;

private:
    // What is left to do on the session's thread once a round has been rebuilt.
    using Arrival = std::function<void(Millis now)>;

    void rebuild(Work<Arrival> work, std::chrono::milliseconds patience, Millis now);
    void take_rebuilt(Millis now);
    void drop_pending_work();
    void claim_own_names() const;
    play::Setup with_mouse_rules(play::Setup setup) const;
    void work_through_queue();
    void deliver(dealer::Ruling ruling);
    void follow_up(const play::EventResult& event_result);
    void go_on_with(ResumedGame game, Millis now);
    void take_up(ResumedGame game);
    void set_aside(Millis now);
    void leave_for(play::Round round, Millis now);
    void replace(play::Round round) { replace(std::move(round), Autosave(store_)); }
    void replace(play::Round round, Autosave autosave);

    Preferences preferences_;
    StoreThread* store_;
    Wake wake_;
    play::Round round_;
    Autosave autosave_{store_};
    std::optional<formats::Replay> last_attempt_;
    std::optional<play::Round> left_;
    Autosave left_autosave_{store_};
    std::deque<play::Event> queue_;  // the first is the one that awaits the ruling
    std::optional<Job<dealer::Ruling>> ruling_;
    bool undo_waits_ = false;  // for the ruling on the move that it takes back
    std::unique_ptr<Job<Arrival>> rebuild_;
    std::vector<std::unique_ptr<Job<Arrival>>> unwanted_rebuilds_;
    std::vector<Listener*> listeners_;
    std::uint64_t revision_ = 0;
};

}  // namespace sweeper::session
