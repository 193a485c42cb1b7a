#include <atomic>

#include "app/screens/archive/archive_screens.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/labels.hpp"
#include "session/archive/importer.hpp"

namespace sweeper::app {
namespace {

// The list is built for every frame. All of it can be copied.
constexpr std::size_t most_failures_listed = 100;

class ImportScreen : public Dialog {
public:
    ImportScreen(Host where, platform::Path data_folder, FileDialog dialog,
                 std::vector<platform::Path> paths)
        : Dialog(where, 620, "files"),
          data_folder_(std::move(data_folder)),
          chooser_(std::move(dialog)),
          waiting_(std::move(paths)) {}

    bool take_files(const std::vector<platform::Path>& files) override {
        waiting_.insert(waiting_.end(), files.begin(), files.end());
        return true;
    }

    bool handle(const Input& input) override {
        if (!work_ || !input.is_shortcut(SDLK_ESCAPE)) return Dialog::handle(input);
        stop();
        return true;
    }

    void poll(Millis /*now*/) override {
        chooser_.poll();
        if (std::optional<Result> result = work_ ? work_->take() : std::nullopt)
            end(std::move(*result));
        if (!work_ && !waiting_.empty()) begin();
    }

private:
    struct Result {
        std::optional<session::ImportReport> report;
        std::vector<Error> remarks;  // failures and doubts
    };

    void begin() {
        done_ = count_ = 0;
        stopped_ = false;
        const auto import = [this, paths = std::exchange(waiting_, {})](Progress& progress) {
            Result result;
            const session::ImportWatcher watcher{
                [this](std::size_t done, std::size_t count) {
                    count_ = count;
                    done_ = done;
                    wake_loop();
                },
                [&](const Error& remark) { result.remarks.push_back(remark); }};
            try {
                store::History history = session::open_history(
                    data_folder_,
                    [&](const Message& notice) { result.remarks.emplace_back(notice); });
                result.report = session::import_replays(paths, history, watcher, progress);
            } catch (const Error& error) {
                result.remarks.insert(result.remarks.begin(), error);
            }
            return result;
        };
        work_.emplace(import, wake_loop);
    }

    void end(Result result) {
        work_.reset();
        if (result_ && result_->report && result.report && continues_) {
            session::ImportReport& all = *result.report;
            const session::ImportReport& earlier = *result_->report;
            all.added += earlier.added;
            all.duplicates += earlier.duplicates;
            all.failures.insert(all.failures.begin(), earlier.failures.begin(),
                                earlier.failures.end());
            result.remarks.insert(result.remarks.begin(), result_->remarks.begin(),
                                  result_->remarks.end());
        }
        result_ = std::move(result);
        continues_ = !waiting_.empty();
    }

    void stop() {
        waiting_.clear();
        stopped_ = true;
        if (work_) work_->cancel();
    }

    ui::WidgetPtr chooser_button(const char* id, const char* key,
                                 platform::FileRequest::Kind kind) {
        return ui::button({id, strings(key), "", [this, kind] {
                               chooser_.ask({.kind = kind, .title = strings("import.title")},
                                            [this](const auto& files) { take_files(files); });
                           }});
    }

    ui::WidgetPtr sources() {
        using Kind = platform::FileRequest::Kind;
        const ui::WidgetPtr target = ui::drawing({0, 64}, [this](Canvas& canvas, Rect box) {
            const bool only_way = chooser_.lacks_dialog();
            canvas.outline(box, ui::control_radius, 2,
                           only_way ? canvas.palette().accent : canvas.palette().line);
            canvas.text(strings("import.drop"), box, style::strong,
                        only_way ? canvas.palette().text : canvas.palette().muted, Align::centre);
        });
        return ui::column(
            10,
            {result_ ? nullptr : ui::label(strings("import.about"), style::body, &Palette::muted),
             ui::even_row(10, {chooser_button("files", "import.files", Kind::open_files),
                               chooser_button("folder", "import.folder", Kind::open_folder)}),
             chooser_.lacks_dialog()
                 ? ui::label(strings("dialog.none_so_drop"), style::body, &Palette::warning_text)
                 : nullptr,
             target});
    }

    ui::WidgetPtr outcome(const Result& result) {
        ui::Widgets lines{stopped_ ? ui::label(strings("import.stopped"), style::strong) : nullptr};
        if (const auto& report = result.report) {
            const bool found_none =
                !stopped_ && report->added + report->duplicates == 0 && report->failures.empty();
            lines.push_back(ui::label(
                found_none ? strings("import.none")
                           : strings("import.summary", {{"added", report->added},
                                                        {"duplicates", report->duplicates},
                                                        {"unreadable", report->failures.size()}}),
                style::strong, found_none ? &Palette::warning_text : &Palette::accent));
            if (report->added > 0) lines.push_back(ui::note(strings("import.next")));
        }
        for (std::size_t i = 0; i < std::min(result.remarks.size(), most_failures_listed); ++i) {
            const Error& remark = result.remarks[i];
            const Error brief =
                remark.in_file(platform::to_utf8(platform::to_path(remark.file()).filename()));
            lines.push_back(ui::label(strings.explain(brief), style::small, &Palette::danger_text));
        }
        if (result.remarks.size() > most_failures_listed)
            lines.push_back(
                ui::note(strings("import.more_failures",
                                 {{"count", result.remarks.size() - most_failures_listed}})));
        return ui::column(4, std::move(lines));
    }

    void copy_remarks(const Result& result) const {
        std::string lines;
        for (const Error& remark : result.remarks) lines += strings.explain(remark) + '\n';
        SDL_SetClipboardText(lines.c_str());
    }

    Content content() override {
        if (work_) {
            const std::size_t done = done_;
            const std::size_t count = count_;
            return {strings("import.title"),
                    ui::column(
                        6, {ui::label(count == 0 ? strings("import.searching")
                                                 : strings("import.progress",
                                                           {{"done", done + 1}, {"count", count}})),
                            ui::progress_bar(static_cast<float>(done) /
                                             static_cast<float>(std::max<std::size_t>(1, count)))}),
                    {{"stop", strings("import.stop"), strings("key.escape"), [this] { stop(); }}}};
        }
        Content content{strings("import.title"),
                        ui::column(14, {sources(), result_ ? outcome(*result_) : nullptr}),
                        {back_button()}};
        if (result_ && !result_->remarks.empty())
            content.buttons.push_back({"copy", strings("import.copy"), "",
                                       [this, &result = *result_] { copy_remarks(result); }});
        if (result_ && result_->report && result_->report->added > 0) {
            content.buttons.push_back({"players", strings("import.claim"), "",
                                       [this] {
                                           host.navigator.close();
                                           host.navigator.open(to::Players{});
                                       },
                                       true});
        }
        return content;
    }

    platform::Path data_folder_;
    FileChooser chooser_;
    std::vector<platform::Path> waiting_;
    std::atomic<std::size_t> done_{0};
    std::atomic<std::size_t> count_{0};
    bool stopped_ = false;
    bool continues_ = false;  // more was dropped during the last import, and counts with it
    std::optional<Result> result_;
    std::optional<Job<Result>> work_;
};

}  // namespace

ScreenPtr import_screen(Host host, platform::Path data_folder, FileDialog dialog,
                        std::vector<platform::Path> paths) {
    return std::make_unique<ImportScreen>(host, std::move(data_folder), std::move(dialog),
                                          std::move(paths));
}

}  // namespace sweeper::app
