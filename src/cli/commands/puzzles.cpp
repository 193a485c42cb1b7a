#include <nlohmann/json.hpp>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/options/output.hpp"
#include "formats/journey/journey.hpp"
#include "formats/json/json.hpp"
#include "session/describe.hpp"

namespace sweeper::cli {

void add_puzzles(options::Command& program) {
    const auto json = std::make_shared<bool>();
    options::Command command = program.subcommand("puzzles", "command.puzzles");
    command.flag("--json", "option.replay_json", *json);

    command.on_run([json](const options::Context& context) {
        for (const coach::Puzzle& puzzle : formats::journey()) {
            const Grid grid = puzzle.layout.grid();
            options::print_line({{"id", puzzle.id},
                                 {"name", session::puzzle_name(puzzle.id, context.strings)},
                                 {"chapter", name_of(puzzle.chapter)},
                                 {"grid", name_of(grid.kind)},
                                 {"layout", formats::rows_of(puzzle.layout)},
                                 {"given", formats::cells_json(puzzle.given, grid)}});
        }
        return 0;
    });
}

}  // namespace sweeper::cli
