#include "formats/boards/tatham_id.hpp"

#include <algorithm>
#include <span>

#include "base/sha1.hpp"
#include "base/text/scan.hpp"
#include "formats/boards/chosen_board.hpp"
#include "formats/community/imported.hpp"

namespace sweeper::formats {
namespace {

constexpr std::string_view id_digits = "0123456789abcdef";
constexpr std::string_view id_decimals = id_digits.substr(0, 10);

[[noreturn]] void fail_as_bad_id() {
    throw Error({"code.bad_id"});
}

std::string_view without_page(std::string_view link) {
    constexpr std::string_view page = "mines.html#";
    const std::size_t found = link.find(page);
    return found == std::string_view::npos ? link : link.substr(found + page.size());
}

bool take_letter(std::string_view& rest, char wanted) {
    if (!rest.starts_with(wanted)) return false;
    rest.remove_prefix(1);
    return true;
}

int take_id_number(std::string_view& rest) {
    const std::string_view digits = rest.substr(0, rest.find_first_not_of(id_decimals));
    const std::optional<int> number = text::parse_int(digits);
    if (!number) fail_as_bad_id();
    rest.remove_prefix(digits.size());
    return *number;
}

Point take_first_click(std::string_view& rest) {
    Point click;
    for (int* coordinate : {&click.x, &click.y}) {
        *coordinate = take_id_number(rest);
        if (!take_letter(rest, ',')) fail_as_bad_id();
    }
    return click;
}

std::string bitmap_of_digits(std::string_view digits, int cells) {
    if (std::ssize(digits) != (cells + 3) / 4) fail_as_bad_id();
    std::string bytes((cells + 7) / 8, '\0');
    for (std::size_t at = 0; at < digits.size(); ++at) {
        const std::size_t value = id_digits.find(digits[at]);
        if (value == std::string_view::npos) fail_as_bad_id();
        bytes[at / 2] = static_cast<char>(bytes[at / 2] | value << (at % 2 == 0 ? 4 : 0));
    }
    return bytes;
}

// The mask is the hashes of the key followed by "0", by "1", and so on.
void flip_by_mask(std::span<char> bytes, std::span<const char> key) {
    Sha1 keyed;
    keyed.add({key.data(), key.size()});
    std::string mask;
    for (int count = 0; mask.size() < bytes.size(); ++count) {
        mask += Sha1(keyed).add(std::to_string(count)).digest();
    }
    for (std::size_t at = 0; at < bytes.size(); ++at)
        bytes[at] = static_cast<char>(bytes[at] ^ mask[at]);
}

// Each half was masked with the other as its key, the second half last. Spare bits count as 0.
void unmask_bitmap(std::span<char> bytes, int cells) {
    const std::span<char> first = bytes.first(bytes.size() / 2);
    const std::span<char> second = bytes.subspan(first.size());
    flip_by_mask(second, first);
    if (cells % 8 != 0) second.back() = static_cast<char>(second.back() & 0xFF00 >> cells % 8);
    flip_by_mask(first, second);
}

}  // namespace

bool is_tatham_id(std::string_view id) {
    id = without_page(id);
    const std::size_t end = id.find_first_not_of("0123456789xyna");
    if (id.find_first_of(id_decimals) != 0 || end == std::string_view::npos) return false;
    // A row of a grid may have digits and a # too, but no x before it.
    return id[end] == ':' || (id[end] == '#' && id.find('x') < end);
}

play::Setup read_tatham_id(std::string_view id) {
    std::string_view rest = without_page(id);
    const int width = take_id_number(rest);
    const Grid grid{width, take_letter(rest, 'x') ? take_id_number(rest) : width};
    require_playable({.grid = grid, .mines = 1});
    // The other parameters, the mine count among them, only say how to deal.
    rest.remove_prefix(std::min(rest.find_first_of(":#"), rest.size()));
    if (!take_letter(rest, ':') || rest.starts_with('r')) throw Error({"code.undealt_id"});

    std::optional<Point> start;
    if (rest.find(',') != std::string_view::npos) start = take_first_click(rest);
    const bool masked = take_letter(rest, 'm');
    if (!masked) take_letter(rest, 'u');
    std::string bitmap = bitmap_of_digits(rest, grid.cells());
    if (masked) unmask_bitmap(bitmap, grid.cells());
    ByteReader in(bitmap);
    Layout layout = read_mine_bitmap(in, grid);
    if (start && (!grid.contains(*start) || layout.is_mine(grid.index(*start)))) fail_as_bad_id();
    return chosen_board(std::move(layout), start);
}

}  // namespace sweeper::formats
