#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "formats/board_file.hpp"
#include "formats/replay_file.hpp"
#include "formats/replay_json.hpp"
#include "text/encoding.hpp"
#include "text/scan.hpp"

namespace sweeper::cli {
namespace {

// A board counts as a game that nobody has begun.
formats::Replay load_replay_or_board(const std::string& file) {
    const platform::Path path = platform::to_path(file);
    if (!formats::is_mbf_name(path) && !text::lowercase(file).ends_with(".txt")) {
        return formats::load_replay(path);
    }
    const Layout layout = formats::load_board(path);
    return {{{.rules = {.grid = layout.grid(), .mines = layout.mines()},
              .source = play::Source::chosen_board,
              .layout = layout}}};
}

// A bad file does not stop the rest.
int print_replay_infos(const std::vector<std::string>& files, const text::Strings& strings) {
    int status = 0;
    for (const std::string& file : files) {
        try {
            formats::Json line{{"file", text::printable(file)}};
            line.update(formats::replay_json(load_replay_or_board(file)));
            formats::print_line(line);
        } catch (const text::Error& error) {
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
        formats::save_replay(platform::to_path(chosen->out), load_replay_or_board(chosen->in));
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
