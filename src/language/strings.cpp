#include "language/strings.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/assets.hpp"
#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"

namespace sweeper::language {
namespace {

constexpr std::string_view language_folder = "languages/";
constexpr std::string_view language_extension = ".json";

const Argument* find_argument(const std::vector<Argument>& arguments, std::string_view name) {
    const auto found = std::find_if(arguments.begin(), arguments.end(),
                                    [&](const Argument& each) { return each.name == name; });
    return found == arguments.end() ? nullptr : &*found;
}

}  // namespace

std::vector<std::string> languages() {
    std::vector<std::string> codes;
    for (const assets::Asset& asset : assets::all()) {
        std::string_view code = asset.path;
        if (!code.starts_with(language_folder)) continue;
        code.remove_prefix(language_folder.size());
        code.remove_suffix(language_extension.size());
        codes.emplace_back(code);
    }
    return codes;
}

std::string language_for(std::string_view locale) {
    const std::string lower = text::lowercase(locale);
    const std::vector<std::string_view> parts = text::split(lower, "_-.@");
    if (parts.empty()) return "en";
    const auto mentions = [&](std::string_view part) {
        return text::find_name(parts, part).has_value();
    };
    if (parts[0] == "zh") {
        const bool traditional =
            mentions("hant") || mentions("tw") || mentions("hk") || mentions("mo");
        return traditional && !mentions("hans") ? "zh-Hant" : "zh-Hans";
    }
    for (const std::string& code : languages()) {
        if (text::lowercase(code.substr(0, code.find('-'))) == parts[0]) return code;
    }
    return "en";
}

Strings::Strings(std::string_view language) : language_(language) {
    const std::string path =
        std::string(language_folder).append(language).append(language_extension);
    nlohmann::json::parse(assets::content(path)).get_to(table_);
}

const std::string* Strings::find(std::string_view key) const {
    for (const Table* table : {&replacements_, &table_}) {
        if (const auto entry = table->find(key); entry != table->end()) return &entry->second;
    }
    return nullptr;
}

// Values are made printable here, in one place, because many come from users or files.
std::string Strings::fill(std::string_view pattern, const std::vector<Argument>& arguments) const {
    std::string filled;
    while (true) {
        const std::size_t open = pattern.find('{');
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos) return filled.append(pattern);
        filled += pattern.substr(0, open);
        const std::string_view name = pattern.substr(open + 1, close - open - 1);
        const Argument* argument = find_argument(arguments, name);
        filled += argument != nullptr ? text::printable(argument->value) : (*this)(name);
        pattern.remove_prefix(close + 1);
    }
}

std::string Strings::operator()(std::string_view key,
                                const std::vector<Argument>& arguments) const {
    const Argument* count = find_argument(arguments, "count");
    const bool singular = count != nullptr && count->value == "1";
    const std::string* pattern = singular ? find(std::string(key) + ".one") : nullptr;
    if (pattern == nullptr) pattern = find(key);
    return pattern == nullptr ? std::string(key) : fill(*pattern, arguments);
}

std::string Strings::operator()(const Message& message) const {
    return (*this)(message.key, message.arguments);
}

std::string Strings::explain(const Error& error) const {
    std::string cause = (*this)(error.message());
    if (error.file().empty()) return cause;
    // The cause's own line breaks would not pass as an argument.
    const std::size_t end = std::min(cause.find('\n'), cause.size());
    return (*this)("file.with_cause", {{"file", error.file()}, {"cause", cause.substr(0, end)}}) +
           cause.substr(end);
}

}  // namespace sweeper::language
