#include "cli/options/output.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

namespace sweeper::options {

void print_line(const formats::Json& object) {
    std::cout << object.dump(-1, ' ', false, formats::Json::error_handler_t::replace) << std::endl;
}

}  // namespace sweeper::options
