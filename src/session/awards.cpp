#include "session/awards.hpp"

#include <utility>

namespace sweeper::session {
namespace {

// A game whose replay is damaged has the benefit of the doubt.
bool was_chosen(GameStore& games, store::GameId game) {
    try {
        const play::Source source = games.use_history(
            [&](store::History& history) { return history.replay(game).recording.setup.source; });
        return source == play::Source::chosen_seed || source == play::Source::chosen_board;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

Awards::Awards(Session& session, Learning& learning, const Journey& journey, StoreThread& store)
    : session_(session), learning_(learning), journey_(journey), store_(store) {
    session_.add_listener(*this);
}

Awards::~Awards() {
    session_.remove_listener(*this);
}

void Awards::refresh() {
    counting_ = store_.ask([learnt = learning_.loaded()](GameStore& games) {
        try {
            return badges_of(games.index(), learnt,
                             [&](store::GameId game) { return was_chosen(games, game); });
        } catch (const Error&) {
            // The records tell of that. What was earned before stays, and the rest comes later.
            return badges_of({}, learnt);
        }
    });
}

void Awards::round_changed() {
    due_ = announces_ = false;
    just_earned_.clear();
}

void Awards::event_played(const play::EventResult& event_result) {
    if (event_result.moved() && session_.board().state == State::won) due_ = announces_ = true;
}

void Awards::poll() {
    if (due_ && session_.result() != nullptr && !journey_.busy()) {
        due_ = false;
        refresh();
    }
    if (!is_ready(counting_)) return;

    all_ = counting_.get();
    store::Feats earned;
    for (const Badge& badge : all_) {
        if (!badge.is_earned() || learning_.learnt().feats.badges.contains(badge.name)) continue;
        earned.badges.emplace(badge.name);
        if (announces_ && badge.comes_of_winning) just_earned_.push_back(badge);
    }
    announces_ = due_;
    if (!earned.badges.empty()) learning_.add({.feats = std::move(earned)});
}

}  // namespace sweeper::session
