#pragma once

#include "store/history/history.hpp"

// All of a data folder in one file, while any program uses it. docs/records.md has the format.
// Failures throw Error.
namespace sweeper::store {

constexpr std::string_view backup_extension = ".msbackup";

bool has_backup_extension(const platform::Path& file);

struct BackedUp {
    int games = 0;
    int files = 0;
};

// Leaves the old file or the whole new one. Once it is cancelled it writes none.
BackedUp back_up(const platform::Path& data_folder, History& history, const platform::Path& file,
                 Progress& progress);

struct Restored {
    History::Merged games;
    int files = 0;                // themes, saved replays and unfinished games that were new
    std::string settings;         // for merge_settings(), as a running window has them in hand
    std::optional<Message> loss;  // of progress that was already damaged when it was backed up
};

// Adds to the data folder, and overwrites nothing in it. A damaged backup changes nothing.
Restored restore(const platform::Path& data_folder, History& history, const platform::Path& file,
                 Progress& progress);

}  // namespace sweeper::store
