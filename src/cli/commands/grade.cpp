#include <nlohmann/json.hpp>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/options/output.hpp"
#include "cli/options/values.hpp"
#include "cli/terminal/coach_text.hpp"
#include "play/round.hpp"
#include "store/files/game_file.hpp"

namespace sweeper::cli {
namespace {

struct GradeOptions {
    std::string file;
    options::Typed grid;
    options::Typed start;
    bool json = false;
};

void grade(const GradeOptions& chosen, const language::Strings& strings) {
    const GridKind kind = options::grid_kind(chosen.grid);
    const store::GameFile file(platform::to_path(chosen.file));
    const play::Round fresh(chosen.grid ? file.board(kind) : file.board());

    std::optional<Point> start = fresh.setup().start;
    if (file.holds_replays()) start = played_out(file.replay(0).recording).first_click();
    if (chosen.start) start = options::cell("--start", *chosen.start, fresh.board());
    if (!start) throw options::UsageError({"usage.needs_start"});
    const Layout& layout = fresh.layout().value();
    if (layout.is_mine(layout.grid().index(*start)))
        throw Error({"logic.start_is_mine"}).in_file(chosen.file);

    Progress unwatched;
    formats::Json line{{"start", formats::cell_json(*start)}};
    line.update(logic_json(coach::study_board(layout, *start, unwatched), strings));
    options::print_line(line);
}

}  // namespace

void add_grade(options::Command& program) {
    const auto chosen = std::make_shared<GradeOptions>();
    options::Command command = program.subcommand("grade", "command.grade");
    command.argument("FILE", "option.grade_file", chosen->file);
    command.option("--grid", "GRID", "option.grid", chosen->grid);
    command.option("--start", "X,Y", "option.grade_start", chosen->start);
    command.flag("--json", "option.replay_json", chosen->json);
    command.on_run([chosen](const options::Context& context) {
        grade(*chosen, context.strings);
        return 0;
    });
}

}  // namespace sweeper::cli
