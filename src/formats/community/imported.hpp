#pragma once

#include <array>

#include "base/bytes.hpp"
#include "formats/native/refusals.hpp"
#include "play/recording.hpp"

// What the readers of other programs' files share. Whatever checks throws Error.
namespace sweeper::formats {

// RMV and EVF number these from 1, and RAWVF names them.
constexpr std::array<play::EventKind, 7> mouse_events{
    play::EventKind::pointer_move, play::EventKind::left_down, play::EventKind::left_up,
    play::EventKind::right_down,   play::EventKind::right_up,  play::EventKind::middle_down,
    play::EventKind::middle_up};
constexpr std::array<std::string_view, 7> mouse_event_names{"mv", "lc", "lr", "rc",
                                                            "rr", "mc", "mr"};

// The numbers that RMV and EVF give to the rules.
enum class CommunityMode : std::uint8_t {
    standard = 0,
    known_board = 1,
    first_click_opens = 4,
    no_guess = 5,
    strict_no_guess = 6,
    strict = 7,
    fair = 8,
    lenient_no_guess = 9,
    first_cascading = 11,
    last_cascading = 16,
};

void require_mine_count(const Layout& layout, int stated);

enum class MineOrder : std::uint8_t { column_first, row_first };

// Two bytes to a mine, counted from `base`.
Layout read_mine_list(ByteReader& in, Grid grid, int mines, MineOrder order, int base);

// Width, height, mine count, and then each mine's column and row.
Layout read_sized_mine_list(ByteReader& in, int base);

// A bit for each cell in reading order, the highest of a byte first.
Layout read_mine_bitmap(ByteReader& in, Grid grid);

// One life on fixed mines.
play::Setup imported_setup(Layout layout, bool question_marks, int cell_size = 16);

void apply_community_mode(int mode, play::Setup& setup);

// Nothing for a count that is no date between 1971 and 9999, as files write 0 for "unknown".
std::optional<std::int64_t> plausible_date(std::uint64_t unix_millis);

// Refuses the event that passes the limit, so that a file cannot fill the memory first.
void add_event(std::vector<play::Event>& events, play::Event event);

// Makes the times start at 0 and never fall, and drops the moves that go nowhere.
std::vector<play::Event> tidy_events(std::vector<play::Event> events);

}  // namespace sweeper::formats
