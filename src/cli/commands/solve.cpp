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
#include "solver/count/analysis.hpp"
#include "store/files/position_file.hpp"

namespace sweeper::cli {
namespace {

struct SolveOptions {
    std::string file;
    options::Typed grid;
    bool trust_flags = false;
    bool brief = false;
    bool no_best = false;
    bool json = false;
};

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

// Makes facts of the flags, and returns where they were.
std::vector<int> turn_flags_into_mines(solver::Position& position) {
    std::vector<int> flags;
    for (int index = 0; index < position.grid.cells(); ++index) {
        if (position.cells[index] != Cell::flag) continue;
        position.cells[index] = Cell::exploded;
        flags.push_back(index);
    }
    return flags;
}

formats::Json solution(solver::Position position, const SolveOptions& chosen) {
    std::vector<int> mines;
    if (chosen.trust_flags) mines = turn_flags_into_mines(position);
    const solver::Analysis analysis = solver::analyse(position);
    if (!analysis.possible) {
        throw Error({mines.empty() ? "position.impossible" : "position.impossible_flags"});
    }
    mines.insert(mines.end(), analysis.mines.begin(), analysis.mines.end());
    std::sort(mines.begin(), mines.end());

    formats::Json line{{"exact", analysis.exact},
                       {"safe", formats::cells_json(analysis.safe, position.grid)},
                       {"mines", formats::cells_json(mines, position.grid)}};
    if (!chosen.no_best) {
        const std::optional<int> best =
            analysis.safe.empty() ? solver::best_move(position) : analysis.safe.front();
        line["best"] = best ? formats::cell_json(position.grid.point(*best)) : formats::Json();
    }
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

void answer_positions(formats::PositionReader& reader, const SolveOptions& chosen,
                      const language::Strings& strings) {
    while (std::optional<formats::PositionReader::Result> result = reader.take()) {
        try {
            if (const auto* error = std::get_if<Error>(&*result)) throw Error(*error);
            options::print_line(solution(std::get<solver::Position>(std::move(*result)), chosen));
        } catch (const Error& error) {
            options::print_line({{"error", strings.explain(error)}});
        }
    }
}

void solve_stream(const SolveOptions& chosen, GridKind kind, const language::Strings& strings) {
    formats::PositionReader reader(kind);
    PositionLines lines;
    while (const std::optional<std::string> line = lines.next()) {
        reader.add_line(*line);
        answer_positions(reader, chosen, strings);
    }
    reader.finish();
    answer_positions(reader, chosen, strings);
}

void solve_file(const SolveOptions& chosen, GridKind kind) try {
    options::print_line(
        solution(store::load_position(platform::to_path(chosen.file), kind), chosen));
} catch (const Error& error) {
    throw error.in_file(chosen.file);
}

}  // namespace

void add_solve(options::Command& program) {
    const auto chosen = std::make_shared<SolveOptions>();
    options::Command command = program.subcommand("solve", "command.solve");
    command.argument("FILE", "option.solve_file", chosen->file);
    command.option("--grid", "GRID", "option.grid", chosen->grid);
    command.flag("--trust-flags", "option.solve_trust_flags", chosen->trust_flags);
    command.flag("--brief", "option.solve_brief", chosen->brief);
    command.flag("--no-best", "option.solve_no_best", chosen->no_best);
    command.flag("--json", "option.replay_json", chosen->json);
    command.on_run([chosen](const options::Context& context) {
        const GridKind kind = options::grid_kind(chosen->grid);
        if (chosen->file == "-") {
            solve_stream(*chosen, kind, context.strings);
        } else {
            solve_file(*chosen, kind);
        }
        return 0;
    });
}

}  // namespace sweeper::cli
