#pragma once

#include <deque>

#include "app/shell/job.hpp"
#include "play/round.hpp"
#include "store/kept_game.hpp"

namespace sweeper::app {

// The player's current round. It takes slow rulings to a worker, and keeps the round that a
// restart left until the next click.
class Session {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        // Another round has taken the place of the last.
        virtual void round_changed() = 0;
        // An event has been fed.
        virtual void stepped(const play::Step& step) = 0;
    };

    // Rounds are saved in `records`, under the name that `player` holds at their first click.
    Session(play::Setup setup, store::Records& records, const std::string& player)
        : records_(records), player_(player), round_(std::move(setup)) {}

    void add_listener(Listener& listener) { listeners_.push_back(&listener); }
    void remove_listener(Listener& listener) { std::erase(listeners_, &listener); }

    const play::Round& round() const { return round_; }
    const Board& board() const { return round_.board(); }
    bool untouched() const { return board().state == State::ready && board().flags == 0; }

    // Goes up whenever the round is replaced or its board changes.
    std::uint64_t revision() const { return revision_; }

    // A ruling is being worked out. Before the first opening, that is the deal.
    bool waiting() const { return ruling_.has_value(); }
    bool dealing() const { return waiting() && board().state == State::ready; }
    float progress() const { return waiting() ? ruling_->done() : 0; }

    // While a ruling is awaited the event waits its turn, but a click during a deal is dropped.
    void feed(play::Event event);

    // Takes up a ruling that has arrived.
    void poll(play::Millis now);

    void start(play::Round round, play::Millis now);
    void start(play::Setup setup, play::Millis now) { start(play::Round(std::move(setup)), now); }

    // Goes on from an earlier point of the same game, which leaves nothing to bring back.
    void rewind(play::Round round);

    bool can_bring_back() const { return left_.has_value(); }
    void bring_back(play::Millis now);

    // Hands what is new to the records, without waiting.
    void save(play::Millis now) { kept_.follow(round_, now, player_); }

    // Pauses the round and saves it to the millisecond, to be taken up later.
    void shelve(play::Millis now);

    // The current round is shelved, not abandoned.
    void take_up(store::ResumedGame game, play::Millis now);

    // Null until the round is over and has been stored.
    const store::Result* result() const { return kept_.result(); }
    formats::Replay replay() const;

private:
    void work_through_queue();
    void deliver(dealer::Ruling ruling);
    void replace(play::Round round) { replace(std::move(round), store::KeptGame(records_)); }
    void replace(play::Round round, store::KeptGame kept);

    store::Records& records_;
    const std::string& player_;
    store::KeptGame kept_{records_};
    store::KeptGame left_kept_{records_};
    play::Round round_;
    std::optional<play::Round> left_;
    std::deque<play::Event> queue_;  // the first is the one that awaits the ruling
    std::optional<Job<dealer::Ruling>> ruling_;
    std::vector<Listener*> listeners_;
    std::uint64_t revision_ = 0;
};

}  // namespace sweeper::app
