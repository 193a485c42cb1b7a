#pragma once

#include "app/shell/host.hpp"
#include "app/shell/screen.hpp"

namespace sweeper::app {

struct Parts;

// The viewer, the list of a set's games, or the analysis board; nothing for a board to play. Throws
// Error.
std::optional<Destination> destination_of(std::shared_ptr<const store::GameFile> file,
                                          GridKind kind = GridKind::square);

// Makes each screen, and hands it the parts that it uses.
class Routes : public Navigator {
public:
    explicit Routes(Parts& parts) : parts_(parts) {}

    void open(Destination destination) override;
    void close() override;
    void show_game() override;
    void switch_full_screen() override;
    void quit() override { quitting_ = true; }

    // A replay opens in the viewer, a set as a list, and a board starts a game. A bad file is
    // explained.
    void open_file(const platform::Path& path);

    // The screen on top has the first claim. Otherwise one file is opened, and more are imported.
    void open_dropped(std::vector<platform::Path> files);

    bool quitting() const { return quitting_; }
    Host host();

private:
    Parts& parts_;
    bool quitting_ = false;
};

}  // namespace sweeper::app
