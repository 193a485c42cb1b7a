#include "base/text/encoding.hpp"
#include "capi/boundary.hpp"
#include "formats/community/evf.hpp"
#include "formats/community/evfs.hpp"
#include "formats/replay_formats.hpp"
#include "play/metrics.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it
struct ms_replay {
    int games;
    sweeper::formats::Replay replay;
    sweeper::play::Round end = played_out(replay.recording);
};

using namespace sweeper;
using namespace sweeper::capi;

namespace {

ms_replay* read_game(std::string_view bytes, int game) try {
    const bool is_set = formats::is_replay_set("", bytes);
    const auto games = is_set ? formats::split_evfs(bytes) : std::vector{std::optional(bytes)};
    require(game >= 0 && game < std::ssize(games), MS_ERROR_NO_SUCH_GAME);
    const std::optional<std::string_view> own = games[game];
    if (!own) throw Refused{MS_ERROR_REPLAY};
    formats::Replay replay = is_set ? formats::read_evf(*own) : formats::read_replay("", *own);
    replay.player = text::printable(replay.player);
    replay.program = text::printable(replay.program);
    return new ms_replay{static_cast<int>(games.size()), std::move(replay)};
} catch (const Error&) {
    throw Refused{MS_ERROR_REPLAY};
}

}  // namespace

int ms_open_replay(const void* bytes, size_t length, int32_t game, ms_replay** replay) {
    if (replay != nullptr) *replay = nullptr;
    if (bytes == nullptr || replay == nullptr) return MS_ERROR_NULL;
    if (length > std::size_t{formats::replay_limit_mib} << 20) return MS_ERROR_TOO_LARGE;
    return guarded([&] {
        *replay = read_game({static_cast<const char*>(bytes), length}, game);
        return MS_OK;
    });
}

void ms_close_replay(ms_replay* replay) {
    delete replay;
}

int ms_read_replay_info(const ms_replay* replay, ms_replay_info* info) {
    if (replay == nullptr) return MS_ERROR_NULL;
    return guarded([&] {
        const Board& board = replay->end.board();
        const play::Metrics metrics = measure(replay->end);
        write_sized({.games = replay->games,
                     .width = board.grid().width,
                     .height = board.grid().height,
                     .grid = static_cast<int>(board.grid().kind),
                     .mines = board.rules.mines,
                     .mode = static_cast<int>(board.rules.mode),
                     .state = static_cast<int>(board.state),
                     .time_ms = metrics.time,
                     .started_ms = replay->replay.started.value_or(-1),
                     .player = replay->replay.player.c_str(),
                     .program = replay->replay.program.c_str(),
                     .bbbv = metrics.board.bbbv,
                     .bbbv_solved = metrics.board.bbbv_solved,
                     .openings = metrics.board.openings,
                     .islands = metrics.board.islands,
                     .zini = metrics.zini.value_or(-1),
                     .left = metrics.clicks.left,
                     .right = metrics.clicks.right,
                     .chords = metrics.clicks.chords,
                     .effective_left = metrics.effective.left,
                     .effective_right = metrics.effective.right,
                     .effective_chords = metrics.effective.chords,
                     .flags = metrics.flags,
                     .bbbv_per_second = metrics.bbbv_per_second(),
                     .ioe = metrics.ioe(),
                     .correctness = metrics.correctness(),
                     .throughput = metrics.throughput(),
                     .rqp = metrics.rqp().value_or(-1),
                     .estimated_time = metrics.estimated_seconds().value_or(-1),
                     .stnb = metrics.stnb(),
                     .path = metrics.path},
                    info);
        return MS_OK;
    });
}

int ms_read_replay_layout(const ms_replay* replay, char* cells, size_t capacity) {
    if (replay == nullptr) return MS_ERROR_NULL;
    return guarded([&] {
        require_room(cells, capacity, replay->end.board().grid());
        const std::optional<Layout>& layout = replay->end.layout();
        if (!layout) return MS_ERROR_NOT_DEALT;
        write_layout(*layout, cells);
        return MS_OK;
    });
}

int ms_read_replay_clicks(const ms_replay* replay, ms_click* clicks, size_t capacity,
                          size_t* count) {
    if (replay == nullptr) return MS_ERROR_NULL;
    return guarded([&] {
        std::vector<ms_click> all;
        for (play::Rerun rerun(replay->replay.recording); !rerun.at_end();) {
            const play::EventResult result = rerun.step();
            if (result.move && result.moved())
                all.push_back(click_of(*result.move, rerun.round().time_played()));
        }
        write_clicks(all, clicks, capacity, count);
        return MS_OK;
    });
}
