#include "platform/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "base/message.hpp"
#include "platform/system.hpp"

#ifdef _WIN32
#include <io.h>

#include "platform/wide_text.hpp"
#else
#include <unistd.h>
#endif

namespace sweeper::platform {
namespace {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

enum class Access { read, write };

File open_file(const Path& path, Access access) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), access == Access::write ? L"wb" : L"rb"));
#else
    return File(std::fopen(path.c_str(), access == Access::write ? "wb" : "rb"));
#endif
}

bool flush_to_disk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

Error failure(const char* key, const Path& path, std::error_code cause) {
    return Error({key, {{"reason", cause.message()}}}).in_file(to_utf8(path));
}

std::error_code write_whole(const Path& path, std::string_view content) {
    const File file = open_file(path, Access::write);
    const bool written =
        file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
        flush_to_disk(file.get());
    return written ? std::error_code{} : last_error();
}

}  // namespace

Path to_path(std::string_view utf8) {
#ifdef _WIN32
    return Path(widen(utf8));
#else
    return Path(utf8);
#endif
}

std::string to_utf8(const Path& path) {
#ifdef _WIN32
    return narrow(path.native());
#else
    return path.native();
#endif
}

bool is_present(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

std::string read_file(const Path& path, int limit_mib) {
    const File file = open_file(path, Access::read);
    if (!file) throw failure("file.unreadable", path, last_error());

    std::string content;
    std::array<char, 1 << 16> block;
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
        content.append(block.data(), size);
        if (content.size() > static_cast<std::size_t>(limit_mib) << 20) {
            throw Error({"file.too_large", {{"limit", limit_mib}}}).in_file(to_utf8(path));
        }
    }
    if (std::ferror(file.get()) != 0) throw failure("file.unreadable", path, last_error());
    return content;
}

void write_atomically(const Path& path, std::string_view content) {
    // A name of its own, since two windows may save at once.
    Path draft = path;
    draft += ".tmp-";
    draft += std::to_string(random_bits());

    std::error_code error;
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
    if (!error) error = write_whole(draft, content);
    if (!error) std::filesystem::rename(draft, path, error);
    if (error) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        throw failure("file.unwritable", path, error);
    }
}

Path set_aside(const Path& path) {
    Path aside;
    int attempt = 0;
    do {
        aside = path;
        aside += ".damaged-" + std::to_string(++attempt);
    } while (is_present(aside));
    std::error_code error;
    std::filesystem::rename(path, aside, error);
    if (error) throw failure("file.unwritable", aside, error);
    return aside;
}

}  // namespace sweeper::platform
