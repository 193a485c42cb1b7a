#include "formats/board_code.hpp"

#include "dealer/version.hpp"
#include "formats/bytes.hpp"
#include "formats/checked_text.hpp"
#include "text/message.hpp"

namespace sweeper::formats {
namespace {

constexpr int code_version = 1;

// Stands in the place of the dealer's version when the mines are spelled out.
constexpr int no_dealer = 0;

// The first byte of the rules holds the mode, the first click and these.
constexpr int coded_question_marks = 16;
constexpr int coded_win_by_flags = 32;
constexpr int coded_lives_follow = 64;
constexpr int usual_lives = 3;

std::optional<Layout> deal_from_seed(const play::Setup& board, Progress& progress) {
    if (!board.start) return std::nullopt;
    return dealer::rule(Game(board.rules), {Action::open, *board.start}, board.seed, progress)
        .layout;
}

void put_code_rules(std::string& bytes, const Rules& rules) {
    const bool unusual = rules.lives != usual_lives || rules.damage != 1;
    put_varint(bytes, static_cast<int>(rules.mode) | static_cast<int>(rules.first_click) << 2 |
                          (rules.question_marks ? coded_question_marks : 0) |
                          (rules.win_by_flags ? coded_win_by_flags : 0) |
                          (unusual ? coded_lives_follow : 0));
    for (const int number : {rules.grid.width, rules.grid.height, rules.mines}) {
        put_varint(bytes, number);
    }
    if (!unusual) return;
    put_varint(bytes, rules.lives);
    put_varint(bytes, rules.damage);
}

int number_up_to(ByteReader& in, int highest) {
    return static_cast<int>(in.varint(highest));
}

Rules read_code_rules(ByteReader& in) {
    const int bits = number_up_to(in, 2 * coded_lives_follow - 1);
    const int first_click = bits >> 2 & 3;
    if (first_click >= std::ssize(first_click_names)) in.fail_as_damaged();
    const bool unusual = (bits & coded_lives_follow) != 0;
    Rules rules{.mode = static_cast<Mode>(bits & 3),
                .first_click = static_cast<FirstClick>(first_click),
                .question_marks = (bits & coded_question_marks) != 0,
                .win_by_flags = (bits & coded_win_by_flags) != 0};
    rules.grid.width = number_up_to(in, max_side);
    rules.grid.height = number_up_to(in, max_side);
    rules.mines = number_up_to(in, rules.grid.cells());
    rules.lives = unusual ? number_up_to(in, max_lives) : usual_lives;
    rules.damage = unusual ? number_up_to(in, max_damage) : 1;
    if (!find_problems(rules).empty()) in.fail_as_damaged();
    return rules;
}

void put_spelled_mines(std::string& bytes, const Layout& layout) {
    const int cells = layout.grid().cells();
    if (cells > largest_spelled_board) {
        throw text::Error({"code.too_large", {{"limit", largest_spelled_board}}});
    }
    for (int first = 0; first < cells; first += 8) {
        int byte = 0;
        for (int cell = first; cell < std::min(first + 8, cells); ++cell) {
            if (layout.is_mine(cell)) byte |= 1 << cell % 8;
        }
        put_big_endian(bytes, 1, byte);
    }
}

Layout read_spelled_mines(ByteReader& in, const Rules& rules) {
    const int cells = rules.grid.cells();
    if (cells > largest_spelled_board) in.fail_as_damaged();
    const std::string_view bits = in.take((cells + 7) / 8);
    Layout layout(rules.grid);
    for (int cell = 0; cell < cells; ++cell) {
        if ((static_cast<unsigned char>(bits[cell / 8]) >> cell % 8 & 1) != 0)
            layout.set_mine(cell);
    }
    if (layout.mines() != rules.mines) in.fail_as_damaged();
    return layout;
}

bool starts_on_a_mine(const play::Setup& board) {
    return board.start && board.layout->is_mine(board.rules.grid.index(*board.start));
}

play::Setup read_coded_board(ByteReader& in, bool seeded, Progress& progress) {
    play::Setup board{.rules = read_code_rules(in), .source = play::Source::chosen_board};
    const Grid grid = board.rules.grid;
    if (const int start = number_up_to(in, grid.cells()); start > 0) {
        board.start = grid.point(start - 1);
    }
    if (seeded) board.seed = in.big_endian(8);
    board.layout = seeded ? deal_from_seed(board, progress) : read_spelled_mines(in, board.rules);
    in.require_end();
    if (!board.layout || starts_on_a_mine(board)) in.fail_as_damaged();
    return board;
}

}  // namespace

std::optional<play::Setup> board_to_share(const play::Round& round) {
    play::Setup board = round.retry_setup();
    if (!board.layout) return std::nullopt;
    if (round.setup().start) board.start = round.setup().start;
    if (starts_on_a_mine(board)) board.start.reset();
    return board;
}

std::string write_board_code(const play::Setup& board, Progress& progress) {
    const bool seeded = deal_from_seed(board, progress) == board.layout;
    std::string bytes;
    put_varint(bytes, code_version);
    put_varint(bytes, seeded ? dealer::version : no_dealer);
    put_code_rules(bytes, board.rules);
    put_varint(bytes, board.start ? board.rules.grid.index(*board.start) + 1 : 0);
    if (seeded) {
        put_big_endian(bytes, 8, static_cast<std::int64_t>(board.seed));
    } else {
        put_spelled_mines(bytes, board.layout.value());
    }
    return to_checked_text(std::move(bytes));
}

play::Setup read_board_code(std::string_view code, Progress& progress) {
    static_assert(dealer::version == 1, "Codes that people hold still need the first dealer");
    const std::string bytes = from_checked_text(code);
    ByteReader in(bytes);
    try {
        if (in.u8() == code_version) {
            const int dealt_by = in.u8();
            if (dealt_by <= dealer::version) {
                return read_coded_board(in, dealt_by != no_dealer, progress);
            }
        }
    } catch (const text::Error&) {
        throw text::Error({"code.no_board"});
    }
    throw text::Error({"code.newer"});
}

}  // namespace sweeper::formats
