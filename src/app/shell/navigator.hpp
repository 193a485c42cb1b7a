#pragma once

#include <future>
#include <memory>
#include <variant>

#include "base/dates.hpp"
#include "coach/journey/puzzle.hpp"
#include "coach/review/hard_spots.hpp"
#include "session/records/game_store.hpp"
#include "store/profile/settings.hpp"

namespace sweeper::store {
class GameFile;
}

namespace sweeper::app {

// Where a screen can send the player.
namespace to {

struct Home {};
struct Codes {};

struct NewGame {
    std::optional<std::pair<play::Style, Rules>> draft;  // without one, that of the game
};

struct Help {};
struct Unfinished {
    std::vector<session::UnfinishedGame> games;
};
struct BadFile {
    std::string cause;
};

struct Records {
    // As they were a moment ago, to show until the history has been read again. It may be null.
    std::shared_ptr<const session::Catalogue> earlier;
};
struct Import {
    std::vector<platform::Path> paths;  // to begin with at once
};
struct Players {};
struct Backup {
    platform::Path to_restore;  // may be empty
};
// One of a list. `then` runs once the list has closed.
struct Pick {
    std::string title;
    std::vector<std::string> options;
    int chosen = 0;
    std::function<void(int)> then;
};
// Any of a list, in any order.
struct Arrange {
    struct Option {
        std::string name;
        std::string label;
    };
    std::string title;
    std::vector<Option> options;
    std::vector<std::string> store::Settings::*names;
};
struct Measures {
    play::Metrics metrics;
    play::Recording recording;
};

struct Analysis {
    std::optional<solver::Position> position;  // without one, the last, or an empty board
    std::optional<int> lives;                  // for playing it out; without them, the game's
    std::optional<int> cell;                   // to choose
};
// Its mines have been laid, and its board is one for ZiNi.
struct FewestClicks {
    play::Recording recording;
};

struct Viewer {
    formats::Replay replay;
    bool at_first_guess = false;  // with the review open
};
struct GameSet {
    std::shared_ptr<const store::GameFile> file;
};
struct Export {
    formats::Replay replay;
    std::optional<Board> shown;  // for a picture; without it, the board at the end
};
struct Rivals {
    formats::Replay replay;
};
// Both have the same mines.
struct Comparison {
    formats::Replay own;
    formats::Replay rival;
};
struct HardSpots {
    Board at_end;
    Work<coach::BoardLogic> study;
};
struct Watch {};

struct Learn {};
struct Lesson {};
struct Drills {
    std::optional<coach::Pattern> only;  // without one, they are mixed by what the player needs
};

struct Journey {
    std::optional<coach::Chapter> chapter;  // without one, that of the next puzzle
};

struct Idea {
    coach::Chapter chapter;
    std::function<void()> then;  // once it has been shown, in place of going back
};

struct Calendar {
    std::optional<Day> day;
};

struct Badges {};

struct Settings {};
struct Keys {};

}  // namespace to

using Destination =
    std::variant<to::Home, to::Codes, to::NewGame, to::Help, to::Unfinished, to::BadFile,
                 to::Records, to::Import, to::Players, to::Backup, to::Pick, to::Arrange,
                 to::Rivals, to::Comparison, to::Measures, to::Analysis, to::FewestClicks,
                 to::Viewer, to::GameSet, to::Export, to::HardSpots, to::Watch, to::Learn,
                 to::Lesson, to::Drills, to::Journey, to::Idea, to::Calendar, to::Badges,
                 to::Settings, to::Keys>;

// Opens and closes screens, so that none has to know another or what that one needs.
class Navigator {
public:
    virtual ~Navigator() = default;

    // Over whatever is on screen.
    virtual void open(Destination destination) = 0;

    virtual void close() = 0;

    // Closes every screen over the player's game.
    virtual void show_game() = 0;

    virtual void switch_full_screen() = 0;
    virtual void quit() = 0;
};

}  // namespace sweeper::app
