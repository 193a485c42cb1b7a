#include "base/text/edited_json.hpp"

#include <sstream>

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"

namespace sweeper::text {
namespace {

// Copying a value recurses, and finding a key takes a look at each.
constexpr int deepest_level = 32;
constexpr int most_parts = 10'000;

struct UnusableJson : std::exception {};

int count_lines(std::string_view text) {
    int lines = 0;
    for (; !text.empty(); ++lines) take_line(text);
    return lines;
}

}  // namespace

EditedJson read_edited_json(std::string_view bytes) {
    using Json = nlohmann::ordered_json;
    using Event = Json::parse_event_t;
    EditedJson file;
    const std::string content = decode_file(bytes);
    if (trim(content).empty()) return file;

    std::string member;
    int parts = 0;
    const auto keep_members = [&](int depth, Event event, const Json& parsed) {
        const bool begins =
            event == Event::key || event == Event::object_start || event == Event::array_start;
        const bool no_object = depth == 0 && (event == Event::value || event == Event::array_start);
        if (no_object || depth > deepest_level || (begins && ++parts > most_parts))
            throw UnusableJson();
        if (depth == 1 && event == Event::key) member = parsed.get<std::string>();
        if (depth == 1 && !begins) file.object[member] = parsed;
        return true;
    };
    std::istringstream stream(content);
    const auto note_mistake = [&] {
        const std::streamoff read = stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        file.broken_line = count_lines(std::string_view(content).substr(0, read));
    };
    try {
        file.object = Json::parse(stream, keep_members, true, true);
    } catch (const Json::exception&) {
        note_mistake();
    } catch (const UnusableJson&) {
        note_mistake();
    }
    return file;
}

}  // namespace sweeper::text
