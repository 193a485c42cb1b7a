#pragma once

#include <optional>
#include <string>

#include "base/job.hpp"
#include "session/learning.hpp"
#include "session/progress/journey_map.hpp"
#include "session/session.hpp"

namespace sweeper::session {

// How a puzzle has gone, so far or in the end. An undo hides what it took back, so it costs both
// of the later stars.
struct Merits {
    bool cleared = false;
    bool undone = false;
    bool unhurt = false;
    bool unaided = false;
    std::optional<int> unproven_moves;  // known a moment after the clear

    bool stands_for_three() const { return unaided && unhurt; }
    bool all_proven() const { return stands_for_three() && unproven_moves == 0; }
    int stars() const { return !cleared ? 0 : !unhurt ? 1 : all_proven() ? 3 : 2; }
};

// Starts the journey's puzzles, and gives the stars for them.
class Journey : private Session::Listener {
public:
    Journey(Session& session, Learning& learning, Wake wake = {});
    // Waits for a judgement that is under way, so that no star is lost.
    ~Journey() override;
    Journey(const Journey&) = delete;
    Journey& operator=(const Journey&) = delete;

    // One that is half done goes on.
    void play(const coach::Puzzle& puzzle, Millis now);
    void play_endless(coach::Chapter chapter, Millis now);
    // For a program that has been started on a puzzle.
    void take_up_where_left(Millis now);

    // A chapter shows its idea before it asks for it.
    bool has_shown(coach::Chapter chapter) const;
    void note_shown(coach::Chapter chapter);

    // These three are about the session's round.
    Merits merits() const;
    // What its puzzle had to show before this clear.
    const store::PuzzleResult& before() const { return before_; }
    std::optional<coach::Chapter> chapter_opened() const { return chapter_opened_; }

    // Takes up the judgement of a clear, if it has come.
    void poll();
    // The same for a caller that can wait.
    void finish_judging();
    bool busy() const { return judging_.has_value(); }

private:
    void round_changed() override;
    void event_played(const play::EventResult& event_result) override;
    void go_to(const std::string& id, Work<play::Setup> make, Millis now);
    void go_on_or_start(const std::string& id, Work<play::Setup> make, Millis now);

    Session& session_;
    Learning& learning_;
    Wake wake_;
    store::PuzzleResult before_;
    std::optional<coach::Chapter> chapter_opened_;
    std::optional<int> unproven_moves_;
    std::optional<Layout> last_cleared_;  // an endless puzzle counts once

    struct Judgement {
        std::string puzzle;
        Merits merits;
    };
    std::optional<Job<Judgement>> judging_;
};

}  // namespace sweeper::session
