#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string_view>

namespace sweeper::text {

// A file with one JSON object, which a person may have edited.
struct EditedJson {
    // Of a file that does not parse, the members that come before the mistake.
    nlohmann::ordered_json object = nlohmann::ordered_json::object();
    std::optional<int> broken_line;
};

// Takes comments, and an empty file for an empty object. More than 32 levels or 10,000 keys and
// lists count as a mistake.
EditedJson read_edited_json(std::string_view bytes);

}  // namespace sweeper::text
