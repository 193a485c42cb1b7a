#include "store/profile/profile_file.hpp"

#include <algorithm>
#include <cmath>

#include "base/text/scan.hpp"

namespace sweeper::store {
namespace {

constexpr int profile_limit_mib = 1;

Argument naming(const platform::Path& path) {
    return {"file", platform::to_utf8(path.filename())};
}

auto find_member(auto& object, std::string_view name) {
    auto member = object.begin();
    while (member != object.end() && text::lowercase(text::trim(member.key())) != name) ++member;
    return member;
}

}  // namespace

ProfileFile read_profile_file(const platform::Path& path, int version, const char* newer) {
    ProfileFile file;
    try {
        if (platform::is_present(path)) file.bytes = platform::read_file(path, profile_limit_mib);
    } catch (const Error& error) {
        const bool too_large = error.message().key == "file.too_large";
        file.hands_off = {too_large ? "profile.too_large" : "profile.unreadable",
                          error.message().arguments};
        file.hands_off->arguments.push_back(naming(path));
        return file;
    }
    text::EditedJson edited = text::read_edited_json(file.bytes);
    file.json = std::move(edited.object);
    const auto stated = find_member(file.json, "version");
    if (edited.broken_line) {
        file.hands_off = {"profile.broken", {naming(path), {"line", *edited.broken_line}}};
    } else if (stated != file.json.end() && stated->is_number() && *stated > version) {
        file.hands_off = Message{newer};
    } else {
        member_of(file.json, "version") = version;
    }
    return file;
}

formats::Json& member_of(formats::Json& object, std::string_view name) {
    if (!object.is_object()) object = formats::Json::object();
    const auto member = find_member(object, name);
    return member != object.end() ? *member : object[std::string(name)];
}

bool is_list_of_texts(const formats::Json& value) {
    return value.is_array() &&
           std::all_of(value.begin(), value.end(),
                       [](const formats::Json& each) { return each.is_string(); });
}

std::optional<int> whole_number_in(const formats::Json& value, int lowest, int highest) {
    if (!value.is_number()) return std::nullopt;
    const auto number = value.get<double>();
    const bool fits = number >= lowest && number <= highest && number == std::floor(number);
    return fits ? std::optional(static_cast<int>(number)) : std::nullopt;
}

bool MemberReader::require(std::string_view name, bool condition) {
    if (!condition && std::find(unusable_.begin(), unusable_.end(), name) == unusable_.end())
        unusable_.emplace_back(name);
    return condition;
}

const formats::Json* MemberReader::find(std::string_view name,
                                        bool (formats::Json::*has_type)() const noexcept) {
    const auto member = find_member(object_, name);
    return member != object_.end() && require(name, ((*member).*has_type)()) ? &*member : nullptr;
}

void MemberReader::read(std::string_view name, bool& target) {
    if (const auto* value = find(name, &formats::Json::is_boolean)) target = value->get<bool>();
}

void MemberReader::read(std::string_view name, std::string& target) {
    if (const auto* value = find(name, &formats::Json::is_string))
        target = value->get<std::string>();
}

void MemberReader::read(std::string_view name, std::vector<std::string>& target) {
    const auto* value = find(name, &formats::Json::is_array);
    if (value != nullptr && require(name, is_list_of_texts(*value)))
        target = value->get<std::vector<std::string>>();
}

void MemberReader::read(std::string_view name, int& target, int lowest, int highest) {
    const auto* value = find(name, &formats::Json::is_number);
    if (value == nullptr) return;
    const std::optional<int> number = whole_number_in(*value, lowest, highest);
    require(name, number.has_value());
    target = number.value_or(target);
}

void MemberReader::read(std::string_view name, int& target,
                        std::span<const std::string_view> choices) {
    std::string choice(choices[target]);
    read(name, choice);
    const std::optional<int> found = text::find_name(choices, choice);
    require(name, found.has_value());
    target = found.value_or(target);
}

std::optional<Message> name_unusable(const platform::Path& path,
                                     std::span<const std::string> names) {
    if (names.empty()) return std::nullopt;
    const std::vector<std::string_view> views(names.begin(), names.end());
    return Message{"profile.unusable", {naming(path), {"names", text::join(views, ", ")}}};
}

}  // namespace sweeper::store
