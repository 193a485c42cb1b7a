#pragma once

#include <span>
#include <vector>

#include "store/history/history.hpp"

namespace sweeper::session {

// For a worker or a command that has the history to itself, and can wait for it.
store::History open_history(const platform::Path& data_folder, Tell tell);

struct ImportReport {
    int added = 0;
    int duplicates = 0;
    std::vector<Error> failures;  // each names its file
};

// Both are called on the thread that imports.
struct ImportWatcher {
    std::function<void(std::size_t files_done, std::size_t files)> progress;
    // A failure, or a doubt about a game that is added all the same.
    std::function<void(const Error&)> remark;
};

// Adds the replays in these files, and in these folders to any depth. A bad file or game stops no
// other, and what was added before a cancellation stays. Throws Error if the history fails.
ImportReport import_replays(std::span<const platform::Path> paths, store::History& history,
                            const ImportWatcher& watcher, Progress& progress);

}  // namespace sweeper::session
