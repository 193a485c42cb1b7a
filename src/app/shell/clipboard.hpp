#pragma once

#include <variant>

#include "app/shell/job.hpp"
#include "play/round.hpp"
#include "text/message.hpp"

namespace sweeper::app {

class Services;

// Board codes to and from the system's clipboard. A code may take a deal, so it is worked out on a
// worker. What comes of it is said beside the board.
class Clipboard {
public:
    explicit Clipboard(Services& services) : services_(services) {}

    void copy();
    void paste();

    void poll();
    bool busy() const { return work_.has_value(); }

private:
    // A code, a board, or why there is none.
    using Answer = std::variant<std::string, play::Setup, text::Message>;

    void begin(std::function<Answer(Progress&)> work);
    void put(const std::string& code);

    Services& services_;
    std::optional<Job<Answer>> work_;
    std::uint64_t revision_ = 0;  // of the session, when the work began
};

// Whether the round would lose its chance of a best time if its code were copied now.
bool copying_costs_the_best_time(const play::Round& round);

}  // namespace sweeper::app
