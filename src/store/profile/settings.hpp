#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "base/message.hpp"
#include "engine/rules.hpp"
#include "platform/files.hpp"
#include "play/style.hpp"

namespace sweeper::store {

enum class Renderer : std::uint8_t { automatic, software, gpu };
constexpr std::array<std::string_view, 3> renderer_names{"auto", "software", "gpu"};

// On which boards resting on a number lights its neighbours.
enum class Lighting : std::uint8_t { never, other_grids, always };

constexpr std::array<std::string_view, 3> lighting_names{"never", "other-grids", "always"};

constexpr int automatic_scale = 0;
constexpr int smallest_scale = 75;
constexpr int largest_scale = 200;

constexpr int fitted_cells = 0;
constexpr int smallest_cell = 8;
constexpr int largest_cell = 96;

struct SavedBoard {
    Grid grid;
    int mines = 0;
    Shape shape = Shape::full;
    int silent = 0;

    static SavedBoard of(const Rules& rules) {
        return {rules.grid, rules.mines, rules.shape, rules.silent};
    }
    Rules applied_to(Rules rules) const {
        std::tie(rules.grid, rules.mines, rules.shape, rules.silent) =
            std::tie(grid, mines, shape, silent);
        return rules;
    }

    friend bool operator==(SavedBoard, SavedBoard) = default;
};

struct Settings {
    play::Style style = play::Style::relaxed;
    Rules rules = play::first_rules(style);  // as last chosen in the menu
    // What each style had when it was last left.
    std::array<Rules, play::style_names.size()> styles{play::first_rules(play::Style::relaxed),
                                                       play::first_rules(play::Style::classic),
                                                       play::first_rules(play::Style::ranked)};
    std::array<SavedBoard, 3> saved_boards{{{{20, 20}, 80}, {{30, 20}, 130}, {{50, 30}, 300}}};

    std::string theme = "dark";
    int scale_percent = automatic_scale;
    std::string language;  // empty for the system's
    bool reduced_motion = false;
    Lighting light_neighbours = Lighting::other_grids;
    int cell_size = fitted_cells;  // in points
    bool speed_layout = false;
    // These two hold names, in the order shown. A later version's are kept.
    std::vector<std::string> counters{
        "time", "bbbv", "speed", "estimated_time", "ioe", "stnb", "clicks", "click_rate", "path"};
    std::vector<std::string> columns{"date", "player", "result",    "time",
                                     "bbbv", "speed",  "efficiency"};
    bool left_chords = true;
    bool swap_buttons = false;
    bool cancel_slides = false;
    bool flag_neighbours = false;
    bool confine_pointer = false;
    std::map<std::string, std::string> keys;  // the rebound ones: key names by action
    std::map<std::string, std::vector<std::string>> more_keys;  // beside those
    bool sound = true;
    int volume_percent = 75;
    std::string player;                  // the name in replays and in the history
    std::vector<std::string> own_names;  // the players whose imported games are one's own
    bool live_metrics = false;
    Renderer renderer = Renderer::automatic;
    int window_width = 0;  // 0 until the player has resized the window
    int window_height = 0;
    std::optional<Point> window_position;

    friend bool operator==(const Settings&, const Settings&) = default;

    Rules rules_of(play::Style wanted) const {
        return wanted == style ? rules : styles[static_cast<int>(wanted)];
    }
    // The other styles keep their rules.
    void choose(play::Style chosen, const Rules& chosen_rules);
};

// Takes over each of another machine's settings that is still at its default here, apart from those
// of the window. The own names of both are kept. `file` is that machine's settings.json.
void merge_settings(Settings& settings, std::string_view file);

// settings.json in the data folder. Trouble with it never stops the game: it comes back as a
// message for the player.
class SettingsFile {
public:
    explicit SettingsFile(const platform::Path& data_folder);

    // Takes every value that can be read, and writes nothing.
    std::optional<Message> load(Settings& settings);

    // Writes what has changed since the last load or save, so another window's changes stay. A file
    // that cannot be read, does not parse or is a newer version's is left alone, and the changes
    // are tried again with the next.
    std::optional<Message> save(const Settings& settings);

private:
    platform::Path path_;
    Settings known_;
};

}  // namespace sweeper::store
