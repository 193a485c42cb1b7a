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

bool Records::run_here_if_instant(const std::function<void()>& write) {
    if (!worker_.is_resting() || !std::exchange(last_was_instant_, false)) return false;
    try {
        last_was_instant_ = runs_instantly(write);
        return true;
    } catch (const text::Error&) {
        return false;  // the writer meets the same trouble, and tells the player
    }
}

std::optional<text::Message> Records::take_notice() {
    const std::lock_guard lock(notices_mutex_);
    if (notices_.empty()) return std::nullopt;
    text::Message notice = std::move(notices_.front());
    notices_.pop_front();
    return notice;
}

void Records::add_notice(const text::Message& notice) {
    {
        const std::lock_guard lock(notices_mutex_);
        notices_.push_back(notice);
    }
    if (wake_) wake_();
}

void Records::work() {
    Archive archive(folder_, [this](const text::Message& notice) { add_notice(notice); });
    while (const auto job = worker_.next()) {
        last_was_instant_ = runs_instantly([&] { (*job)(archive); });
    }
    archive.catch_up();
}

}  // namespace sweeper::store
