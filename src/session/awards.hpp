#pragma once

#include <future>
#include <vector>

#include "session/journey.hpp"
#include "session/learning.hpp"
#include "session/progress/badges.hpp"
#include "session/session.hpp"

namespace sweeper::session {

// Hands out the badges: after each win, and whenever the player looks at them.
class Awards : private Session::Listener {
public:
    Awards(Session& session, Learning& learning, const Journey& journey, StoreThread& store);
    ~Awards() override;
    Awards(const Awards&) = delete;
    Awards& operator=(const Awards&) = delete;

    // Has them worked out anew, on the store's thread.
    void refresh();
    void poll();
    bool busy() const { return due_ || counting_.valid(); }

    // Empty until they have first been worked out.
    const std::vector<Badge>& all() const { return all_; }
    // Those that were first found after the session's round had been won.
    const std::vector<Badge>& just_earned() const { return just_earned_; }

private:
    void round_changed() override;
    void event_played(const play::EventResult& event_result) override;

    Session& session_;
    Learning& learning_;
    const Journey& journey_;
    StoreThread& store_;
    bool due_ = false;  // once the win has been stored and judged
    bool announces_ = false;
    std::future<std::vector<Badge>> counting_;
    std::vector<Badge> all_;
    std::vector<Badge> just_earned_;
};

}  // namespace sweeper::session
