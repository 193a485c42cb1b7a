#include "app/screens/dialog.hpp"
#include "app/screens/replay_screen.hpp"
#include "app/screens/screens.hpp"
#include "app/ui/labels.hpp"
#include "formats/replay_file.hpp"
#include "options/game_options.hpp"

namespace sweeper::app {
namespace {

class BadFileScreen : public Dialog {
public:
    BadFileScreen(Services& shared, std::string cause)
        : Dialog(shared, 480, "back"), cause_(std::move(cause)) {}

private:
    Content content() override {
        return {strings("file.cannot_open"), ui::label(cause_), {back_button()}};
    }

    std::string cause_;
};

}  // namespace

void open_file(Services& services, const platform::Path& path) {
    try {
        if (formats::is_replay_name(path)) {
            formats::Replay replay = formats::load_replay(path);
            services.screens.close_all();
            open_replay(services, std::move(replay));
        } else {
            services.start(options::GameOptions{.board = platform::to_utf8(path)}.resolve());
        }
    } catch (const text::Error& error) {
        const std::string cause =
            services.strings.explain(error.in_file(platform::to_utf8(path.filename())));
        services.screens.open(std::make_unique<BadFileScreen>(services, cause));
    }
}

}  // namespace sweeper::app
