#pragma once

#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace sweeper::test {

inline Finished run_cli(Arguments arguments, const std::string& input = "") {
    arguments.insert(arguments.begin(), CLI_PROGRAM);
    return run(arguments, input);
}

inline std::vector<nlohmann::json> json_lines(const Finished& finished) {
    std::vector<nlohmann::json> objects;
    for (const std::string& line : finished.lines()) objects.push_back(nlohmann::json::parse(line));
    return objects;
}

}  // namespace sweeper::test
