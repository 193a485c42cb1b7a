#pragma once

#include "cli/typed_game.hpp"
#include "store/kept_game.hpp"
#include "text/strings.hpp"

namespace sweeper::cli {

// The dialogue with a person: a menu, then rounds until they quit or the input ends.
class TerminalGame {
public:
    TerminalGame(TypedGame& game, const text::Strings& strings, const platform::Path& data_folder);

    void run();

private:
    std::optional<std::string> ask(std::string_view prompt_key) const;
    void say(const std::string& line) const;
    void show_board() const;
    void show_hint(const coach::Hint& hint, bool in_full) const;

    // Stores the round as it stands, and waits for that.
    void keep(const play::Round& round);
    void finish_saving();

    // Each returns false when the player is done.
    bool offer_menu() const;
    bool play_round();
    bool offer_another();

    TypedGame& game_;
    const text::Strings& strings_;
    bool colour_;
    std::string player_;
    store::Records records_;
    store::KeptGame kept_{records_};
};

}  // namespace sweeper::cli
