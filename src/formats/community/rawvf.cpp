#include "formats/community/rawvf.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/message.hpp"
#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "formats/community/imported.hpp"
#include "formats/community/legacy_names.hpp"
#include "formats/community/mode_names.hpp"
#include "formats/community/swept_flags.hpp"
#include "formats/community/timestamp.hpp"

namespace sweeper::formats {
namespace {

// With any of these on, the events mean something else than they do here.
constexpr std::array<std::string_view, 5> rawvf_assists{"SuperFlag", "Autoflag", "Lawnmower",
                                                        "ElmarTechnique", "NonoMouse"};

// Lines that only repeat what playing the game gives, or that scroll the view. "cell" and "solved"
// come from the community's analyser.
constexpr std::array<std::string_view, 14> rawvf_idle_events{
    "number", "closed", "flag", "pressed", "questionmark", "pressedqm", "blast",
    "start",  "sx",     "sy",   "cell",    "solved",       "events",    "nonstandard"};

std::optional<StatedResult> rawvf_result(std::string_view word) {
    constexpr std::array<std::string_view, 2> wins{"won", "win"};
    constexpr std::array<std::string_view, 5> losses{"lost", "loss", "lose", "boom", "blast"};
    constexpr std::array<std::string_view, 3> others{"unfinished", "abandoned", "playing"};
    if (text::find_name(wins, word)) return StatedResult::won;
    if (text::find_name(losses, word)) return StatedResult::lost;
    if (text::find_name(others, word)) return StatedResult::not_won;
    return std::nullopt;
}

// The lines that are not blank, with their numbers for the errors.
class RawvfLines {
public:
    explicit RawvfLines(std::string_view text) : rest_(text) {}

    bool next() {
        if (std::exchange(put_back_, false)) return true;
        while (!rest_.empty()) {
            ++number_;
            untrimmed_ = text::take_line(rest_);
            line_ = text::trim(untrimmed_);
            if (!line_.empty()) return true;
        }
        return false;
    }

    // The next next() stays on this line.
    void put_back() { put_back_ = true; }

    std::string_view line() const { return line_; }
    int number() const { return number_; }

    // In lower case; empty for a line without a colon.
    std::string key() const {
        const std::size_t colon = line_.find(':');
        if (colon == std::string_view::npos) return {};
        return text::lowercase(text::trim(line_.substr(0, colon)));
    }

    std::string value() const { return decode_name(untrimmed_.substr(untrimmed_.find(':') + 1)); }

    [[noreturn]] void fail() const {
        throw Error({"replay.bad_line", {{"line", number_}, {"text", text::excerpt(line_)}}});
    }

private:
    std::string_view rest_;
    std::string_view untrimmed_;
    std::string_view line_;
    int number_ = 0;
    bool put_back_ = false;
};

class RawvfDescription {
public:
    // Reads up to the board's first row.
    explicit RawvfDescription(RawvfLines& lines) {
        constexpr std::size_t most_keys = 1000;
        while (lines.next() && values_.size() < most_keys) {
            const std::string key = lines.key();
            if (key == "board") return;
            if (is_row(lines.line())) {  // the community's analyser leaves out "Board:"
                lines.put_back();
                return;
            }
            if (!key.empty()) values_.emplace(key, lines.value());
        }
        if (values_.contains("width") || values_.contains("rawvf_version")) {
            ByteReader::fail_as_cut();
        }
        fail_as_other_format("RAWVF");
    }

    std::string words(std::string_view key) const {
        const auto found = values_.find(text::lowercase(key));
        return found == values_.end() ? std::string() : found->second;
    }

    bool is_on(std::string_view key) const { return text::lowercase(words(key)) == "on"; }

    int number(std::string_view key, std::optional<int> fallback = {}) const {
        const std::string value = words(key);
        const std::optional<int> parsed = value.empty() ? fallback : text::parse_int(value);
        if (!parsed) throw Error({"replay.missing_key", {{"key", key}}});
        return *parsed;
    }

private:
    bool is_row(std::string_view line) const {
        return line.find_first_not_of("0*") == std::string_view::npos &&
               text::parse_int(words("Width")) == std::ssize(line);
    }

    std::map<std::string, std::string> values_;
};

Layout read_rawvf_board(RawvfLines& lines, Grid grid) {
    require_playable({.grid = grid, .mines = 1});
    std::string cells;
    for (int row = 1; row <= grid.height; ++row) {
        if (!lines.next()) ByteReader::fail_as_cut();
        for (std::string_view rest = lines.line(); !rest.empty();) {
            const char32_t cell = text::take_character(rest);
            if (text::is_blank(cell)) continue;
            if (cell != '*' && (cell < '0' || cell > '8')) lines.fail();
            cells += static_cast<char>(cell);
        }
        if (std::ssize(cells) != row * grid.width) lines.fail();
    }
    Layout layout(grid);
    for (int index = 0; index < grid.cells(); ++index) layout.set_mine(index, cells[index] == '*');
    return layout;
}

play::Setup read_rawvf_setup(const RawvfDescription& description, RawvfLines& lines) {
    for (const std::string_view assist : rawvf_assists) {
        if (description.is_on(assist)) throw Error({"replay.other_rules", {{"rule", assist}}});
    }
    const Grid grid{description.number("Width"), description.number("Height")};
    const int cell_size = description.number("SquareSize", 16);
    if (cell_size < 1 || cell_size > play::max_cell_size) throw Error({"replay.no_cell_size"});
    Layout layout = read_rawvf_board(lines, grid);
    require_mine_count(layout,
                       description.number("Mines", layout.mines()));  // LlamaSweeper has none
    require_playable({.grid = grid, .mines = layout.mines()});
    play::Setup setup =
        imported_setup(std::move(layout),
                       description.is_on("Marks") || description.is_on("QuestionMarks"), cell_size);
    setup.left_chords = description.is_on("SuperClick");
    setup.rules.lives =
        std::clamp(text::parse_int(description.words("Lives")).value_or(1), 1, max_lives);
    apply_community_mode(static_cast<int>(community_mode_named(description.words("Mode"))), setup);
    return setup;
}

// Takes the parts of an event's line from its front.
class RawvfFields {
public:
    explicit RawvfFields(const RawvfLines& lines) : lines_(lines), rest_(lines.line()) {}

    // As digits, since a binary fraction could be a millisecond off.
    Millis time() {
        const bool negative = take('-');
        Millis millis = digits(9) * 1000;
        if (take('.') || take(',')) {
            for (Millis weight = 100; at_digit(); weight /= 10, rest_.remove_prefix(1)) {
                millis += weight * (rest_.front() - '0');
            }
        }
        return negative ? -millis : millis;
    }

    bool at_time() const { return at_digit() || rest_.starts_with('-'); }
    bool at_end() const { return rest_.empty(); }

    // In lower case.
    std::string name() {
        skip_blanks();
        std::string name;
        for (; at_letter(); rest_.remove_prefix(1)) {
            name += static_cast<char>(rest_.front() | 0x20);
        }
        return name;
    }

    play::Pointer position() {
        while (!rest_.empty() && rest_.front() != '(') rest_.remove_prefix(1);
        take('(');
        const play::Pointer at{coordinate(), coordinate()};
        skip_blanks();
        if (!take(')')) lines_.fail();
        return at;
    }

private:
    bool at_digit() const { return !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9'; }

    // The cast keeps out bytes beyond ASCII, also where char is unsigned.
    bool at_letter() const {
        return !rest_.empty() && static_cast<signed char>(rest_.front()) >= 'A';
    }

    bool take(char wanted) {
        if (!rest_.starts_with(wanted)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    void skip_blanks() {
        while (take(' ') || take('\t')) {
        }
        if (!rest_.empty() && static_cast<unsigned char>(rest_.front()) >= 0x80) {
            rest_ = text::trim(rest_);
        }
    }

    std::int64_t digits(int most) {
        if (!at_digit()) lines_.fail();
        std::int64_t value = 0;
        for (; at_digit(); rest_.remove_prefix(1)) {
            if (most-- == 0) lines_.fail();
            value = value * 10 + (rest_.front() - '0');
        }
        return value;
    }

    int coordinate() {
        skip_blanks();
        const int sign = take('-') ? -1 : 1;
        return sign * static_cast<int>(digits(9));
    }

    const RawvfLines& lines_;
    std::string_view rest_;
};

std::optional<play::EventKind> rawvf_mouse_event(std::string_view name) {
    for (std::size_t index = 0; index < mouse_events.size(); ++index) {
        if (name == mouse_event_names[index]) return mouse_events[index];
    }
    if (name == "sc") return play::EventKind::shift_left_down;
    if (name == "mt") return play::EventKind::switch_question_marks;
    return std::nullopt;
}

void note_unknown_line(const RawvfLines& lines, ReaderNotes& notes) {
    if (notes.unknown_lines++ > 0) return;
    notes.first_unknown_line = lines.number();
    notes.first_unknown_text = text::excerpt(lines.line());
}

std::vector<play::Event> read_rawvf_events(RawvfLines& lines, ReaderNotes& notes) {
    std::vector<play::Event> events;
    std::optional<StatedResult> last_result;  // with several lives, a blast need not be the end
    while (lines.next()) {
        RawvfFields fields(lines);
        const bool timed = fields.at_time();
        const Millis time = timed ? fields.time() : 0;
        const std::string name = fields.name();
        if (timed && name.size() < 2) lines.fail();
        if (const auto kind = timed ? rawvf_mouse_event(name) : std::nullopt) {
            add_event(events,
                      {time, *kind, has_position(*kind) ? fields.position() : play::Pointer{}});
        } else if (const auto result = fields.at_end() ? rawvf_result(name) : std::nullopt) {
            last_result = result;
        } else if (lines.key() == "board" || lines.key() == "description") {
            throw Error({"replay.second_board", {{"line", lines.number()}}});
        } else if (std::count(rawvf_idle_events.begin(), rawvf_idle_events.end(), name) == 0) {
            note_unknown_line(lines, notes);
        }
    }
    if (last_result) notes.stated_results.insert(*last_result);
    return tidy_events(std::move(events));
}

}  // namespace

bool has_rawvf_signature(std::string_view bytes) {
    constexpr std::size_t longest_description = 8192;
    const std::string start = text::decode_file(bytes.substr(0, longest_description));
    bool has_width = false;
    bool has_height = false;
    for (RawvfLines lines(start); lines.next();) {
        const std::string key = lines.key();
        if (key.empty()) return false;
        if (key == "rawvf_version" || (key == "board" && has_width && has_height)) return true;
        has_width = has_width || key == "width";
        has_height = has_height || key == "height";
    }
    return false;
}

Replay read_rawvf(std::string_view bytes) {
    const std::string decoded = text::decode_file(bytes);
    RawvfLines lines(decoded);
    const RawvfDescription description(lines);
    Replay replay{{read_rawvf_setup(description, lines)}};
    replay.recording.events = read_rawvf_events(lines, replay.notes);
    replay.player = description.words("Player");
    replay.program = text::trim(description.words("Program") + ' ' + description.words("Version"));
    replay.country = description.words("Country");
    replay.started = read_timestamp(description.words("Timestamp"));
    if (const std::optional<StatedResult> status = rawvf_result(description.words("Status"))) {
        replay.notes.stated_results.insert(*status);
    }
    adopt_flood_rule(replay);
    return replay;
}

}  // namespace sweeper::formats
