#include "store/files/position_file.hpp"

#include "formats/boards/text_position.hpp"
#include "store/files/naming_file.hpp"

namespace sweeper::store {

solver::Position load_position(const platform::Path& path) {
    // Twice the largest position written in UTF-16 with a space between cells.
    constexpr int limit_mib = 32;
    return naming_file(platform::to_utf8(path), [&] {
        return formats::parse_position(platform::read_file(path, limit_mib));
    });
}

}  // namespace sweeper::store
