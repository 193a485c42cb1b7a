#include "session/session.hpp"

#include "platform/system.hpp"
#include "play/assist.hpp"
#include "play/undo.hpp"

namespace sweeper::session {
namespace {

// Most rulings come within this time, and then show in the frame of their click.
constexpr std::chrono::milliseconds ruling_patience{2};

bool is_quick_to_deal(const Rules& rules) {
    return rules.mode == Mode::classic && rules.grid.cells() <= 100'000;
}

// An ordinary game is rebuilt within these times, and so shows no frame in between.
constexpr std::chrono::milliseconds rebuild_patience{16};
constexpr std::chrono::milliseconds start_patience{100};

bool is_worth_keeping(const play::Round& round) {
    const play::Source source = round.setup().source;
    return (source == play::Source::puzzle || source == play::Source::daily) &&
           round.setup().practice != play::Practice::from_replay && round.has_begun() &&
           !round.board().is_over();
}

play::Round resumed(play::Round round, Millis now) {
    round.feed({now, play::EventKind::resume}, {});
    return round;
}

}  // namespace

play::Setup fresh_setup(const Rules& rules, play::Style style) {
    return {.rules = rules,
            .seed = platform::random_bits(),
            .left_chords = style != play::Style::ranked};
}

Session::Session(play::Setup setup, Preferences preferences, StoreThread* store, Wake wake)
    : preferences_(std::move(preferences)),
      store_(store),
      wake_(std::move(wake)),
      round_(with_mouse_rules(std::move(setup))) {
    if (!preferences_.own_names.empty()) claim_own_names();
}

void Session::claim_own_names() const {
    if (store_ == nullptr) return;
    store_->post([names = preferences_.own_names](GameStore& games) { games.claim(names); });
}

// Ranked rules come with the classic mouse, unless the setup asks for left chords. In the Ranked
// style they do on any board.
play::Setup Session::with_mouse_rules(play::Setup setup) const {
    const bool in_ranked_style = preferences_.style == play::Style::ranked &&
                                 setup.rules == play::in_style(play::Style::ranked, setup.rules);
    setup.left_chords = preferences_.left_chords && !play::is_ranked(setup) && !in_ranked_style;
    return setup;
}

void Session::prefer(Preferences preferences, Millis now) {
    const bool renamed = preferences.own_names != preferences_.own_names;
    preferences_ = std::move(preferences);
    if (renamed) claim_own_names();
    if (!untouched()) return;
    play::Setup setup = with_mouse_rules(round_.setup());
    if (setup != round_.setup()) leave_for(play::Round(std::move(setup)), now);
}

bool Session::start_matters() const {
    return board().state == State::ready ||
           (board().rules.mode == Mode::no_guess && !board().is_over());
}

void Session::feed(play::Event event) {
    const bool no_board = dealing() || rebuilding();
    if (no_board && event.kind == play::EventKind::pointer_move) return;
    // Dropping a release outright would leave its button down.
    if (no_board && play::has_position(event.kind)) event.kind = play::EventKind::let_go;
    queue_.push_back(event);
    work_through_queue();
}

void Session::work_through_queue() {
    while (!waiting() && !queue_.empty()) {
        play::Question question = round_.question_for(queue_.front());
        if (!question || is_quick_to_deal(board().rules)) {
            Progress unwatched;
            deliver(question ? question(unwatched) : dealer::Ruling{});
            continue;
        }
        ruling_.emplace(std::move(question), wake_);
        if (std::optional<dealer::Ruling> ruling = ruling_->take(ruling_patience)) {
            deliver(std::move(*ruling));
        }
    }
}

void Session::poll(Millis now) {
    std::erase_if(unwanted_rebuilds_, [](const auto& job) { return job->wait({}); });
    take_rebuilt(now);
    std::optional<dealer::Ruling> ruling = ruling_ ? ruling_->take() : std::nullopt;
    if (!ruling) return;
    if (dealing()) queue_.front().time = now;  // the wait for a board is not on the clock
    deliver(std::move(*ruling));
    work_through_queue();
    if (undo_waits_) undo(now);
}

void Session::await_round(const std::function<Millis()>& now) {
    while (rebuild_) {
        rebuild_->wait(start_patience);
        take_rebuilt(now());
    }
}

void Session::rebuild(Work<Arrival> work, std::chrono::milliseconds patience, Millis now) {
    drop_pending_work();
    rebuild_ = std::make_unique<Job<Arrival>>(std::move(work), wake_);
    rebuild_->wait(patience);
    take_rebuilt(now);
}

// A rebuild cannot be cancelled, so it is left to run out.
void Session::drop_pending_work() {
    ruling_.reset();
    queue_.clear();
    undo_waits_ = false;
    if (rebuild_) unwanted_rebuilds_.push_back(std::move(rebuild_));
}

// A pause that came meanwhile, as from a menu, holds for the new round.
void Session::take_rebuilt(Millis now) {
    const std::optional<Arrival> arrive = rebuild_ ? rebuild_->take() : std::nullopt;
    if (!arrive) return;
    rebuild_.reset();
    const std::deque<play::Event> waited = std::exchange(queue_, {});
    (*arrive)(now);

    for (const play::Event& event : waited) feed({now, event.kind});
}

void Session::deliver(dealer::Ruling ruling) {
    ruling_.reset();
    const play::Event event = queue_.front();
    queue_.pop_front();
    follow_up(round_.feed(event, std::move(ruling)));
}

play::EventResult Session::play(Move move, const std::function<Millis()>& now) {
    play::EventResult event_result = round_.play(move, now);
    follow_up(event_result);
    return event_result;
}

void Session::follow_up(const play::EventResult& event_result) {
    if (event_result.moved()) {
        left_.reset();
        ++revision_;
    }
    for (Listener* listener : listeners_) listener->event_played(event_result);

    if (event_result.result.refusal == Refusal::flags_differ && preferences_.flag_neighbours &&
        !play::is_ranked(round_.setup())) {
        for (const play::Event& event : play::flag_neighbours(round_, event_result.move.value().at))
            feed(event);
    }
}

void Session::note_help(Millis now) {
    if (!board().is_over()) feed({now, play::EventKind::hint});
}

void Session::pencil(Point cell, play::Note note, Millis now) {
    if (!takes_notes()) return;
    left_.reset();
    feed({now, event_kind_for(note),
          play::centre_of(cell, board().grid(), round_.setup().cell_size)});
}

void Session::wipe_notes(Millis now) {
    if (takes_notes() && !round_.notes().empty()) feed({now, play::EventKind::wipe_notes});
}

void Session::start(play::Setup setup, Millis now) {
    // A code or the date gives the last seed away, and with it the next one in its sequence.
    if (setup.source == play::Source::fresh_seed && !setup.layout) {
        setup.seed = platform::random_bits();
    }
    if (!setup.layout || setup.layout != round_.layout()) {
        last_attempt_.reset();
    } else if (round_.has_begun()) {
        last_attempt_ = replay();
    }
    leave_for(play::Round(with_mouse_rules(std::move(setup))), now);
    for (Listener* listener : listeners_) listener->game_started();
}

void Session::play_on_from(play::Recording recording, Millis now) {
    auto work = [this, recording = std::move(recording)](Progress&) mutable -> Arrival {
        return [this, round = play::Round::restore(std::move(recording))](Millis then) mutable {
            last_attempt_.reset();
            leave_for(resumed(std::move(round), then), then);
        };
    };
    rebuild(std::move(work), rebuild_patience, now);
}

void Session::go_on_or_start(std::function<bool(const UnfinishedGame&)> is_it,
                             Work<play::Setup> make, Millis now) {
    auto work = [this, store = store_, is_it = std::move(is_it),
                 make = std::move(make)](Progress& progress) -> Arrival {
        const auto list = [](GameStore& games) { return games.unfinished(); };
        for (const UnfinishedGame& unfinished :
             store != nullptr ? store->ask(list).get() : std::vector<UnfinishedGame>{}) {
            std::optional<ResumedGame> game =
                is_it(unfinished) ? Autosave::take_up(*store, unfinished.file) : std::nullopt;
            if (!game) continue;
            return [this, game = std::move(*game)](Millis then) mutable {
                game.round = resumed(std::move(game.round), then);
                go_on_with(std::move(game), then);
            };
        }
        return [this, setup = make(progress)](Millis then) { start(setup, then); };
    };
    rebuild(std::move(work), start_patience, now);
}

// Its journal is let go of, and stays among the unfinished games.
void Session::set_aside(Millis now) {
    round_.feed(
        {now, is_worth_keeping(round_) ? play::EventKind::set_aside : play::EventKind::pause}, {});
    save(now);
    autosave_ = Autosave(store_);
    left_.reset();
}

void Session::leave_for(play::Round round, Millis now) {
    if (is_worth_keeping(round_) && round.setup().layout != round_.setup().layout) {
        set_aside(now);
        return replace(std::move(round));
    }

    // An untouched board is nothing to go back to, so a second restart keeps what the first left.
    if (!untouched()) {
        abandon(now);
        left_autosave_ = autosave_;
        left_ = std::move(round_);
    }
    replace(std::move(round));
}

void Session::undo(Millis now) {
    undo_waits_ = ruling_.has_value();
    if (waiting() || (!takes_moves() && board().state != State::lost)) return;
    save(now);  // the move that is taken back belongs to the real game
    auto work = [this, recording = round_.recording()](Progress&) mutable -> Arrival {
        std::optional<play::Recording> earlier =
            play::without_last_move(std::exchange(recording, {}));
        if (!earlier) return [](Millis) {};
        return [this, round = play::Round::restore(std::move(*earlier))](Millis then) mutable {
            // The first undo ends the real game. After that it is one practice game, however often
            // undone.
            if (round_.setup().practice != play::Practice::none) autosave_.discard();
            replace(resumed(std::move(round), then));
            for (Listener* listener : listeners_) listener->move_undone();
        };
    };
    rebuild(std::move(work), rebuild_patience, now);
}

void Session::bring_back(Millis now) {
    if (!left_) return;
    play::Round round = resumed(std::move(*left_), now);
    left_.reset();
    last_attempt_.reset();
    replace(std::move(round), left_autosave_);
}

void Session::shelve(Millis now) {
    round_.feed({now, play::EventKind::pause}, {});
    save(now);
}

void Session::abandon(Millis now) {
    shelve(now);
    autosave_.abandon();
}

void Session::leave(Millis now) {
    is_worth_keeping(round_) ? set_aside(now) : abandon(now);
}

void Session::resume(platform::Path unfinished_game, Millis now) {
    if (store_ == nullptr) return;
    shelve(now);
    const auto work = [this, &store = *store_,
                       file = std::move(unfinished_game)](Progress&) -> Arrival {
        std::optional<ResumedGame> game = Autosave::take_up(store, file);
        if (!game) store.add_notice({"unfinished.taken"});
        return [this, game = std::move(game)](Millis then) mutable {
            if (game) go_on_with(std::move(*game), then);
        };
    };
    rebuild(work, rebuild_patience, now);
}

void Session::go_on_with(ResumedGame game, Millis now) {
    set_aside(now);
    take_up(std::move(game));
}

void Session::take_up(ResumedGame game) {
    left_.reset();
    last_attempt_.reset();
    replace(std::move(game.round), std::move(game.autosave));
}

void Session::resume_latest(Millis now) {
    if (store_ == nullptr) return;
    const auto work = [this, &store = *store_](Progress&) -> Arrival {
        return [this, &store, game = Autosave::take_up_latest(store)](Millis then) mutable {
            if (game) go_on_with(std::move(*game), then);
            store.catch_up();  // with any that turned out to be over
        };
    };
    rebuild(work, start_patience, now);
}

formats::Replay Session::replay() const {
    return {.recording = round_.recording(),
            .player = preferences_.player,
            .started = autosave_.started()};
}

void Session::replace(play::Round round, Autosave autosave) {
    autosave_.abandon();
    autosave_ = std::move(autosave);
    drop_pending_work();
    round_ = std::move(round);
    ++revision_;
    for (Listener* listener : listeners_) listener->round_changed();
}

}  // namespace sweeper::session
