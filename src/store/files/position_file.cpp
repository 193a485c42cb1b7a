#include "store/files/position_file.hpp"

#include "formats/boards/text_position.hpp"
#include "formats/replay_formats.hpp"
#include "store/files/naming_file.hpp"

namespace sweeper::store {

solver::Position load_position(const platform::Path& path, GridKind kind) {
    // Twice the largest position written in UTF-16 with a space between cells.
    constexpr int limit_mib = 32;
    return naming_file(platform::to_utf8(path), [&] {
        const std::string bytes = platform::read_file(path, limit_mib);
        try {
            return formats::parse_position(bytes, kind);
        } catch (const Error&) {
            const std::string_view format = formats::recognise_replay(bytes);
            if (format.empty()) throw;
            throw Error({"position.is_replay", {{"format", format}}});
        }
    });
}

}  // namespace sweeper::store
