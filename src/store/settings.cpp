#include "store/settings.hpp"

#include <nlohmann/json.hpp>

#include "formats/json.hpp"
#include "text/encoding.hpp"
#include "text/scan.hpp"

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
    reader.read("width", rules.grid.width, max_side);
    reader.read("height", rules.grid.height, max_side);
    reader.read("mines", rules.mines, max_side * max_side);
    reader.read("lives", rules.lives, max_lives);
    reader.read("damage", rules.damage, max_damage);
    reader.read("mode", rules.mode, mode_names);
    reader.read("first_click", rules.first_click, first_click_names);
    reader.read("question_marks", rules.question_marks);
    reader.read("win_by_flags", rules.win_by_flags);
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
    const Rules& rules = settings.rules;
    return {{"version", settings_version},
            {"width", rules.grid.width},
            {"height", rules.grid.height},
            {"mines", rules.mines},
            {"lives", rules.lives},
            {"damage", rules.damage},
            {"mode", name_of(rules.mode)},
            {"first_click", name_of(rules.first_click)},
            {"question_marks", rules.question_marks},
            {"win_by_flags", rules.win_by_flags},
            {"theme", settings.theme},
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
            {"window_height", settings.window_height}};
}

}  // namespace

SettingsFile::SettingsFile(const platform::Path& data_folder)
    : path_(data_folder / "settings.json") {}

std::optional<text::Message> SettingsFile::load(Settings& settings) {
    if (!platform::is_present(path_)) return std::nullopt;
    try {
        const Json json = parse_settings_file(path_);
        const bool sound = read_settings(json, settings);
        const auto version = json.find("version");
        if (version != json.end() && version->is_number() && *version > settings_version) {
            hands_off_ = true;
            return text::Message{"settings.newer"};
        }
        if (sound) {
            known_ = settings;
            return std::nullopt;
        }
    } catch (const text::Error&) {
        // A file that cannot be read is set aside like any other damage.
    }

    try {
        const platform::Path aside = platform::set_aside(path_);
        save(settings);
        return text::Message{"settings.damaged", {{"file", platform::to_utf8(aside.filename())}}};
    } catch (const text::Error&) {
        hands_off_ = true;
        return text::Message{"settings.unreadable", {{"file", platform::to_utf8(path_)}}};
    }
}

Settings SettingsFile::peek() const {
    Settings settings;
    try {
        read_settings(parse_settings_file(path_), settings);
    } catch (const text::Error&) {
        // No file means the defaults.
    }
    return settings;
}

std::optional<text::Message> SettingsFile::save(const Settings& settings) {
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
    } catch (const text::Error& error) {
        return text::Message{"settings.unwritable", error.message().arguments};
    }
}

}  // namespace sweeper::store
