#include "solver/count/estimate.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace sweeper::solver {
namespace {

constexpr std::size_t max_updates = 1'000'000;
constexpr std::size_t min_rounds = 3;
constexpr std::size_t max_rounds = 32;
constexpr double longest_odds = 1e9;
constexpr double strongest_message = 1e4;

// What a number tells each of its unknown neighbours: a factor on the odds of a mine.
using Messages = std::array<float, 8>;

std::vector<int> cells_around(const Knowledge& knowledge, std::span<const int> numbers) {
    std::vector<int> sites;
    std::vector<bool> listed(knowledge.sites());
    for (const int number : numbers) {
        knowledge.for_each_unknown_neighbour(number, [&](int site) {
            if (!listed[site]) sites.push_back(site);
            listed[site] = true;
        });
    }
    return sites;
}

// Every mine count keeps a weight above zero, so what comes out certain is so whatever the total.
void weigh_components(const Frontier& frontier, double odds, std::span<double> chances) {
    std::vector<Scaled> powers{Scaled(1)};
    Component::Scratch scratch;
    for (const Component* component : frontier.components()) {
        const std::size_t counts = component->ways().size();
        while (powers.size() < counts) powers.push_back(powers.back() * Scaled(odds));
        component->weigh(std::span(powers).first(counts), scratch, chances);
    }
}

double mean_extra_mines(const Component& component, double odds) {
    if (component.ways().size() == 1) return 0;
    Scaled weight(1);
    Scaled total;
    Scaled extra;
    for (int i = 0; i < std::ssize(component.ways()); ++i, weight *= Scaled(odds)) {
        total += component.ways()[i] * weight;
        extra += component.ways()[i] * weight * Scaled(i);
    }
    return (extra / total).to_double();
}

// Each cell hears how likely the others are to hold one mine less than the need, against all of it.
void update_messages(const Knowledge& knowledge, int number, double prior, Messages& messages,
                     std::span<double> evidence) {
    std::array<int, 8> sites{};
    int count = 0;
    knowledge.for_each_unknown_neighbour(number, [&](int site) { sites[count++] = site; });
    const int need = static_cast<std::uint8_t>(knowledge[number].need);

    // before[i][k]: the weight of k mines in the first i cells.
    std::array<std::array<double, 9>, 9> before{};
    std::array<double, 8> odds{};
    before[0][0] = 1;
    for (int i = 0; i < count; ++i) {
        evidence[sites[i]] /= messages[i];
        odds[i] = prior * evidence[sites[i]];
        before[i + 1] = before[i];
        for (int k = 1; k <= need; ++k) before[i + 1][k] += before[i][k - 1] * odds[i];
    }
    std::array<double, 9> after{1};
    for (int i = count - 1; i >= 0; --i) {
        double mined = 0;
        double clear = before[i][need];
        for (int k = 0; k < need; ++k) {
            mined += before[i][k] * after[need - 1 - k];
            clear += before[i][k] * after[need - k];
        }
        const double message = std::clamp(mined / clear, 1 / strongest_message, strongest_message);
        // Damped, or loops of numbers talk each other into false confidence.
        messages[i] = static_cast<float>(std::sqrt(message * messages[i]));
        evidence[sites[i]] *= messages[i];
        for (int k = need; k > 0; --k) after[k] += after[k - 1] * odds[i];
    }
}

// The odds of a share, kept off zero and infinity.
double odds_of(double part, double whole) {
    constexpr double least = 1e-3;
    return std::max(part, least) / std::max(whole - part, least);
}

}  // namespace

double estimate_chances(const Knowledge& knowledge, const Frontier& frontier,
                        std::span<double> chances) {
    const std::span<const int> numbers = frontier.uncounted_numbers();
    std::vector<Messages> messages(numbers.size(), {1, 1, 1, 1, 1, 1, 1, 1});
    const std::vector<int> uncounted = cells_around(knowledge, numbers);
    // Until the end, `chances` holds the product of the messages to each uncounted cell.
    for (const int site : uncounted) chances[site] = 1;

    int interior = knowledge.unknown_cells() - static_cast<int>(uncounted.size());
    int spare_mines = knowledge.mines_left();
    int room = knowledge.unknown_cells();
    for (const Component* component : frontier.components()) {
        interior -= static_cast<int>(component->sites().size());
        spare_mines -= component->fewest();
        room -= static_cast<int>(component->sites().size() - (component->ways().size() - 1));
    }

    const double wanted = odds_of(spare_mines, room);
    double odds = wanted;
    const std::size_t updates = numbers.size() + frontier.components().size() + 1;
    const std::size_t rounds = std::clamp(max_updates / updates, min_rounds, max_rounds);
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            update_messages(knowledge, numbers[i], odds, messages[i], chances);
        }
        double expected = interior * share(odds, 1.0);
        for (const int site : uncounted) expected += share(odds * chances[site], 1.0);
        for (const Component* component : frontier.components()) {
            expected += mean_extra_mines(*component, odds);
        }
        odds = std::clamp(odds * wanted / odds_of(expected, room), 1 / longest_odds, longest_odds);
    }
    for (const int site : uncounted) chances[site] = share(odds * chances[site], 1.0);
    weigh_components(frontier, odds, chances);
    return share(odds, 1.0);
}

}  // namespace sweeper::solver
