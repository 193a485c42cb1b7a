#pragma once

#include <list>

#include "app/shell/session.hpp"
#include "store/learning.hpp"

namespace sweeper::app {

// The player's progress. It follows their games for cleared daily boards and missed patterns.
class Learning : private Session::Listener {
public:
    Learning(const platform::Path& data_folder, Session& session);
    ~Learning() override;
    Learning(const Learning&) = delete;
    Learning& operator=(const Learning&) = delete;

    // The file is not read before the first refresh() or add(), so that it cannot slow the start.
    const store::Learnt& learnt() const { return file_.learnt(); }
    void refresh();
    void add(store::Achievement achievement);

    // What has gone wrong with the file since this game began.
    const std::optional<text::Message>& trouble() const { return trouble_; }

    // Only in the first run, and only until the lesson or a game is begun.
    bool offers_lesson() const { return offers_lesson_; }
    void withdraw_offer() { offers_lesson_ = false; }

    // Takes up the reviews that have finished.
    void poll();
    bool reviewing() const { return !reviews_.empty(); }

private:
    void round_changed() override { trouble_.reset(); }
    void stepped(const play::Step& step) override;

    store::LearningFile file_;
    Session& session_;
    std::optional<text::Message> trouble_;
    bool offers_lesson_;
    std::list<Job<store::Achievement>> reviews_;
};

coach::Day today();

}  // namespace sweeper::app
