#include "store/history/history_file.hpp"

#include <algorithm>
#include <utility>

#include "base/text/scan.hpp"
#include "store/history/schema.hpp"

namespace sweeper::store {
namespace {

platform::Path with_suffix(platform::Path path, const char* suffix) {
    return path += suffix;
}

std::uintmax_t size_or_zero(const platform::Path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    return error ? 0 : size;
}

std::string name_of_file(const platform::Path& file) {
    return platform::to_utf8(file.filename());
}

bool is_salvaged(const Database& database, const platform::Path& file) {
    return database.has_table("salvaged_files") &&
           database.prepare("SELECT 1 FROM salvaged_files WHERE name = ? AND size = ?")
               .bind(name_of_file(file), size_or_zero(file))
               .step();
}

// The table is no step of the schema, as a program that does not know it loses nothing.
void note_as_salvaged(const Database& database, const platform::Path& file) {
    database.execute("CREATE TABLE IF NOT EXISTS salvaged_files (name TEXT, size INTEGER)");
    database.prepare("INSERT INTO salvaged_files (name, size) VALUES (?, ?)")
        .bind(name_of_file(file), size_or_zero(file))
        .step();
}

// Whether a statement was refused because of damage, such as a key that seems to be there twice.
bool hides_damage(const Database& database) {
    const std::array tables{"rule_sets", "games", "replays"};
    return std::any_of(tables.begin(), tables.end(), [&](const char* table) {
        return database.has_table(table) && !database.is_sound(table);
    });
}

}  // namespace

HistoryFile::HistoryFile(const platform::Path& data_folder, HistoryUse use)
    : path_(platform::link_target(data_folder / "history.db")),
      use_(std::move(use)),
      salvage_due_(use_.retell != nullptr) {}

void HistoryFile::use(Need need, const Task& task) {
    try {
        try {
            use_or_repair(need, task);
        } catch (const DamagedDatabase& damage) {
            if (need != Need::read || !read_from_copy(task, damage)) throw;
        } catch (const UnfitDatabase& refusal) {
            if (need != Need::read || !read_from_copy(task, refusal)) throw;
        }
    } catch (const SalvageDue&) {
        throw;
    } catch (const Error& error) {
        throw error.in_file(platform::to_utf8(path_));
    }
}

void HistoryFile::use_or_repair(Need need, const Task& task) {
    try {
        attempt(need, task);
    } catch (const DamagedDatabase&) {
        if (!use_.repairs) throw;
        try {
            set_aside();
        } catch (const Error&) {
            if (need == Need::read) throw DamagedDatabase();
            throw;
        }
        attempt(need, task);
    } catch (const ReadOnlyDatabase&) {
        if (!ready_) throw;
        open_to_write(Journal::rollback);
        attempt(need, task);
    }
}

void HistoryFile::attempt(Need need, const Task& task) {
    if (need == Need::read && !exists() && !has_games_to_salvage()) return;
    try {
        try {
            if (!ready_ || database_.value().has_moved()) open(need);
            if (need != Need::read) migrate(database_.value(), history_migrations());
            if (salvage_due_) see_to_salvage(need);
            task(database_.value());
        } catch (const UnfitDatabase&) {
            if (database_ && hides_damage(*database_)) throw DamagedDatabase();
            throw;
        }
    } catch (const DamagedDatabase&) {
        if (database_) database_->write_on_close(false);
        ready_ = false;
        throw;
    }

    if (need == Need::read) return;
    // SQLite drops a log from its first bad frame on without a word, so no game stays only there.
    database_.value().fold_log();
    // Another process has set the file aside, and may have read it before this write.
    if (database_.value().has_moved()) throw DamagedDatabase();
}

void HistoryFile::open(Need need) {
    ready_ = false;
    database_.reset();
    std::error_code error;
    std::filesystem::create_directories(path_.parent_path(), error);
    if (error) throw Error({"history.unusable", {{"reason", error.message()}}});

    const auto lock = need == Need::read ? std::nullopt : std::optional(lock_name());
    try {
        try {
            open_to_write(need == Need::read ? Journal::as_it_is : Journal::log);
        } catch (const DiskRefused&) {
            open_to_write(Journal::rollback);
        }
    } catch (const DiskRefused&) {
        if (need != Need::read || !open_frozen()) throw;
    }
}

void HistoryFile::open_to_write(Journal journal) {
    ready_ = false;
    const Migrations steps = history_migrations();
    const Database& database = database_.emplace(path_, Database::Access::write, use_.patience);
    require_sound_header(database, steps);
    if (journal == Journal::rollback) database.use_rollback_journal();
    known_version(database, steps);
    require_sound_definitions(database, steps);
    if (journal == Journal::log) database.use_write_ahead_log();
    // What is deleted is wiped, so that a salvage does not bring it back.
    database.execute(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -512; "
        "PRAGMA secure_delete = ON");
    database.has_table("games");  // the first read of the log, which this folder may refuse
    // An earlier version can be read as it is, and waits for the first write.
    if (known_version(database, steps) == 0) migrate(database, steps);
    database.write_on_close(true);
    ready_ = true;
}

// Even reading needs a file for the locks, which a full or read-only disk cannot give.
bool HistoryFile::open_frozen() {
    const Migrations steps = history_migrations();
    const Database& frozen = database_.emplace(path_, Database::Access::frozen);
    return size_or_zero(with_suffix(path_, "-wal")) == 0 && known_version(frozen, steps) > 0;
}

// SQLite's locks go with the file, so they cannot guard which file has the name.
platform::LockedFile HistoryFile::lock_name() const {
    auto lock =
        platform::LockedFile::create_unless_held(with_suffix(path_, "-lock"), use_.patience);
    if (!lock) throw BusyDatabase();
    return std::move(*lock);
}

void HistoryFile::set_aside() {
    const platform::LockedFile lock = lock_name();
    // Another process may have found the damage first.
    const bool done = database_ && database_->has_moved();
    database_.reset();
    salvage_due_ = use_.retell != nullptr;
    if (done) return;

    // These go first, or a process that begins the new file meanwhile would delete them.
    const platform::Path aside = platform::name_to_set_aside(path_);
    for (const char* suffix : {"-wal", "-shm", "-journal"}) {
        std::error_code ignored;
        if (size_or_zero(with_suffix(path_, suffix)) == 0) continue;
        std::filesystem::rename(with_suffix(path_, suffix), with_suffix(aside, suffix), ignored);
    }
    platform::set_aside(path_);
    just_set_aside_ = true;
}

// A reader that cannot salvage just now is sent to a copy.
void HistoryFile::see_to_salvage(Need need) {
    std::vector<platform::Path> files = platform::files_set_aside(path_);
    std::erase_if(files, [&](const auto& file) { return is_salvaged(database_.value(), file); });
    if (!files.empty()) {
        if (!ready_) throw UnfitDatabase(SalvageDue().message());  // it can only be read
        if (use_.defers_salvage && need != Need::salvage) throw SalvageDue();
        try {
            salvage_files(need, files);
        } catch (const BusyDatabase&) {
            if (need == Need::read) throw UnfitDatabase(SalvageDue().message());
            throw;
        }
    }
    salvage_due_ = false;
}

void HistoryFile::salvage_files(Need need, const std::vector<platform::Path>& files) {
    const Database& database = database_.value();
    Salvaged all;
    std::vector<std::string> names;
    for (const platform::Path& file : files) {
        const std::string name = name_of_file(file);
        const auto not_salvaged = [&](const Message& cause) {
            Message notice{"history.not_salvaged", cause.arguments};
            notice.arguments.emplace_back("file", name);
            return notice;
        };
        try {
            migrate(database, history_migrations());
            const Transaction transaction(database);
            if (is_salvaged(database, file)) continue;  // by another process, just now
            const Salvaged found = store::salvage(file, database, use_.retell);
            if (!found.read_failure) note_as_salvaged(database, file);
            transaction.commit();
            if (found.read_failure) use_.tell(not_salvaged(*found.read_failure));
            all.games += found.games;
            all.without_replay += found.without_replay;
            if (std::exchange(just_set_aside_, false) || found.games > 0) names.push_back(name);
        } catch (const DamagedDatabase&) {
            throw;
        } catch (const BusyDatabase&) {
            throw;
        } catch (const Error& error) {
            // A copy helps where the history refuses the games, not where their file is at fault.
            const bool of_history = error.message().key == "history.unusable";
            if (need == Need::read && of_history)
                throw UnfitDatabase(not_salvaged(error.message()));
            use_.tell(not_salvaged(error.message()));
        }
    }
    if (names.empty()) return;
    const std::vector<std::string_view> kept(names.begin(), names.end());
    use_.tell({all.without_replay > 0 ? "history.salvaged_partly" : "history.salvaged",
               {{"games", all.games},
                {"lacking", all.without_replay},
                {"file", text::join(kept, ", ")}}});
}

// Returns whether any game could be read.
bool HistoryFile::read_from_copy(const Task& task, const Error& cause) {
    if (use_.retell == nullptr) return false;
    ready_ = false;
    database_.reset();

    const Database copy = Database::temporary();
    migrate(copy, history_migrations());
    const Transaction transaction(copy);
    int games = store::salvage(path_, copy, use_.retell).games;
    for (const platform::Path& file : platform::files_set_aside(path_))
        games += store::salvage(file, copy, use_.retell).games;
    if (games == 0) return false;

    use_.tell(cause.message());
    use_.tell({"history.read_in_part", {{"games", games}}});
    task(copy);
    return true;
}

}  // namespace sweeper::store
