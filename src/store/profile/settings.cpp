#include "store/profile/settings.hpp"

#include <algorithm>

#include "base/text/edited_json.hpp"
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
        case Rule::Kind::number: reader.read(rule.name, value, rule.lowest, rule.highest); break;
        case Rule::Kind::choice: reader.read(rule.name, value, offered_choices(rule)); break;
        case Rule::Kind::toggle: reader.read(rule.name, on); break;
        }
        rule.set(rules, rule.kind == Rule::Kind::toggle ? static_cast<int>(on) : value);
    }
    // Values that are each in range may still not go together.
    if (!reader.require("width", rules.grid.cells() > 1)) rules.grid = before.grid;
    const int shortest = std::min(rules.grid.width, rules.grid.height);
    if (!reader.require("grid", shortest >= rules.grid.neighbourhood().shortest_side))
        rules.grid.kind = GridKind::square;
    if (!reader.require("shape", rules.shape == Shape::full || shortest >= shortest_shaped_side))
        rules.shape = Shape::full;
    const int most_mines = highest_in(rules, rule_named("mines"));
    if (!reader.require("mines", rules.mines <= most_mines))
        rules.mines = std::min(before.mines, most_mines);
    if (!reader.require("difficulty",
                        rules.mode == Mode::no_guess || rules.difficulty == Difficulty::any))
        rules.difficulty = Difficulty::any;
    if (!reader.require("first_click", find_problems(rules).empty()))
        rules.first_click = FirstClick::opening;
}

void read_styles(MemberReader& reader, Settings& settings) {
    // Before there were styles, the rules alone made a game ranked.
    if (play::is_ranked({.rules = settings.rules})) settings.style = play::Style::ranked;
    int style = static_cast<int>(settings.style);
    reader.read("style", style, play::style_names);
    settings.style = static_cast<play::Style>(style);
    if (play::in_style(settings.style, settings.rules) != settings.rules)
        settings.style = play::Style::relaxed;

    const Json* styles = reader.find("styles", &Json::is_object);
    if (styles == nullptr) return;
    std::vector<std::string> unusable;
    for (std::size_t i = 0; i < settings.styles.size(); ++i) {
        const Json* rules =
            MemberReader(*styles, unusable).find(play::style_names[i], &Json::is_object);
        if (rules == nullptr) continue;
        MemberReader of_style(*rules, unusable);
        read_rules(of_style, settings.styles[i]);
        settings.styles[i] = play::in_style(static_cast<play::Style>(i), settings.styles[i]);
    }
    reader.require("styles", unusable.empty());
}

void read_saved_boards(MemberReader& reader, Settings& settings) {
    const Json* boards = reader.find("saved_boards", &Json::is_array);
    for (std::size_t i = 0;
         boards != nullptr && i < std::min(boards->size(), settings.saved_boards.size()); ++i) {
        SavedBoard& board = settings.saved_boards[i];
        if (!reader.require("saved_boards", (*boards)[i].is_object())) continue;
        std::vector<std::string> unusable;
        MemberReader of_board((*boards)[i], unusable);
        Rules rules = board.applied_to({});
        read_rules(of_board, rules);
        if (reader.require("saved_boards", unusable.empty())) board = SavedBoard::of(rules);
    }
}

void read_keys(MemberReader& reader, Settings& settings) {
    if (const Json* keys = reader.find("keys", &Json::is_object)) {
        for (const auto& [action, key] : keys->items()) {
            if (reader.require("keys", key.is_string()))
                settings.keys[action] = key.get<std::string>();
        }
    }
    if (const Json* more = reader.find("more_keys", &Json::is_object)) {
        for (const auto& [action, keys] : more->items()) {
            if (reader.require("more_keys", is_list_of_texts(keys)))
                settings.more_keys[action] = keys.get<std::vector<std::string>>();
        }
    }
}

void read_window(MemberReader& reader, Settings& settings) {
    int cell_size = settings.cell_size;
    reader.read("cell_size", cell_size, 0, largest_cell);
    if (reader.require("cell_size", cell_size == fitted_cells || cell_size >= smallest_cell))
        settings.cell_size = cell_size;
    reader.read("speed_layout", settings.speed_layout);
    reader.read("window_width", settings.window_width, 0, largest_window);
    reader.read("window_height", settings.window_height, 0, largest_window);

    const Json* place = reader.find("window_position", &Json::is_array);
    if (place == nullptr || place->empty() ||
        !reader.require("window_position", place->size() == 2))
        return;
    const std::optional<int> x = whole_number_in((*place)[0], INT16_MIN, INT16_MAX);
    const std::optional<int> y = whole_number_in((*place)[1], INT16_MIN, INT16_MAX);
    reader.require("window_position", x && y);
    if (x && y) settings.window_position = Point{*x, *y};
}

// Returns the names of the values that could not be used.
std::vector<std::string> read_settings(const Json& json, Settings& settings) {
    std::vector<std::string> unusable;
    MemberReader reader(json, unusable);
    read_rules(reader, settings.rules);
    read_styles(reader, settings);
    read_saved_boards(reader, settings);

    int scale = settings.scale_percent;
    reader.read("scale_percent", scale, 0, largest_scale);
    if (reader.require("scale_percent", scale == automatic_scale || scale >= smallest_scale)) {
        settings.scale_percent = scale;
    }
    read_keys(reader, settings);
    int renderer = static_cast<int>(settings.renderer);
    reader.read("renderer", renderer, renderer_names);
    settings.renderer = static_cast<Renderer>(renderer);
    reader.read("theme", settings.theme);
    settings.theme = text::lowercase(text::trim(settings.theme));

    reader.read("left_chords", settings.left_chords);
    reader.read("player", settings.player);
    reader.read("live_metrics", settings.live_metrics);
    reader.read("language", settings.language);
    int lighting = static_cast<int>(settings.light_neighbours);
    reader.read("light_neighbours", lighting, lighting_names);
    settings.light_neighbours = static_cast<Lighting>(lighting);
    reader.read("reduced_motion", settings.reduced_motion);
    reader.read("swap_buttons", settings.swap_buttons);
    reader.read("cancel_slides", settings.cancel_slides);
    reader.read("flag_neighbours", settings.flag_neighbours);
    reader.read("volume_percent", settings.volume_percent, 0, 100);
    reader.read("sound", settings.sound);
    reader.read("confine_pointer", settings.confine_pointer);
    reader.read("counters", settings.counters);
    reader.read("columns", settings.columns);
    reader.read("own_names", settings.own_names);
    for (auto* names : {&settings.counters, &settings.columns}) {
        for (std::string& name : *names) name = text::lowercase(text::trim(name));
    }
    read_window(reader, settings);
    return unusable;
}

Json rules_json(const Rules& rules) {
    Json json;
    for (const Rule& rule : rule_table)
        json[std::string(rule.name)] = formats::rule_json(rule, rules);
    return json;
}

Json settings_json(const Settings& settings) {
    Json json = rules_json(settings.rules);
    json["style"] = play::style_names[static_cast<int>(settings.style)];
    for (std::size_t i = 0; i < settings.styles.size(); ++i)
        json["styles"][std::string(play::style_names[i])] = rules_json(settings.styles[i]);
    for (const SavedBoard& board : settings.saved_boards) {
        Json& stored = json["saved_boards"].emplace_back();
        for (const Rule& rule : rule_table) {
            if (rule.subject <= Rule::Subject::ground)
                stored[std::string(rule.name)] = formats::rule_json(rule, board.applied_to({}));
        }
    }
    const std::optional<Point> place = settings.window_position;
    json.update(
        Json{{"theme", settings.theme},
             {"scale_percent", settings.scale_percent},
             {"left_chords", settings.left_chords},
             {"player", settings.player},
             {"live_metrics", settings.live_metrics},
             {"language", settings.language},
             {"reduced_motion", settings.reduced_motion},
             {"light_neighbours", lighting_names[static_cast<int>(settings.light_neighbours)]},
             {"swap_buttons", settings.swap_buttons},
             {"cancel_slides", settings.cancel_slides},
             {"flag_neighbours", settings.flag_neighbours},
             {"keys", settings.keys},
             {"volume_percent", settings.volume_percent},
             {"sound", settings.sound},
             {"renderer", renderer_names[static_cast<int>(settings.renderer)]},
             {"window_width", settings.window_width},
             {"window_height", settings.window_height},
             {"window_position", place ? Json::array({place->x, place->y}) : Json::array()},
             {"cell_size", settings.cell_size},
             {"speed_layout", settings.speed_layout},
             {"counters", settings.counters},
             {"columns", settings.columns},
             {"confine_pointer", settings.confine_pointer},
             {"more_keys", settings.more_keys},
             {"own_names", settings.own_names}});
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

void Settings::choose(play::Style chosen, const Rules& chosen_rules) {
    styles[static_cast<int>(style)] = rules;
    style = chosen;
    rules = styles[static_cast<int>(style)] = play::in_style(chosen, chosen_rules);
}

void merge_settings(Settings& settings, std::string_view file) {
    const Settings fresh;
    Settings other;
    read_settings(text::read_edited_json(file).object, other);

    const Json defaults = settings_json(fresh);
    const Json theirs = settings_json(other);
    Json merged = settings_json(settings);
    for (const auto& [name, value] : defaults.items()) {
        const bool of_this_machine = name.starts_with("window_") || name == "renderer";
        if (!of_this_machine && merged[name] == value) merged[name] = theirs[name];
    }
    const Settings own = settings;
    read_settings(merged, settings);

    // Rules go as a whole, since a mix of two sets may not be playable.
    for (std::size_t i = 0; i < settings.styles.size(); ++i) {
        const auto style = static_cast<play::Style>(i);
        settings.styles[i] =
            (own.rules_of(style) == fresh.rules_of(style) ? other : own).rules_of(style);
    }
    settings.style = (own.style == fresh.style && own.rules == fresh.rules ? other : own).style;
    settings.rules = settings.styles[static_cast<int>(settings.style)];

    std::vector<std::string>& names = settings.own_names;
    for (const std::string& name : other.own_names) {
        if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    }
}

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
    if (settings.rules != known_.rules || settings.style != known_.style) {
        before.erase("style");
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
