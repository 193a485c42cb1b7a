#include "store/files/replay_file.hpp"

namespace sweeper::store {
namespace {

std::string extension_of(const platform::Path& path) {
    return platform::to_utf8(path.extension());
}

}  // namespace

bool is_replay_name(const platform::Path& path) {
    return formats::is_replay_extension(extension_of(path));
}

bool is_mbf_name(const platform::Path& path) {
    return formats::is_mbf_extension(extension_of(path));
}

formats::Replay load_replay(const platform::Path& path) {
    try {
        formats::require_replay_extension(extension_of(path));
        return formats::read_replay(extension_of(path),
                                    platform::read_file(path, replay_limit_mib));
    } catch (const Error& error) {
        throw error.in_file(platform::to_utf8(path));
    }
}

void save_replay(const platform::Path& path, const formats::Replay& replay,
                 formats::Fairness fairness) {
    try {
        const std::string bytes = formats::write_replay(extension_of(path), replay, fairness);
        if (bytes.size() > std::size_t{replay_limit_mib} << 20) {
            throw Error({"file.too_large", {{"limit", replay_limit_mib}}});
        }
        platform::write_atomically(path, bytes);
    } catch (const Error& error) {
        throw error.in_file(platform::to_utf8(path));
    }
}

}  // namespace sweeper::store
