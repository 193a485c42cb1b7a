#include "store/profile/settings.hpp"

#include <nlohmann/json.hpp>

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "formats/json/json.hpp"

namespace sweeper::store {
namespace {

using formats::Json;

constexpr int settings_version = 1;
constexpr int settings_limit_mib = 1;
constexpr int largest_window = 16384;

// Reads the keys that are there into their targets, and remembers whether any was wrong.
class SettingsReader {
public:
    explicit SettingsReader(const Json& object) : object_(object), sound_(object.is_object()) {}

    bool all_sound() const { return sound_; }

    void read(const char* key, bool& target) {
        if (const Json* value = find(key, &Json::is_boolean)) target = value->get<bool>();
    }

    void read(const char* key, std::string& target) {
        if (const Json* value = find(key, &Json::is_string)) {
            target = text::lowercase(text::trim(value->get<std::string>()));
        }
    }

    void read_as_typed(const char* key, std::string& target) {
        if (const Json* value = find(key, &Json::is_string)) target = value->get<std::string>();
    }

    void read(const char* key, std::map<std::string, std::string>& target) {
        const Json* value = find(key, &Json::is_object);
        if (value == nullptr) return;
        for (const auto& [name, entry] : value->items()) {
            if (require(entry.is_string())) target[name] = entry.get<std::string>();
        }
    }

    void read(const char* key, int& target, int highest) {
        const Json* value = find(key, &Json::is_number_unsigned);
        if (value != nullptr && require(value->get<double>() <= highest))
            target = value->get<int>();
    }

    void read(const Rule& rule, Rules& rules) {
        const std::string key(rule.name);
        int value = rule.in(rules);
        bool on = value != 0;
        switch (rule.kind) {
        case Rule::Kind::number: read(key.c_str(), value, rule.highest); break;
        case Rule::Kind::choice: read(key.c_str(), value, rule.choices); break;
        case Rule::Kind::toggle: read(key.c_str(), on); break;
        }
        rule.set(rules, rule.kind == Rule::Kind::toggle ? static_cast<int>(on) : value);
    }

    template <class Enum>
    void read(const char* key, Enum& target, std::span<const std::string_view> names) {
        std::string name(names[static_cast<int>(target)]);
        read(key, name);
        const std::optional<int> found = text::find_name(names, name);
        if (require(found.has_value())) target = static_cast<Enum>(*found);
    }

    bool require(bool condition) {
        sound_ = sound_ && condition;
        return condition;
    }

private:
    const Json* find(const char* key, bool (Json::*has_type)() const noexcept) {
        const auto value = object_.find(key);
        return value != object_.end() && require(((*value).*has_type)()) ? &*value : nullptr;
    }

    const Json& object_;
    bool sound_;
};

Json parse_settings_file(const platform::Path& path) {
    const std::string content = text::decode_file(platform::read_file(path, settings_limit_mib));
    const auto shallow = [](int depth, Json::parse_event_t, Json&) { return depth < 8; };
    return Json::parse(content, shallow, false);
}

// Returns whether nothing was damaged.
bool read_settings(const Json& json, Settings& settings) {
    SettingsReader reader(json);
    Rules rules = settings.rules;
    for (const Rule& rule : rule_table) reader.read(rule, rules);
    if (reader.require(find_problems(rules).empty())) settings.rules = rules;

    int scale = settings.scale_percent;
    reader.read("scale_percent", scale, largest_scale);
    if (reader.require(scale == automatic_scale || scale >= smallest_scale)) {
        settings.scale_percent = scale;
    }
    reader.read("theme", settings.theme);
    reader.read("left_chords", settings.left_chords);
    reader.read_as_typed("player", settings.player);
    reader.read("live_metrics", settings.live_metrics);
    reader.read_as_typed("language", settings.language);
    reader.read("reduced_motion", settings.reduced_motion);
    reader.read("swap_buttons", settings.swap_buttons);
    reader.read("cancel_slides", settings.cancel_slides);
    reader.read("flag_neighbours", settings.flag_neighbours);
    reader.read("keys", settings.keys);
    reader.read("volume_percent", settings.volume_percent, 100);
    reader.read("sound", settings.sound);
    reader.read("renderer", settings.renderer, renderer_names);
    reader.read("window_width", settings.window_width, largest_window);
    reader.read("window_height", settings.window_height, largest_window);
    return reader.all_sound();
}

Json settings_json(const Settings& settings) {
    Json json{{"version", settings_version}};
    for (const Rule& rule : rule_table)
        json[std::string(rule.name)] = formats::rule_json(rule, settings.rules);
    json.update(Json{{"theme", settings.theme},
                     {"scale_percent", settings.scale_percent},
                     {"left_chords", settings.left_chords},
                     {"player", settings.player},
                     {"live_metrics", settings.live_metrics},
                     {"language", settings.language},
                     {"reduced_motion", settings.reduced_motion},
                     {"swap_buttons", settings.swap_buttons},
                     {"cancel_slides", settings.cancel_slides},
                     {"flag_neighbours", settings.flag_neighbours},
                     {"keys", settings.keys},
                     {"volume_percent", settings.volume_percent},
                     {"sound", settings.sound},
                     {"renderer", renderer_names[static_cast<int>(settings.renderer)]},
                     {"window_width", settings.window_width},
                     {"window_height", settings.window_height}});
    return json;
}

}  // namespace

SettingsFile::SettingsFile(const platform::Path& data_folder)
    : path_(data_folder / "settings.json") {}

std::optional<Message> SettingsFile::load(Settings& settings) {
    if (!platform::is_present(path_)) return std::nullopt;
    try {
        const Json json = parse_settings_file(path_);
        const bool sound = read_settings(json, settings);
        const auto version = json.find("version");
        if (version != json.end() && version->is_number() && *version > settings_version) {
            hands_off_ = true;
            return Message{"settings.newer"};
        }
        if (sound) {
            known_ = settings;
            return std::nullopt;
        }
    } catch (const Error&) {
        // A file that cannot be read is set aside like any other damage.
    }

    try {
        const platform::Path aside = platform::set_aside(path_);
        save(settings);
        return Message{"settings.damaged", {{"file", platform::to_utf8(aside.filename())}}};
    } catch (const Error&) {
        hands_off_ = true;
        return Message{"settings.unreadable", {{"file", platform::to_utf8(path_)}}};
    }
}

Settings SettingsFile::peek() const {
    Settings settings;
    try {
        read_settings(parse_settings_file(path_), settings);
    } catch (const Error&) {
        // No file means the defaults.
    }
    return settings;
}

std::optional<Message> SettingsFile::save(const Settings& settings) {
    if (hands_off_) return std::nullopt;
    // The rules change as a whole, since a mix of two sets may not be playable.
    Settings stored = peek();
    Settings known = known_;
    if (settings.rules != known.rules) stored.rules = known.rules = settings.rules;
    Json merged = settings_json(stored);
    const Json before = settings_json(known);
    const Json after = settings_json(settings);
    for (const auto& [key, value] : after.items()) {
        if (value != before[key]) merged[key] = value;
    }
    try {
        platform::write_atomically(path_, merged.dump(2) + '\n');
        known_ = settings;
        return std::nullopt;
    } catch (const Error& error) {
        return Message{"settings.unwritable", error.message().arguments};
    }
}

}  // namespace sweeper::store
