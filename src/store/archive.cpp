#include "store/archive.hpp"

#include <algorithm>

namespace sweeper::store {

Archive::Archive(platform::Path data_folder, Tell tell)
    : folder_(std::move(data_folder)),
      tell_(std::move(tell)),
      history_(folder_, [this](const text::Message& message) { tell_once(message); }) {}

void Archive::tell_once(const text::Message& message) {
    if (told_.insert(message.key).second) tell_(message);
}

bool Archive::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const text::Error& error) {
        // Whichever file a full or read-only disk refuses, it is one trouble to the player.
        const text::Message& cause = error.message();
        const bool of_disk = !cause.arguments.empty() && cause.arguments[0].name == "reason";
        tell_once(of_disk ? text::Message{"history.not_saving", cause.arguments} : cause);
        return false;
    }
}

void Archive::save(Journal& journal) {
    attempt([&] { journal.save(); });
}

Result Archive::finish(Journal journal) {
    save(journal);
    journal.mark_ended();
    journal.stop_clock();
    EndedGame game = own_game(journal.replay(), journal.token());
    Result result{game.record};
    catch_up();
    if (attempt([&] { result.game.id = history_.add(game); })) {
        journal.discard();
        attempt([&] {
            result.standing = standing_of(history_.catalogue(result.game.rule_set), result.game.id);
        });
    } else if (!journal.is_saved()) {
        journal.discard();
        only_in_memory_.push_back(std::move(game));
    }
    return result;
}

void Archive::revive(Token token) {
    std::erase_if(only_in_memory_, [&](const EndedGame& game) { return game.token == token; });
    Journal::discard_ended(folder_, token);
    attempt([&] { history_.forget_abandoned(token); });
}

void Archive::catch_up() {
    attempt([&] {
        std::vector<platform::Path> files = Journal::files(folder_, Journal::Stage::ended);
        std::reverse(files.begin(), files.end());
        for (const platform::Path& file : files) {
            std::optional<Journal> journal = Journal::take(file);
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

std::vector<UnfinishedGame> Archive::unfinished() {
    std::vector<UnfinishedGame> games;
    for (const platform::Path& file : Journal::files(folder_, Journal::Stage::playing)) {
        std::optional<Journal> journal;
        attempt([&] { journal = Journal::take(file); });
        if (!journal) continue;
        journal->stop_clock();
        const play::Round round(journal->replay().recording);
        const Board& board = round.board();
        if (board.is_over()) {
            journal->mark_ended();
            continue;
        }
        games.push_back({file, rule_set_of(round.setup()), journal->replay().started,
                         round.time_played(), 100 * board.opened / board.safe_cells()});
    }
    catch_up();
    return games;
}

}  // namespace sweeper::store
