#include <fmt/format.h>

#include "app/screens/replay/replay_screens.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/labels.hpp"
#include "session/records/ended_game.hpp"

namespace sweeper::app {
namespace {

constexpr std::array<std::string_view, 4> export_formats{"msreplay", "evf", "rawvf", "mbf"};

// SDL has no file chooser, so files go to one folder, under names that are still free.
class ExportScreen : public Dialog {
public:
    ExportScreen(Host where, platform::Path folder, formats::Replay replay)
        : Dialog(where, 560, "format"), replay_(std::move(replay)), folder_(std::move(folder)) {}

private:
    platform::Path free_name() const {
        const play::Round round = played_out(replay_.recording);
        const Rules& rules = round.board().rules;
        const std::string stem = fmt::format("{}x{}-{}_{}s", rules.grid.width, rules.grid.height,
                                             rules.mines, exact_seconds(round.time_played()));
        const auto named = [&](const std::string& name) {
            return folder_ / platform::to_path(fmt::format("{}.{}", name, export_formats[format_]));
        };
        platform::Path path = named(stem);
        for (int copy = 2; platform::is_present(path); ++copy) {
            path = named(fmt::format("{}_{}", stem, copy));
        }
        return path;
    }

    void save() {
        const platform::Path path = free_name();
        try {
            session::export_replay(path, replay_);
            saved_ = path;
            refusal_.clear();
        } catch (const Error& error) {
            saved_.clear();
            refusal_ = strings(error.message());
        }
    }

    Content content() override {
        const auto choose = [this](int format) {
            format_ = format;
            refusal_.clear();
        };
        const std::string where = platform::to_utf8(saved_.empty() ? folder_ : saved_);
        return {strings("export.title"),
                ui::column(
                    10, {ui::choice("format", labels("format", export_formats), format_, choose),
                         ui::note(labels("about_format", export_formats)[format_]),
                         refusal_.empty()
                             ? ui::label(strings(saved_.empty() ? "export.folder" : "export.saved",
                                                 {{"path", where}}),
                                         style::body,
                                         saved_.empty() ? &Palette::text : &Palette::accent)
                             : ui::label(refusal_, style::body, &Palette::danger_text)}),
                {back_button(),
                 {"copy", strings("export.copy_path"), "",
                  [where] { SDL_SetClipboardText(where.c_str()); }},
                 {"save", strings("export.save"), strings("key.enter"), [this] { save(); }, true}}};
    }

    formats::Replay replay_;
    platform::Path folder_;
    int format_ = 0;
    platform::Path saved_;
    std::string refusal_;
};

}  // namespace

ScreenPtr export_screen(Host host, platform::Path folder, formats::Replay replay) {
    return std::make_unique<ExportScreen>(host, std::move(folder), std::move(replay));
}

}  // namespace sweeper::app
