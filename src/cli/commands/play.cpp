#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/options/game_options.hpp"
#include "cli/options/output.hpp"
#include "cli/terminal/coach_text.hpp"
#include "cli/terminal/terminal_game.hpp"
#include "formats/json/state_json.hpp"

namespace sweeper::cli {
namespace {

struct PlayOptions {
    options::GameOptions game;
    bool json = false;
};

void print_state(const TypedGame& game, const Reply& reply, const language::Strings& strings) {
    const Board& board = game.round().board();
    const play::Setup& setup = game.round().setup();
    formats::Json state = formats::state_json(board, game.elapsed());
    if (setup.start && !setup.retry && board.state == State::ready) {
        state["start"] = formats::cell_json(*setup.start);
    }
    if (reply.error) state["error"] = strings(*reply.error);
    if (reply.notice) state["notice"] = strings(*reply.notice);
    if (reply.hint) state["hint"] = hint_json(*reply.hint, board.grid(), strings);
    options::print_line(state);
}

void play_for_program(play::Setup setup, const language::Strings& strings) {
    session::Session unsaved(std::move(setup), {}, nullptr);
    TypedGame game(unsaved);
    print_state(game, {}, strings);
    while (const std::optional<std::string> line = read_line(std::cin)) {
        const Reply reply = game.obey(*line);
        print_state(game, reply, strings);
        if (reply.quit) return;
    }
}

}  // namespace

void add_play(options::Command& program) {
    const auto chosen = std::make_shared<PlayOptions>();
    options::Command command = program.subcommand("play", "command.play");
    chosen->game.add_all_to(command);
    command.flag("--json", "option.play_json", chosen->json);
    command.on_run([chosen](const options::Context& context) {
        play::Setup setup = chosen->game.resolve();
        if (chosen->json) {
            play_for_program(std::move(setup), context.strings);
        } else {
            TerminalGame(std::move(setup), context.strings, context.data_folder).run();
        }
        return 0;
    });
}

}  // namespace sweeper::cli
