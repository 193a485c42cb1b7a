#pragma once

#include "session/records/store_thread.hpp"

namespace sweeper::session {

struct ResumedGame;

// Keeps one round safe while it is played. A call copies only what is new and never waits. If this
// is destroyed before the round's end, the game stays unfinished and can be taken up again.
class Autosave {
public:
    // Without a thread, nothing is saved.
    explicit Autosave(StoreThread* thread);

    // These two read the disk and play the game through, on any thread. Nothing if the game has
    // been taken meanwhile, or if none is free. One that was set aside is never the latest.
    static std::optional<ResumedGame> take_up(StoreThread& thread, const platform::Path& file);
    static std::optional<ResumedGame> take_up_latest(StoreThread& thread);

    // Call it after the round has changed, and once a second while its clock runs. It ignores a
    // round that has not begun, and stores one that is over.
    void follow(const play::Round& round, Millis now, std::string_view player);

    // Stores the round as it was last followed. Following it again takes that back.
    void abandon();

    // Leaves no trace of a round that has not ended.
    void discard();

    std::optional<std::int64_t> started() const { return started_; }

    // Null until the round is over and has been stored.
    const StoredGame* result() const { return is_ready(result_) ? &result_.get() : nullptr; }

private:
    static std::optional<ResumedGame> take_up(StoreThread& thread, store::Journal journal);
    void begin(const play::Round& round, std::string_view player);
    std::future<StoredGame> finish();

    StoreThread* thread_;
    store::Token token_;
    std::optional<std::int64_t> started_;
    std::shared_ptr<store::Journal> journal_;  // only the store's thread looks inside
    bool taken_up_ = false;                    // and not followed since
    std::size_t sent_events_ = 0;
    Millis sent_second_ = 0;
    std::shared_future<StoredGame> result_;
};

struct ResumedGame {
    play::Round round;  // paused
    Autosave autosave;
};

}  // namespace sweeper::session
