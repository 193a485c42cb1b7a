#include "formats/replay_formats.hpp"

#include "base/message.hpp"
#include "base/text/scan.hpp"
#include "formats/boards/mbf.hpp"
#include "formats/community/avf.hpp"
#include "formats/community/evf.hpp"
#include "formats/community/evfs.hpp"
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

bool has_msreplay_signature(std::string_view bytes) {
    return bytes.starts_with(msreplay_signature);
}

struct ReplayFormat {
    std::string_view extension;
    std::string_view name;
    Replay (*read)(std::string_view) = nullptr;  // of one game
    bool (*has_signature)(std::string_view) = nullptr;
    std::string (*write)(const Replay&, Fairness) = nullptr;
};

constexpr std::string_view set_extension = ".evfs";

// Those with the weakest checks come last, for the sake of recognising a mislabelled file.
constexpr std::array<ReplayFormat, 9> replay_formats{{
    {".msreplay", "MSREPLAY", decode_replay, has_msreplay_signature, write_msreplay},
    {".rmv", "RMV", read_rmv, has_rmv_signature},
    {".rawvf", "RAWVF", read_rawvf, has_rawvf_signature, write_rawvf},
    {".avf", "AVF", read_avf},
    {set_extension, "EVFS", read_evf, begins_like_evfs},
    {".evf", "EVF", read_evf, nullptr, write_evf},
    {".mvf", "MVF", read_mvf, has_mvf_signature},
    {".mbf", "MBF", nullptr, nullptr, write_final_board},
    {".abf", "ABF", nullptr, nullptr, write_final_board},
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
[[noreturn]] void fail_for_lack_of(Ability ability, const char* key) {
    std::vector<std::string_view> able;
    for (const ReplayFormat& format : replay_formats) {
        if (format.*ability != nullptr) able.push_back(format.extension);
    }
    throw Error({key, {{"extensions", text::join(able, " ")}}});
}

bool reads_as(const ReplayFormat& format, std::string_view bytes) {
    if (format.read == nullptr || format.extension == set_extension) return false;
    try {
        format.read(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

// A signature tells the format even of a damaged file. Without one, only reading it whole does.
ReplayFormat recognise(std::string_view bytes) {
    for (const ReplayFormat& format : replay_formats) {
        if (format.has_signature != nullptr && format.has_signature(bytes)) return format;
    }
    for (const ReplayFormat& format : replay_formats) {
        if (reads_as(format, bytes)) return format;
    }
    return {};
}

}  // namespace

bool is_replay_extension(std::string_view extension) {
    return format_of(extension).read != nullptr;
}

bool is_mbf_extension(std::string_view extension) {
    return format_of(extension).write == write_final_board;
}

std::string_view recognise_replay(std::string_view bytes) {
    return recognise(bytes).name;
}

bool is_replay_set(std::string_view extension, std::string_view bytes) {
    return begins_like_evfs(bytes) || (format_of(extension).extension == set_extension &&
                                       !bytes.empty() && recognise(bytes).name.empty());
}

// The label is tried first, as it is nearly always right and recognising costs a second reading.
Replay read_replay(std::string_view extension, std::string_view bytes) {
    if (bytes.empty()) throw Error({"replay.empty"});
    const ReplayFormat labelled = format_of(extension);
    try {
        if (labelled.read == nullptr)
            fail_for_lack_of(&ReplayFormat::read, "replay.unknown_format");
        return labelled.read(bytes);
    } catch (const Error&) {
        const ReplayFormat actual = recognise(bytes);
        if (actual.read == nullptr || actual.name == labelled.name) throw;
        return actual.read(bytes);
    }
}

std::string write_replay(std::string_view extension, const Replay& replay, Fairness fairness) {
    const ReplayFormat format = format_of(extension);
    if (format.write == nullptr) fail_for_lack_of(&ReplayFormat::write, "replay.unknown_extension");
    return format.write(replay, fairness);
}

Layout final_layout(const play::Recording& recording) {
    const play::Round round = played_out(recording);
    if (!round.layout()) throw Error({"replay.no_mines"});
    return *round.layout();
}

}  // namespace sweeper::formats
