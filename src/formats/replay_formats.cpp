#include "formats/replay_formats.hpp"

#include "base/message.hpp"
#include "base/text/scan.hpp"
#include "formats/boards/mbf.hpp"
#include "formats/community/avf.hpp"
#include "formats/community/evf.hpp"
#include "formats/community/mvf.hpp"
#include "formats/community/rawvf.hpp"
#include "formats/community/rmv.hpp"
#include "formats/native/msreplay.hpp"
#include "play/round.hpp"

namespace sweeper::formats {
namespace {

std::string write_msreplay(const Replay& replay, Fairness /*in the recording*/) {
    return encode_replay(replay);
}

std::string write_final_board(const Replay& replay, Fairness /*not held*/) {
    return write_mbf(final_layout(replay.recording));
}

struct ReplayFormat {
    std::string_view extension;
    std::string_view name;
    Replay (*read)(std::string_view) = nullptr;
    std::string (*write)(const Replay&, Fairness) = nullptr;
};

// Those with the weakest checks come last, for the sake of recognising a mislabelled file.
constexpr std::array<ReplayFormat, 8> replay_formats{{
    {".msreplay", "MSREPLAY", decode_replay, write_msreplay},
    {".rmv", "RMV", read_rmv},
    {".rawvf", "RAWVF", read_rawvf, write_rawvf},
    {".avf", "AVF", read_avf},
    {".evf", "EVF", read_evf, write_evf},
    {".mvf", "MVF", read_mvf},
    {".mbf", "MBF", nullptr, write_final_board},
    {".abf", "ABF", nullptr, write_final_board},
}};

ReplayFormat format_of(std::string_view typed) {
    const std::string extension = text::lowercase(typed);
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
    throw Error({"replay.unknown_extension", {{"extensions", text::join(able, " ")}}});
}

bool reads_as(const ReplayFormat& format, std::string_view bytes) {
    if (format.read == nullptr) return false;
    try {
        format.read(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

Replay read_as_labelled(const ReplayFormat& format, std::string_view bytes) {
    if (bytes.empty()) throw Error({"replay.empty"});
    try {
        return format.read(bytes);
    } catch (const Error&) {
        for (const ReplayFormat& other : replay_formats) {
            if (other.name == format.name || !reads_as(other, bytes)) continue;
            throw Error({"replay.mislabelled", {{"actual", other.name}, {"format", format.name}}});
        }
        throw;
    }
}

}  // namespace

bool is_replay_extension(std::string_view extension) {
    return format_of(extension).read != nullptr;
}

bool is_mbf_extension(std::string_view extension) {
    return format_of(extension).write == write_final_board;
}

void require_replay_extension(std::string_view extension) {
    if (!is_replay_extension(extension)) fail_on_extension(&ReplayFormat::read);
}

Replay read_replay(std::string_view extension, std::string_view bytes) {
    require_replay_extension(extension);
    return read_as_labelled(format_of(extension), bytes);
}

std::string write_replay(std::string_view extension, const Replay& replay, Fairness fairness) {
    const ReplayFormat format = format_of(extension);
    if (format.write == nullptr) fail_on_extension(&ReplayFormat::write);
    return format.write(replay, fairness);
}

Layout final_layout(const play::Recording& recording) {
    const play::Round round(recording);
    if (!round.layout()) throw Error({"replay.no_mines"});
    return *round.layout();
}

}  // namespace sweeper::formats
