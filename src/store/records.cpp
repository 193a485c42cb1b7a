#include "store/records.hpp"

namespace sweeper::store {

Records::Records(platform::Path data_folder, std::function<void()> wake)
    : folder_(std::move(data_folder)), wake_(std::move(wake)) {}

Records::~Records() {
    if (!thread_.joinable()) return;
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Records::post(std::function<void(Archive&)> job) {
    {
        const std::lock_guard lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    if (!thread_.joinable()) thread_ = std::thread(&Records::work, this);
    changed_.notify_one();
}

std::optional<text::Message> Records::take_notice() {
    const std::lock_guard lock(mutex_);
    if (notices_.empty()) return std::nullopt;
    text::Message notice = std::move(notices_.front());
    notices_.pop_front();
    return notice;
}

void Records::add_notice(const text::Message& notice) {
    {
        const std::lock_guard lock(mutex_);
        notices_.push_back(notice);
    }
    if (wake_) wake_();
}

void Records::work() {
    Archive archive(folder_, [this](const text::Message& notice) { add_notice(notice); });
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) break;
        const std::function<void(Archive&)> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job(archive);
    }
    archive.catch_up();
}

}  // namespace sweeper::store
