#pragma once

#include "cli/options/command_line.hpp"
#include "formats/json/json.hpp"
#include "store/files/game_file.hpp"

// What the commands that read replays share.
namespace sweeper::cli {

struct GameInFile {
    const store::GameFile& file;
    int index;

    std::string name() const { return file.name_of(index); }

    // A board counts as a game that nobody has begun.
    formats::Replay replay_or_board() const;

    // Prints them to standard error.
    void warn(const std::vector<Message>& warnings, const language::Strings& strings) const;

    // Adds `game` and `games` in a set, and `warnings` if there are any.
    void describe_in(formats::Json& line, const std::vector<Message>& warnings,
                     const language::Strings& strings) const;
};

// Visits the game that --game names, or else every one. An Error is printed and stops no other
// game. Returns the exit status.
int for_each_game(const store::GameFile& file, const options::Typed& chosen,
                  const language::Strings& strings,
                  const std::function<void(const GameInFile&)>& visit);

// One line on standard error, after the program's name.
void complain(const std::string& line);

}  // namespace sweeper::cli
