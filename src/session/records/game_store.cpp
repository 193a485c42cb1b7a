#include "session/records/game_store.hpp"

#include <algorithm>

#include "session/records/ended_game.hpp"

namespace sweeper::session {

GameStore::GameStore(platform::Path data_folder, Tell tell)
    : folder_(std::move(data_folder)),
      tell_(std::move(tell)),
      history_(folder_, [this](const Message& message) { tell_once(message); }) {}

void GameStore::tell_once(const Message& message) {
    if (told_.insert(message.key).second) tell_(message);
}

bool GameStore::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        // Whichever file a full or read-only disk refuses, it is one trouble to the player.
        const Message& cause = error.message();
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
    catch_up();
    if (attempt([&] { result.game.id = history_.add(game); })) {
        journal.discard();
        attempt([&] {
            result.standing = standing_of(history_.index(result.game.rule_set), result.game.id);
        });
    } else if (!journal.is_saved()) {
        journal.discard();
        only_in_memory_.push_back(std::move(game));
    }
    return result;
}

void GameStore::revive(store::Token token) {
    std::erase_if(only_in_memory_,
                  [&](const store::EndedGame& game) { return game.token == token; });
    store::Journal::discard_ended(folder_, token);
    attempt([&] { history_.forget_abandoned(token); });
}

void GameStore::catch_up() {
    attempt([&] {
        std::vector<platform::Path> files =
            store::Journal::files(folder_, store::Journal::Phase::ended);
        std::reverse(files.begin(), files.end());
        for (const platform::Path& file : files) {
            std::optional<store::Journal> journal = store::Journal::take(file);
            if (!journal) continue;
            journal->stop_clock();
            history_.add(own_game(journal->replay(), journal->token()));
            journal->discard();
        }
        for (; !only_in_memory_.empty(); only_in_memory_.pop_front()) {
            history_.add(only_in_memory_.front());
        }
    });
}

std::vector<UnfinishedGame> GameStore::unfinished() {
    std::vector<UnfinishedGame> games;
    for (const platform::Path& file :
         store::Journal::files(folder_, store::Journal::Phase::playing)) {
        std::optional<store::Journal> journal;
        attempt([&] { journal = store::Journal::take(file); });
        if (!journal) continue;
        journal->stop_clock();
        const play::Round round(journal->replay().recording);
        const Board& board = round.board();
        if (board.is_over()) {
            journal->mark_ended();
            continue;
        }
        games.push_back({file, store::rule_set_of(round.setup()), journal->replay().started,
                         round.time_played(), 100 * board.opened / board.safe_cells()});
    }
    catch_up();
    return games;
}

}  // namespace sweeper::session
