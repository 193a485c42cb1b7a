#pragma once

#include <unordered_map>

#include "app/gfx/canvas.hpp"
#include "app/ui/input.hpp"
#include "play/round.hpp"

namespace sweeper::app {

// The animations of a board. They only decorate: the game has already moved on, and an opened
// cell shows its number from the first frame.
class Effects {
public:
    struct CellEffect {
        enum class Kind : std::uint8_t { melt, flag_pop, blast, set_off };

        Kind kind;
        float along;  // below 0 while it waits its turn, then up to 1
    };

    void start(const play::EventResult& event_result, const Board& board);
    void advance(Millis time);
    bool running() const { return time_ < ends_; }

    std::optional<CellEffect> of_cell(int index) const;

    // In points, sideways.
    float shake() const;

    // From 0 to 1 while the hearts that the last hit cost are breaking.
    std::optional<float> heartbreak() const;
    int lives_before_hit() const { return lives_before_hit_; }

    void draw_confetti(Canvas& canvas, Rect over) const;

private:
    struct Scheduled {
        CellEffect::Kind kind;
        Millis start;
    };

    void start_cells(const play::EventResult& event_result, const Board& board);
    std::optional<float> along(std::optional<Millis> start, Millis length) const;

    Millis time_ = 0;
    Millis ends_ = 0;
    std::unordered_map<int, Scheduled> cells_;
    std::optional<Millis> hit_at_;
    std::optional<Millis> won_at_;
    int lives_before_hit_ = 0;
};

}  // namespace sweeper::app
