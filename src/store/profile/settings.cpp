#include "store/profile/settings.hpp"

#include <algorithm>

#include "base/text/scan.hpp"
#include "store/profile/profile_file.hpp"

namespace sweeper::store {
namespace {

using formats::Json;

constexpr int settings_version = 1;
constexpr int largest_window = 16384;

ProfileFile read_settings_file(const platform::Path& path) {
    return read_profile_file(path, settings_version, "settings.newer");
}

void read_rules(MemberReader& reader, Rules& rules) {
    const Rules before = rules;
    for (const Rule& rule : rule_table) {
        int value = rule.in(rules);
        bool on = value != 0;
        switch (rule.kind) {
        case Rule::Kind::number: reader.read(rule.name, value, 1, rule.highest); break;
        case Rule::Kind::choice: reader.read(rule.name, value, rule.choices); break;
        case Rule::Kind::toggle: reader.read(rule.name, on); break;
        }
        rule.set(rules, rule.kind == Rule::Kind::toggle ? static_cast<int>(on) : value);
    }
    // Values that are each in range may still not go together.
    if (!reader.require("width", rules.grid.cells() > 1)) rules.grid = before.grid;
    if (!reader.require("mines", rules.mines < rules.grid.cells())) {
        rules.mines = std::min(before.mines, rules.grid.cells() - 1);
    }
    if (!reader.require("first_click", find_problems(rules).empty()))
        rules.first_click = FirstClick::opening;
}

// Returns the names of the values that could not be used.
std::vector<std::string> read_settings(const Json& json, Settings& settings) {
    std::vector<std::string> unusable;
    MemberReader reader(json, unusable);
    read_rules(reader, settings.rules);

    int scale = settings.scale_percent;
    reader.read("scale_percent", scale, 0, largest_scale);
    if (reader.require("scale_percent", scale == automatic_scale || scale >= smallest_scale)) {
        settings.scale_percent = scale;
    }
    if (const Json* keys = reader.find("keys", &Json::is_object)) {
        for (const auto& [action, key] : keys->items()) {
            if (reader.require("keys", key.is_string()))
                settings.keys[action] = key.get<std::string>();
        }
    }
    int renderer = static_cast<int>(settings.renderer);
    reader.read("renderer", renderer, renderer_names);
    settings.renderer = static_cast<Renderer>(renderer);
    reader.read("theme", settings.theme);
    settings.theme = text::lowercase(text::trim(settings.theme));

    reader.read("left_chords", settings.left_chords);
    reader.read("player", settings.player);
    reader.read("live_metrics", settings.live_metrics);
    reader.read("language", settings.language);
    reader.read("reduced_motion", settings.reduced_motion);
    reader.read("swap_buttons", settings.swap_buttons);
    reader.read("cancel_slides", settings.cancel_slides);
    reader.read("flag_neighbours", settings.flag_neighbours);
    reader.read("volume_percent", settings.volume_percent, 0, 100);
    reader.read("sound", settings.sound);
    reader.read("window_width", settings.window_width, 0, largest_window);
    reader.read("window_height", settings.window_height, 0, largest_window);
    return unusable;
}

Json settings_json(const Settings& settings) {
    Json json;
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

// Also adds the members that `stored` lacks, so that the file shows every setting.
void write_changes(Json& stored, const Json& before, const Json& after) {
    for (const auto& [name, value] : after.items()) {
        Json& member = member_of(stored, name);
        const Json earlier = before.value(name, Json());
        if (value.is_object() && member.is_object()) {
            for (const auto& [entry, gone] : earlier.items()) {
                if (!value.contains(entry)) member.erase(entry);
            }
            for (const auto& [entry, now] : value.items()) {
                if (now != earlier.value(entry, Json())) member[entry] = now;
            }
        } else if (value != earlier || member.is_null()) {
            member = value;
        }
    }
}

}  // namespace

SettingsFile::SettingsFile(const platform::Path& data_folder)
    : path_(data_folder / "settings.json") {}

std::optional<Message> SettingsFile::load(Settings& settings) {
    const ProfileFile file = read_settings_file(path_);
    const std::vector<std::string> unusable = read_settings(file.json, settings);
    known_ = settings;
    return file.hands_off ? file.hands_off : name_unusable(path_, unusable);
}

std::optional<Message> SettingsFile::save(const Settings& settings) {
    ProfileFile file = read_settings_file(path_);
    if (file.hands_off) return file.hands_off;
    Json before = settings_json(known_);
    // The rules change as a whole, since a mix of two sets may not be playable.
    if (settings.rules != known_.rules) {
        for (const Rule& rule : rule_table) before.erase(std::string(rule.name));
    }
    write_changes(file.json, before, settings_json(settings));
    try {
        platform::write_atomically(path_, file.json.dump(2) + '\n');
        known_ = settings;
        return std::nullopt;
    } catch (const Error& error) {
        return Message{"settings.unwritable", error.message().arguments};
    }
}

}  // namespace sweeper::store
