#include <memory>
#include <nlohmann/json.hpp>

#include "cli/coach_text.hpp"
#include "cli/commands.hpp"
#include "formats/position_file.hpp"
#include "solver/analysis.hpp"

namespace sweeper::cli {

void add_hint(options::Command& program) {
    struct Chosen {
        std::string file;
        bool json = false;
    };
    const auto chosen = std::make_shared<Chosen>();
    options::Command command = program.subcommand("hint", "command.hint");
    command.argument("FILE", "option.hint_file", chosen->file);
    command.flag("--json", "option.replay_json", chosen->json);
    command.on_run([chosen](const options::Context& context) {
        const solver::Position position = formats::load_position(platform::to_path(chosen->file));
        const std::optional<coach::Hint> hint = coach::find_hint(position);
        if (!hint) {
            const bool possible = solver::analyse(position).possible;
            throw text::Error({possible ? "hint.nothing_left" : "position.impossible"})
                .in_file(chosen->file);
        }
        formats::print_line(hint_json(*hint, position.grid, context.strings));
        return 0;
    });
}

}  // namespace sweeper::cli
