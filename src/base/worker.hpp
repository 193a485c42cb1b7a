#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace sweeper {

// A queue of tasks with a thread to serve it, which starts with the first task. Only one thread may
// post. Destroying the worker waits for the tasks that are left.
template <class Task>
class Worker {
public:
    // `serve` runs on the thread, and calls next() until that gives nothing.
    explicit Worker(std::function<void()> serve) : serve_(std::move(serve)) {}
    ~Worker() {
        if (!thread_.joinable()) return;
        {
            const std::lock_guard lock(mutex_);
            closing_ = true;
        }
        changed_.notify_one();
        thread_.join();
    }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    void post(Task task) {
        {
            const std::lock_guard lock(mutex_);
            tasks_.push_back(std::move(task));
        }
        if (!thread_.joinable()) thread_ = std::thread(serve_);
        changed_.notify_one();
    }

    // Waits for the oldest task. Gives nothing once the worker closes or `patience` runs out.
    std::optional<Task> next(std::optional<std::chrono::milliseconds> patience = {}) {
        std::unique_lock lock(mutex_);
        const auto has_news = [this] { return closing_ || !tasks_.empty(); };
        if (patience) {
            changed_.wait_for(lock, *patience, has_news);
        } else {
            changed_.wait(lock, has_news);
        }
        if (tasks_.empty()) return std::nullopt;
        std::optional<Task> task(std::move(tasks_.front()));
        tasks_.pop_front();
        return task;
    }

    // Whether next() has nothing more to give.
    bool is_spent() {
        const std::lock_guard lock(mutex_);
        return closing_ && tasks_.empty();
    }

private:
    std::function<void()> serve_;
    std::mutex mutex_;  // guards the two below
    std::deque<Task> tasks_;
    bool closing_ = false;
    std::condition_variable changed_;
    std::thread thread_;
};

}  // namespace sweeper
