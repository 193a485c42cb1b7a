#pragma once

#include "formats/native/replay.hpp"
#include "platform/files.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::store {

// A file that a player names: a replay, a set of replays or a board, whatever its extension. A game
// is read only when it is asked for, so a bad one spoils no other. Any Error names the file.
class GameFile {
public:
    explicit GameFile(const platform::Path& path) : GameFile(path, platform::to_utf8(path)) {}
    // `name` stands for the file in messages.
    GameFile(const platform::Path& path, std::string name);

    // The games of a set are views of its bytes.
    GameFile(const GameFile&) = delete;
    GameFile& operator=(const GameFile&) = delete;

    // If not, it can only be a board.
    bool holds_replays() const;
    bool is_set() const { return !set_.empty(); }
    int games() const { return is_set() ? static_cast<int>(set_.size()) : 1; }

    const std::string& name() const { return name_; }
    // "sitting.evfs (2/5)" in a set. Games are counted from 0.
    std::string name_of(int game) const;

    formats::Replay replay(int game) const;

    // These two refuse a set of several games. A replay's board is its mines as they last lay.
    formats::Replay only_replay() const;
    play::Setup board() const { return read_board(GridKind::square); }
    // Rows of text are laid on this grid. Any other form has to be of it already.
    play::Setup board(GridKind kind) const;
    // A `.mine` position that is no board.
    std::optional<solver::Position> unsolved_position(GridKind kind) const;

private:
    play::Setup read_board(GridKind kind) const;

    std::string name_;
    std::string extension_;
    std::string bytes_;
    std::vector<std::optional<std::string_view>> set_;
};

// By its extension, or else by its content. It throws nothing, and reads no pipe or device.
bool is_replay_file(const platform::Path& path);

}  // namespace sweeper::store
