#include "app/routes.hpp"

#include "app/parts.hpp"
#include "app/screens/home/home_screens.hpp"
#include "app/screens/learn/learn_screens.hpp"
#include "app/screens/records/records_screens.hpp"
#include "app/screens/replay/replay_screens.hpp"
#include "app/screens/settings/settings_screens.hpp"
#include "store/files/game_file.hpp"

namespace sweeper::app {
namespace {

struct ScreenMaker {
    Host host;
    Parts& parts;

    ScreenPtr operator()(to::Menu /*menu*/) const { return menu_screen(host, parts.store_thread); }
    ScreenPtr operator()(to::NewGame /*new_game*/) const {
        return new_game_screen(host, parts.settings, parts.session.board().rules);
    }
    ScreenPtr operator()(to::Help /*help*/) const { return help_screen(host); }
    ScreenPtr operator()(to::Unfinished list) const {
        return unfinished_screen(host, parts.session, std::move(list.games));
    }
    ScreenPtr operator()(to::BadFile file) const {
        return bad_file_screen(host, std::move(file.cause));
    }

    ScreenPtr operator()(to::Statistics /*statistics*/) const {
        return statistics_screen(host, parts.store_thread, parts.notices,
                                 store::rule_set_of(parts.session.round().setup()));
    }
    ScreenPtr operator()(const to::Measures& game) const {
        return measures_screen(host, game.metrics);
    }

    ScreenPtr operator()(to::Viewer game) const {
        return replay_screen(host, parts.session, std::move(game.replay));
    }
    ScreenPtr operator()(to::GameSet set) const { return set_screen(host, std::move(set.file)); }
    ScreenPtr operator()(to::Export game) const {
        return export_screen(host, parts.data_folder / "exports", std::move(game.replay));
    }
    ScreenPtr operator()(to::Watch /*watch*/) const {
        return watch_screen(host, parts.session.board().rules);
    }

    ScreenPtr operator()(to::Learn /*learn*/) const { return learn_screen(host, parts.learning); }
    ScreenPtr operator()(to::Lesson /*lesson*/) const {
        return lesson_screen(host, parts.learning, parts.speaker,
                             parts.settings.values().left_chords);
    }
    ScreenPtr operator()(to::Drills drills) const {
        return drill_screen(host, parts.learning, parts.speaker, drills.only);
    }
    ScreenPtr operator()(to::Daily /*daily*/) const {
        return daily_screen(host, parts.session, parts.learning, parts.clipboard);
    }

    ScreenPtr operator()(to::Settings /*settings*/) const {
        return settings_screen(host, parts.settings);
    }
    ScreenPtr operator()(to::Keys /*keys*/) const { return keys_screen(host, parts.settings); }
};

}  // namespace

Destination destination_of_replays(std::shared_ptr<const store::GameFile> file) {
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

void Routes::open_file(const platform::Path& path) {
    try {
        const auto file =
            std::make_shared<store::GameFile>(path, platform::to_utf8(path.filename()));
        if (file->holds_replays()) {
            Destination replays = destination_of_replays(file);
            show_game();
            open(std::move(replays));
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
