#include "app/shell/app.hpp"
#include "options/game_options.hpp"

int main(int argc, char** argv) {
    using namespace sweeper;
    options::GameOptions game;
    bool trace = false;

    const auto run = [&](const options::Context& context) {
        const bool has_options = game != options::GameOptions{};
        app::App(context, has_options ? std::optional(game.resolve()) : std::nullopt, trace).run();
        return 0;
    };
    const auto define = [&](options::Command& program) {
        game.add_all_to(program);
        program.flag("--trace", "option.trace", trace);
        program.optional_argument("FILE", "option.file", game.board);
        program.on_run(run);
    };
    return options::run_program("minesweeper", "command.window", argc, argv, define);
}
