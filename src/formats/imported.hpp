#pragma once

#include <array>

#include "formats/bytes.hpp"
#include "play/recording.hpp"

// What the readers of other programs' files share. Whatever checks throws text::Error.
namespace sweeper::formats {

// RMV and EVF number these from 1, and RAWVF names them.
constexpr std::array<play::Input, 7> mouse_inputs{
    play::Input::pointer_move, play::Input::left_down, play::Input::left_up,
    play::Input::right_down,   play::Input::right_up,  play::Input::middle_down,
    play::Input::middle_up};
constexpr std::array<std::string_view, 7> mouse_input_names{"mv", "lc", "lr", "rc",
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

[[noreturn]] void fail_as_other_format(std::string_view format);
[[noreturn]] void fail_as_unknown_version(std::string_view format, int version);

void require_playable(const Rules& rules);
void require_mine_count(const Layout& layout, int stated);

enum class MineOrder : std::uint8_t { column_first, row_first };

// Two bytes to a mine, counted from `base`.
Layout read_mine_list(ByteReader& in, Grid grid, int mines, MineOrder order, int base);

// Width, height, mine count, and then each mine's column and row.
Layout read_sized_mine_list(ByteReader& in, int base);

// One life on fixed mines.
play::Setup imported_setup(Layout layout, bool question_marks, int cell_size = 16);

void apply_community_mode(int mode, play::Setup& setup);

// Makes the times start at 0 and never fall, and drops the moves that go nowhere.
std::vector<play::Event> tidy_events(std::vector<play::Event> events);

}  // namespace sweeper::formats
