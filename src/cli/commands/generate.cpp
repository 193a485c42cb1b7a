#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/options/game_options.hpp"
#include "cli/options/output.hpp"
#include "cli/options/values.hpp"
#include "dealer/ruling.hpp"
#include "formats/json/json.hpp"
#include "session/describe.hpp"

namespace sweeper::cli {
namespace {

constexpr int most_boards = 1'000'000'000;

struct GenerateOptions {
    options::GameOptions game;
    options::Typed start;
    options::Typed count;
    bool json = false;
};

formats::Json mine_rows(const Layout& layout) {
    const Grid grid = layout.grid();
    formats::Json rows = formats::Json::array();
    std::string row(grid.width, ' ');
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) row[x] = layout.symbol(grid.index({x, y}));
        rows.push_back(row);
    }
    return rows;
}

// The seed is a string because many JSON readers round numbers above 2^53.
void print_dealt_board(const Game& game, Point start, Seed seed, const language::Strings& strings) {
    Progress progress;
    const dealer::Ruling ruling = dealer::rule(game, {Action::open, start}, seed, progress);
    if (!ruling.layout) throw Error(session::describe_no_board(game.rules(), ruling.nearest_grade));
    formats::Json line{{"seed", std::to_string(seed)},
                       {"start", formats::cell_json(start)},
                       {"board", mine_rows(*ruling.layout)}};
    if (ruling.kind == dealer::RulingKind::no_room_for_opening) {
        line["notice"] = strings("ruling.no_room_for_opening");
    }
    options::print_line(line);
}

void generate(const GenerateOptions& chosen, const language::Strings& strings) {
    const play::Setup setup = chosen.game.resolve();
    const Game game(setup.rules);
    const Point start = chosen.start ? options::cell("--start", *chosen.start, game.board())
                                     : game.board().cell_nearest(setup.rules.grid.centre());
    const int count = chosen.count ? options::number("--count", *chosen.count, 1, most_boards) : 1;

    Seed seed = setup.seed;
    for (int board = 0; board < count; ++board, seed = next_seed(seed)) {
        print_dealt_board(game, start, seed, strings);
    }
}

}  // namespace

void add_generate(options::Command& program) {
    const auto chosen = std::make_shared<GenerateOptions>();
    options::Command command = program.subcommand("generate", "command.generate");
    chosen->game.add_dealing_to(command);
    command.option("--start", "X,Y", "option.generate_start", chosen->start);
    command.option("--count", "N", "option.generate_count", chosen->count);
    command.flag("--json", "option.replay_json", chosen->json);
    command.on_run([chosen](const options::Context& context) {
        generate(*chosen, context.strings);
        return 0;
    });
}

}  // namespace sweeper::cli
