#pragma once

#include "base/tell.hpp"
#include "platform/locked_file.hpp"
#include "store/history/salvage.hpp"

namespace sweeper::store {

// Games of a file that was set aside are not in the history yet.
class SalvageDue : public Error {
public:
    SalvageDue() : Error({"history.salvaging"}) {}
};

// How a program uses the history.
struct HistoryUse {
    // Whether a damaged file is set aside and its games are saved into a new one. Otherwise it is
    // left as it is, and what can be read is read from a copy.
    bool repairs = false;
    Retell retell = nullptr;  // without it, no game is salvaged
    // A salvage can take seconds. With this, a use throws SalvageDue and leaves it to salvage().
    bool defers_salvage = false;
    Tell tell = tell_nobody;
    std::chrono::milliseconds patience{5000};  // for another program's lock
};

// history.db: opening it, and getting over damage to it. Any number of processes may use it at
// once. It is opened on first use. Failures throw Error, naming the file.
class HistoryFile {
public:
    // After damage it is run again from its start.
    using Task = std::function<void(const Database&)>;

    HistoryFile(const platform::Path& data_folder, HistoryUse use);

    // Skips the task where there is no history.
    void read(const Task& task) { use(Need::read, task); }
    void write(const Task& task) { use(Need::write, task); }

    // Brings back the games of files that were set aside.
    void salvage() {
        use(Need::salvage, [](const Database&) {});
    }

    bool exists() const { return platform::is_present(path_); }
    // Whether a file that was set aside may still hold games that the history lacks.
    bool has_games_to_salvage() const {
        return salvage_due_ && !platform::files_set_aside(path_).empty();
    }

private:
    enum class Need : std::uint8_t { read, write, salvage };
    enum class Journal : std::uint8_t { log, rollback, as_it_is };

    void use(Need need, const Task& task);
    void use_or_repair(Need need, const Task& task);
    void attempt(Need need, const Task& task);
    void open(Need need);
    void open_to_write(Journal journal);
    bool open_frozen();
    platform::LockedFile lock_name() const;
    void set_aside();
    void see_to_salvage(Need need);
    void salvage_files(Need need, const std::vector<platform::Path>& files);
    bool read_from_copy(const Task& task, const Error& cause);

    platform::Path path_;
    HistoryUse use_;
    std::optional<Database> database_;
    bool ready_ = false;  // database_ is of this version and can be written
    bool salvage_due_;
    bool just_set_aside_ = false;
};

}  // namespace sweeper::store
