#include <iostream>

#include "cli/commands/commands.hpp"
#include "cli/commands/game_in_file.hpp"
#include "session/archive/backups.hpp"
#include "store/profile/settings.hpp"

namespace sweeper::cli {
namespace {

Tell warn_in(const language::Strings& strings) {
    return [&strings](const Message& notice) { complain(strings(notice)); };
}

// Returns the exit status.
int restore_from(const platform::Path& file, const options::Context& context) {
    Progress unwatched;
    const store::Restored restored =
        session::restore(context.data_folder, file, warn_in(context.strings), unwatched);
    std::cout << context.strings("backup.restored", {{"added", restored.games.added},
                                                     {"duplicates", restored.games.duplicates},
                                                     {"files", restored.files}})
              << '\n';
    if (restored.settings.empty()) return 0;

    store::SettingsFile settings_file(context.data_folder);
    store::Settings settings;
    settings_file.load(settings);
    merge_settings(settings, restored.settings);
    const std::optional<Message> trouble = settings_file.save(settings);
    if (trouble) complain(context.strings(*trouble));
    return trouble ? 1 : 0;
}

}  // namespace

void add_backup(options::Command& program) {
    const auto file = std::make_shared<std::string>();
    options::Command command = program.subcommand("backup", "command.backup");
    command.argument("FILE", "option.backup_file", *file);
    command.on_run([file](const options::Context& context) {
        Progress unwatched;
        const store::BackedUp kept = session::back_up(context.data_folder, platform::to_path(*file),
                                                      warn_in(context.strings), unwatched);
        std::cout << context.strings("backup.done", {{"games", kept.games}, {"files", kept.files}})
                  << '\n';
        return 0;
    });
}

void add_restore(options::Command& program) {
    const auto file = std::make_shared<std::string>();
    options::Command command = program.subcommand("restore", "command.restore");
    command.argument("FILE", "option.restore_file", *file);
    command.on_run([file](const options::Context& context) {
        return restore_from(platform::to_path(*file), context);
    });
}

}  // namespace sweeper::cli
