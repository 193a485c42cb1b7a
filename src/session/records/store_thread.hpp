#pragma once

#include <future>
#include <mutex>

#include "base/job.hpp"
#include "base/worker.hpp"
#include "session/records/game_store.hpp"

namespace sweeper::session {

// A GameStore on a thread of its own, so that the caller never waits for the disk. The thread
// starts with the first job and sleeps between jobs, which run in order and are all finished in the
// end.
class StoreThread {
public:
    // `wake` is called on that thread when an answer or a notice is ready.
    explicit StoreThread(platform::Path data_folder, Wake wake = {});

    const platform::Path& folder() const { return folder_; }

    void post(std::function<void(GameStore&)> job) { worker_.post(std::move(job)); }

    // The future also carries what the question throws.
    template <class Question>
    auto ask(Question question) {
        using Answer = std::invoke_result_t<Question, GameStore&>;
        auto task = std::make_shared<std::packaged_task<Answer(GameStore&)>>(std::move(question));
        std::future<Answer> answer = task->get_future();
        post([this, task](GameStore& game_store) {
            (*task)(game_store);
            if (wake_) wake_();
        });
        return answer;
    }

    // Until the jobs so far are done, and any salvage that they began.
    void wait() {
        ask([](GameStore& game_store) { game_store.finish_salvage(); }).wait();
    }

    // Stores the games that an earlier run left on their way to the history.
    void catch_up() { post(&GameStore::catch_up); }

    // What the player should be told about saving. Any thread may add to it.
    void add_notice(const Message& notice);
    std::optional<Message> take_notice();

private:
    void work();

    platform::Path folder_;
    Wake wake_;
    std::mutex notices_mutex_;
    std::deque<Message> notices_;

    // Last, so that its thread ends before the rest goes.
    Worker<std::function<void(GameStore&)>> worker_{[this] { work(); }};
};

}  // namespace sweeper::session
