#include "store/profile/settings.hpp"

#include <gtest/gtest.h>

#include "support/scratch_folder.hpp"

namespace sweeper::store {
namespace {

struct LoadedSettings {
    Settings settings;
    std::string trouble;
};

LoadedSettings load_settings(const test::ScratchFolder& folder) {
    LoadedSettings loaded;
    loaded.trouble = SettingsFile(folder.path()).load(loaded.settings).value_or(Message{}).key;
    return loaded;
}

// Every later version has to read this file whole.
TEST(Settings, VersionOneIsReadAndSurvivesSaving) {
    const test::ScratchFolder folder;
    folder.write("settings.json",
                 "\xEF\xBB\xBF"
                 R"({"version": 1, "width": 7, "height": 5,
        "mines": 3, "lives": 9, "damage": 2, "mode": " Fair", "first_click": "any",
        "question_marks": true, "win_by_flags": true, "theme": "Light", "scale_percent": 150,
        "left_chords": false, "sound": false, "renderer": "gpu",
        "window_width": 800, "window_height": 600})");
    const Settings expected{.rules = {{7, 5}, 3, 9, 2, Mode::fair, FirstClick::any, true, true},
                            .theme = "light",
                            .scale_percent = 150,
                            .left_chords = false,
                            .sound = false,
                            .renderer = Renderer::gpu,
                            .window_width = 800,
                            .window_height = 600};
    EXPECT_EQ(load_settings(folder).settings, expected);
    EXPECT_FALSE(SettingsFile(folder.path()).save(expected));
    EXPECT_EQ(load_settings(folder).settings, expected);
    EXPECT_EQ(load_settings(folder).trouble, "");
}

TEST(Settings, ADamagedFileIsKeptAside) {
    for (const std::string& content :
         {std::string(), std::string(R"({"version": 1, "wid)"), std::string("[1]"),
          std::string(R"({"mines": 500})"), std::string(R"({"lives": -4294967295})"),
          std::string(100'000, '[')}) {
        const test::ScratchFolder folder;
        folder.write("settings.json", content);
        const LoadedSettings loaded = load_settings(folder);
        EXPECT_EQ(loaded.trouble, "settings.damaged");
        EXPECT_EQ(loaded.settings, Settings{});
        EXPECT_EQ(folder.read("settings.json.damaged-1"), content);
        EXPECT_EQ(load_settings(folder).trouble, "");
    }
}

TEST(Settings, OneWrongValueDoesNotCostTheOthers) {
    const test::ScratchFolder folder;
    folder.write("settings.json", R"({"version": 1, "sound": "loud", "theme": "light"})");
    EXPECT_EQ(load_settings(folder).trouble, "settings.damaged");
    EXPECT_EQ(load_settings(folder).settings.theme, "light");
}

TEST(Settings, TwoWindowsKeepEachOthersChanges) {
    const test::ScratchFolder folder;
    SettingsFile first(folder.path());
    SettingsFile second(folder.path());
    first.save({.rules = {.grid = {4, 4}}, .theme = "light"});
    second.save({.rules = {.mines = 50}, .sound = false});
    EXPECT_EQ(load_settings(folder).settings,
              (Settings{.rules = {.mines = 50}, .theme = "light", .sound = false}));
}

TEST(Settings, ANewerFileIsReadButNeverWritten) {
    const test::ScratchFolder folder;
    const std::string content = R"({"version": 2, "theme": "light", "mode": "future"})";
    folder.write("settings.json", content);
    SettingsFile file(folder.path());
    Settings settings;
    EXPECT_EQ(file.load(settings).value().key, "settings.newer");
    EXPECT_EQ(settings.theme, "light");
    file.save(settings);
    EXPECT_EQ(folder.read("settings.json"), content);
}

TEST(Settings, AFolderThatCannotBeWrittenGivesANotice) {
    const test::ScratchFolder folder;
    EXPECT_EQ(SettingsFile(platform::to_path(folder.write("a file", ""))).save({}).value().key,
              "settings.unwritable");
}

}  // namespace
}  // namespace sweeper::store
