#include "session/records/autosave.hpp"

#include <utility>

#include "platform/calendar.hpp"
#include "platform/system.hpp"

namespace sweeper::session {
namespace {

std::optional<store::Journal> take_journal(StoreThread& thread, const platform::Path& file) {
    try {
        return store::Journal::take(file,
                                    [&](const Message& notice) { thread.add_notice(notice); });
    } catch (const Error&) {
        return std::nullopt;  // GameStore::unfinished() meets the same trouble and tells the player
    }
}

bool was_set_aside(const store::Journal& journal) {
    const std::vector<play::Event>& events = journal.replay().recording.events;
    return !events.empty() && events.back().kind == play::EventKind::set_aside;
}

}  // namespace

Autosave::Autosave(StoreThread* thread) : thread_(thread), token_(platform::random_bits()) {}

std::optional<ResumedGame> Autosave::take_up(StoreThread& thread, store::Journal journal) {
    journal.stop_clock();
    play::Round round = play::Round::restore(journal.replay().recording);
    if (round.board().is_over()) {
        journal.mark_ended();
        return std::nullopt;
    }

    Autosave autosave(&thread);
    autosave.token_ = journal.token();
    autosave.started_ = journal.replay().started;
    autosave.sent_events_ = journal.replay().recording.events.size();
    autosave.journal_ = std::make_shared<store::Journal>(std::move(journal));
    autosave.taken_up_ = true;
    return ResumedGame{std::move(round), std::move(autosave)};
}

std::optional<ResumedGame> Autosave::take_up(StoreThread& thread, const platform::Path& file) {
    std::optional<store::Journal> journal = take_journal(thread, file);
    return journal ? take_up(thread, std::move(*journal)) : std::nullopt;
}

std::optional<ResumedGame> Autosave::take_up_latest(StoreThread& thread) {
    for (const platform::Path& file :
         store::Journal::files(thread.folder(), store::Journal::Phase::playing)) {
        std::optional<store::Journal> journal = take_journal(thread, file);
        if (!journal || was_set_aside(*journal)) continue;
        if (std::optional<ResumedGame> game = take_up(thread, std::move(*journal))) return game;
    }
    return std::nullopt;
}

void Autosave::begin(const play::Round& round, std::string_view player) {
    if (!started_) started_ = platform::calendar_millis();
    journal_ = std::make_shared<store::Journal>(
        thread_->folder(), token_,
        formats::Replay{
            .recording = {round.setup()}, .player = std::string(player), .started = started_});
    sent_events_ = 0;
}

void Autosave::follow(const play::Round& round, Millis now, std::string_view player) {
    if (thread_ == nullptr || !round.has_begun() || result_.valid()) return;
    const bool revived = std::exchange(taken_up_, false) || (started_ && !journal_);
    if (!journal_) begin(round, player);

    const play::Recording& recording = round.recording();
    const Millis time = round.clock().elapsed(now);
    if (recording.events.size() == sent_events_ && time / 1000 == sent_second_) return;
    const Millis idle = time - round.time_played();
    sent_second_ = time / 1000;

    const auto events = std::span(recording.events).subspan(sent_events_);
    const auto rulings = recording.rulings_from(sent_events_);
    thread_->post([journal = journal_, events = std::vector(events.begin(), events.end()),
                   rulings = std::vector(rulings.begin(), rulings.end()), idle,
                   revived](GameStore& game_store) {
        journal->extend(events, rulings, idle);
        game_store.save(*journal);
        if (revived) game_store.revive(journal->token());
    });
    sent_events_ = recording.events.size();
    if (round.board().is_over()) result_ = finish();
}

std::future<StoredGame> Autosave::finish() {
    return thread_->ask([journal = std::exchange(journal_, nullptr)](GameStore& game_store) {
        return game_store.finish(std::move(*journal));
    });
}

void Autosave::discard() {
    if (!journal_) return;
    thread_->post([journal = std::exchange(journal_, nullptr)](GameStore&) { journal->discard(); });
}

void Autosave::abandon() {
    if (journal_) finish();
}

}  // namespace sweeper::session
