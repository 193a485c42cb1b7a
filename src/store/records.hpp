#pragma once

#include <future>
#include <mutex>

#include "platform/worker.hpp"
#include "store/archive.hpp"

namespace sweeper::store {

// An archive on a thread of its own, so that the caller never waits for the disk. The thread starts
// with the first job and sleeps between jobs, which run in order and are all finished in the end.
class Records {
public:
    // `wake` is called on that thread when an answer or a notice is ready.
    explicit Records(platform::Path data_folder, std::function<void()> wake = {});

    const platform::Path& folder() const { return folder_; }

    void post(std::function<void(Archive&)> job) { worker_.post(std::move(job)); }

    // Runs a tiny write on the caller's thread, which spares a wake-up, but only while the writer
    // rests and the last write was instant. Returns whether it ran.
    bool run_here_if_instant(const std::function<void()>& write);

    // The future also carries what the question throws.
    template <class Question>
    auto ask(Question question) {
        using Answer = std::invoke_result_t<Question, Archive&>;
        auto task = std::make_shared<std::packaged_task<Answer(Archive&)>>(std::move(question));
        std::future<Answer> answer = task->get_future();
        post([this, task](Archive& archive) {
            (*task)(archive);
            if (wake_) wake_();
        });
        return answer;
    }

    // Until the jobs so far are done.
    void wait() {
        ask([](Archive&) {}).wait();
    }

    // Something that the player should be told about saving.
    std::optional<text::Message> take_notice();

private:
    void work();
    void add_notice(const text::Message& notice);

    platform::Path folder_;
    std::function<void()> wake_;
    std::mutex notices_mutex_;
    std::deque<text::Message> notices_;
    bool last_was_instant_ = false;  // the caller's thread touches it only while the worker rests
    // Last, so that its thread ends before the rest goes.
    platform::Worker<std::function<void(Archive&)>> worker_{[this] { work(); }};
};

template <class Future>
bool is_ready(const Future& answer) {
    return answer.valid() && answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace sweeper::store
