#pragma once

#include "platform/files.hpp"
#include "support/scratch_folder.hpp"

// What the programs of a release made. None of it is ever edited or made again.
namespace sweeper::test {

inline platform::Path released(const char* name) {
    return platform::to_path(RELEASED_FOLDER) / name;
}

inline std::string read_released(const char* name) {
    return platform::read_file(released(name), 1);
}

// A copy of the released data folder, as opening one may write to it.
class ReleasedData : public ScratchFolder {
public:
    ReleasedData() {
        std::filesystem::copy(released("data"), path(), std::filesystem::copy_options::recursive);
    }
};

}  // namespace sweeper::test
