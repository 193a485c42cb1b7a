#include <iostream>

#include "cli/commands/commands.hpp"
#include "cli/commands/game_in_file.hpp"
#include "platform/terminal.hpp"
#include "session/archive/importer.hpp"

namespace sweeper::cli {
namespace {

// On standard error. A terminal keeps it to one line.
class ProgressLine {
public:
    void show(const std::string& line) {
        clear();
        if (platform::is_terminal(stderr)) width_ = line.size();
        std::cerr << line << (width_ > 0 ? "" : "\n");
    }

    void clear() {
        if (width_ > 0) std::cerr << '\r' << std::string(width_, ' ') << '\r';
        width_ = 0;
    }

    void interrupt(const std::string& line) {
        clear();
        complain(line);
    }

private:
    std::size_t width_ = 0;
};

// Returns the exit status.
int import_paths(const std::vector<std::string>& names, const options::Context& context) {
    const language::Strings& strings = context.strings;
    std::vector<platform::Path> paths;
    paths.reserve(names.size());
    for (const std::string& name : names) paths.push_back(platform::to_path(name));

    ProgressLine line;
    store::History history = session::open_history(
        context.data_folder, [&](const Message& notice) { line.interrupt(strings(notice)); });
    const session::ImportWatcher watcher{
        [&](std::size_t done, std::size_t count) {
            line.show(strings("import.progress", {{"done", done + 1}, {"count", count}}));
        },
        [&](const Error& error) { line.interrupt(strings.explain(error)); }};
    Progress unwatched;
    const session::ImportReport report =
        session::import_replays(paths, history, watcher, unwatched);
    line.clear();
    std::cout << strings("import.summary", {{"added", report.added},
                                            {"duplicates", report.duplicates},
                                            {"unreadable", report.failures.size()}})
              << '\n';
    return report.failures.empty() ? 0 : 1;
}

}  // namespace

void add_replay_import(options::Command& group) {
    const auto paths = std::make_shared<std::vector<std::string>>();
    options::Command command = group.subcommand("import", "command.replay_import");
    command.paths("PATH", "option.import_paths", *paths);
    command.on_run(
        [paths](const options::Context& context) { return import_paths(*paths, context); });
}

}  // namespace sweeper::cli
