#include "store/files/board_file.hpp"

#include "base/message.hpp"
#include "formats/boards/mbf.hpp"
#include "formats/boards/text_board.hpp"
#include "formats/native/refusals.hpp"
#include "store/files/replay_file.hpp"

namespace sweeper::store {

Layout load_board(const platform::Path& path) {
    // Twice the largest board written in UTF-16 with a space between cells.
    constexpr int limit_mib = 32;
    try {
        if (is_replay_name(path)) return formats::final_layout(load_replay(path).recording);
        const std::string bytes = platform::read_file(path, limit_mib);
        Layout layout =
            is_mbf_name(path) ? formats::read_mbf(bytes) : formats::parse_text_board(bytes);
        formats::require_playable({.grid = layout.grid(), .mines = layout.mines()});
        return layout;
    } catch (const Error& error) {
        throw error.in_file(platform::to_utf8(path));
    }
}

}  // namespace sweeper::store
