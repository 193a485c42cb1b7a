// Measures how many more expert games one solver wins than another, with far less noise than their
// win rates have. Each is a command that answers positions as `minesweeper-cli solve -` does.
#include <fmt/format.h>

#include <cmath>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>

#include "base/text/scan.hpp"
#include "fitting/deals.hpp"
#include "fitting/rollouts.hpp"
#include "formats/boards/text_position.hpp"
#include "solver/bot/best_move.hpp"
#include "support/process.hpp"

namespace sweeper::fitting {
namespace {

constexpr int layouts_per_disagreement = 8;
constexpr int most_open_cells_remembered = 16;

class Contestant {
public:
    explicit Contestant(std::string_view command) : process_(words_of(command)) {}

    int guess(const solver::Position& position, bool may_recur) {
        const std::string written = formats::write_position(position);
        if (const auto known = guesses_.find(written); known != guesses_.end())
            return known->second;
        process_.send(written);
        const std::optional<std::string> answer = process_.read_line();
        if (!answer) throw std::runtime_error("a solver gave no answer");
        const nlohmann::json best = nlohmann::json::parse(*answer).at("best");
        const int cell =
            position.grid.index({best.at(0).get<int>() - 1, best.at(1).get<int>() - 1});
        if (may_recur) guesses_.emplace(written, cell);
        return cell;
    }

private:
    static test::Arguments words_of(std::string_view command) {
        const std::vector<std::string_view> words = text::split(command, " ");
        return {words.begin(), words.end()};
    }

    test::Process process_;
    std::map<std::string, int> guesses_;
};

// The challenger plays. Wherever the other would guess differently, both guesses are played out,
// and the differences add up to what the challenger gains over a game.
class Match {
public:
    Match(std::string_view holder, std::string_view challenger, FirstClick first_click, Seed seed)
        : holder_(holder),
          challenger_(challenger),
          rules_{.grid = presets[2].grid, .mines = presets[2].mines, .first_click = first_click},
          random_(seed) {}

    double gain_in_a_game() {
        double gain = 0;
        play_game(bot_, {rules_, solver::strongest_start(Board(rules_))}, random_,
                  [&](int open_cells) {
                      const bool may_recur = open_cells <= most_open_cells_remembered;
                      const int cell = challenger_.guess(bot_.position(), may_recur);
                      const int other = holder_.guess(bot_.position(), may_recur);
                      if (other != cell) gain += difference(cell, other);
                      return cell;
                  });
        return gain;
    }

    int disagreements() const { return disagreements_; }

private:
    double difference(int cell, int other) {
        ++disagreements_;
        Rollouts rollouts(bot_.position(), {cell, other});
        double sum = 0;
        for (int layout = 0; layout < layouts_per_disagreement; ++layout) {
            const std::vector<double> values = rollouts.play(random_);
            sum += values[0] - values[1];
        }
        return sum / layouts_per_disagreement;
    }

    Contestant holder_;
    Contestant challenger_;
    Rules rules_;
    Random random_;
    solver::Bot bot_;  // for the safe moves
    int disagreements_ = 0;
};

void compare(Match& match, int games) {
    double sum = 0;
    double squares = 0;
    for (int game = 0; game < games; ++game) {
        const double gain = match.gain_in_a_game();
        sum += gain;
        squares += gain * gain;
    }
    const double deviation = std::sqrt((squares - sum * sum / games) / (games - 1));
    std::cout << fmt::format(
        "gain {:+.3f} ± {:.3f} points; {:.2f} disagreements and a deviation of {:.3f} a game\n",
        100 * sum / games, 100 * deviation / std::sqrt(games),
        static_cast<double>(match.disagreements()) / games, deviation);
}

}  // namespace
}  // namespace sweeper::fitting

int main(int argc, char** argv) try {
    using namespace sweeper;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::optional<int> first_click =
        words.size() == 5 ? text::find_name(first_click_names, words[2]) : std::nullopt;
    if (!first_click || std::stoi(words[3]) < 2) {
        std::cerr << "Usage: compare_solvers 'OLD COMMAND' 'NEW COMMAND' safe|opening GAMES SEED\n";
        return 2;
    }
    fitting::Match match(words[0], words[1], static_cast<FirstClick>(*first_click),
                         std::stoull(words[4]));
    fitting::compare(match, std::stoi(words[3]));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
