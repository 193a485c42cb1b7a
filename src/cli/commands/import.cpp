#include <algorithm>
#include <iostream>

#include "cli/commands/commands.hpp"
#include "cli/commands/game_in_file.hpp"
#include "formats/community/warnings.hpp"
#include "platform/terminal.hpp"
#include "session/records/ended_game.hpp"
#include "store/files/naming_file.hpp"
#include "store/history/history.hpp"

namespace sweeper::cli {
namespace {

// Many games share a transaction, but a window that saves meanwhile waits for only one of them.
constexpr std::size_t games_per_batch = 200;

class Importer {
public:
    explicit Importer(const options::Context& context)
        : strings_(context.strings),
          history_(context.data_folder,
                   {.repairs = true,
                    .retell = session::retell_game,
                    .tell = [this](const Message& notice) { interrupt(strings_(notice)); }}) {}

    // Returns the exit status.
    int run(const std::vector<std::string>& paths) {
        for (const std::string& path : paths) find_files(platform::to_path(path));
        for (std::size_t done = 0; done < files_.size(); ++done) {
            if (done % games_per_batch == 0) show_progress(done);
            import_file(files_[done]);
        }
        store_batch();
        clear_progress();
        std::cout << strings_("import.summary", {{"added", added_},
                                                 {"duplicates", duplicates_},
                                                 {"unreadable", unreadable_}})
                  << '\n';
        return unreadable_ > 0 ? 1 : 0;
    }

private:
    // Links to folders are not followed inside a folder, as they may lead in a circle.
    void find_files(const platform::Path& path) {
        std::error_code error;
        if (!std::filesystem::is_directory(path, error)) {
            files_.push_back(path);
            return;
        }
        std::vector<std::filesystem::directory_entry> entries;
        for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end;
             entry.increment(error)) {
            entries.push_back(*entry);
        }
        if (error) {
            refuse(Error({"file.unreadable", {{"reason", error.message()}}})
                       .in_file(platform::to_utf8(path)));
        }
        std::sort(entries.begin(), entries.end());
        for (const std::filesystem::directory_entry& entry : entries) {
            const bool wanted = entry.is_directory(error)
                                    ? !entry.is_symlink(error)
                                    : !entry.is_other(error) && store::is_replay_file(entry.path());
            if (wanted) find_files(entry.path());
        }
    }

    void import_file(const platform::Path& path) {
        std::optional<store::GameFile> file;
        unless_unreadable([&] { file.emplace(path); });
        for (int index = 0; file && index < file->games(); ++index) {
            unless_unreadable([&] { add_to_batch({*file, index}); });
            if (batch_.size() == games_per_batch) store_batch();
        }
    }

    void add_to_batch(const GameInFile& game) {
        const formats::Replay replay = game.file.replay(game.index);
        const std::vector<Message> warnings = warnings_about(replay);
        if (!warnings.empty()) clear_progress();
        game.warn(warnings, strings_);
        batch_.push_back(
            store::naming_file(game.name(), [&] { return session::imported_game(replay); }));
    }

    void store_batch() {
        if (batch_.empty()) return;
        const int added = history_.import_games(batch_);
        added_ += added;
        duplicates_ += static_cast<int>(batch_.size()) - added;
        batch_.clear();
    }

    void unless_unreadable(const std::function<void()>& read) {
        try {
            read();
        } catch (const Error& error) {
            refuse(error);
        }
    }

    void refuse(const Error& error) {
        interrupt(strings_.explain(error));
        ++unreadable_;
    }

    void interrupt(const std::string& line) {
        clear_progress();
        complain(line);
    }

    // A terminal keeps it to one line.
    void show_progress(std::size_t done) {
        clear_progress();
        const std::string line =
            strings_("import.progress", {{"done", done + 1}, {"count", files_.size()}});
        if (platform::is_terminal(stderr)) progress_width_ = line.size();
        std::cerr << line << (progress_width_ > 0 ? "" : "\n");
    }

    void clear_progress() {
        if (progress_width_ > 0) std::cerr << '\r' << std::string(progress_width_, ' ') << '\r';
        progress_width_ = 0;
    }

    const language::Strings& strings_;
    store::History history_;
    std::vector<platform::Path> files_;
    std::vector<store::EndedGame> batch_;
    std::size_t progress_width_ = 0;
    int added_ = 0;
    int duplicates_ = 0;
    int unreadable_ = 0;
};

}  // namespace

void add_replay_import(options::Command& group) {
    const auto paths = std::make_shared<std::vector<std::string>>();
    options::Command command = group.subcommand("import", "command.replay_import");
    command.paths("PATH", "option.import_paths", *paths);
    command.on_run(
        [paths](const options::Context& context) { return Importer(context).run(*paths); });
}

}  // namespace sweeper::cli
