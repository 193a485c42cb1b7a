#include "store/kept_game.hpp"

#include <utility>

#include "platform/calendar.hpp"
#include "platform/system.hpp"

namespace sweeper::store {

KeptGame::KeptGame(Records& records) : records_(&records), token_(platform::fresh_seed()) {}

std::optional<ResumedGame> KeptGame::take_up(Records& records, const platform::Path& file) {
    std::optional<Journal> journal;
    try {
        journal = Journal::take(file);
    } catch (const text::Error&) {
        // Archive::unfinished() meets the same trouble and tells the player.
    }
    if (!journal) return std::nullopt;
    journal->stop_clock();
    play::Round round = play::Round::restore(journal->replay().recording);
    if (round.board().is_over()) return std::nullopt;

    KeptGame kept(records);
    kept.token_ = journal->token();
    kept.started_ = journal->replay().started;
    kept.sent_events_ = journal->replay().recording.events.size();
    kept.journal_ = std::make_shared<Journal>(std::move(*journal));
    records.post([token = kept.token_](Archive& archive) { archive.revive(token); });
    return ResumedGame{std::move(round), std::move(kept)};
}

std::optional<ResumedGame> KeptGame::take_up_latest(Records& records) {
    for (const platform::Path& file : Journal::files(records.folder(), Journal::Stage::playing)) {
        if (std::optional<ResumedGame> game = take_up(records, file)) return game;
    }
    return std::nullopt;
}

void KeptGame::begin(const play::Round& round, std::string_view player) {
    if (!started_) started_ = platform::calendar_millis();
    journal_ = std::make_shared<Journal>(
        records_->folder(), token_,
        formats::Replay{
            .recording = {round.setup()}, .player = std::string(player), .started = started_});
    sent_events_ = 0;
}

void KeptGame::follow(const play::Round& round, play::Millis now, std::string_view player) {
    if (round.board().state == State::ready || result_.valid()) return;
    const bool revived = started_ && !journal_;
    if (!journal_) begin(round, player);

    const play::Recording& recording = round.recording();
    const play::Millis time = round.clock().elapsed(now);
    if (recording.events.size() == sent_events_ && time / 1000 == sent_second_) return;
    const play::Millis idle = time - round.time_played();
    sent_second_ = time / 1000;
    const auto note_time = [&] {
        journal_->extend({}, {}, idle);
        journal_->save();
    };
    if (recording.events.size() == sent_events_ && records_->run_here_if_instant(note_time)) return;

    const auto events = std::span(recording.events).subspan(sent_events_);
    const auto rulings = recording.rulings_from(sent_events_);
    records_->post([journal = journal_, events = std::vector(events.begin(), events.end()),
                    rulings = std::vector(rulings.begin(), rulings.end()), idle,
                    revived](Archive& archive) {
        journal->extend(events, rulings, idle);
        archive.save(*journal);
        if (revived) archive.revive(journal->token());
    });
    sent_events_ = recording.events.size();
    if (round.board().is_over()) result_ = finish();
}

std::future<Result> KeptGame::finish() {
    return records_->ask([journal = std::exchange(journal_, nullptr)](Archive& archive) {
        return archive.finish(std::move(*journal));
    });
}

void KeptGame::discard() {
    if (!journal_) return;
    records_->post([journal = std::exchange(journal_, nullptr)](Archive&) { journal->discard(); });
}

void KeptGame::abandon() {
    if (journal_) finish();
}

}  // namespace sweeper::store
