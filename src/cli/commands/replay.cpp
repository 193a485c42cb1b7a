#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/output.hpp"
#include "formats/json/replay_json.hpp"
#include "session/records/ended_game.hpp"
#include "store/files/board_file.hpp"
#include "store/files/replay_file.hpp"

namespace sweeper::cli {
namespace {

// A board counts as a game that nobody has begun.
formats::Replay load_replay_or_board(const std::string& file) {
    const platform::Path path = platform::to_path(file);
    if (!store::is_mbf_name(path) && !text::lowercase(file).ends_with(".txt")) {
        return store::load_replay(path);
    }
    const Layout layout = store::load_board(path);
    return {{{.rules = {.grid = layout.grid(), .mines = layout.mines()},
              .source = play::Source::chosen_board,
              .layout = layout}}};
}

// A bad file does not stop the rest.
int print_replay_infos(const std::vector<std::string>& files, const language::Strings& strings) {
    int status = 0;
    for (const std::string& file : files) {
        try {
            formats::Json line{{"file", text::printable(file)}};
            line.update(formats::replay_json(load_replay_or_board(file)));
            options::print_line(line);
        } catch (const Error& error) {
            std::cerr << "minesweeper-cli: " << strings.explain(error) << '\n';
            status = 1;
        }
    }
    return status;
}

void add_replay_info(options::Command& group) {
    struct Chosen {
        std::vector<std::string> files;
        bool json = false;
    };
    const auto chosen = std::make_shared<Chosen>();
    options::Command command = group.subcommand("info", "command.replay_info");
    command.paths("FILE", "option.replay_files", chosen->files);
    command.flag("--json", "option.replay_json", chosen->json);
    command.on_run([chosen](const options::Context& context) {
        return print_replay_infos(chosen->files, context.strings);
    });
}

void add_replay_convert(options::Command& group) {
    struct Chosen {
        std::string in;
        std::string out;
    };
    const auto chosen = std::make_shared<Chosen>();
    options::Command command = group.subcommand("convert", "command.replay_convert");
    command.argument("IN", "option.convert_in", chosen->in);
    command.argument("OUT", "option.convert_out", chosen->out);
    command.on_run([chosen](const options::Context&) {
        session::export_replay(platform::to_path(chosen->out), load_replay_or_board(chosen->in));
        return 0;
    });
}

}  // namespace

void add_replay(options::Command& program) {
    options::Command group = program.subcommand("replay", "command.replay");
    add_replay_info(group);
    add_replay_convert(group);
    add_replay_import(group);
}

}  // namespace sweeper::cli
