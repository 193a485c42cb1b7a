#pragma once

#include <deque>

#include "app/shell/job.hpp"
#include "play/round.hpp"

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

    explicit Session(play::Setup setup) : round_(std::move(setup)) {}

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
    void rewind(play::Round round) { replace(std::move(round)); }

    bool can_bring_back() const { return left_.has_value(); }
    void bring_back(play::Millis now);

private:
    void work_through_queue();
    void deliver(dealer::Ruling ruling);
    void replace(play::Round round);

    play::Round round_;
    std::optional<play::Round> left_;
    std::deque<play::Event> queue_;  // the first is the one that awaits the ruling
    std::optional<Job<dealer::Ruling>> ruling_;
    std::vector<Listener*> listeners_;
    std::uint64_t revision_ = 0;
};

}  // namespace sweeper::app
