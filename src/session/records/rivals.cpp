#include "session/records/rivals.hpp"

namespace sweeper::session {
namespace {

bool has_mines(const formats::Replay& replay, const std::optional<Layout>& mines) {
    const play::Round round = played_out(replay.recording);
    return round.board().state != State::ready && round.layout() == mines;
}

}  // namespace

std::vector<Rival> rivals_of(const formats::Replay& replay, store::History& history) {
    constexpr std::size_t most_rivals = 100;
    const play::Round round = played_out(replay.recording);
    const store::GameRecord own{.rule_set = store::rule_set_of(round.setup()),
                                .metrics = measure(round)};
    std::vector<Rival> rivals;
    for (store::GameRecord& record : history.games_like(own)) {
        const bool is_itself = record.metrics.time == own.metrics.time &&
                               record.metrics.clicks == own.metrics.clicks &&
                               record.metrics.board == own.metrics.board;
        if (is_itself || record.metrics.zini != own.metrics.zini) continue;
        try {
            formats::Replay other = history.replay(record.id);
            if (has_mines(other, round.layout()))
                rivals.push_back({std::move(record), std::move(other)});
        } catch (const store::SalvageDue&) {
            throw;
        } catch (const Error&) {
            // A game that has lost its replay cannot be compared.
        }
        if (rivals.size() == most_rivals) break;
    }
    return rivals;
}

bool have_the_same_mines(const formats::Replay& one, const formats::Replay& other) {
    return has_mines(other, played_out(one.recording).layout());
}

}  // namespace sweeper::session
