#include <sstream>
#include <thread>

#include "packages/wine.hpp"

namespace sweeper::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string classes = R"(HKCU\Software\Classes\)";
const std::string uninstall_key =
    R"(HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Minesweeper)";

class Installer : public UnderWine {
protected:
    void TearDown() override { uninstall(); }

    // NSIS wants its folder unquoted, so each word of it goes as an argument.
    int install() const {
        Arguments command{PACKAGE_FOLDER "/" PACKAGE_NAME "-setup.exe", "/S"};
        std::istringstream words("/D=" + windows_path(folder));
        for (std::string word; words >> word;) command.push_back(word);
        return wine(command).status;
    }

    // The uninstaller hands its work to a copy of itself, whose last step is this key.
    void uninstall() const {
        if (!exists(folder / "uninstall.exe")) return;
        wine({folder / "uninstall.exe", "/S"});
        for (int wait = 0; wait < 100 && !registry(uninstall_key).empty(); ++wait)
            std::this_thread::sleep_for(std::chrono::milliseconds(200));
    }

    static std::string registry(const std::string& key) {
        const Finished query = wine({"reg", "query", key, "/s"});
        return query.status == 0 ? query.out : "";
    }

    // Where on drive C a file of this name lies.
    std::string find_on_c(const std::string& name) const {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(drive_c / "users")) {
            if (entry.path().filename() == name) return entry.path().string();
        }
        return {};
    }

    Path folder = programs.path() / "我的 游戏";
};

TEST_F(Installer, TheInstalledGameIsWonAndLostAndLinuxReadsItsHistory) {
    ASSERT_EQ(install(), 0);
    const Path board = programs.write("棋盘 一.txt", "*..*\n....\n....\n");
    PlayedWindow window(display, {"wine", folder / "minesweeper.exe", windows_path(board),
                                  "--lives", "1", "--data-dir", windows_path(data.path())});
    window.click(1, 3);
    window.click(1, 1, 3);
    window.click(2, 2, 2);
    EXPECT_EQ(window.await("state", "won")["board"], json({"F11F", "1111", "0000"}));
    window.keys({"r"});
    window.await("state", "ready");
    window.click(1, 3);
    window.click(4, 1);
    EXPECT_EQ(window.await("state", "lost")["board"], json({"*HHX", "1111", "0000"}));
    EXPECT_EQ(window.quit().status, 0);

    const std::vector<json> games =
        json_lines(run_cli({"history", "--json", "--data-dir", data.path()}));
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(games[0]["state"], "won");
    EXPECT_EQ(games[1]["state"], "lost");
}

TEST_F(Installer, AddsAShortcutAndFileTypesAndTakesNoneFromAnotherProgram) {
    wine({"reg", "add", classes + ".avf", "/ve", "/d", "Other.Video", "/f"});
    ASSERT_EQ(install(), 0);
    EXPECT_THAT(find_on_c("Minesweeper.lnk"), HasSubstr("Start Menu/Programs"));
    EXPECT_THAT(registry(uninstall_key), HasSubstr(VERSION));
    EXPECT_THAT(registry(classes + "Minesweeper.Replay"), HasSubstr(R"(minesweeper.exe" "%1")"));
    for (const char* extension : {".msreplay", ".avf", ".evf", ".evfs", ".mvf", ".rawvf", ".rmv"})
        EXPECT_THAT(registry(classes + extension), HasSubstr("Minesweeper.Replay")) << extension;
    EXPECT_THAT(registry(classes + ".avf"), HasSubstr("Other.Video"));

    uninstall();
    EXPECT_EQ(find_on_c("Minesweeper.lnk"), "");
    EXPECT_EQ(registry(uninstall_key) + registry(classes + "Minesweeper.Replay"), "");
    EXPECT_EQ(registry(classes + ".msreplay"), "");
    EXPECT_THAT(registry(classes + ".avf"),
                testing::AllOf(HasSubstr("Other.Video"), Not(HasSubstr("Minesweeper"))));
    EXPECT_FALSE(exists(folder));
}

TEST_F(Installer, ChangesNothingWhileAProgramRuns) {
    ASSERT_EQ(install(), 0);
    Process running({"wine", folder / "minesweeper-cli.exe", "play", "--json"});
    ASSERT_TRUE(running.read_line());
    EXPECT_NE(install(), 0);
    EXPECT_TRUE(exists(folder / "minesweeper.exe"));
    EXPECT_NE(registry(uninstall_key), "");
    running.finish();
}

TEST_F(Installer, InstallingAgainAndUninstallingKeepWhatIsThePlayers) {
    ASSERT_EQ(install(), 0);
    const Path board = programs.write("board.txt", "*..\n");
    wine({folder / "minesweeper-cli.exe", "play", "--board", board}, "1\n3 1\n");
    const std::string history = find_on_c("history.db");
    ASSERT_THAT(history, HasSubstr("AppData/Roaming/minesweeper"));
    programs.write("我的 游戏/docs/notes.txt", "mine");

    EXPECT_EQ(install(), 0);
    uninstall();
    EXPECT_FALSE(exists(folder / "minesweeper.exe"));
    EXPECT_EQ(programs.read("我的 游戏/docs/notes.txt"), "mine");
    EXPECT_EQ(
        run_cli({"history", "--json", "--data-dir", Path(history).parent_path()}).lines().size(),
        1U);
}

}  // namespace
}  // namespace sweeper::test
