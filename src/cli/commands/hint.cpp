#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/options/output.hpp"
#include "cli/options/values.hpp"
#include "cli/terminal/coach_text.hpp"
#include "solver/count/analysis.hpp"
#include "store/files/position_file.hpp"

namespace sweeper::cli {

void add_hint(options::Command& program) {
    struct Chosen {
        std::string file;
        options::Typed grid;
        bool json = false;
    };
    const auto chosen = std::make_shared<Chosen>();
    options::Command command = program.subcommand("hint", "command.hint");
    command.argument("FILE", "option.hint_file", chosen->file);
    command.option("--grid", "GRID", "option.grid", chosen->grid);
    command.flag("--json", "option.replay_json", chosen->json);
    command.on_run([chosen](const options::Context& context) {
        const solver::Position position =
            store::load_position(platform::to_path(chosen->file), options::grid_kind(chosen->grid));
        const std::optional<coach::Hint> hint = coach::find_hint(position);
        if (!hint) {
            const bool possible = solver::analyse(position).possible;
            throw Error({possible ? "hint.nothing_left" : "position.impossible"})
                .in_file(chosen->file);
        }
        options::print_line(hint_json(*hint, position.grid, context.strings));
        return 0;
    });
}

}  // namespace sweeper::cli
