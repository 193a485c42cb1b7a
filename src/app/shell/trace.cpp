#include "app/shell/trace.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/state_json.hpp"

namespace sweeper::app {
namespace {

// Whole, except on dense displays.
formats::Json coordinate(float value) {
    const double rounded = std::round(value * 100.0) / 100;
    if (rounded == std::floor(rounded)) return static_cast<int>(rounded);
    return rounded;
}

}  // namespace

void Trace::frame_shown(const Services& services, const GameScreen& game, Millis now) {
    const Session& session = services.session;
    const float units = static_cast<float>(services.window.size().x) / services.canvas.bounds().w;
    const Rect cell = game.stage().cell_rect({0, 0});
    const Seen seen{session.revision(),
                    {cell.x * units, cell.y * units, cell.w * units, cell.h * units},
                    game.board_hidden(),
                    session.dealing()};
    if (seen == last_) return;
    last_ = seen;

    formats::Json state =
        formats::state_json(session.board(), session.round().clock().elapsed(now));
    state["origin"] = {coordinate(seen.first_cell.x), coordinate(seen.first_cell.y)};
    state["tile"] = coordinate(seen.first_cell.w);
    state["paused"] = seen.paused;
    state["dealing"] = seen.dealing;
    formats::print_line(state);
}

}  // namespace sweeper::app
