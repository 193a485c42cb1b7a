#include "formats/board_file.hpp"

#include "formats/imported.hpp"
#include "formats/mbf.hpp"
#include "formats/replay_file.hpp"
#include "formats/text_board.hpp"
#include "text/message.hpp"

namespace sweeper::formats {

Layout load_board(const platform::Path& path) {
    // Twice the largest board written in UTF-16 with a space between cells.
    constexpr int limit_mib = 32;
    try {
        if (is_replay_name(path)) return final_layout(load_replay(path).recording);
        const std::string bytes = platform::read_file(path, limit_mib);
        Layout layout = is_mbf_name(path) ? read_mbf(bytes) : parse_text_board(bytes);
        require_playable({.grid = layout.grid(), .mines = layout.mines()});
        return layout;
    } catch (const text::Error& error) {
        throw error.in_file(platform::to_utf8(path));
    }
}

}  // namespace sweeper::formats
