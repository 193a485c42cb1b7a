#pragma once

#include "app/screens/analysis/workbench.hpp"
#include "app/shell/file_chooser.hpp"

namespace sweeper::app {

// Takes the workbench's position to and from files and the clipboard, and leaves a notice there.
class PositionFiles {
public:
    PositionFiles(const language::Strings& strings, Workbench& bench, platform::Path folder,
                  FileDialog dialog)
        : strings_(strings),
          bench_(bench),
          folder_(std::move(folder)),
          chooser_(std::move(dialog)) {}

    static bool is_named_as_one(const platform::Path& path);

    void copy();
    void paste();
    void save();
    void open();
    void read(const platform::Path& path);

    void poll();

private:
    void write(const platform::Path& path);
    void take(const std::function<solver::Position()>& read_position);

    const language::Strings& strings_;
    Workbench& bench_;
    platform::Path folder_;
    FileChooser chooser_;
    std::optional<Job<Message>> saving_;
};

}  // namespace sweeper::app
