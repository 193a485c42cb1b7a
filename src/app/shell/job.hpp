#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <thread>

#include "engine/progress.hpp"

namespace sweeper::app {

// Makes the loop run once more. Any thread may call it.
void wake_loop();

// Work on a thread of its own, which wakes the loop when it is done. Destroying the job cancels
// the work and drops its answer.
template <class Answer>
class Job {
public:
    explicit Job(std::function<Answer(Progress&)> work) {
        std::packaged_task<Answer(Progress&)> task(std::move(work));
        answer_ = task.get_future();
        thread_ = std::thread([this, task = std::move(task)]() mutable {
            task(progress_);
            wake_loop();
        });
    }

    ~Job() {
        progress_.cancelled = true;
        thread_.join();
    }

    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    float done() const { return progress_.done; }

    void wait(std::chrono::milliseconds patience) const { answer_.wait_for(patience); }

    // The answer, once only, if it is there or comes within `patience`.
    std::optional<Answer> take(std::chrono::milliseconds patience = {}) {
        if (!answer_.valid() || answer_.wait_for(patience) != std::future_status::ready) return {};
        return answer_.get();
    }

private:
    Progress progress_;
    std::future<Answer> answer_;
    std::thread thread_;
};

}  // namespace sweeper::app
