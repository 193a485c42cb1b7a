#include "formats/json.hpp"

#include <iostream>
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

void print_line(const Json& object) {
    std::cout << object.dump(-1, ' ', false, Json::error_handler_t::replace) << std::endl;
}

}  // namespace sweeper::formats
