#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>

#include "base/text/encoding.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/game_in_file.hpp"
#include "cli/options/output.hpp"
#include "formats/community/warnings.hpp"
#include "formats/json/replay_json.hpp"
#include "play/measures/fewest_clicks.hpp"
#include "session/records/ended_game.hpp"

namespace sweeper::cli {
namespace {

void print_replay_info(const GameInFile& game, const language::Strings& strings) {
    const formats::Replay replay = game.replay_or_board();
    const play::Round end = played_out(replay.recording);
    const std::vector<Message> warnings = warnings_about(replay, end.board().state);
    game.warn(warnings, strings);
    formats::Json line{{"file", text::printable(game.file.name())}};
    line.update(replay_json(replay, end));
    const auto fewest = end.layout() ? play::fewest_clicks(*end.layout()) : std::nullopt;
    line["fewest_clicks"] = fewest ? formats::Json(fewest->size()) : formats::Json();
    game.describe_in(line, warnings, strings);
    options::print_line(line);
}

// A bad file does not stop the rest.
int print_replay_infos(const std::vector<std::string>& files, const language::Strings& strings) {
    const auto print = [&](const GameInFile& game) { print_replay_info(game, strings); };
    int status = 0;
    for (const std::string& name : files) {
        try {
            const store::GameFile file(platform::to_path(name), name);
            status = std::max(status, for_each_game(file, {}, strings, print));
        } catch (const Error& error) {
            complain(strings.explain(error));
            status = 1;
        }
    }
    return status;
}

// "out-07.evf" for the seventh of twelve, so that the names sort as the games do.
platform::Path numbered_path(platform::Path path, const GameInFile& game) {
    const std::size_t digits = std::to_string(game.file.games()).size();
    return path.replace_filename(
        platform::to_path(fmt::format("{}-{:0{}}{}", platform::to_utf8(path.stem()), game.index + 1,
                                      digits, platform::to_utf8(path.extension()))));
}

struct ConvertOptions {
    std::string in;
    std::string out;
    options::Typed game;
};

int convert_replays(const ConvertOptions& chosen, const language::Strings& strings) {
    const store::GameFile file(platform::to_path(chosen.in));
    const platform::Path out = platform::to_path(chosen.out);
    const bool several = file.games() > 1 && !chosen.game;
    return for_each_game(file, chosen.game, strings, [&](const GameInFile& game) {
        const formats::Replay replay = game.replay_or_board();
        game.warn(warnings_about(replay), strings);
        const platform::Path path = several ? numbered_path(out, game) : out;
        session::export_replay(path, replay);
        if (several) std::cout << text::printable(platform::to_utf8(path)) << '\n';
    });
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
    const auto chosen = std::make_shared<ConvertOptions>();
    options::Command command = group.subcommand("convert", "command.replay_convert");
    command.argument("IN", "option.convert_in", chosen->in);
    command.argument("OUT", "option.convert_out", chosen->out);
    command.option("--game", "N", "option.game", chosen->game);
    command.on_run([chosen](const options::Context& context) {
        return convert_replays(*chosen, context.strings);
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
