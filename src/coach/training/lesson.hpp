#pragma once

#include "coach/proof/step.hpp"
#include "play/round.hpp"

namespace sweeper::coach {

// The first lesson: one guided move for each rule, and then a small board to clear alone.
class Lesson {
public:
    enum class Page : std::uint8_t { open, flag, safe, chord, mine, lives, alone, done };
    static constexpr int pages = static_cast<int>(Page::done);

    explicit Lesson(bool left_chords);

    Page page() const { return page_; }
    const play::Round& round() const { return round_; }

    Message title() const;
    // What to read, what to do, and the cells that these speak of.
    Step instruction() const;
    // About the last move, if it went wrong.
    const std::optional<Message>& remark() const { return remark_; }

    // The move that a guided page waits for. Any other is not made.
    std::optional<Move> wanted_move() const;
    play::EventResult feed(const play::Event& event);

    // Whether the lesson waits for go_on(): after the lost life, and after a lost board.
    bool waits() const;
    void go_on();

    // On the last board. It takes the place of the instruction until the next move.
    bool has_hints() const {
        return page_ == Page::alone && round_.board().state == State::playing;
    }
    void ask_for_hint();

private:
    Page page_ = Page::open;
    play::Round round_;
    std::optional<Step> hint_;
    std::optional<Message> remark_;
};

}  // namespace sweeper::coach
