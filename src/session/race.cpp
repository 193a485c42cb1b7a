#include "session/race.hpp"

#include "play/waits.hpp"

namespace sweeper::session {

bool can_be_raced(const play::Round& ended) {
    return ended.first_click() && ended.board().grid().cells() <= largest_raced_board;
}

Race::Race(Session& session) : session_(session) {
    session_.add_listener(*this);
}

Race::~Race() {
    session_.remove_listener(*this);
}

void Race::begin(formats::Replay ghost, Millis now) {
    play::Playback playback(without_waits(ghost.recording));
    play::Setup setup = playback.play_this_board();
    const Layout mines = setup.layout.value();
    play::Pace pace(mines, ghost.recording);
    setup.start = pace.start();
    if (moves_mines(setup.rules.mode)) setup.rules.mode = Mode::classic;

    while (playback.round().board().state == State::ready) playback.step_forward();
    const Millis clock_start = playback.time();
    ghost_.emplace(Ghost{std::move(ghost), mines, std::move(pace), std::move(playback), clock_start,
                         play::Pace(mines)});
    session_.start(std::move(setup), now);
}

bool Race::allows(Point cell) const {
    return !ghost_ || session_.board().state != State::ready || cell == ghost_->pace.start();
}

void Race::round_changed() {
    margin_.reset();
    if (!ghost_) return;
    const play::Setup& setup = session_.round().setup();
    if (setup.layout != ghost_->mines || setup.start != ghost_->pace.start() ||
        moves_mines(setup.rules.mode))
        return ghost_.reset();
    ghost_->own_pace = play::Pace(ghost_->mines, session_.round().recording());
}

void Race::event_played(const play::EventResult& event_result) {
    if (!event_result.moved()) return;
    if (ghost_) ghost_->own_pace.note(event_result, session_.round());
    if (session_.board().is_over()) settle();
}

void Race::settle() {
    const play::Round& round = session_.round();
    if (ghost_) {
        margin_ = margin_of(ghost_->own_pace, ghost_->pace);
    } else if (rival() != nullptr && can_be_raced(round) &&
               round.layout() == round.setup().layout) {
        const Layout& mines = round.layout().value();
        const play::Pace own(mines, round.recording());
        const play::Margin margin = margin_of(own, play::Pace(mines, rival()->recording));
        // An attempt that ended with what the first click solved is nothing to measure by.
        if (margin.gain != 0 || own.time_of(margin.solved) > 0) margin_ = margin;
    }
}

const formats::Replay* Race::rival() const {
    if (ghost_) return &ghost_->replay;
    const std::optional<formats::Replay>& last = session_.last_attempt();
    return last ? &*last : nullptr;
}

std::optional<Race::View> Race::view(Millis now) {
    if (!ghost_) return std::nullopt;
    const Board& own = session_.board();
    const Millis time = session_.round().clock().elapsed(now);
    play::Playback& playback = ghost_->playback;
    own.state == State::ready ? playback.seek_position(0)
                              : playback.seek(ghost_->clock_start + time);

    const auto share_of = [&](int solved) {
        return static_cast<float>(solved) / static_cast<float>(ghost_->pace.bbbv());
    };
    // At the end the lead is that of the last 3BV solved, as the margin is.
    View view{.board = playback.round().board(),
              .cell_size = playback.recording().setup.cell_size,
              .own_share = share_of(ghost_->own_pace.solved()),
              .ghost_share = own.state == State::ready ? 0 : share_of(ghost_->pace.solved_at(time)),
              .lead = lead_of(ghost_->own_pace, ghost_->pace, own.is_over() ? 0 : time)};
    const auto pointed_at = play::cell_under(playback.pointer(), own.grid(), view.cell_size);
    if (pointed_at && (own.is_over() || !is_unopened(own.at(*pointed_at))))
        view.pointer = playback.pointer();
    for (int index = 0; !own.is_over() && index < own.grid().cells(); ++index) {
        if (is_unopened(own.cells[index])) view.board.cells[index] = Cell::covered;
    }
    return view;
}

}  // namespace sweeper::session
