#pragma once

#include "formats/replay_formats.hpp"
#include "platform/files.hpp"

namespace sweeper::store {

constexpr int replay_limit_mib = 32;

bool is_replay_name(const platform::Path& path);
bool is_mbf_name(const platform::Path& path);

// These two go by the extension, and throw Error, naming the file. A refused game touches no file.
formats::Replay load_replay(const platform::Path& path);
void save_replay(const platform::Path& path, const formats::Replay& replay,
                 formats::Fairness fairness);

}  // namespace sweeper::store
