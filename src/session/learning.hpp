#pragma once

#include <list>

#include "session/session.hpp"
#include "store/profile/learning.hpp"

namespace sweeper::session {

// The player's progress. It follows their games for missed patterns.
class Learning : private Session::Listener {
public:
    Learning(const platform::Path& data_folder, Session& session, Wake wake = {});
    ~Learning() override;
    Learning(const Learning&) = delete;
    Learning& operator=(const Learning&) = delete;

    // The file is not read before one of the next three is called, so that it cannot slow the
    // start.
    const store::Learnt& learnt() const { return learnt_; }
    const store::Learnt& loaded();
    void refresh();

    // It counts at once. What cannot be saved now is tried again with the next.
    void add(store::Achievement achievement);

    // What has gone wrong with the file since this game began.
    const std::optional<Message>& trouble() const { return trouble_; }

    // Only in the first run, and only until the lesson or a game is begun.
    bool offers_lesson() const { return offers_lesson_; }
    void withdraw_offer() { offers_lesson_ = false; }

    // Takes up the reviews and the saving that have finished.
    void poll();
    // For a caller that can wait.
    void finish_saving();
    bool busy() const { return !reviews_.empty() || saving_; }

private:
    void round_changed() override { trouble_.reset(); }
    void event_played(const play::EventResult& event_result) override;

    void begin_saving();
    void end_saving(store::LearningFile::Content content);
    void take_in(store::LearningFile::Content content);

    store::LearningFile file_;
    std::optional<store::Learnt> stored_;  // as the file was last seen
    std::vector<store::Achievement> unsaved_;
    std::ptrdiff_t being_saved_ = 0;  // the first so many of those
    store::Learnt learnt_;
    Session& session_;
    Wake wake_;
    std::optional<Message> trouble_;
    bool offers_lesson_;
    std::list<Job<store::Achievement>> reviews_;
    std::optional<Job<store::LearningFile::Content>> saving_;
};

}  // namespace sweeper::session
