#include "formats/json/replay_json.hpp"

#include <nlohmann/json.hpp>

#include "base/dates.hpp"
#include "base/text/encoding.hpp"

namespace sweeper::formats {
namespace {

template <class Value>
Json value_or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace

Json metrics_json(const play::Metrics& metrics) {
    return {{"time", metrics.seconds()},
            {"bbbv", metrics.board.bbbv},
            {"bbbv_solved", metrics.board.bbbv_solved},
            {"openings", metrics.board.openings},
            {"islands", metrics.board.islands},
            {"left", metrics.clicks.left},
            {"right", metrics.clicks.right},
            {"chords", metrics.clicks.chords},
            {"effective_clicks", metrics.effective.total()},
            {"flags", metrics.flags},
            {"clicks", metrics.clicks.total()},
            {"effective_left", metrics.effective.left},
            {"effective_right", metrics.effective.right},
            {"effective_chords", metrics.effective.chords},
            {"zini", value_or_null(metrics.zini)},
            {"bbbv_per_second", metrics.bbbv_per_second()},
            {"ioe", metrics.ioe()},
            {"correctness", metrics.correctness()},
            {"throughput", metrics.throughput()},
            {"rqp", value_or_null(metrics.rqp())},
            {"estimated_time", value_or_null(metrics.estimated_seconds())},
            {"stnb", metrics.stnb()},
            {"path", metrics.path},
            {"no_flag", metrics.no_flag()}};
}

Json replay_json(const Replay& replay) {
    return replay_json(replay, played_out(replay.recording));
}

Json replay_json(const Replay& replay, const play::Round& end) {
    const Board& board = end.board();
    Json info{{"width", board.grid().width},   {"height", board.grid().height},
              {"mines", board.rules.mines},    {"won", board.state == State::won},
              {"state", name_of(board.state)}, {"mode", name_of(board.rules.mode)}};
    info.update(metrics_json(measure(end)));
    // JSON escapes only some of the characters that can steer a terminal.
    info["player"] = text::printable(replay.player);
    info["program"] = text::printable(replay.program);
    info["country"] = text::printable(replay.country);
    info["started"] = replay.started ? Json(iso_date(*replay.started)) : Json();
    for (const Rule& rule : later_rules)
        info[std::string(rule.name)] = rule_json(rule, board.rules);
    return info;
}

}  // namespace sweeper::formats
