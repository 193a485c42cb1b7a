#include "cli/terminal/coach_text.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace sweeper::cli {
namespace {

std::string key_to_marks(const coach::Step& step, Grid grid, const language::Strings& strings) {
    const std::array<std::pair<const char*, const coach::Cells*>, 13> marks{{
        {"mark.circled", &step.circled},
        {"mark.boxed", &step.boxed},
        {"mark.known", &step.known_mines},
        {"mark.known_safe", &step.known_safe},
        {"mark.supposed_mines", &step.supposed_mines},
        {"mark.supposed_safe", &step.supposed_safe},
        {"mark.dashed", &step.dashed},
        {"mark.pinned", &step.played},
        {"mark.dice", &step.guesses},
        {"mark.violet", &step.would_be_mines},
        {"mark.violet", &step.would_be_safe},
        {"mark.yellow", &step.mines},
        {"mark.ticked", &step.safe},
    }};
    std::string key;
    for (const auto& [name, cells] : marks) {
        std::string list;
        for (const int cell : *cells) {
            const Point at = grid.point(cell);
            list += fmt::format("{}{},{}", list.empty() ? "" : " ", at.x + 1, at.y + 1);
        }
        if (!list.empty()) key += (key.empty() ? "" : "; ") + strings(name, {{"cells", list}});
    }
    return key.empty() ? key : " (" + key + ')';
}

}  // namespace

std::string steps_text(const std::vector<coach::Step>& steps, Grid grid,
                       const language::Strings& strings) {
    std::string lines;
    for (const coach::Step& step : steps) {
        if (!lines.empty()) lines += '\n';
        for (const Message& sentence : step.reason) lines += strings(sentence) + ' ';
        lines += strings(step.conclusion) + key_to_marks(step, grid, strings);
    }
    return lines;
}

std::string hint_text(const coach::Hint& hint, Grid grid, const language::Strings& strings) {
    return strings(hint.title()) + '\n' + steps_text(hint.steps, grid, strings);
}

formats::Json hint_json(const coach::Hint& hint, Grid grid, const language::Strings& strings) {
    formats::Json object{{"kind", name_of(hint.kind)},
                         {"cells", formats::cells_json(hint.cells, grid)},
                         {"because", formats::cells_json(hint.because, grid)},
                         {"uses_total", hint.uses_total},
                         {"text", hint_text(hint, grid, strings)},
                         {"pattern", name_of(hint.pattern)},
                         {"wrong_flag", hint.wrong_flag},
                         {"exact", hint.exact}};
    if (hint.kind == coach::Hint::Kind::guess) object["risk"] = hint.risk;
    return object;
}

formats::Json logic_json(const coach::BoardLogic& logic, const language::Strings& strings) {
    formats::Json spots = formats::Json::array();
    for (const coach::HardSpot& spot : logic.spots) {
        const Grid grid = spot.position.grid;
        const std::optional<coach::Hint> hint = explain_spot(spot);
        spots.push_back({{"kind", name_of(spot.kind)},
                         {"percent_open", spot.percent_open},
                         {"board", formats::rows_json(spot.position.cells, grid)},
                         {"hint", hint ? hint_json(*hint, grid, strings) : formats::Json()}});
    }
    return {
        {"grade", logic.name()}, {"spots", std::move(spots)}, {"more_spots", logic.has_more_spots}};
}

}  // namespace sweeper::cli
