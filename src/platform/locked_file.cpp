#include "platform/locked_file.hpp"

#include <array>
#include <thread>
#include <utility>

#include "base/message.hpp"

#ifdef _WIN32
#include <windows.h>

#include <algorithm>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace sweeper::platform {
namespace {

using Handle = std::intptr_t;

// In each system's functions, a negative result is a failure that system_error() explains.
#ifdef _WIN32

HANDLE native(Handle handle) {
    return reinterpret_cast<HANDLE>(handle);
}

std::error_code system_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

// Not sharing the right to write is the lock.
Handle open_locked(const Path& path, bool create) {
    return reinterpret_cast<Handle>(
        CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                    nullptr, create ? OPEN_ALWAYS : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr));
}

bool means_held(std::error_code error) {
    return error.value() == ERROR_SHARING_VIOLATION;
}

void close_handle(Handle handle) {
    CloseHandle(native(handle));
}

bool seek(Handle handle, std::uint64_t offset) {
    LARGE_INTEGER position;
    position.QuadPart = static_cast<LONGLONG>(offset);
    return SetFilePointerEx(native(handle), position, nullptr, FILE_BEGIN) != 0;
}

std::int64_t read_some(Handle handle, std::uint64_t offset, char* target, std::size_t size) {
    DWORD done = 0;
    const bool read = seek(handle, offset) &&
                      ReadFile(native(handle), target, static_cast<DWORD>(size), &done, nullptr);
    return read ? std::int64_t{done} : -1;
}

std::int64_t write_some(Handle handle, std::uint64_t offset, std::string_view bytes) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 30));
    DWORD done = 0;
    const bool written =
        seek(handle, offset) && WriteFile(native(handle), bytes.data(), size, &done, nullptr);
    return written ? std::int64_t{done} : -1;
}

int set_size(Handle handle, std::uint64_t size) {
    return seek(handle, size) && SetEndOfFile(native(handle)) ? 0 : -1;
}

#else

std::error_code system_error() {
    return {errno, std::generic_category()};
}

bool means_held(std::error_code error) {
    return error.value() == EWOULDBLOCK;
}

// A file system without locks is used all the same.
Handle open_locked(const Path& path, bool create) {
    const int file = open(path.c_str(), O_RDWR | O_CLOEXEC | (create ? O_CREAT : 0), 0666);
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(file);
        errno = EWOULDBLOCK;
        return -1;
    }
    return file;
}

void close_handle(Handle handle) {
    close(static_cast<int>(handle));
}

std::int64_t read_some(Handle handle, std::uint64_t offset, char* target, std::size_t size) {
    return pread(static_cast<int>(handle), target, size, static_cast<off_t>(offset));
}

std::int64_t write_some(Handle handle, std::uint64_t offset, std::string_view bytes) {
    return pwrite(static_cast<int>(handle), bytes.data(), bytes.size(), static_cast<off_t>(offset));
}

int set_size(Handle handle, std::uint64_t size) {
    return ftruncate(static_cast<int>(handle), static_cast<off_t>(size));
}

#endif

[[noreturn]] void fail_on(const Path& path, const char* key,
                          std::error_code cause = system_error()) {
    throw Error({key, {{"reason", cause.message()}}}).in_file(to_utf8(path));
}

}  // namespace

// Another process may be looking at the file for a moment.
LockedFile LockedFile::create(const Path& path) {
    std::optional<LockedFile> file = create_unless_held(path, std::chrono::seconds(5));
    if (!file)
        fail_on(path, "file.unwritable", std::make_error_code(std::errc::device_or_resource_busy));
    return std::move(*file);
}

std::optional<LockedFile> LockedFile::create_unless_held(const Path& path,
                                                         std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    if (error) fail_on(path, "file.unwritable", error);
    while (true) {
        const Handle handle = open_locked(path, true);
        if (handle == closed) {
            if (!means_held(system_error())) fail_on(path, "file.unwritable");
            if (std::chrono::steady_clock::now() >= deadline) return std::nullopt;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            continue;
        }
        LockedFile file(path, handle);
        file.cut_to(0);
        // The holder before may have removed the file between its opening and its locking.
        if (is_present(path)) return file;
    }
}

std::optional<LockedFile> LockedFile::take(const Path& path) {
    LockedFile file(path, open_locked(path, false));
    if (file.handle_ == closed || !is_present(path)) return std::nullopt;
    return file;
}

LockedFile::LockedFile(LockedFile&& other) noexcept
    : path_(std::move(other.path_)), handle_(std::exchange(other.handle_, closed)) {}

LockedFile& LockedFile::operator=(LockedFile&& other) noexcept {
    std::swap(path_, other.path_);
    std::swap(handle_, other.handle_);
    return *this;
}

LockedFile::~LockedFile() {
    if (handle_ != closed) close_handle(handle_);
}

std::string LockedFile::read_all() const {
    std::string content;
    std::array<char, 1 << 16> block;
    while (const auto size = read_some(handle_, content.size(), block.data(), block.size())) {
        if (size < 0) fail_on(path_, "file.unreadable");
        content.append(block.data(), static_cast<std::size_t>(size));
    }
    return content;
}

void LockedFile::cut_to(std::uint64_t size) const {
    if (set_size(handle_, size) < 0) fail_on(path_, "file.unwritable");
}

void LockedFile::write_at(std::uint64_t offset, std::string_view bytes) const {
    while (!bytes.empty()) {
        const std::int64_t written = write_some(handle_, offset, bytes);
        if (written <= 0) fail_on(path_, "file.unwritable");
        offset += static_cast<std::uint64_t>(written);
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

}  // namespace sweeper::platform
