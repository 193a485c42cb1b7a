#include "app/board/effects.hpp"

#include <cmath>

namespace sweeper::app {
namespace {

using EffectKind = Effects::CellEffect::Kind;

constexpr int effect_reach = 48;  // cells farther from the move than this change at once
constexpr Millis shake_length = 320;
constexpr Millis heartbreak_length = 750;
constexpr Millis confetti_length = 2000;

Millis length_of(EffectKind kind) {
    switch (kind) {
    case EffectKind::melt: return 130;
    case EffectKind::flag_pop: return 180;
    case EffectKind::blast:
    case EffectKind::set_off: break;
    }
    return 300;
}

// A wave takes this long per cell, but a large one speeds up to end in time.
Millis wave_delay(float distance, float farthest, float per_cell, float longest) {
    return static_cast<Millis>(distance * std::min(per_cell, longest / std::max(farthest, 1.0F)));
}

}  // namespace

void Effects::start(const play::EventResult& event_result, const Board& board) {
    if (!event_result.moved()) return;
    start_cells(event_result, board);
    if (const auto hits = static_cast<int>(event_result.result.exploded.size()); hits > 0) {
        hit_at_ = time_;
        lives_before_hit_ =
            std::max(0, board.rules.lives - (board.exploded - hits) * board.rules.damage);
        ends_ = std::max(ends_, time_ + heartbreak_length);
    }
    if (board.state == State::won) {
        won_at_ = time_;
        ends_ = std::max(ends_, time_ + confetti_length);
    }
}

void Effects::start_cells(const play::EventResult& event_result, const Board& board) {
    const Point centre = event_result.move->at;
    const Grid grid = board.grid();
    const int first = (centre.y - effect_reach) * grid.width;
    const int last = (centre.y + effect_reach + 1) * grid.width;
    std::vector<std::pair<int, float>> in_reach;
    float farthest = 0;
    for (const int index : event_result.result.changed) {
        if ((index < first || index >= last) && !grid.wraps()) continue;
        const Point way = grid.way(centre, grid.point(index));
        if (std::max(std::abs(way.x), std::abs(way.y)) > effect_reach) continue;
        in_reach.emplace_back(index, std::sqrt(static_cast<float>(way.x * way.x + way.y * way.y)));
        farthest = std::max(farthest, in_reach.back().second);
    }

    const auto schedule = [&](int index, EffectKind kind, Millis delay) {
        cells_[index] = {kind, time_ + delay};
        ends_ = std::max(ends_, time_ + delay + length_of(kind));
    };
    for (const auto& [index, distance] : in_reach) {
        const Cell cell = board.cells[index];
        if (is_number(cell)) {
            schedule(index, EffectKind::melt, wave_delay(distance, farthest, 20, 260));
        } else if (cell == Cell::flag) {
            schedule(index, EffectKind::flag_pop, wave_delay(distance, farthest, 45, 600));
        } else if (cell == Cell::mine) {
            schedule(index, EffectKind::set_off, 160 + wave_delay(distance, farthest, 90, 900));
        } else if (cell == Cell::exploded) {
            schedule(index, EffectKind::blast, 0);
        } else {
            cells_.erase(index);
        }
    }
}

void Effects::advance(Millis time) {
    time_ += time;
    if (!running()) cells_.clear();
}

std::optional<float> Effects::along(std::optional<Millis> start, Millis length) const {
    if (!start || time_ >= *start + length) return std::nullopt;
    return static_cast<float>(time_ - *start) / static_cast<float>(length);
}

std::optional<Effects::CellEffect> Effects::of_cell(int index) const {
    const auto found = cells_.find(index);
    if (found == cells_.end()) return std::nullopt;
    const auto [kind, start] = found->second;
    const std::optional<float> part = along(start, length_of(kind));
    return part ? std::optional(CellEffect{kind, *part}) : std::nullopt;
}

float Effects::shake() const {
    const std::optional<float> part = along(hit_at_, shake_length);
    return part ? 6 * (1 - *part) * std::sin(*part * 28) : 0;
}

std::optional<float> Effects::heartbreak() const {
    return along(hit_at_, heartbreak_length);
}

// Each piece is thrown up from a bottom corner. Its path is a function of time alone.
void Effects::draw_confetti(Canvas& canvas, Rect over) const {
    const std::optional<float> part = along(won_at_, confetti_length);
    if (!part) return;
    Random random(1);
    const auto between = [&](float low, float high) {
        return std::lerp(low, high, static_cast<float>(random.fraction()));
    };
    for (int piece = 0; piece < 110; ++piece) {
        const float flight = *part * 1.2F - between(0, 0.2F);
        const float across = between(0.05F, 0.8F) * (1 - std::exp(-4 * flight));
        const float thrown = between(0.7F, 1.5F) * (1 - std::exp(-5 * flight));
        const float up = thrown - flight * between(0.9F, 1.2F);
        const float spin = std::abs(std::sin(flight * between(10, 24)));
        const float size = between(6, 11);
        if (flight <= 0) continue;
        const Vec at{over.x + over.w * (piece % 2 == 0 ? across : 1 - across),
                     over.bottom() - over.h * up};
        canvas.fill(Rect::around(at, size, 2 + (size - 2) * spin),
                    canvas.palette().digits[piece / 2 % 6].faded(4 * (1 - flight)));
    }
}

}  // namespace sweeper::app
