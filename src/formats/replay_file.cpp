#include "formats/replay_file.hpp"

#include "formats/avf.hpp"
#include "formats/evf.hpp"
#include "formats/mbf.hpp"
#include "formats/msreplay.hpp"
#include "formats/mvf.hpp"
#include "formats/rawvf.hpp"
#include "formats/rmv.hpp"
#include "play/round.hpp"
#include "text/message.hpp"
#include "text/scan.hpp"

namespace sweeper::formats {
namespace {

std::string write_final_board(const Replay& replay) {
    return write_mbf(final_layout(replay.recording));
}

struct ReplayFormat {
    std::string_view extension;
    std::string_view name;
    Replay (*read)(std::string_view) = nullptr;
    std::string (*write)(const Replay&) = nullptr;
};

// Those with the weakest checks come last, for the sake of recognising a mislabelled file.
constexpr std::array<ReplayFormat, 8> replay_formats{{
    {".msreplay", "MSREPLAY", decode_replay, encode_replay},
    {".rmv", "RMV", read_rmv},
    {".rawvf", "RAWVF", read_rawvf, write_rawvf},
    {".avf", "AVF", read_avf},
    {".evf", "EVF", read_evf, write_evf},
    {".mvf", "MVF", read_mvf},
    {".mbf", "MBF", nullptr, write_final_board},
    {".abf", "ABF", nullptr, write_final_board},
}};

ReplayFormat format_of(const platform::Path& path) {
    const std::string extension = text::lowercase(platform::to_utf8(path.extension()));
    for (const ReplayFormat& format : replay_formats) {
        if (format.extension == extension) return format;
    }
    return {};
}

// `ability` is the member, read or write, that the file's format lacks.
template <class Ability>
[[noreturn]] void fail_on_extension(Ability ability) {
    std::vector<std::string_view> able;
    for (const ReplayFormat& format : replay_formats) {
        if (format.*ability != nullptr) able.push_back(format.extension);
    }
    throw text::Error({"replay.unknown_extension", {{"extensions", text::join(able, " ")}}});
}

bool reads_as(const ReplayFormat& format, std::string_view bytes) {
    if (format.read == nullptr) return false;
    try {
        format.read(bytes);
        return true;
    } catch (const text::Error&) {
        return false;
    }
}

Replay read_as_labelled(const ReplayFormat& format, std::string_view bytes) {
    if (bytes.empty()) throw text::Error({"replay.empty"});
    try {
        return format.read(bytes);
    } catch (const text::Error&) {
        for (const ReplayFormat& other : replay_formats) {
            if (other.name == format.name || !reads_as(other, bytes)) continue;
            throw text::Error(
                {"replay.mislabelled", {{"actual", other.name}, {"format", format.name}}});
        }
        throw;
    }
}

}  // namespace

bool is_replay_name(const platform::Path& path) {
    return format_of(path).read != nullptr;
}

bool is_mbf_name(const platform::Path& path) {
    return format_of(path).write == write_final_board;
}

Replay load_replay(const platform::Path& path) {
    try {
        const ReplayFormat format = format_of(path);
        if (format.read == nullptr) fail_on_extension(&ReplayFormat::read);
        return read_as_labelled(format, platform::read_file(path, replay_limit_mib));
    } catch (const text::Error& error) {
        throw error.in_file(platform::to_utf8(path));
    }
}

void save_replay(const platform::Path& path, const Replay& replay) {
    try {
        const ReplayFormat format = format_of(path);
        if (format.write == nullptr) fail_on_extension(&ReplayFormat::write);
        const std::string bytes = format.write(replay);
        if (bytes.size() > std::size_t{replay_limit_mib} << 20) {
            throw text::Error({"file.too_large", {{"limit", replay_limit_mib}}});
        }
        platform::write_atomically(path, bytes);
    } catch (const text::Error& error) {
        throw error.in_file(platform::to_utf8(path));
    }
}

Layout final_layout(const play::Recording& recording) {
    const play::Round round(recording);
    if (!round.layout()) throw text::Error({"replay.no_mines"});
    return *round.layout();
}

}  // namespace sweeper::formats
