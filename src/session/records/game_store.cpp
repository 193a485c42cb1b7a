#include "session/records/game_store.hpp"

#include <algorithm>
#include <utility>

#include "coach/training/daily.hpp"
#include "session/records/ended_game.hpp"

namespace sweeper::session {

namespace {

// Journals wait behind the history, and a killed game may lose no more than a second.
constexpr std::chrono::milliseconds lock_patience{200};

}  // namespace

GameStore::GameStore(platform::Path data_folder, Tell tell)
    : folder_(std::move(data_folder)),
      tell_(std::move(tell)),
      history_(folder_, {.repairs = true,
                         .retell = retell_game,
                         .defers_salvage = true,
                         .tell = [this](const Message& message) { tell_once(message); },
                         .patience = lock_patience}) {}

void GameStore::tell_once(const Message& message) {
    std::string trouble = message.key;
    for (const Argument& argument : message.arguments) {
        if (argument.name == "file") trouble += argument.value;
    }
    const std::lock_guard lock(told_mutex_);
    if (told_.insert(trouble).second) tell_(message);
}

void GameStore::begin_salvage() {
    const auto salvage = [this](Progress& /*progress*/) {
        history_.salvage();
        return true;
    };
    salvage_ = std::make_unique<Job<bool>>(salvage, nullptr);
}

void GameStore::end_salvage_if_done() {
    if (!salvage_) return;
    if (!salvage_->wait(lock_patience)) throw store::SalvageDue();
    std::exchange(salvage_, nullptr)->take();  // which throws what the salvage threw
}

void GameStore::finish_salvage() {
    while (salvage_) catch_up();
}

bool GameStore::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        const Message& cause = error.message();
        const bool busy = cause.key == "history.busy";
        if (busy) tell_once({"history.waiting"});
        if (busy || cause.key == "history.salvaging") {
            if (!locked_out_since_) locked_out_since_ = std::chrono::steady_clock::now();
            return false;
        }
        // Whichever file a full or read-only disk refuses, it is one trouble to the player.
        const bool of_disk = !cause.arguments.empty() && cause.arguments[0].name == "reason";
        tell_once(of_disk ? Message{"history.not_saving", cause.arguments} : cause);
        return false;
    }
}

void GameStore::save(store::Journal& journal) {
    attempt([&] { journal.save(); });
}

StoredGame GameStore::finish(store::Journal journal) {
    save(journal);
    journal.mark_ended();
    journal.stop_clock();
    store::EndedGame game = own_game(journal.replay(), journal.token());
    StoredGame result{game.record};
    revived_.erase(journal.token());
    const auto add = [&] {
        result.game.id = use_history([&](store::History& history) { return history.add(game); });
        result.standing = standing_of(index(game.record.rule_set), result.game.id);
    };
    catch_up();
    if (!locked_out_since_ && attempt(add)) {
        journal.discard();
    } else if (!journal.is_saved()) {
        journal.discard();
        only_in_memory_.push_back(std::move(game));
    }
    return result;
}

store::HistoryIndex GameStore::index(const std::optional<store::RuleSet>& only) {
    store::HistoryIndex games =
        use_history([&](store::History& history) { return history.index(only); });
    claim_games(games, own_names_);
    return games;
}

Catalogue GameStore::catalogue() {
    Catalogue all{.index = index(), .last_removed = last_removed()};
    all.groups = groups_of(all.index);
    return all;
}

void GameStore::remove(std::span<const store::GameId> games) {
    removed_.push_back(use_history([&](store::History& history) { return history.remove(games); }));
}

int GameStore::last_removed() const {
    return removed_.empty() ? 0
                            : static_cast<int>(removed_.back().ask("SELECT count(*) FROM games"));
}

void GameStore::undo_removal() {
    if (removed_.empty()) return;
    Progress unwatched;
    use_history([&](store::History& history) {
        return history.merge_from(removed_.back(), store::Ids::kept_if_free, unwatched);
    });
    removed_.pop_back();
}

void GameStore::revive(store::Token token) {
    std::erase_if(only_in_memory_,
                  [&](const store::EndedGame& game) { return game.token == token; });
    store::Journal::discard_ended(folder_, token);
    revived_.insert(token);
    catch_up();
}

std::optional<store::Journal> GameStore::take(const platform::Path& file) {
    std::optional<store::Journal> journal;
    attempt([&] {
        journal = store::Journal::take(file, [this](const Message& notice) { tell_once(notice); });
    });
    if (journal) journal->stop_clock();
    return journal;
}

void GameStore::store_ended(const platform::Path& file) {
    std::optional<store::Journal> journal = take(file);
    if (!journal) return;
    // Damage may have left only the flags before the first opening, which are no game.
    if (played_out(journal->replay().recording).board().state != State::ready) {
        history_.add(own_game(journal->replay(), journal->token()));
    }
    journal->discard();
}

void GameStore::store_waiting_games() {
    history_.require_salvaged();
    for (; !revived_.empty(); revived_.erase(revived_.begin())) {
        history_.forget_abandoned(*revived_.begin());
    }
    const std::vector<platform::Path> latest_first =
        store::Journal::files(folder_, store::Journal::Phase::ended);
    std::for_each(latest_first.rbegin(), latest_first.rend(),
                  [this](const platform::Path& file) { store_ended(file); });
    for (; !only_in_memory_.empty(); only_in_memory_.pop_front()) {
        history_.add(only_in_memory_.front());
    }
}

void GameStore::catch_up() {
    const std::optional<Time> earlier = std::exchange(locked_out_since_, std::nullopt);
    attempt([&] { use_history([this](store::History& /*history*/) { store_waiting_games(); }); });
    if (locked_out_since_ && earlier) locked_out_since_ = earlier;
}

std::vector<UnfinishedGame> GameStore::unfinished() {
    std::vector<UnfinishedGame> games;
    for (const platform::Path& file :
         store::Journal::files(folder_, store::Journal::Phase::playing)) {
        std::optional<store::Journal> journal = take(file);
        if (!journal) continue;
        const play::Round round = played_out(journal->replay().recording);
        if (round.board().is_over()) {
            journal->mark_ended();
            continue;
        }
        games.push_back({file, store::rule_set_of(round.setup()), journal->replay().started,
                         round.time_played(), percent_cleared(round)});
        if (round.setup().practice == play::Practice::from_replay) continue;
        games.back().puzzle = round.setup().puzzle;
        games.back().daily = coach::day_of(round.setup());
    }
    catch_up();
    return games;
}

}  // namespace sweeper::session
