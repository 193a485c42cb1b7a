#include "app/routes.hpp"

#include "app/parts.hpp"
#include "app/screens/analysis/analysis_screens.hpp"
#include "app/screens/archive/archive_screens.hpp"
#include "app/screens/figures/measures_screen.hpp"
#include "app/screens/home/home_screens.hpp"
#include "app/screens/learn/learn_screens.hpp"
#include "app/screens/lists/list_screens.hpp"
#include "app/screens/progress/progress_screens.hpp"
#include "app/screens/records/records_screen.hpp"
#include "app/screens/replay/replay_screens.hpp"
#include "app/screens/settings/settings_screens.hpp"
#include "session/rule_changes.hpp"
#include "store/backup/backup.hpp"
#include "store/files/game_file.hpp"

namespace sweeper::app {
namespace {

struct ScreenMaker {
    Host host;
    Parts& parts;

    ScreenPtr operator()(to::Home /*home*/) const {
        return home_screen(host, parts.session, parts.store_thread, parts.settings, parts.learning,
                           parts.journey, parts.daily);
    }

    ScreenPtr operator()(to::Codes /*codes*/) const {
        return codes_screen(host, parts.session, parts.clipboard);
    }
    ScreenPtr operator()(const to::NewGame& wish) const {
        return new_game_screen(host, parts.settings, wish);
    }
    ScreenPtr operator()(to::Help /*help*/) const { return help_screen(host); }
    ScreenPtr operator()(to::Unfinished list) const {
        return unfinished_screen(host, parts.session, std::move(list.games));
    }
    ScreenPtr operator()(to::BadFile file) const {
        return bad_file_screen(host, std::move(file.cause));
    }

    ScreenPtr operator()(to::Pick pick) const { return pick_screen(host, std::move(pick)); }
    ScreenPtr operator()(to::Arrange list) const {
        return arrange_screen(host, parts.settings, std::move(list));
    }

    ScreenPtr operator()(const to::Records& begun) const {
        return records_screen(host, parts.store_thread, parts.settings, parts.notices,
                              store::rule_set_of(parts.session.round().setup()), begun);
    }
    ScreenPtr operator()(to::Import files) const {
        return import_screen(host, parts.data_folder, parts.file_dialog, std::move(files.paths));
    }
    ScreenPtr operator()(to::Players /*players*/) const {
        return players_screen(host, parts.store_thread, parts.settings);
    }
    ScreenPtr operator()(to::Backup backup) const {
        return backup_screen(host, parts.data_folder, parts.file_dialog, parts.settings,
                             std::move(backup.to_restore));
    }
    ScreenPtr operator()(to::Rivals game) const {
        return rivals_screen(host, parts.store_thread, parts.file_dialog, std::move(game.replay));
    }
    ScreenPtr operator()(const to::Comparison& games) const {
        return comparison_screen(host, games.own, games.rival);
    }
    ScreenPtr operator()(to::Measures game) const { return measures_screen(host, std::move(game)); }

    ScreenPtr operator()(to::Analysis wish) const {
        return analysis_screen(host, parts.session, parts.last_analysed,
                               parts.data_folder / "exports", parts.file_dialog, std::move(wish));
    }
    ScreenPtr operator()(const to::FewestClicks& game) const { return clicks_screen(host, game); }

    ScreenPtr operator()(to::Viewer game) const {
        return replay_screen(host, parts.session, parts.race, std::move(game));
    }
    ScreenPtr operator()(to::GameSet set) const { return set_screen(host, std::move(set.file)); }
    ScreenPtr operator()(to::Export game) const {
        return export_screen(host, parts.data_folder / "exports", parts.file_dialog,
                             std::move(game));
    }
    ScreenPtr operator()(to::HardSpots board) const {
        return hard_spots_screen(host, std::move(board));
    }
    ScreenPtr operator()(to::Watch /*watch*/) const {
        return watch_screen(host, session::dealable(parts.session.board().rules));
    }

    ScreenPtr operator()(to::Learn /*learn*/) const { return learn_screen(host, parts.learning); }
    ScreenPtr operator()(to::Lesson /*lesson*/) const {
        return lesson_screen(host, parts.learning, parts.speaker,
                             parts.settings.values().left_chords);
    }
    ScreenPtr operator()(to::Drills drills) const {
        return drill_screen(host, parts.learning, parts.speaker, drills.only);
    }
    ScreenPtr operator()(to::Journey place) const {
        return journey_screen(host, parts.learning, parts.journey, parts.store_thread,
                              parts.session, place.chapter);
    }

    ScreenPtr operator()(to::Idea idea) const {
        return idea_screen(host, parts.journey, std::move(idea));
    }

    ScreenPtr operator()(to::Calendar place) const {
        return calendar_screen(host, parts.learning, parts.daily,
                               place.day.value_or(session::today()));
    }

    ScreenPtr operator()(to::Badges /*badges*/) const { return badges_screen(host, parts.awards); }

    ScreenPtr operator()(to::Settings /*settings*/) const {
        return settings_screen(host, parts.settings);
    }
    ScreenPtr operator()(to::Keys /*keys*/) const { return keys_screen(host, parts.settings); }
};

}  // namespace

std::optional<Destination> destination_of(std::shared_ptr<const store::GameFile> file,
                                          GridKind kind) {
    if (!file->holds_replays()) {
        std::optional<solver::Position> position = file->unsolved_position(kind);
        if (!position) return std::nullopt;
        return to::Analysis{std::move(position)};
    }
    if (file->games() > 1) return to::GameSet{std::move(file)};
    return to::Viewer{file->only_replay()};
}

Host Routes::host() {
    return {parts_.canvas, parts_.strings, *this};
}

void Routes::open(Destination destination) {
    parts_.screens.open(std::visit(ScreenMaker{host(), parts_}, std::move(destination)));
}

void Routes::close() {
    parts_.screens.close();
}

void Routes::show_game() {
    parts_.screens.close_all();
}

void Routes::switch_full_screen() {
    parts_.window.switch_full_screen();
}

void Routes::open_dropped(std::vector<platform::Path> files) {
    if (parts_.screens.top().take_files(files)) return;
    std::error_code ignored;
    const bool one_file = files.size() == 1 && !std::filesystem::is_directory(files[0], ignored);
    if (one_file && store::has_backup_extension(files[0])) return open(to::Backup{files[0]});
    if (one_file) return open_file(files[0]);
    open(to::Import{std::move(files)});
}

void Routes::open_file(const platform::Path& path) {
    try {
        const auto file =
            std::make_shared<store::GameFile>(path, platform::to_utf8(path.filename()));
        if (std::optional<Destination> destination = destination_of(file)) {
            show_game();
            open(std::move(*destination));
        } else {
            play::Setup board = file->board();
            show_game();
            parts_.session.start(std::move(board), now());
        }
    } catch (const Error& error) {
        open(to::BadFile{parts_.strings.explain(error)});
    }
}

}  // namespace sweeper::app
