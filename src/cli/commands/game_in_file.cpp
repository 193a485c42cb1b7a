#include "cli/commands/game_in_file.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/options/values.hpp"

namespace sweeper::cli {

formats::Replay GameInFile::replay_or_board() const {
    return file.holds_replays() ? file.replay(index) : formats::Replay{{file.board()}};
}

void GameInFile::warn(const std::vector<Message>& warnings,
                      const language::Strings& strings) const {
    for (const Message& warning : warnings)
        complain(strings.explain(Error(warning).in_file(name())));
}

void GameInFile::describe_in(formats::Json& line, const std::vector<Message>& warnings,
                             const language::Strings& strings) const {
    if (file.is_set()) {
        line["game"] = index + 1;
        line["games"] = file.games();
    }
    for (const Message& warning : warnings) line["warnings"].push_back(strings(warning));
}

int for_each_game(const store::GameFile& file, const options::Typed& chosen,
                  const language::Strings& strings,
                  const std::function<void(const GameInFile&)>& visit) {
    const int first = chosen ? options::number("--game", *chosen, 1, file.games()) - 1 : 0;
    const int end = chosen ? first + 1 : file.games();
    int status = 0;
    for (int index = first; index < end; ++index) {
        try {
            visit({file, index});
        } catch (const Error& error) {
            complain(strings.explain(error));
            status = 1;
        }
    }
    return status;
}

void complain(const std::string& line) {
    std::cerr << "minesweeper-cli: " << line << '\n';
}

}  // namespace sweeper::cli
