#include "app/screens/replay_screen.hpp"
#include "app/shell/app.hpp"
#include "formats/replay_file.hpp"
#include "options/game_options.hpp"

int main(int argc, char** argv) {
    using namespace sweeper;
    options::GameOptions game;
    options::Typed file;
    bool trace = false;

    const auto run = [&](const options::Context& context) {
        // A bad file is reported before any window opens.
        std::optional<formats::Replay> replay;
        if (file && formats::is_replay_name(platform::to_path(*file))) {
            replay = formats::load_replay(platform::to_path(*file));
        } else if (file) {
            game.take_board_file(*file);
        }
        const bool has_options = game != options::GameOptions{};
        app::App window(context, has_options ? std::optional(game.resolve()) : std::nullopt, trace);
        if (replay) app::open_replay(window.services(), std::move(*replay));
        if (!replay && !has_options) window.services().resume_latest();
        window.run();
        return 0;
    };
    const auto define = [&](options::Command& program) {
        game.add_all_to(program);
        program.flag("--trace", "option.trace", trace);
        program.optional_argument("FILE", "option.file", file);
        program.on_run(run);
    };
    return options::run_program("minesweeper", "command.window", argc, argv, define);
}
