// Measures the guesses of the commonest expert openings, and writes the best as source text.
#include <algorithm>
#include <cmath>
#include <fstream>
#include <future>
#include <iostream>
#include <stdexcept>

#include "fitting/deals.hpp"
#include "fitting/rollouts.hpp"
#include "solver/bot/ranked_moves.hpp"
#include "solver/guess/book.hpp"

namespace sweeper::fitting {
namespace {

using solver::Book;

constexpr int games_counted = 100'000;
constexpr double least_share = 0.0005;
constexpr int guesses_ranked = 14;
constexpr std::size_t most_rivals = 6;
// How far a deep search is taken to be off between two guesses, and one rollout's noise.
constexpr double search_error = 0.002;
constexpr double rollout_noise = 0.13;
constexpr int stages = 8;

solver::Position position_of(const Book::Opening& opening) {
    solver::Position position(Book::board.grid, Book::board.mines);
    for (const int cell : opening) position.cells[cell / 10] = number_cell(cell % 10);
    return position;
}

// The share of games from the corner that come to each guess with so many cells open.
std::map<Book::Opening, double> count_openings(const Book& book, int open_cells) {
    const Rules rules{
        .grid = Book::board.grid, .mines = Book::board.mines, .first_click = FirstClick::safe};
    std::map<Book::Opening, double> shares;
    solver::Bot bot;
    Random random(open_cells);
    for (int game = 0; game < games_counted; ++game) {
        play_game(bot, {rules, {0, 0}}, random, [&](int open) -> std::optional<int> {
            const solver::Knowledge knowledge(bot.position());
            if (open == open_cells)
                shares[Book::key_of(knowledge).value().opening] += 1.0 / games_counted;
            const std::optional<int> site = book.site_for(knowledge);
            return site ? std::optional(knowledge.index_of(*site)) : std::nullopt;
        });
    }
    return shares;
}

struct Rival {
    int cell;
    double searched;
    double won = 0;  // over all rollouts
};

// The best by a deep search, and the corners, between which a search cannot tell.
std::vector<Rival> rivals_in(const solver::Position& position) {
    std::vector<solver::RankedMove> moves =
        rank_moves(position, guesses_ranked, solver::high_effort);
    const Grid grid = position.grid;
    const auto is_corner = [&](const solver::RankedMove& move) {
        const Point at = grid.point(move.cell);
        return at.x % (grid.width - 1) == 0 && at.y % (grid.height - 1) == 0;
    };
    const double best = moves.front().win_chance.value();
    std::erase_if(moves,
                  [&](const auto& move) { return *move.win_chance < best - 3 * search_error; });
    std::stable_partition(moves.begin() + 1, moves.end(), is_corner);
    std::vector<Rival> rivals;
    for (const solver::RankedMove& move : moves) {
        if (rivals.size() < most_rivals) rivals.push_back({move.cell, move.win_chance.value()});
    }
    return rivals;
}

// Weighs the search against the rollouts, and drops a rival once it has clearly fallen behind.
int measure(const Book::Opening& opening, double rollouts_in_all, Seed seed) {
    const solver::Position position = position_of(opening);
    std::vector<Rival> rivals = rivals_in(position);
    std::vector<int> cells;
    for (const Rival& rival : rivals) cells.push_back(rival.cell);
    Rollouts rollouts(position, cells);
    Random random(seed);

    constexpr double search_weight = rollout_noise * rollout_noise / (search_error * search_error);
    double layouts = 0;
    const auto value_of = [&](const Rival& rival) {
        return (rival.searched * search_weight + rival.won) / (search_weight + layouts);
    };
    const auto best = [&] { return *std::ranges::max_element(rivals, {}, value_of); };
    for (int stage = 0; stage < stages && rivals.size() > 1; ++stage) {
        for (double left = rollouts_in_all / stages; left > 0; ++layouts) {
            const std::vector<double> values = rollouts.play(random);
            for (std::size_t at = 0; at < values.size(); ++at) rivals[at].won += values[at];
            left -= static_cast<double>(values.size());
        }
        const double floor =
            value_of(best()) - 2 * rollout_noise / std::sqrt(search_weight + layouts);
        for (std::size_t at = rivals.size(); at-- > 0;) {
            if (value_of(rivals[at]) >= floor) continue;
            rivals.erase(rivals.begin() + static_cast<std::ptrdiff_t>(at));
            rollouts.drop(at);
        }
    }
    return best().cell;
}

void write_lines(const Book& book, const std::string& path) {
    std::ofstream file(path);
    file << "// Written by write_book. Book says what the numbers are.\n";
    for (const auto& [opening, guess] : book.guesses) {
        file << opening.size() << ", ";
        for (const int cell : opening) file << cell << ", ";
        file << guess << ",\n";
    }
    if (!file.flush()) throw std::runtime_error("cannot write " + path);
}

// An opening's guess decides which come after it, so those with fewer open cells go first.
void write_book(double rollouts_per_game, const std::string& path) {
    Book book;
    book.guesses[{}] = 0;
    for (int open_cells = 1; open_cells <= Book::most_open_cells; ++open_cells) {
        std::vector<std::pair<Book::Opening, std::future<int>>> measuring;
        double shares = 0;
        for (const auto& [opening, share] : count_openings(book, open_cells)) {
            if (share < least_share) continue;
            shares += share;
            measuring.emplace_back(
                opening, std::async(std::launch::async, measure, opening, share * rollouts_per_game,
                                    measuring.size()));
        }
        for (auto& [opening, guess] : measuring) book.guesses[opening] = guess.get();
        write_lines(book, path);
        std::cout << open_cells << " open: " << measuring.size() << " openings, " << shares
                  << " guesses a game" << std::endl;
    }
}

}  // namespace
}  // namespace sweeper::fitting

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 2) {
        std::cerr << "Usage: write_book ROLLOUTS OUTPUT\n";
        return 2;
    }
    sweeper::fitting::write_book(std::stod(words[0]), words[1]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
