#include "formats/boards/board_code.hpp"

#include <bit>

#include "base/bytes.hpp"
#include "base/message.hpp"
#include "dealer/version.hpp"
#include "formats/boards/checked_text.hpp"

namespace sweeper::formats {
namespace {

// Version 2 adds the later rules. A board that uses none is written as version 1.
constexpr int newest_code_version = 2;

// Stands in the place of the dealer's version when the mines are spelled out.
constexpr int no_dealer = 0;

// In the first number of the rules, beside their masks: the numbers of play are not the defaults,
// and follow those of the size.
constexpr unsigned play_numbers_follow = 0x40;

static_assert(masks_fit(&Rule::code_mask, play_numbers_follow, Rule::Kind::choice));
static_assert(later_rules.size() == 4,
              "Version 2 holds no more. Raise the version, and skip the new rule in older codes");
static_assert(Rules{}.lives == 3 && Rules{}.damage == 1, "Codes that people hold leave these out");

bool is_coded_in_full(const Rule& rule, unsigned bits) {
    return rule.kind == Rule::Kind::number &&
           (rule.subject == Rule::Subject::size || (bits & play_numbers_follow) != 0);
}

std::optional<Layout> deal_from_seed(const play::Setup& board, Progress& progress) {
    if (!board.start || board.rules.shape == Shape::drawn) return std::nullopt;
    return dealer::rule(Game(board.rules), {Action::open, *board.start}, board.seed, progress)
        .layout;
}

void put_code_rules(std::string& bytes, const Rules& rules) {
    unsigned bits = 0;
    for (const Rule& rule : early_rules) {
        if (rule.kind != Rule::Kind::number) {
            bits |= rule.in(rules) << std::countr_zero(rule.code_mask);
        } else if (rule.subject != Rule::Subject::size && !rule.is_default_in(rules)) {
            bits |= play_numbers_follow;
        }
    }
    put_varint(bytes, bits);
    for (const Rule& rule : early_rules) {
        if (is_coded_in_full(rule, bits)) put_varint(bytes, rule.in(rules));
    }
    for (const Rule& rule : later_rules) {
        if (uses_later_rules(rules)) put_varint(bytes, rule.in(rules));
    }
}

int number_up_to(ByteReader& in, int highest) {
    return static_cast<int>(in.varint(highest));
}

Rules read_code_rules(ByteReader& in, int version) {
    unsigned known_bits = play_numbers_follow;
    for (const Rule& rule : early_rules) known_bits |= rule.code_mask;
    const auto bits = static_cast<unsigned>(in.varint(known_bits));
    if ((bits & ~known_bits) != 0) in.fail_as_damaged();

    Rules rules;
    for (const Rule& rule : early_rules) {
        if (is_coded_in_full(rule, bits)) {
            rule.set(rules, number_up_to(in, rule.highest));
        } else if (rule.kind != Rule::Kind::number) {
            const auto value =
                static_cast<int>((bits & rule.code_mask) >> std::countr_zero(rule.code_mask));
            if (value > rule.highest) in.fail_as_damaged();
            rule.set(rules, value);
        }
    }
    for (const Rule& rule : later_rules) {
        if (version > 1) rule.set(rules, number_up_to(in, rule.highest));
    }
    if (!find_problems(rules).empty()) in.fail_as_damaged();
    return rules;
}

void put_spelled_layout(std::string& bytes, const Layout& layout, const Rules& rules) {
    const int cells = layout.grid().cells();
    if (cells > largest_spelled_board) {
        throw Error({"code.too_large", {{"limit", largest_spelled_board}}});
    }
    const auto spell = [&](bool (Layout::*is_set)(int) const) {
        for (int first = 0; first < cells; first += 8) {
            int byte = 0;
            for (int cell = first; cell < std::min(first + 8, cells); ++cell) {
                if ((layout.*is_set)(cell)) byte |= 1 << cell % 8;
            }
            put_big_endian(bytes, 1, byte);
        }
    };
    if (rules.shape == Shape::drawn) spell(&Layout::is_hole);
    if (rules.silent > 0) spell(&Layout::is_muted);
    spell(&Layout::is_mine);
}

Layout read_spelled_layout(ByteReader& in, const Rules& rules) {
    const int cells = rules.grid.cells();
    if (cells > largest_spelled_board) in.fail_as_damaged();
    Layout layout(rules.grid, rules.shape);
    const auto read = [&](const auto& set) {
        const std::string_view bits = in.take((cells + 7) / 8);
        for (int cell = 0; cell < cells; ++cell) {
            if ((static_cast<unsigned char>(bits[cell / 8]) >> cell % 8 & 1) == 0) continue;
            if (layout.is_hole(cell)) in.fail_as_damaged();
            set(cell);
        }
    };
    if (rules.shape == Shape::drawn) read([&](int cell) { layout.cut_hole(cell); });
    if (rules.silent > 0) read([&](int cell) { layout.set_muted(cell); });
    read([&](int cell) { layout.set_mine(cell); });
    if (layout.mines() != rules.mines || layout.safe_cells() < 1) in.fail_as_damaged();
    return layout;
}

bool has_unsafe_start(const play::Setup& board) {
    return board.start && !board.layout->is_safe(board.rules.grid.index(*board.start));
}

play::Setup read_coded_board(ByteReader& in, int version, bool seeded, Progress& progress) {
    play::Setup board{.rules = read_code_rules(in, version), .source = play::Source::chosen_board};
    const Grid grid = board.rules.grid;
    if (const int start = number_up_to(in, grid.cells()); start > 0) {
        board.start = grid.point(start - 1);
    }
    if (seeded) board.seed = in.big_endian(8);
    board.layout = seeded ? deal_from_seed(board, progress) : read_spelled_layout(in, board.rules);
    in.require_end();
    if (!board.layout || has_unsafe_start(board)) in.fail_as_damaged();
    return board;
}

}  // namespace

std::optional<play::Setup> board_to_share(const play::Round& round) {
    play::Setup board = round.retry_setup();
    if (!board.layout || !board.given.empty()) return std::nullopt;
    if (round.setup().start) board.start = round.setup().start;
    if (has_unsafe_start(board)) board.start.reset();
    return board;
}

std::string write_board_code(const play::Setup& board, Progress& progress) {
    const bool seeded = deal_from_seed(board, progress) == board.layout;
    std::string bytes;
    put_varint(bytes, uses_later_rules(board.rules) ? 2 : 1);
    put_varint(bytes, seeded ? dealer::version : no_dealer);
    put_code_rules(bytes, board.rules);
    put_varint(bytes, board.start ? board.rules.grid.index(*board.start) + 1 : 0);
    if (seeded) {
        put_big_endian(bytes, 8, static_cast<std::int64_t>(board.seed));
    } else {
        put_spelled_layout(bytes, board.layout.value(), board.rules);
    }
    return to_checked_text(std::move(bytes));
}

play::Setup read_board_code(std::string_view code, Progress& progress) {
    static_assert(dealer::version == 1, "Codes that people hold still need the first dealer");
    const std::string bytes = from_checked_text(code);
    ByteReader in(bytes);
    try {
        if (const int version = in.u8(); version >= 1 && version <= newest_code_version) {
            const int dealt_by = in.u8();
            if (dealt_by <= dealer::version) {
                return read_coded_board(in, version, dealt_by != no_dealer, progress);
            }
        }
    } catch (const Error&) {
        throw Error({"code.no_board"});
    }
    throw Error({"code.newer"});
}

}  // namespace sweeper::formats
