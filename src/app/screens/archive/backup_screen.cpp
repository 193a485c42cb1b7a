#include "app/screens/archive/archive_screens.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/labels.hpp"
#include "base/dates.hpp"
#include "platform/calendar.hpp"
#include "session/archive/backups.hpp"

namespace sweeper::app {
namespace {

class BackupScreen : public Dialog {
public:
    BackupScreen(Host where, platform::Path data_folder, FileDialog dialog, LiveSettings& settings,
                 platform::Path to_restore)
        : Dialog(where, 560, to_restore.empty() ? "back_up" : "restore"),
          data_folder_(std::move(data_folder)),
          settings_(settings),
          chooser_(std::move(dialog)),
          dropped_(std::move(to_restore)) {}

    bool take_files(const std::vector<platform::Path>& files) override {
        dropped_ = files.front();
        result_ = {};
        return true;
    }

    void poll(Millis /*now*/) override {
        chooser_.poll();
        std::optional<Result> result = work_ ? work_->take() : std::nullopt;
        if (!result) return;
        work_.reset();
        result_ = std::move(*result);
        if (result_.settings.empty()) return;
        merge_settings(settings_.values(), result_.settings);
        settings_.changed();
    }

    std::optional<Millis> next_change(Millis /*now*/) const override {
        constexpr Millis progress_interval = 100;
        return work_ ? std::optional(progress_interval) : std::nullopt;
    }

private:
    struct Result {
        std::vector<Message> lines;
        std::vector<Error> troubles;
        std::string settings;
    };

    void run(std::function<void(Result&, const Tell&, Progress&)> task) {
        dropped_.clear();
        const auto work = [task = std::move(task)](Progress& progress) {
            Result result;
            try {
                task(
                    result, [&](const Message& notice) { result.troubles.emplace_back(notice); },
                    progress);
            } catch (const Error& error) {
                result.troubles.push_back(error);
            }
            return result;
        };
        work_.emplace(work, wake_loop);
    }

    void back_up_to(const platform::Path& file) {
        run([folder = data_folder_, file](Result& result, const Tell& tell, Progress& progress) {
            const store::BackedUp kept = session::back_up(folder, file, tell, progress);
            result.lines = {{"backup.done", {{"games", kept.games}, {"files", kept.files}}},
                            {"export.saved", {{"path", platform::to_utf8(file)}}}};
        });
    }

    void restore_from(const platform::Path& file) {
        run([folder = data_folder_, file](Result& result, const Tell& tell, Progress& progress) {
            store::Restored restored = session::restore(folder, file, tell, progress);
            result.lines = {{"backup.restored",
                             {{"added", restored.games.added},
                              {"duplicates", restored.games.duplicates},
                              {"files", restored.files}}}};
            result.settings = std::move(restored.settings);
        });
    }

    platform::FileRequest request(platform::FileRequest::Kind kind, const char* title) const {
        return {.kind = kind,
                .title = strings(title),
                .filter_name = strings("backup.title"),
                .extensions = {std::string(store::backup_extension.substr(1))}};
    }

    void ask_where_to_back_up() {
        const std::string stem =
            "minesweeper-" + iso_day(day_at(platform::to_local(platform::calendar_millis())));
        platform::FileRequest where = request(platform::FileRequest::Kind::save, "backup.back_up");
        where.name = stem + std::string(store::backup_extension);
        chooser_.ask(
            std::move(where),
            [this](const auto& files) {
                const platform::Path& file = files.front();
                back_up_to(store::has_backup_extension(file)
                               ? file
                               : platform::free_name(file.parent_path(),
                                                     platform::to_utf8(file.filename()),
                                                     store::backup_extension));
            },
            [this, stem] {
                back_up_to(
                    platform::free_name(data_folder_ / "backups", stem, store::backup_extension));
            });
    }

    void ask_what_to_restore() {
        if (!dropped_.empty()) return restore_from(platform::Path(dropped_));
        result_ = {};
        chooser_.ask(request(platform::FileRequest::Kind::open_file, "backup.restore"),
                     [this](const auto& files) { restore_from(files.front()); });
    }

    Content content() override {
        if (work_)
            return {strings("backup.title"),
                    ui::progress_bar(work_->done()),
                    {{"back", strings("button.cancel"), strings("key.escape"),
                      [this] { host.navigator.close(); }}}};

        ui::Widgets lines{ui::label(strings("backup.about"), style::body, &Palette::muted)};
        if (!dropped_.empty()) {
            lines.push_back(ui::label(
                strings("backup.offer", {{"file", platform::to_utf8(dropped_.filename())}}),
                style::strong));
        } else if (chooser_.lacks_dialog()) {
            lines.push_back(
                ui::label(strings("backup.no_dialog"), style::body, &Palette::warning_text));
        }
        for (const Message& line : result_.lines)
            lines.push_back(ui::label(strings(line), style::body, &Palette::accent));
        for (const Error& trouble : result_.troubles)
            lines.push_back(
                ui::label(strings.explain(trouble), style::body, &Palette::danger_text));
        return {strings("backup.title"),
                ui::column(10, std::move(lines)),
                {back_button(),
                 {"restore", strings(dropped_.empty() ? "backup.restore" : "backup.restore_it"), "",
                  [this] { ask_what_to_restore(); }, !dropped_.empty()},
                 {"back_up", strings("backup.back_up"), "", [this] { ask_where_to_back_up(); },
                  dropped_.empty()}}};
    }

    platform::Path data_folder_;
    LiveSettings& settings_;
    FileChooser chooser_;
    platform::Path dropped_;
    Result result_;
    std::optional<Job<Result>> work_;
};

}  // namespace

ScreenPtr backup_screen(Host host, platform::Path data_folder, FileDialog dialog,
                        LiveSettings& settings, platform::Path to_restore) {
    return std::make_unique<BackupScreen>(host, std::move(data_folder), std::move(dialog), settings,
                                          std::move(to_restore));
}

}  // namespace sweeper::app
