#pragma once

#include <optional>
#include <string>

#include "language/strings.hpp"
#include "session/learning.hpp"
#include "session/session.hpp"

namespace sweeper::session {

// Starts the daily boards, and keeps count of the attempts at each and of its first clear.
class Daily : private Session::Listener {
public:
    Daily(Session& session, Learning& learning);
    ~Daily() override;
    Daily(const Daily&) = delete;
    Daily& operator=(const Daily&) = delete;

    // A game on that board that is under way, or was set aside, goes on.
    void play(Day day, Millis now);

private:
    void round_changed() override;
    void event_played(const play::EventResult& event_result) override;

    Session& session_;
    Learning& learning_;
    bool counted_ = false;  // the round, as an attempt
};

// The same day everywhere.
Day today();

// The fastest first attempt without help at a graded board of this weekday.
std::optional<Millis> best_on_weekday(const store::Feats& feats, int weekday);

// One line about a cleared day, which tells nothing of its mines.
std::string line_to_share(const store::Learnt& learnt, Day day, const language::Strings& strings);

}  // namespace sweeper::session
