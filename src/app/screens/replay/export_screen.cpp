#include <fmt/format.h>

#include "app/board/board_picture.hpp"
#include "app/screens/replay/replay_screens.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/labels.hpp"
#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "session/records/ended_game.hpp"

namespace sweeper::app {
namespace {

constexpr std::array<std::string_view, 5> export_formats{"msreplay", "evf", "rawvf", "mbf", "png"};

// Without what any system refuses in a file's name, or takes for a folder.
std::string name_part(const std::string& text) {
    std::string part = text::printable(text::excerpt(text::trim(text)));
    std::replace_if(
        part.begin(), part.end(),
        [](char letter) {
            return std::string_view(R"( <>:"/\|?*.)").find(letter) != std::string_view::npos;
        },
        '-');
    return part.empty() ? part : '_' + part;
}

class ExportScreen : public Dialog {
public:
    ExportScreen(Host where, platform::Path folder, FileDialog dialog, to::Export game)
        : Dialog(where, 600, "format"),
          replay_(std::move(game.replay)),
          folder_(std::move(folder)),
          chooser_(std::move(dialog)) {
        const play::Round round = played_out(replay_.recording);
        const Rules& rules = round.board().rules;
        stem_ = fmt::format("{}x{}-{}_{}s_3BV{}{}", rules.grid.width, rules.grid.height,
                            rules.mines, exact_seconds(round.time_played()),
                            round.board_measures().bbbv, name_part(replay_.player));
        shown_ = game.shown ? std::move(game.shown) : round.board();
    }

    void poll(Millis /*now*/) override {
        chooser_.poll();
        try {
            if (std::optional<platform::Path> saved = saving_ ? saving_->take() : std::nullopt) {
                saved_ = std::move(*saved);
                saving_.reset();
            }
        } catch (const Error& error) {
            refusal_ = strings(error.message());
            saving_.reset();
        }
    }

private:
    std::string extension() const { return std::string(".").append(export_formats[format_]); }

    void write(const platform::Path& path) {
        const auto work = [this, path, theme = host.canvas.theme()](Progress& /*progress*/) {
            if (text::lowercase(platform::to_utf8(path.extension())) == ".png") {
                platform::write_atomically(path, board_picture(shown_.value(), theme));
            } else {
                session::export_replay(path, replay_);
            }
            return path;
        };
        saving_.emplace(work, wake_loop);
    }

    // A typed extension decides the format. The dialog has asked about replacing only the typed
    // name.
    void write_chosen(const platform::Path& path) {
        const std::string typed = platform::to_utf8(path.extension());
        const bool has_format = !typed.empty() && text::find_name(export_formats, typed.substr(1));
        write(has_format ? path
                         : platform::free_name(path.parent_path(),
                                               platform::to_utf8(path.filename()), extension()));
    }

    void save() {
        if (saving_) return;
        saved_.clear();
        refusal_.clear();
        chooser_.ask(
            {.kind = platform::FileRequest::Kind::save,
             .title = strings("export.title"),
             .name = stem_ + extension(),
             .filter_name = labels("format", export_formats)[format_],
             .extensions = {std::string(export_formats[format_])}},
            [this](const auto& files) { write_chosen(files.front()); },
            [this] { write(platform::free_name(folder_, stem_, extension())); });
    }

    Content content() override {
        const auto choose = [this](int format) {
            format_ = format;
            refusal_.clear();
        };
        const std::string where = platform::to_utf8(saved_);
        Content content{
            strings("export.title"),
            ui::column(10, {ui::choice("format", labels("format", export_formats), format_, choose),
                            ui::note(labels("about_format", export_formats)[format_]),
                            chooser_.lacks_dialog() ? ui::label(strings("export.no_dialog"),
                                                                style::body, &Palette::warning_text)
                                                    : nullptr,
                            ui::label(refusal_, style::body, &Palette::danger_text),
                            saved_.empty() ? nullptr
                                           : ui::label(strings("export.saved", {{"path", where}}),
                                                       style::body, &Palette::accent)}),
            {back_button(),
             {"save", strings("export.save"), strings("key.enter"), [this] { save(); }, true}}};
        if (!saved_.empty())
            content.buttons.insert(content.buttons.begin() + 1,
                                   {"copy", strings("export.copy_path"), "",
                                    [where] { SDL_SetClipboardText(where.c_str()); }});
        return content;
    }

    formats::Replay replay_;
    std::optional<Board> shown_;
    platform::Path folder_;
    std::string stem_;
    int format_ = 0;
    platform::Path saved_;
    std::string refusal_;
    FileChooser chooser_;
    std::optional<Job<platform::Path>> saving_;
};

}  // namespace

ScreenPtr export_screen(Host host, platform::Path folder, FileDialog dialog, to::Export game) {
    return std::make_unique<ExportScreen>(host, std::move(folder), std::move(dialog),
                                          std::move(game));
}

}  // namespace sweeper::app
