#include "store/records.hpp"

#include <chrono>
#include <utility>

namespace sweeper::store {
namespace {

template <class Work>
bool runs_instantly(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::steady_clock::now() - start < std::chrono::milliseconds(1);
}

}  // namespace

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

bool Records::run_here_if_instant(const std::function<void()>& write) {
    const std::lock_guard lock(mutex_);
    if (!jobs_.empty() || !std::exchange(last_was_instant_, false)) return false;
    try {
        last_was_instant_ = runs_instantly(write);
        return true;
    } catch (const text::Error&) {
        return false;  // the writer meets the same trouble, and tells the player
    }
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
        last_was_instant_ = false;
        lock.unlock();
        const bool instant = runs_instantly([&] { job(archive); });
        lock.lock();
        last_was_instant_ = instant;
    }
    archive.catch_up();
}

}  // namespace sweeper::store
