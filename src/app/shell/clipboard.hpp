#pragma once

#include <variant>

#include "app/shell/navigator.hpp"
#include "app/shell/notices.hpp"
#include "session/session.hpp"

namespace sweeper::app {

// Board codes to the system's clipboard, and boards in any written form from it or from a drop. A
// code may take a deal, so it is worked out on a worker. What comes of it is said beside the board.
class Clipboard {
public:
    Clipboard(session::Session& session, Notices& notices, Navigator& navigator)
        : session_(session), notices_(notices), navigator_(navigator) {}

    void copy();
    void paste();
    // Any text. Returns whether the system took it.
    static bool copy_text(const std::string& text);
    static std::string pasted_text();

    // SDL hands over dropped text line by line. The next poll() reads the whole.
    void take_dropped_line(std::string_view line) { dropped_.append(line) += '\n'; }

    void poll();
    bool busy() const { return work_.has_value(); }

private:
    // A code, a board, the screen for a game or a position, or why there is none.
    using Answer = std::variant<std::string, play::Setup, Destination, Message>;

    void read(std::string written);
    void begin(Work<Answer> work);
    void put(const std::string& code);

    session::Session& session_;
    Notices& notices_;
    Navigator& navigator_;
    std::string dropped_;
    std::optional<Job<Answer>> work_;
    std::uint64_t revision_ = 0;  // of the session, when the work began
};

}  // namespace sweeper::app
