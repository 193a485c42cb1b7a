#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <thread>

#include "base/progress.hpp"

namespace sweeper {

// Tells whoever waits that there is news. Any thread may call it.
using Wake = std::function<void()>;

// Work on a thread of its own, which calls `wake` when it is done. Destroying the job cancels the
// work and drops its answer.
template <class Answer>
class Job {
public:
    Job(Work<Answer> work, Wake wake) {
        std::packaged_task<Answer(Progress&)> task(std::move(work));
        answer_ = task.get_future();
        thread_ = std::thread([this, task = std::move(task), wake = std::move(wake)]() mutable {
            task(progress_);
            if (wake) wake();
        });
    }

    ~Job() {
        progress_.cancelled = true;
        thread_.join();
    }

    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    float done() const { return progress_.done; }

    // Returns whether the answer came within `patience`.
    bool wait(std::chrono::milliseconds patience) const {
        return answer_.wait_for(patience) == std::future_status::ready;
    }

    // The answer, once only, if it is there or comes within `patience`.
    std::optional<Answer> take(std::chrono::milliseconds patience = {}) {
        if (!answer_.valid() || !wait(patience)) return {};
        return answer_.get();
    }

    // The work still answers, with what it has by then.
    void cancel() { progress_.cancelled = true; }

    // Cancels the work, and waits for whatever it answers then.
    Answer hurry() {
        progress_.cancelled = true;
        return answer_.get();
    }

private:
    Progress progress_;
    std::future<Answer> answer_;
    std::thread thread_;
};

template <class Future>
bool is_ready(const Future& answer) {
    return answer.valid() && answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace sweeper
