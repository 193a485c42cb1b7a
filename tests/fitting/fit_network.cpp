// Fits the solver's network to its own games and writes the weights as source text.
#include <cmath>
#include <deque>
#include <fstream>
#include <future>
#include <iostream>
#include <stdexcept>
#include <string>

#include "fitting/self_play.hpp"

namespace sweeper::fitting {
namespace {

constexpr int games_per_batch = 250;
constexpr std::size_t batches_at_once = 4;
constexpr int batches_per_report = 200;

struct Deal {
    Rules rules;
    Point start;
};

// Mostly expert boards, with enough of other shapes and densities to play those well too.
Deal pick_deal(Random& random) {
    const int draw = random.below(100);
    const Preset& preset = presets[draw < 8 ? 0 : draw < 16 ? 1 : 2];
    Rules rules{.grid = preset.grid, .mines = preset.mines};
    if (draw >= 92) {
        const int longest = draw == 99 ? 50 : 24;
        rules.grid = {5 + random.below(longest), 5 + random.below(longest)};
        rules.mines = rules.grid.cells() * (12 + random.below(18)) / 100;
    }
    if (random.below(5) < 2) return {rules, {3, 3}};
    rules.first_click = FirstClick::safe;
    return {rules, {0, 0}};
}

void write_weights(const solver::Network& network, const std::string& path) {
    std::ofstream file(path);
    file << "// Written by fit_network, in units of Network::weight_unit.";
    for (int i = 0; i < solver::Network::size; ++i) {
        file << (i % 14 == 0 ? "\n" : " ")
             << std::lround(network.weights[i] / solver::Network::weight_unit) << ',';
    }
    file << '\n';
    if (!file.flush()) throw std::runtime_error("cannot write " + path);
}

std::vector<Example> play_batch(const solver::Network& network, Seed seed) {
    SelfPlay self_play(network, next_seed(seed));
    Random random(seed);
    std::vector<Example> examples;
    for (int game = 0; game < games_per_batch; ++game) {
        const Deal deal = pick_deal(random);
        for (const Example& example : self_play.play(deal.rules, deal.start))
            examples.push_back(example);
    }
    return examples;
}

// Batches are learnt in the order in which they were started, so timing changes nothing.
void fit(const solver::Network& start, int games, float first_rate, Seed seed,
         const std::string& path) {
    const int batches = std::max(games / games_per_batch, 1);
    Learner learner(start);
    Random seeds(seed);
    std::deque<std::future<std::vector<Example>>> playing;
    for (int batch = 1; batch <= batches; ++batch) {
        while (playing.size() < batches_at_once) {
            playing.push_back(
                std::async(std::launch::async, play_batch, learner.network(), seeds.next()));
        }
        const float rate =
            first_rate * static_cast<float>(batches - batch + 1) / static_cast<float>(batches);
        learner.learn(playing.front().get(), rate);
        playing.pop_front();
        if (batch % batches_per_report != 0 && batch != batches) continue;
        write_weights(learner.network(), path);
        std::cout << batch * games_per_batch << " games, error " << learner.take_error()
                  << std::endl;
    }
}

}  // namespace
}  // namespace sweeper::fitting

int main(int argc, char** argv) try {
    using namespace sweeper;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 5 || (words[0] != "fresh" && words[0] != "resume")) {
        std::cerr << "Usage: fit_network fresh|resume GAMES RATE SEED OUTPUT\n";
        return 2;
    }
    fitting::fit(words[0] == "fresh" ? fitting::random_network() : solver::fitted_network(),
                 std::stoi(words[1]), std::stof(words[2]), std::stoull(words[3]), words[4]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
