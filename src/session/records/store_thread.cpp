#include "session/records/store_thread.hpp"

namespace sweeper::session {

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
    while (const auto job = worker_.next()) (*job)(game_store);
    game_store.catch_up();
}

}  // namespace sweeper::session
