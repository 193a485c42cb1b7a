#pragma once

#include "play/pace.hpp"
#include "play/playback.hpp"
#include "session/session.hpp"

namespace sweeper::session {

// Following a larger game's pace would hold up the window.
constexpr int largest_raced_board = 250'000;

// Whether the game opened a cell, on a board that is small enough.
bool can_be_raced(const play::Round& ended);

// The player's round against another game on its mines: a ghost that plays along, or else their
// last attempt. It goes on through retries, and ends with another board.
class Race : private Session::Listener {
public:
    explicit Race(Session& session);
    ~Race() override;
    Race(const Race&) = delete;
    Race& operator=(const Race&) = delete;

    // Starts a round on the ghost's mines. can_be_raced() has to hold for it.
    void begin(formats::Replay ghost, Millis now);

    bool has_ghost() const { return ghost_.has_value(); }
    // Whether a button may act on this cell: both games begin at the same one.
    bool allows(Point cell) const;

    // The ghost at this moment. Until the player's game is over, it shows nothing of a cell that
    // the player has not opened: no number, no flag and no pointer.
    struct View {
        Board board;
        std::optional<play::Pointer> pointer;
        int cell_size = 1;    // of the pointer
        float own_share = 0;  // of the 3BV
        float ghost_share = 0;
        std::optional<Millis> lead;
    };
    std::optional<View> view(Millis now);

    // The ghost, or else the last attempt. Null if there is neither.
    const formats::Replay* rival() const;
    // Once the round is over, if it has a rival and its mines have not moved.
    const std::optional<play::Margin>& margin() const { return margin_; }

private:
    struct Ghost {
        formats::Replay replay;
        Layout mines;
        play::Pace pace;
        play::Playback playback;
        Millis clock_start;  // in the playback
        play::Pace own_pace;
    };

    void round_changed() override;
    void event_played(const play::EventResult& event_result) override;
    void settle();

    Session& session_;
    std::optional<Ghost> ghost_;
    std::optional<play::Margin> margin_;
};

}  // namespace sweeper::session
