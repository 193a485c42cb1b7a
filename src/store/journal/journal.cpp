#include "store/journal/journal.hpp"

#include <algorithm>

#include "base/bytes.hpp"
#include "base/digest.hpp"
#include "base/text/scan.hpp"
#include "formats/native/msreplay.hpp"

namespace sweeper::store {
namespace {

constexpr const char* journal_folder = "unfinished";
constexpr std::string_view journal_signature = "\x89MSJ";
constexpr char journal_version = 1;
constexpr std::size_t journal_header_size = journal_signature.size() + 1;
constexpr int checksum_size = 4;
constexpr std::uint64_t longest_idle = std::uint64_t{1} << 40;

const char* extension_at(Journal::Phase phase) {
    return phase == Journal::Phase::playing ? ".playing" : ".ended";
}

// The offset is part of it, so that a part is only believed in its own place.
std::uint32_t checksum_of(std::string_view content, std::uint64_t offset) {
    Digest digest;
    digest.add(static_cast<std::int64_t>(offset));
    for (const char byte : content) digest.add(static_cast<unsigned char>(byte));
    return static_cast<std::uint32_t>(digest.value() ^ digest.value() >> 32);
}

std::string framed(std::string_view content, std::uint64_t offset) {
    std::string part;
    put_varint(part, content.size());
    part += content;
    put_big_endian(part, checksum_size, checksum_of(content, offset));
    return part;
}

// Nothing at the end of the file, or where a write was cut short.
std::optional<std::string_view> next_part(ByteReader& in) {
    try {
        const std::size_t offset = in.offset();
        const std::string_view content = in.take(in.varint());
        if (in.big_endian(checksum_size) == checksum_of(content, offset)) return content;
    } catch (const Error&) {
        // The same as a wrong checksum.
    }
    return std::nullopt;
}

// A part that only told the time may have been a little longer than the one written over it.
constexpr std::size_t longest_leftover = 4;

// A file that somebody has renamed is a game all the same.
Token token_in(const std::string& stem) {
    Digest digest;
    for (const char letter : stem) digest.add(letter);
    return text::parse_uint64(stem).value_or(digest.value());
}

bool is_newer_journal(std::string_view content) {
    return content.size() >= journal_header_size && content.starts_with(journal_signature) &&
           content[journal_signature.size()] > journal_version;
}

}  // namespace

Journal::Journal(const platform::Path& data_folder, Token token, formats::Replay start)
    : folder_(data_folder / journal_folder), token_(token), replay_(std::move(start)) {}

std::vector<platform::Path> Journal::files(const platform::Path& data_folder, Phase phase) {
    std::vector<std::pair<std::filesystem::file_time_type, platform::Path>> dated;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(data_folder / journal_folder, error), end;
         !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().extension() == extension_at(phase) && entry->is_regular_file(ignored)) {
            dated.emplace_back(entry->last_write_time(ignored), entry->path());
        }
    }
    std::sort(dated.rbegin(), dated.rend());
    std::vector<platform::Path> paths;
    paths.reserve(dated.size());
    for (auto& [time, path] : dated) paths.push_back(std::move(path));
    return paths;
}

std::optional<Journal> Journal::take(const platform::Path& file, const Tell& tell) {
    const std::string stem = platform::to_utf8(file.stem());
    Journal journal(file.parent_path().parent_path(), token_in(stem), {});
    journal.stem_ = stem;
    if (file.extension() == extension_at(Phase::ended)) journal.phase_ = Phase::ended;
    journal.file_ = platform::LockedFile::take(file);
    if (!journal.file_) return std::nullopt;

    const std::string content = journal.file_->read_all();
    bool newer = is_newer_journal(content);
    std::size_t sound = 0;
    try {
        if (!newer && !content.empty()) sound = journal.read_parts(content);
    } catch (const Error& error) {
        newer = error.message().key == "replay.unknown_version";
        journal.replay_ = {};
    }
    if (newer) {
        tell({"journal.newer", {{"file", platform::to_utf8(file.filename())}}});
        return std::nullopt;
    }

    if (content.size() - sound > longest_leftover) journal.keep_damaged(content, tell);
    if (journal.replay_.recording.events.empty()) {
        journal.discard();
        return std::nullopt;
    }
    return journal;
}

void Journal::discard_ended(const platform::Path& data_folder, Token token) {
    Journal journal(data_folder, token, {});
    journal.phase_ = Phase::ended;
    journal.discard();
}

void Journal::keep_damaged(std::string_view content, const Tell& tell) {
    const platform::Path copy = platform::name_to_set_aside(path_at(phase_));
    platform::write_atomically(copy, content);
    file_.value().cut_to(saved_size_);
    const std::string name = platform::to_utf8(journal_folder / copy.filename());
    tell({replay_.recording.events.empty() ? "journal.unreadable" : "journal.cut_short",
          {{"file", name}}});
}

std::size_t Journal::read_parts(std::string_view content) {
    ByteReader in(content);
    if (in.take(journal_signature.size()) != journal_signature) in.fail_as_damaged();
    if (in.u8() != journal_version) in.fail_as_damaged();
    replay_ = formats::decode_replay(next_part(in).value_or(""));
    play::Recording& recording = replay_.recording;
    std::size_t sound = in.offset();
    while (const std::optional<std::string_view> part = next_part(in)) {
        ByteReader fields(*part);
        idle_ = static_cast<Millis>(fields.varint(longest_idle));
        formats::decode_continuation(fields, recording);
        if (recording.events.size() > saved_events_) saved_size_ = in.offset();
        saved_events_ = recording.events.size();
        sound = in.offset();
    }
    formats::require_rulings_fit(recording);
    saved_ = true;
    return sound;
}

platform::Path Journal::path_at(Phase phase) const {
    return folder_ / platform::to_path(stem_ + extension_at(phase));
}

void Journal::extend(std::span<const play::Event> events,
                     std::span<const play::RecordedRuling> rulings, Millis idle) {
    play::Recording& recording = replay_.recording;
    recording.events.insert(recording.events.end(), events.begin(), events.end());
    recording.rulings.insert(recording.rulings.end(), rulings.begin(), rulings.end());
    idle_ = idle;
    saved_ = false;
}

void Journal::stop_clock() {
    std::vector<play::Event>& events = replay_.recording.events;
    if (idle_ == 0 || events.empty()) return;
    events.push_back({events.back().time + idle_, play::EventKind::pause, events.back().at});
    idle_ = 0;
}

void Journal::save() {
    if (!file_) {
        file_ = platform::LockedFile::create(path_at(phase_));
        saved_size_ = saved_events_ = 0;
    }
    const play::Recording& recording = replay_.recording;
    std::string bytes;
    if (saved_size_ == 0) {
        const formats::Replay start{
            {recording.setup}, replay_.player, replay_.program, replay_.country, replay_.started};
        bytes = std::string(journal_signature) + journal_version +
                framed(formats::encode_replay(start), journal_header_size);
    }
    std::string part;
    put_varint(part, static_cast<std::uint64_t>(idle_));
    part += formats::encode_continuation(recording, saved_events_);
    bytes += framed(part, saved_size_ + bytes.size());
    file_->write_at(saved_size_, bytes);

    // A part that only tells the time is overwritten by the next, so that waiting takes no room.
    if (recording.events.size() > saved_events_) saved_size_ += bytes.size();
    saved_events_ = recording.events.size();
    saved_ = true;
}

void Journal::mark_ended() {
    std::error_code error;
    std::filesystem::rename(path_at(phase_), path_at(Phase::ended), error);
    if (!error) phase_ = Phase::ended;
}

void Journal::discard() {
    std::error_code ignored;
    std::filesystem::remove(path_at(phase_), ignored);
    release();
}

}  // namespace sweeper::store
