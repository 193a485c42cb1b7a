#include "store/files/replay_file.hpp"

#include "store/files/game_file.hpp"
#include "store/files/naming_file.hpp"

namespace sweeper::store {

formats::Replay load_replay(const platform::Path& path) {
    return GameFile(path).only_replay();
}

void save_replay(const platform::Path& path, const formats::Replay& replay,
                 formats::Fairness fairness) {
    naming_file(platform::to_utf8(path), [&] {
        const std::string bytes =
            formats::write_replay(platform::to_utf8(path.extension()), replay, fairness);
        if (bytes.size() > std::size_t{replay_limit_mib} << 20) {
            throw Error({"file.too_large", {{"limit", replay_limit_mib}}});
        }
        platform::write_atomically(path, bytes);
    });
}

}  // namespace sweeper::store
