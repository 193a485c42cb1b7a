#pragma once

#include "play/scripted_round.hpp"

namespace sweeper::session {

inline play::Round round_after(const std::string& script) {
    play::Round round(test::setup_on({"*..*", "....", "...."}));
    test::perform(round, script);
    return round;
}

inline play::Round won_round() {
    return round_after("L a3 L b1 L c1");
}

}  // namespace sweeper::session
