#include "store/files/game_file.hpp"

#include "base/bytes.hpp"
#include "base/text/scan.hpp"
#include "formats/boards/any_board.hpp"
#include "formats/boards/chosen_board.hpp"
#include "formats/boards/mbf.hpp"
#include "formats/community/evf.hpp"
#include "formats/community/evfs.hpp"
#include "store/files/naming_file.hpp"
#include "store/files/replay_file.hpp"

namespace sweeper::store {

GameFile::GameFile(const platform::Path& path, std::string name)
    : name_(std::move(name)), extension_(text::lowercase(platform::to_utf8(path.extension()))) {
    naming_file(name_, [&] {
        // That is also twice the largest board, written in UTF-16 with a space between cells.
        bytes_ = platform::read_file(path, replay_limit_mib);
        if (formats::is_replay_set(extension_, bytes_)) set_ = formats::split_evfs(bytes_);
    });
}

bool GameFile::holds_replays() const {
    if (is_set() || formats::is_replay_extension(extension_)) return true;
    // The oldest MVF files begin as an MBF board does.
    return !formats::is_mbf(bytes_) && !formats::recognise_replay(bytes_).empty();
}

std::string GameFile::name_of(int game) const {
    if (!is_set()) return name_;
    return name_ + " (" + std::to_string(game + 1) + '/' + std::to_string(games()) + ')';
}

formats::Replay GameFile::replay(int game) const {
    if (is_set()) {
        return naming_file(name_of(game), [&] {
            const std::optional<std::string_view> evf = set_.at(game);
            if (!evf) ByteReader::fail_as_cut();
            return formats::read_evf(*evf);
        });
    }
    try {
        return formats::read_replay(extension_, bytes_);
    } catch (const Error& error) {
        // A damaged file under another extension is at least named for what it is.
        const std::string format(formats::recognise_replay(bytes_));
        const bool mislabelled = !format.empty() && extension_ != '.' + text::lowercase(format);
        throw error.in_file(mislabelled ? name_ + " (" + format + ')' : name_);
    }
}

formats::Replay GameFile::only_replay() const {
    if (games() > 1) throw Error({"replay.several_games", {{"count", games()}}}).in_file(name_);
    return replay(0);
}

play::Setup GameFile::board(GridKind kind) const {
    play::Setup board = read_board(kind);
    if (board.rules.grid.kind == kind) return board;
    throw Error(
        {"board.other_grid",
         {{"found", sweeper::name_of(board.rules.grid.kind)}, {"wanted", sweeper::name_of(kind)}}})
        .in_file(name_);
}

std::optional<solver::Position> GameFile::unsolved_position(GridKind kind) const {
    return naming_file(name_, [&] { return formats::read_unsolved_position(bytes_, kind); });
}

play::Setup GameFile::read_board(GridKind kind) const {
    if (holds_replays()) {
        const play::Recording game = only_replay().recording;
        return naming_file(name_,
                           [&] { return formats::chosen_board(formats::final_layout(game)); });
    }
    return naming_file(name_, [&] {
        Progress unwatched;
        return formats::is_mbf_extension(extension_)
                   ? formats::chosen_board(formats::read_mbf(bytes_))
                   : formats::read_board_file(bytes_, unwatched, kind);
    });
}

bool is_replay_file(const platform::Path& path) {
    if (formats::is_replay_extension(platform::to_utf8(path.extension()))) return true;
    std::error_code error;
    // Anything but a regular file has no size, and gives the largest number.
    if (std::filesystem::file_size(path, error) > std::uintmax_t{replay_limit_mib} << 20)
        return false;
    try {
        return GameFile(path).holds_replays();
    } catch (const Error&) {
        return false;
    }
}

}  // namespace sweeper::store
