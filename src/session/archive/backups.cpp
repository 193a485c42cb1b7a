#include "session/archive/backups.hpp"

#include "session/archive/importer.hpp"
#include "session/records/ended_game.hpp"
#include "session/records/game_store.hpp"

namespace sweeper::session {

store::BackedUp back_up(const platform::Path& data_folder, const platform::Path& file,
                        const Tell& tell, Progress& progress) {
    store::History history(data_folder, {.retell = retell_game, .tell = tell});
    return store::back_up(data_folder, history, file, progress);
}

store::Restored restore(const platform::Path& data_folder, const platform::Path& file,
                        const Tell& tell, Progress& progress) {
    store::History history = open_history(data_folder, tell);
    store::Restored restored = store::restore(data_folder, history, file, progress);
    if (restored.loss) tell(*restored.loss);
    GameStore(data_folder, tell)
        .catch_up();  // with the games that were on their way to the other history
    if (!progress.cancelled)
        history.index();  // examines the imported wins now, and not while the records open
    return restored;
}

}  // namespace sweeper::session
