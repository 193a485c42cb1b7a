#include "store/profile/settings.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/scratch_folder.hpp"
#include "support/stored_settings.hpp"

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

TEST(Settings, AFileThatDoesNotParseIsNeverWritten) {
    for (const std::string& content :
         {std::string(R"({"version": 1, "wid)"), std::string("[1]"), std::string(100'000, '[')}) {
        const test::ScratchFolder folder;
        folder.write("settings.json", content);
        EXPECT_EQ(load_settings(folder).trouble, "profile.broken");
        EXPECT_EQ(load_settings(folder).settings, Settings{});
        EXPECT_EQ(SettingsFile(folder.path()).save({.sound = false}).value().key, "profile.broken");
        EXPECT_EQ(folder.read("settings.json"), content);
    }
}

TEST(Settings, ChangesWaitForAFileThatBrokeMeanwhile) {
    const test::ScratchFolder folder;
    SettingsFile file(folder.path());
    Settings settings;
    EXPECT_FALSE(file.load(settings));
    folder.write("settings.json", R"({"theme": "light",})");
    settings.sound = false;
    EXPECT_EQ(file.save(settings).value().key, "profile.broken");
    folder.write("settings.json", R"({"theme": "light"})");
    EXPECT_FALSE(file.save(settings));
    EXPECT_EQ(load_settings(folder).settings, (Settings{.theme = "light", .sound = false}));
}

TEST(Settings, AFailedReadIsNoDamage) {
    const test::ScratchFolder folder;
    folder.write("settings.json/inside", "a folder cannot be read as a file");
    EXPECT_EQ(load_settings(folder).trouble, "profile.unreadable");
    EXPECT_EQ(SettingsFile(folder.path()).save({}).value().key, "profile.unreadable");
    EXPECT_TRUE(std::filesystem::is_directory(folder.path() / "settings.json"));
}

TEST(Settings, OneWrongValueIsNamedAndCostsOnlyItself) {
    const Settings rest{.rules = {.grid = {12, 9}, .lives = 7, .mode = Mode::no_guess},
                        .theme = "light"};
    for (const auto& [name, value] : std::map<std::string, std::string>{{"sound", "\"loud\""},
                                                                        {"mines", "500"},
                                                                        {"damage", "-4294967295"},
                                                                        {"height", "1.5"},
                                                                        {"mode", "\"zen\""},
                                                                        {"first_click", "\"any\""},
                                                                        {"scale_percent", "10"},
                                                                        {"keys", "[]"}}) {
        const test::ScratchFolder folder;
        std::string content = R"({"width": 12, "Lives": 7.0, "theme": "light", ")";
        folder.write("settings.json",
                     content.append(name).append("\": ").append(value).append("}"));
        Settings settings;
        const Message trouble = SettingsFile(folder.path()).load(settings).value();
        EXPECT_EQ(trouble.key, "profile.unusable");
        EXPECT_EQ(trouble.arguments.back().value, name);
        EXPECT_EQ(settings, rest) << name;
    }
}

TEST(Settings, ASaveLeavesAloneWhatItDoesNotKnow) {
    const test::ScratchFolder folder;
    folder.write("settings.json", R"({"later": {"a": [[[[[[[[[1]]]]]]]]]}, // kept
        "mode": "zen", "SOUND": true, "keys": {"jump": ["J", "K"], "hint": "X"}})");
    SettingsFile file(folder.path());
    Settings settings;
    file.load(settings);
    settings.sound = false;
    settings.keys = {{"pause", "Q"}};
    EXPECT_FALSE(file.save(settings));

    const auto saved = nlohmann::json::parse(folder.read("settings.json"));
    EXPECT_EQ(saved["later"].dump(), R"({"a":[[[[[[[[[1]]]]]]]]]})");
    EXPECT_EQ(saved["mode"], "zen");
    EXPECT_EQ(saved["keys"].dump(), R"({"jump":["J","K"],"pause":"Q"})");
    EXPECT_EQ(test::stored_settings(folder.path()), settings);
}

TEST(Settings, ASymbolicLinkStaysOne) {
#ifdef _WIN32
    GTEST_SKIP() << "Making a link takes a privilege on Windows";
#endif
    const test::ScratchFolder folder;
    folder.write("dotfiles/mine.json", "{}");
    std::filesystem::create_symlink("dotfiles/mine.json", folder.path() / "settings.json");
    EXPECT_FALSE(SettingsFile(folder.path()).save({.theme = "light"}));
    EXPECT_TRUE(std::filesystem::is_symlink(folder.path() / "settings.json"));
    EXPECT_NE(folder.read("dotfiles/mine.json").find("light"), std::string::npos);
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
