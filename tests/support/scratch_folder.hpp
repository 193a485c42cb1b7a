#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sweeper::test {

// A new, empty folder that is removed with all it holds. Its name has spaces and Chinese in it.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

    // Returns the file's whole path, in UTF-8. On Windows only platform::to_path reads that.
    std::string write(const std::string& name, std::string_view content) const;
    std::string read(const std::string& name) const;

private:
    std::filesystem::path path_;
};

}  // namespace sweeper::test
