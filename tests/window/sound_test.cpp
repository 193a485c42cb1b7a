#include <gtest/gtest.h>

#include "support/eventually.hpp"
#include "support/played_window.hpp"

namespace sweeper::test {
namespace {

bool has_open(const Process& process, const std::filesystem::path& file) {
    for (const auto& descriptor :
         std::filesystem::directory_iterator("/proc/" + std::to_string(process.id()) + "/fd")) {
        std::error_code just_closed;
        if (equivalent(descriptor.path(), file, just_closed)) return true;
    }
    return false;
}

// SDL's disk driver writes what a sound card would get, silence included.
TEST(RealSound, TheDeviceOutlastsAThoughtButNotAPause) {
    constexpr std::uintmax_t seven_seconds = sizeof(float) * 44100 * 7;
    const VirtualDisplay display;
    const ScratchFolder data;
    const std::string output = data.write("sound.raw", "");
    PlayedWindow window(display, data, board_option(data, {"*..*", "....", "...."}),
                        {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + output,
                         "SDL_AUDIO_DISK_OUTPUT_FILE=" + output});  // its name in SDL3
    EXPECT_FALSE(has_open(window.process(), output));
    window.click(1, 3);
    ASSERT_TRUE(eventually([&] { return std::filesystem::file_size(output) > seven_seconds; }));
    EXPECT_TRUE(has_open(window.process(), output));

    window.keys({"p"});
    EXPECT_TRUE(eventually([&] { return !has_open(window.process(), output); }));
}

}  // namespace
}  // namespace sweeper::test
