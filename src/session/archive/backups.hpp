#pragma once

#include "store/backup/backup.hpp"

// Both use a connection of their own, on any thread. They throw Error.
namespace sweeper::session {

// A damaged history is left as it is, and what can be read of it is backed up.
store::BackedUp back_up(const platform::Path& data_folder, const platform::Path& file,
                        const Tell& tell, Progress& progress);

// All but the settings, which the caller merges.
store::Restored restore(const platform::Path& data_folder, const platform::Path& file,
                        const Tell& tell, Progress& progress);

}  // namespace sweeper::session
