#pragma once

#include "coach/review/hard_spots.hpp"
#include "coach/review/verdict.hpp"
#include "session/session.hpp"
#include "solver/count/analysis.hpp"

// What a player can ask the coach about their round. Asking during play counts as help.
namespace sweeper::session {

// Empty unless the session takes moves.
Work<std::optional<coach::Hint>> ask_for_hint(Session& session, Millis now,
                                              bool page_by_page = false);

// Makes the hint's move as the player would: takes off its wrong flags, or else flags its mines or
// opens its cells. The hint has to be for the board as it stands.
void play_hint(Session& session, const coach::Hint& hint, Millis now);

struct JudgedHit {
    coach::Verdict verdict;
    Board before;
};

// About the last life lost. The work is empty where there is nothing to ask.
bool can_ask_why(const Session& session);
Work<std::optional<JudgedHit>> ask_why(Session& session, Millis now);

// The position as it stands, or in a game that is over as it stood before the last move.
solver::Position position_to_analyse(Session& session, Millis now);

// Each cell's chance of a mine, kept up with the board from when it is asked for to the round's
// end.
class LiveOdds : private Session::Listener {
public:
    LiveOdds(Session& session, Wake wake);
    ~LiveOdds() override;
    LiveOdds(const LiveOdds&) = delete;
    LiveOdds& operator=(const LiveOdds&) = delete;

    bool wanted() const { return wanted_; }

    // Does nothing unless the session takes moves.
    void set_wanted(bool wanted, Millis now);

    void poll();

    // Nothing while they are being worked out.
    const std::optional<solver::Analysis>& analysis() const { return analysis_; }

private:
    void round_changed() override;
    void event_played(const play::EventResult& event_result) override;
    void weigh();

    Session& session_;
    Wake wake_;
    bool wanted_ = false;
    std::optional<solver::Analysis> analysis_;
    std::optional<Job<solver::Analysis>> weighing_;
};

// The grade and the hard spots of the round's board, once the round is over.
class LogicOfRound : private Session::Listener {
public:
    LogicOfRound(Session& session, Wake wake);
    ~LogicOfRound() override;
    LogicOfRound(const LogicOfRound&) = delete;
    LogicOfRound& operator=(const LogicOfRound&) = delete;

    void poll();
    // Nothing while it is being worked out, or if no safe cell was opened.
    const std::optional<coach::BoardLogic>& logic() const { return logic_; }

private:
    void round_changed() override;
    void event_played(const play::EventResult& event_result) override;

    Session& session_;
    Wake wake_;
    std::optional<coach::BoardLogic> logic_;
    std::optional<Job<coach::BoardLogic>> study_;
};

// Nearly every answer comes within this time, and can then show in the frame that asked for it.
constexpr std::chrono::milliseconds help_patience{8};

}  // namespace sweeper::session
