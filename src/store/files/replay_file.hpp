#pragma once

#include "formats/replay_formats.hpp"
#include "platform/files.hpp"

// These throw Error, naming the file.
namespace sweeper::store {

using formats::replay_limit_mib;

// Of a file that holds one game. A GameFile reads any.
formats::Replay load_replay(const platform::Path& path);

// In the format of the extension. A refused game touches no file.
void save_replay(const platform::Path& path, const formats::Replay& replay,
                 formats::Fairness fairness);

}  // namespace sweeper::store
