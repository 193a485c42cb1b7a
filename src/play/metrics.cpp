#include "play/metrics.hpp"

#include <cmath>

#include "play/measures/zini.hpp"
#include "play/ranked.hpp"

namespace sweeper::play {
namespace {

constexpr std::array<double, ranked_boards.size()> stnb_scales{36, 162, 435};

double ratio(double dividend, double divisor) {
    return divisor > 0 ? dividend / divisor : 0;
}

}  // namespace

double Metrics::bbbv_per_second() const {
    return ratio(board.bbbv_solved, seconds());
}

double Metrics::clicks_per_second() const {
    return ratio(clicks.total(), seconds());
}

double Metrics::ioe() const {
    return ratio(board.bbbv_solved, clicks.total());
}

double Metrics::correctness() const {
    return ratio(effective.total(), clicks.total());
}

double Metrics::throughput() const {
    return ratio(board.bbbv_solved, effective.total());
}

double Metrics::stnb() const {
    if (!ranked_board) return 0;
    return stnb_scales[*ranked_board] * ratio(board.bbbv_solved, std::pow(seconds(), 1.7)) *
           std::sqrt(ratio(board.bbbv_solved, board.bbbv));
}

std::optional<double> Metrics::rqp() const {
    if (board.bbbv_solved == 0) return std::nullopt;
    return seconds() * seconds() / board.bbbv_solved;
}

std::optional<double> Metrics::estimated_seconds() const {
    if (board.bbbv_solved == 0) return std::nullopt;
    return seconds() * board.bbbv / board.bbbv_solved;
}

Metrics measure(const Round& round) {
    return measure(round, round.last_event_time());
}

Metrics measure(const Round& round, Millis now) {
    return {.time = round.clock().elapsed(now),
            .board = round.board_measures(),
            .zini = round.layout() ? zini(*round.layout()) : std::nullopt,
            .clicks = round.clicks(),
            .effective = round.effective_clicks(),
            .flags = round.flags_placed(),
            .path = round.path(),
            .ranked_board = find_ranked_board(round.board().rules)};
}

}  // namespace sweeper::play
