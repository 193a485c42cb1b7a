#include "formats/native/refusals.hpp"

namespace sweeper::formats {

void fail_as_other_format(std::string_view format) {
    throw Error({"replay.not_format", {{"format", format}}});
}

void fail_as_unknown_version(std::string_view format, int version) {
    throw Error({"replay.unknown_version", {{"format", format}, {"version", version}}});
}

void require_playable(const Rules& rules) {
    const std::vector<RulesProblem> problems = find_problems(rules);
    if (!problems.empty()) throw Error(describe(problems.front()));
}

void require_long_sides(Grid grid) {
    const int shortest = grid.neighbourhood().shortest_side;
    if (std::min(grid.width, grid.height) < shortest)
        throw Error({"rules.too_small_to_wrap", {{"lowest", shortest}}});
}

void require_plain(const Layout& layout, std::string_view format) {
    const GridKind kind = layout.grid().kind;
    const std::string_view what = kind != GridKind::square ? name_of(kind)
                                  : layout.holes() > 0     ? "holes"
                                                           : "silent";
    if (!layout.is_plain())
        throw Error({std::string("export.cannot_hold.").append(what), {{"format", format}}});
}

void require_few_events(std::uint64_t count) {
    if (count > most_events) throw Error({"replay.many_events", {{"limit", most_events}}});
}

void require_few_rulings(std::uint64_t count) {
    if (count > most_rulings) throw Error({"replay.many_rulings", {{"limit", most_rulings}}});
}

}  // namespace sweeper::formats
