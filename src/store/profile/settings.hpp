#pragma once

#include <map>
#include <optional>

#include "base/message.hpp"
#include "engine/rules.hpp"
#include "platform/files.hpp"

namespace sweeper::store {

enum class Renderer : std::uint8_t { automatic, software, gpu };
constexpr std::array<std::string_view, 3> renderer_names{"auto", "software", "gpu"};

constexpr int automatic_scale = 0;
constexpr int smallest_scale = 75;
constexpr int largest_scale = 200;

struct Settings {
    Rules rules{.mode = Mode::no_guess};  // as last chosen in the menu
    std::string theme = "dark";
    int scale_percent = automatic_scale;
    std::string language;  // empty for the system's
    bool reduced_motion = false;
    bool left_chords = true;
    bool swap_buttons = false;
    bool cancel_slides = false;
    bool flag_neighbours = false;
    std::map<std::string, std::string> keys;  // the rebound ones: key names by action
    bool sound = true;
    int volume_percent = 75;
    std::string player;  // the name in replays and in the history
    bool live_metrics = false;
    Renderer renderer = Renderer::automatic;
    int window_width = 0;  // 0 until the player has resized the window
    int window_height = 0;

    friend bool operator==(const Settings&, const Settings&) = default;
};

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
