#include <fmt/format.h>

#include <algorithm>

#include "base/dates.hpp"
#include "base/text/encoding.hpp"
#include "formats/community/imported.hpp"
#include "formats/community/plain_game.hpp"
#include "formats/community/rawvf.hpp"

namespace sweeper::formats {
namespace {

std::string_view rawvf_mode(const play::Setup& setup, Fairness fairness) {
    if (fairness.known_board) return "UPK";
    return setup.rules.mode == Mode::no_guess ? "ng" : name_of(setup.rules.mode);
}

std::string rawvf_description(const Replay& replay, const PlainGame& game, Fairness fairness) {
    constexpr std::array<std::string_view, 3> levels{"Beginner", "Intermediate", "Expert"};
    const play::Setup& setup = game.recording.setup;
    std::string out;
    const auto put = [&](std::string_view key, const auto& value) {
        out += text::printable(fmt::format("{}: {}", key, value)) + '\n';
    };
    put("RawVF_Version", "Rev6");
    put("Program", replay.program.empty() ? own_program_name : replay.program);
    put("Player", replay.player);
    if (!replay.country.empty()) put("Country", replay.country);
    if (replay.started) put("Timestamp", iso_date(*replay.started));
    put("Level", game.metrics.ranked_board ? levels[*game.metrics.ranked_board] : "Custom");
    put("Width", setup.rules.grid.width);
    put("Height", setup.rules.grid.height);
    put("Mines", setup.rules.mines);
    put("Marks", setup.rules.question_marks ? "On" : "Off");
    put("SquareSize", setup.cell_size);
    put("Mode", rawvf_mode(replay.recording.setup, fairness));
    put("Time", exact_seconds(game.metrics.time));
    put("BBBV", game.metrics.board.bbbv);
    return out;
}

void put_rawvf_event(std::string& out, const play::Event& event, const PlainGame& game) {
    constexpr int farthest = 999'999'999;
    const play::Setup& setup = game.recording.setup;
    const auto index = static_cast<std::size_t>(
        std::find(mouse_events.begin(), mouse_events.end(), event.kind) - mouse_events.begin());
    out += fmt::format("{} {} ", exact_seconds(std::max<Millis>(0, event.time - game.clock_start)),
                       index < mouse_events.size() ? mouse_event_names[index] : "mt");
    if (const std::optional<Point> cell = cell_under(event.at, setup.rules.grid, setup.cell_size)) {
        out += fmt::format("{} {} ", cell->x + 1, cell->y + 1);
    }
    out += fmt::format("({} {})\n", std::clamp(event.at.x, -farthest, farthest),
                       std::clamp(event.at.y, -farthest, farthest));
}

}  // namespace

std::string write_rawvf(const Replay& replay, Fairness fairness) {
    constexpr Millis longest = 999'999'999'999;
    const PlainGame game = retell(replay.recording, "RAWVF", true);
    if (game.metrics.time > longest) throw Error({"export.too_long", {{"format", "RAWVF"}}});

    std::string out = rawvf_description(replay, game, fairness) + "Board:\n";
    const Layout& layout = *game.recording.setup.layout;
    for (int index = 0; index < layout.grid().cells(); ++index) {
        out += layout.is_mine(index) ? '*' : '0';
        if ((index + 1) % layout.grid().width == 0) out += '\n';
    }
    out += "Events:\n";
    for (const play::Event& event : game.recording.events) put_rawvf_event(out, event, game);
    return out;
}

}  // namespace sweeper::formats
