#include "support/scratch_folder.hpp"

#include <fstream>
#include <random>
#include <sstream>

#include "platform/files.hpp"

namespace sweeper::test {

ScratchFolder::ScratchFolder() {
    std::random_device random;
    do {
        path_ = std::filesystem::temp_directory_path() /
                platform::to_path("minesweeper test 扫雷 " + std::to_string(random()));
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(const std::string& name, std::string_view content) const {
    std::filesystem::create_directories((path_ / platform::to_path(name)).parent_path());
    std::ofstream(path_ / platform::to_path(name), std::ios::binary) << content;
    return platform::to_utf8(path_ / platform::to_path(name));
}

std::string ScratchFolder::read(const std::string& name) const {
    std::ostringstream content;
    content << std::ifstream(path_ / platform::to_path(name), std::ios::binary).rdbuf();
    return content.str();
}

}  // namespace sweeper::test
