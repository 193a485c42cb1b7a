#include "app/screens/analysis/position_files.hpp"

#include <fmt/format.h>

#include "app/shell/clipboard.hpp"
#include "base/text/scan.hpp"
#include "formats/boards/text_position.hpp"
#include "store/files/position_file.hpp"

namespace sweeper::app {
namespace {

constexpr const char* position_extension = ".mine";

platform::FileRequest request_for(platform::FileRequest::Kind kind, const char* title,
                                  const language::Strings& strings) {
    return {.kind = kind,
            .title = strings(title),
            .filter_name = strings("analysis.file_kind"),
            .extensions = {position_extension + 1}};
}

}  // namespace

bool PositionFiles::is_named_as_one(const platform::Path& path) {
    return text::lowercase(platform::to_utf8(path.extension())) == position_extension;
}

void PositionFiles::copy() {
    const bool taken = Clipboard::copy_text(formats::write_position(bench_.position()));
    bench_.notice = {taken ? "analysis.copied" : "code.not_copied"};
}

void PositionFiles::paste() {
    take([] { return formats::parse_position(Clipboard::pasted_text()); });
}

void PositionFiles::read(const platform::Path& path) {
    take([&] { return store::load_position(path); });
}

void PositionFiles::take(const std::function<solver::Position()>& read_position) try {
    bench_.editor.replace(read_position());
} catch (const Error& error) {
    bench_.notice = error.message();
    if (error.message().key == "position.empty" && error.file().empty())
        bench_.notice = {"analysis.nothing_to_paste"};
}

void PositionFiles::open() {
    chooser_.ask(
        request_for(platform::FileRequest::Kind::open_file, "analysis.open", strings_),
        [this](const auto& files) { read(files.front()); },
        [this] { bench_.notice = {"analysis.drop_a_file"}; });
}

// The dialog has asked about replacing only the typed name.
void PositionFiles::save() {
    const solver::Position& position = bench_.position();
    const std::string stem =
        fmt::format("{}x{}-{}", position.grid.width, position.grid.height, position.mines);
    platform::FileRequest request =
        request_for(platform::FileRequest::Kind::save, "analysis.save", strings_);
    request.name = stem + position_extension;
    const auto write_chosen = [this](const std::vector<platform::Path>& files) {
        const platform::Path& path = files.front();
        write(path.has_extension()
                  ? path
                  : platform::free_name(path.parent_path(), platform::to_utf8(path.filename()),
                                        position_extension));
    };
    chooser_.ask(std::move(request), write_chosen,
                 [this, stem] { write(platform::free_name(folder_, stem, position_extension)); });
}

void PositionFiles::write(const platform::Path& path) {
    auto work = [path, text = formats::write_position(bench_.position())](Progress& /*progress*/) {
        try {
            platform::write_atomically(path, text);
            return Message{"export.saved", {{"path", platform::to_utf8(path)}}};
        } catch (const Error& error) {
            return error.message();
        }
    };
    saving_.emplace(std::move(work), wake_loop);
}

void PositionFiles::poll() {
    chooser_.poll();
    if (auto outcome = saving_ ? saving_->take() : std::nullopt) bench_.notice = std::move(outcome);
}

}  // namespace sweeper::app
