// Fits the scout's network to what looking ahead finds, and writes the weights as source text.
#include <future>
#include <iostream>

#include "fitting/deals.hpp"
#include "fitting/weights.hpp"
#include "solver/bot/bot.hpp"
#include "solver/guess/lookahead.hpp"

namespace sweeper::fitting {
namespace {

using solver::ScoutNetwork;

constexpr int players = 4;
constexpr int passes = 24;
constexpr int positions_per_step = 32;
constexpr float first_rate = 0.003F;
// Guesses within this factor of the best are searched deeper for their labels.
constexpr double close_call = 0.98;
constexpr double label_depth = 8;
// A guess that is worse by this share counts 1 / e as much as the best.
constexpr double temperature = 0.015;

struct Labelled {
    solver::Scout::Report report;
    double share;  // of the attention that its position's guesses deserve
};

using Rivals = std::vector<Labelled>;

// Turns chances of winning into shares that add up to 1.
void share_out(std::vector<double>& values) {
    const double best = std::ranges::max(values);
    double sum = 0;
    for (double& value : values) sum += value = std::pow(value / best, 1 / temperature);
    for (double& value : values) value /= sum;
}

class Labeller {
public:
    // Returns the best guess.
    int label(solver::Knowledge& knowledge, std::vector<Rivals>& examples) {
        counter_.count(knowledge, {});
        counter_.weigh(knowledge);
        kinds_.sort(knowledge, counter_);
        judge_.win_chance(knowledge, counter_, kinds_);
        Rivals rivals;
        for (const auto& report : scout_.survey(knowledge, counter_, kinds_, judge_)) {
            if (!judge_.gain_at(report.guess.site).is_dead()) rivals.push_back({report, 0});
        }
        if (rivals.empty()) return kinds_.frontier.front();

        solver::Lookahead lookahead(judge_, scout_, knowledge, counter_, unscouted);
        std::vector<double> values;
        for (const Labelled& rival : rivals)
            values.push_back(lookahead.value_of(rival.report.guess));
        const double floor = std::ranges::max(values) * close_call;
        for (std::size_t at = 0; at < rivals.size(); ++at) {
            if (values[at] > floor)
                values[at] = lookahead.value_of(rivals[at].report.guess, label_depth);
        }
        const int best =
            rivals[std::ranges::max_element(values) - values.begin()].report.guess.site;
        if (lookahead.is_spent()) return best;
        share_out(values);
        for (std::size_t at = 0; at < rivals.size(); ++at) rivals[at].share = values[at];
        examples.push_back(std::move(rivals));
        return best;
    }

private:
    solver::Counter counter_;
    solver::CellsByKind kinds_;
    solver::Judge judge_{solver::fitted_network()};
    solver::Scout scout_;
};

std::vector<Rivals> play_games(int games, Seed seed) {
    constexpr int common_open_cells = 3;
    Random random(seed);
    solver::Bot bot(unscouted);
    solver::MoveChooser chooser(unscouted);
    Labeller labeller;
    std::vector<Rivals> examples;
    for (int game = 0; game < games; ++game) {
        play_game(bot, pick_deal(random), random, [&](int open_cells) {
            // The same few openings come up game after game.
            if (open_cells <= common_open_cells && random.below(10) != 0) return bot.guess().cell;
            solver::Knowledge knowledge(bot.position());
            const solver::MoveChooser::Decision decision = chooser.decide(knowledge).value();
            return knowledge.index_of(
                decision.ranking.empty() ? decision.site : labeller.label(knowledge, examples));
        });
    }
    return examples;
}

// Adds the slopes of the cross-entropy between the scout's shares and the labels', and returns
// that.
double add_gradient(const ScoutNetwork& network, const Rivals& rivals, ScoutNetwork& slopes) {
    std::vector<solver::Units<ScoutNetwork::width>> hidden(rivals.size());
    std::vector<double> shares;
    for (std::size_t at = 0; at < rivals.size(); ++at) {
        const solver::Scout::Report& report = rivals[at].report;
        shares.push_back(report.guess.safety * network.run(report.inputs, hidden[at]));
    }
    share_out(shares);
    double loss = 0;
    for (std::size_t at = 0; at < rivals.size(); ++at) {
        const auto error = static_cast<float>(shares[at] - rivals[at].share);
        loss += rivals[at].share * std::log((rivals[at].share + 1e-12) / (shares[at] + 1e-12));
        solver::add_to(slopes.last, hidden[at].data(), error);
        solver::Units<ScoutNetwork::width> errors;
        for (std::size_t unit = 0; unit < errors.size(); ++unit)
            errors[unit] = hidden[at][unit] > 0 ? error * network.last[unit] : 0;
        blame(slopes.first, rivals[at].report.inputs, errors);
    }
    return loss;
}

void fit(int games, Seed seed, const std::string& path) {
    std::vector<std::future<std::vector<Rivals>>> playing;
    playing.reserve(players);
    for (int player = 0; player < players; ++player)
        playing.push_back(
            std::async(std::launch::async, play_games, games / players, seed + player));
    std::vector<Rivals> examples;
    for (auto& played : playing) std::ranges::move(played.get(), std::back_inserter(examples));
    if (examples.empty()) throw std::runtime_error("too few games");

    Random random(seed);
    ScoutNetwork start{};
    scatter_weights(start.first, 1.5, random);
    for (float& weight : start.last) weight = static_cast<float>(random.fraction() - 0.5) / 4;
    Adam<ScoutNetwork> adam(start);
    const auto count = static_cast<int>(examples.size());
    for (int pass = 0; pass < passes; ++pass) {
        double loss = 0;
        for (int seen = 0; seen < count; seen += positions_per_step) {
            ScoutNetwork slopes{};
            for (int at = 0; at < positions_per_step; ++at)
                loss += add_gradient(adam.latest(), examples[random.below(count)], slopes);
            adam.step(slopes, first_rate * static_cast<float>(passes - pass) / passes);
        }
        std::cout << "pass " << pass + 1 << " over " << count << " positions, loss " << loss / count
                  << std::endl;
    }
    write_weights(adam.average(), path);
}

}  // namespace
}  // namespace sweeper::fitting

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 3) {
        std::cerr << "Usage: fit_scout GAMES SEED OUTPUT\n";
        return 2;
    }
    sweeper::fitting::fit(std::stoi(words[0]), std::stoull(words[1]), words[2]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
