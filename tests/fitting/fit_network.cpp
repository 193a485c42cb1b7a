// Fits the solver's network to its own games and writes the weights as source text.
#include <deque>
#include <future>
#include <iostream>
#include <string>

#include "fitting/deals.hpp"
#include "fitting/learner.hpp"
#include "fitting/self_play.hpp"

namespace sweeper::fitting {
namespace {

constexpr int games_per_batch = 50;
constexpr std::size_t batches_at_once = 4;
constexpr int batches_per_report = 200;

std::vector<Siblings> play_batch(const solver::Network& network, Seed seed) {
    SelfPlay self_play(network, next_seed(seed));
    Random random(seed);
    for (int game = 0; game < games_per_batch; ++game) {
        const Deal deal = pick_deal(random);
        self_play.play(deal.rules, deal.start);
    }
    return self_play.take_examples();
}

// Batches are learnt in the order in which they were started, so timing changes nothing.
void fit(const solver::Network& start, int games, float first_rate, Seed seed,
         const std::string& path) {
    const int batches = std::max(games / games_per_batch, 1);
    Learner learner(start);
    Random seeds(seed);
    std::deque<std::future<std::vector<Siblings>>> playing;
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
