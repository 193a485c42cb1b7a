#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "platform/files.hpp"

namespace sweeper::platform {

// An open file that nobody else can hold at the same time. The system lets go of it when the
// process ends, however that happens. Failures throw Error.
class LockedFile {
public:
    // An empty file, in a folder that is made if it is missing.
    static LockedFile create(const Path& path);

    // The same, but nothing if it is held for longer than `patience`.
    static std::optional<LockedFile> create_unless_held(const Path& path,
                                                        std::chrono::milliseconds patience);

    // Nothing if the file is held, gone or not writable.
    static std::optional<LockedFile> take(const Path& path);

    LockedFile(LockedFile&& other) noexcept;
    LockedFile& operator=(LockedFile&& other) noexcept;
    ~LockedFile();

    const Path& path() const { return path_; }

    std::string read_all() const;
    void write_at(std::uint64_t offset, std::string_view bytes) const;
    void cut_to(std::uint64_t size) const;

private:
    static constexpr std::intptr_t closed = -1;

    LockedFile(Path path, std::intptr_t handle) : path_(std::move(path)), handle_(handle) {}

    Path path_;
    std::intptr_t handle_;
};

}  // namespace sweeper::platform
