#include "session/archive/importer.hpp"

#include <algorithm>
#include <future>
#include <thread>

#include "formats/community/warnings.hpp"
#include "session/records/ended_game.hpp"
#include "store/files/game_file.hpp"
#include "store/files/naming_file.hpp"

namespace sweeper::session {
namespace {

// Many games share a transaction, but a window that saves meanwhile waits for only one of them.
constexpr std::size_t games_per_batch = 200;
// Each may have a very large replay in memory.
constexpr unsigned most_readers = 4;

struct Remark {
    Error error;
    bool is_failure;
};

struct ReadFile {
    std::vector<store::EndedGame> games;
    std::vector<Remark> remarks;
};

State state_of(store::Outcome outcome) {
    if (outcome == store::Outcome::abandoned) return State::playing;
    return outcome == store::Outcome::won ? State::won : State::lost;
}

ReadFile read_games_in(const platform::Path& path, const Progress& progress) {
    ReadFile read;
    const auto unless_unreadable = [&](const auto& work) {
        try {
            work();
        } catch (const Error& error) {
            read.remarks.push_back({error, true});
        }
    };
    std::optional<store::GameFile> file;
    unless_unreadable([&] { file.emplace(path); });
    for (int index = 0; file && index < file->games() && !progress.cancelled; ++index) {
        unless_unreadable([&] {
            const formats::Replay replay = file->replay(index);
            const std::string name = file->name_of(index);
            read.games.push_back(store::naming_file(name, [&] { return imported_game(replay); }));
            for (const Message& doubt :
                 warnings_about(replay, state_of(read.games.back().record.outcome)))
                read.remarks.push_back({Error(doubt).in_file(name), false});
        });
    }
    return read;
}

std::vector<ReadFile> read_side_by_side(std::span<const platform::Path> paths,
                                        const Progress& progress) {
    std::vector<ReadFile> files(paths.size());
    std::atomic<std::size_t> next{0};
    const auto read = [&] {
        for (std::size_t i = next++; i < paths.size() && !progress.cancelled; i = next++)
            files[i] = read_games_in(paths[i], progress);
    };
    std::vector<std::future<void>> others;
    const auto readers =
        std::min<std::size_t>({std::thread::hardware_concurrency(), most_readers, paths.size()});
    while (others.size() + 1 < readers) others.push_back(std::async(std::launch::async, read));
    read();
    for (std::future<void>& other : others) other.get();
    return files;
}

class Importer {
public:
    Importer(store::History& history, const ImportWatcher& watcher, Progress& progress)
        : history_(history), watcher_(watcher), progress_(progress) {}

    ImportReport run(std::span<const platform::Path> paths) && {
        for (const platform::Path& path : paths) find_files(path);
        for (std::size_t done = 0; done < files_.size() && !progress_.cancelled;
             done += games_per_batch) {
            watcher_.progress(done, files_.size());
            const std::size_t count = std::min(games_per_batch, files_.size() - done);
            for (ReadFile& file :
                 read_side_by_side(std::span(files_).subspan(done, count), progress_))
                take(std::move(file));
        }
        store_batch();
        return std::move(report_);
    }

private:
    // Links to folders are not followed inside a folder, as they may lead in a circle.
    void find_files(const platform::Path& path) {
        std::error_code error;
        if (!std::filesystem::is_directory(path, error)) return files_.push_back(path);

        std::vector<std::filesystem::directory_entry> entries;
        for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end;
             entry.increment(error)) {
            entries.push_back(*entry);
        }
        if (error)
            note({Error({"file.unreadable", {{"reason", error.message()}}})
                      .in_file(platform::to_utf8(path)),
                  true});
        std::sort(entries.begin(), entries.end());
        for (const std::filesystem::directory_entry& entry : entries) {
            if (progress_.cancelled) return;
            const bool wanted = entry.is_directory(error)
                                    ? !entry.is_symlink(error)
                                    : !entry.is_other(error) && store::is_replay_file(entry.path());
            if (wanted) find_files(entry.path());
        }
    }

    void note(const Remark& remark) {
        if (watcher_.remark) watcher_.remark(remark.error);
        if (remark.is_failure) report_.failures.push_back(remark.error);
    }

    void take(ReadFile file) {
        for (const Remark& remark : file.remarks) note(remark);
        for (store::EndedGame& game : file.games) {
            batch_.push_back(std::move(game));
            if (batch_.size() == games_per_batch) store_batch();
        }
    }

    void store_batch() {
        const int added = history_.import_games(batch_);
        report_.added += added;
        report_.duplicates += static_cast<int>(batch_.size()) - added;
        batch_.clear();
    }

    store::History& history_;
    const ImportWatcher& watcher_;
    Progress& progress_;
    std::vector<platform::Path> files_;
    std::vector<store::EndedGame> batch_;
    ImportReport report_;
};

}  // namespace

store::History open_history(const platform::Path& data_folder, Tell tell) {
    return store::History(data_folder,
                          {.repairs = true, .retell = retell_game, .tell = std::move(tell)});
}

ImportReport import_replays(std::span<const platform::Path> paths, store::History& history,
                            const ImportWatcher& watcher, Progress& progress) {
    return Importer(history, watcher, progress).run(paths);
}

}  // namespace sweeper::session
