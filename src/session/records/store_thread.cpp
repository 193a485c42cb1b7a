#include "session/records/store_thread.hpp"

namespace sweeper::session {

namespace {

constexpr std::chrono::milliseconds retry_interval{1000};

// Two programs that end games at once take turns within this time. After it, the games stay in
// their journals for the next run.
constexpr std::chrono::milliseconds longest_wait_to_quit{1000};

}  // namespace

StoreThread::StoreThread(platform::Path data_folder, Wake wake)
    : folder_(std::move(data_folder)), wake_(std::move(wake)) {}

std::optional<Message> StoreThread::take_notice() {
    const std::lock_guard lock(notices_mutex_);
    if (notices_.empty()) return std::nullopt;
    Message notice = std::move(notices_.front());
    notices_.pop_front();
    return notice;
}

void StoreThread::add_notice(const Message& notice) {
    {
        const std::lock_guard lock(notices_mutex_);
        notices_.push_back(notice);
    }
    if (wake_) wake_();
}

void StoreThread::work() {
    GameStore game_store(folder_, [this](const Message& notice) { add_notice(notice); });
    const auto now = [] { return std::chrono::steady_clock::now(); };
    for (GameStore::Time last_try = now(); !worker_.is_spent();) {
        const bool locked_out = game_store.locked_out_since().has_value();
        const auto job = worker_.next(locked_out ? std::optional(retry_interval) : std::nullopt);
        if (job) (*job)(game_store);
        if (locked_out && now() - last_try < retry_interval) continue;
        if (locked_out) game_store.catch_up();
        last_try = now();
    }

    std::optional<GameStore::Time> locked_out;
    do {
        game_store.catch_up();
        game_store.finish_salvage();
        locked_out = game_store.locked_out_since();
    } while (locked_out && now() - *locked_out < longest_wait_to_quit);
}

}  // namespace sweeper::session
