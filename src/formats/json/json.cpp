#include "formats/json/json.hpp"

#include <nlohmann/json.hpp>

namespace sweeper::formats {

Json cell_json(Point cell) {
    return Json::array({cell.x + 1, cell.y + 1});
}

Json cells_json(const std::vector<int>& indices, Grid grid) {
    Json cells = Json::array();
    for (const int index : indices) cells.push_back(cell_json(grid.point(index)));
    return cells;
}

Json rows_json(const std::vector<Cell>& cells, Grid grid) {
    Json rows = Json::array();
    std::string row(grid.width, ' ');
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) row[x] = symbol_of(cells[grid.index({x, y})]);
        rows.push_back(row);
    }
    return rows;
}

Json rule_json(const Rule& rule, const Rules& rules) {
    const int value = rule.in(rules);
    if (rule.kind == Rule::Kind::choice) return rule.choices[value];
    return rule.kind == Rule::Kind::toggle ? Json(value != 0) : Json(value);
}

}  // namespace sweeper::formats
