#include <algorithm>
#include <cstdio>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/options/output.hpp"
#include "cli/options/values.hpp"
#include "formats/boards/text_position.hpp"
#include "formats/json/json.hpp"
#include "solver/bot/best_move.hpp"
#include "solver/bot/ranked_moves.hpp"
#include "solver/count/analysis.hpp"
#include "store/files/position_file.hpp"

namespace sweeper::cli {
namespace {

struct SolveOptions {
    std::string file;
    options::Typed grid;
    options::Typed moves;
    options::Typed effort;
    bool trust_flags = false;
    bool brief = false;
    bool no_best = false;
    bool json = false;
};

// The options, once they have been checked.
struct Asked {
    const SolveOptions& chosen;
    GridKind kind = options::grid_kind(chosen.grid);
    int moves = chosen.moves ? options::number("--moves", *chosen.moves, 1, max_side* max_side) : 0;
    solver::Effort effort = options::effort(chosen.effort);
};

formats::Json moves_json(const std::vector<solver::RankedMove>& moves, Grid grid) {
    formats::Json list = formats::Json::array();
    for (const solver::RankedMove& move : moves) {
        list.push_back(
            {{"cell", formats::cell_json(grid.point(move.cell))},
             {"safety", move.safety},
             {"win", move.win_chance ? formats::Json(*move.win_chance) : formats::Json()},
             {"exact", move.exact}});
    }
    return list;
}

formats::Json probability_rows(const solver::Position& position, const solver::Analysis& analysis) {
    formats::Json rows = formats::Json::array();
    for (int index = 0; index < position.grid.cells(); ++index) {
        if (index % position.grid.width == 0) rows.push_back(formats::Json::array());
        const Cell cell = position.cells[index];
        rows.back().push_back(is_open_and_safe(cell) || cell == Cell::hole
                                  ? formats::Json()
                                  : formats::Json(analysis.probabilities[index]));
    }
    return rows;
}

formats::Json solution(solver::Position position, const Asked& asked) {
    const SolveOptions& chosen = asked.chosen;
    std::vector<int> mines;
    if (chosen.trust_flags) mines = position.trust_flags();
    const solver::Analysis analysis = solver::analyse(position);
    if (!analysis.possible) {
        throw Error({mines.empty() ? "position.impossible" : "position.impossible_flags"});
    }
    mines.insert(mines.end(), analysis.mines.begin(), analysis.mines.end());
    std::sort(mines.begin(), mines.end());

    formats::Json line{{"exact", analysis.exact},
                       {"safe", formats::cells_json(analysis.safe, position.grid)},
                       {"mines", formats::cells_json(mines, position.grid)}};
    std::vector<solver::RankedMove> moves;
    if (asked.moves > 0) moves = rank_moves(position, asked.moves, asked.effort);
    if (!chosen.no_best) {
        const std::optional<int> best =
            moves.empty() ? best_move(position, analysis, asked.effort) : moves.front().cell;
        line["best"] = best ? formats::cell_json(position.grid.point(*best)) : formats::Json();
    }
    if (asked.moves > 0) line["moves"] = moves_json(moves, position.grid);
    if (!chosen.brief) line["probabilities"] = probability_rows(position, analysis);
    return line;
}

// Reads standard input by lines, and never waits for a byte past the end of one. The format is
// ASCII, so dropping zero bytes and byte order marks is all that UTF-16 needs.
class PositionLines {
public:
    std::optional<std::string> next() {
        // Even with spaces between its cells, no row comes near this.
        constexpr std::size_t longest = 1 << 16;
        std::string line;
        for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
            if (byte == 0 || byte >= 0xFE) continue;
            const bool ends_pair = after_return_ && byte == '\n';
            after_return_ = byte == '\r';
            if (ends_pair) continue;
            if (byte == '\n' || byte == '\r') return line;
            if (line.size() < longest) line += static_cast<char>(byte);
        }
        if (line.empty()) return {};
        return line;
    }

private:
    bool after_return_ = false;
};

void answer_positions(formats::PositionReader& reader, const Asked& asked,
                      const language::Strings& strings) {
    while (std::optional<formats::PositionReader::Result> result = reader.take()) {
        try {
            if (const auto* error = std::get_if<Error>(&*result)) throw Error(*error);
            options::print_line(solution(std::get<solver::Position>(std::move(*result)), asked));
        } catch (const Error& error) {
            options::print_line({{"error", strings.explain(error)}});
        }
    }
}

void solve_stream(const Asked& asked, const language::Strings& strings) {
    formats::PositionReader reader(asked.kind);
    PositionLines lines;
    while (const std::optional<std::string> line = lines.next()) {
        reader.add_line(*line);
        answer_positions(reader, asked, strings);
    }
    reader.finish();
    answer_positions(reader, asked, strings);
}

void solve_file(const Asked& asked) try {
    options::print_line(
        solution(store::load_position(platform::to_path(asked.chosen.file), asked.kind), asked));
} catch (const Error& error) {
    throw error.in_file(asked.chosen.file);
}

}  // namespace

void add_solve(options::Command& program) {
    const auto chosen = std::make_shared<SolveOptions>();
    options::Command command = program.subcommand("solve", "command.solve");
    command.argument("FILE", "option.solve_file", chosen->file);
    command.option("--grid", "GRID", "option.grid", chosen->grid);
    command.option("--moves", "N", "option.solve_moves", chosen->moves);
    command.option("--effort", "EFFORT", "option.effort", chosen->effort);
    command.flag("--trust-flags", "option.solve_trust_flags", chosen->trust_flags);
    command.flag("--brief", "option.solve_brief", chosen->brief);
    command.flag("--no-best", "option.solve_no_best", chosen->no_best);
    command.flag("--json", "option.replay_json", chosen->json);
    command.on_run([chosen](const options::Context& context) {
        const Asked asked{*chosen};
        if (chosen->file == "-") {
            solve_stream(asked, context.strings);
        } else {
            solve_file(asked);
        }
        return 0;
    });
}

}  // namespace sweeper::cli
