#include <gtest/gtest.h>

#include "play/scripted_round.hpp"
#include "session/records/eligibility.hpp"

namespace sweeper::test {
namespace {

TEST(Eligibility, SaysWhyAGameSetsNoBestTime) {
    using play::EventKind;
    using store::NoBestTime;
    const auto reason = [](play::Setup setup, EventKind between = EventKind::let_go) {
        setup.layout = layout_of({"*.*.."});
        setup.rules = fitted(setup.rules, *setup.layout);
        play::Round round(setup);
        perform(round, "L b1");
        EXPECT_EQ(session::why_no_best_time(round), NoBestTime::not_won);
        round.play({0, between});
        round.play({0, EventKind::resume});
        perform(round, "L e1");
        return session::why_no_best_time(round);
    };
    EXPECT_EQ(reason({}), std::nullopt);
    EXPECT_EQ(reason({}, EventKind::hint), NoBestTime::hint);
    EXPECT_EQ(reason({}, EventKind::pause), NoBestTime::paused);
    EXPECT_EQ(reason({}, EventKind::restored), NoBestTime::restored);
    EXPECT_EQ(reason({}, EventKind::assist), NoBestTime::assist);
    EXPECT_EQ(reason({.practice = play::Practice::from_replay}), NoBestTime::from_replay);
    EXPECT_EQ(reason({.source = play::Source::daily}), NoBestTime::daily);
    EXPECT_EQ(reason({.retry = true}), NoBestTime::retry);
    EXPECT_EQ(reason({.practice = play::Practice::undo}), NoBestTime::undo);
    EXPECT_EQ(reason({.source = play::Source::chosen_seed}), NoBestTime::chosen_seed);
    EXPECT_EQ(reason({.source = play::Source::chosen_board}), NoBestTime::chosen_board);
}

TEST(Eligibility, SaysWhatSeenMinesMeanToTheHistoryAndToAnExport) {
    using play::Practice, play::Source, store::Origin;
    const auto expect = [](const play::Setup& setup, Origin origin, bool known, bool unaided) {
        const formats::Fairness fairness = session::fairness_of(play::Round(setup));
        EXPECT_EQ(session::origin_of(setup), origin);
        EXPECT_EQ(fairness.known_board, known);
        EXPECT_EQ(fairness.unaided, unaided);
    };
    expect({}, Origin::played, false, true);
    expect({.source = Source::chosen_seed}, Origin::played, false, false);
    expect({.source = Source::chosen_board}, Origin::played, true, false);
    expect({.source = Source::daily}, Origin::daily, false, false);
    expect({.source = Source::imported}, Origin::practice, false, false);
    expect({.retry = true}, Origin::practice, true, false);
    expect({.practice = Practice::undo}, Origin::practice, true, false);
    expect({.source = Source::daily, .practice = Practice::from_replay}, Origin::practice, true,
           false);
}

}  // namespace
}  // namespace sweeper::test
