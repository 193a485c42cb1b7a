#include "dealer/small_change.hpp"

#include <numeric>

namespace sweeper::dealer {
namespace {

// Clusters that change the total are all taken while they have no more cells than this. The result
// is then exactly as even as the draw. Beyond it, so many can mend the total that the choice among
// them hardly tells.
constexpr std::size_t most_cells_taken_whole = 300;

struct Cluster {
    int first = 0;  // in Differences::cells
    int size = 0;
    int gain = 0;  // of mines, by taking it
};

struct Differences {
    std::vector<int> cells;
    std::vector<Cluster> clusters;  // the first holds the cell that has to change
};

Differences differences_of(const Board& board, const Layout& old, const Layout& drawn, int index) {
    const Grid grid = board.grid();
    Differences found;
    std::vector<bool> taken(grid.cells());
    const auto take = [&](int cell) {
        if (old.is_mine(cell) == drawn.is_mine(cell) || taken[cell]) return;
        taken[cell] = true;
        found.cells.push_back(cell);
    };
    const auto grow_from = [&](int start) {
        Cluster cluster{static_cast<int>(found.cells.size())};
        for (take(start); cluster.first + cluster.size < std::ssize(found.cells); ++cluster.size) {
            const int cell = found.cells[cluster.first + cluster.size];
            cluster.gain += drawn.is_mine(cell) ? 1 : -1;
            grid.for_each_neighbour(grid.point(cell), [&](int beside) {
                if (is_number(board.cells[beside]))
                    grid.for_each_neighbour(grid.point(beside), take);
            });
        }
        // One that leaves the total alone is never needed.
        if (cluster.gain != 0 || found.clusters.empty()) found.clusters.push_back(cluster);
    };
    grow_from(index);
    for (int cell = 0; cell < grid.cells(); ++cell) grow_from(cell);
    return found;
}

// Moves the chosen ones to the front, and returns how many they are. All the gains add up to zero,
// so there is always one left that leads back toward it.
std::size_t choose_clusters(std::vector<Cluster>& clusters, Random& random) {
    const auto add_size = [](std::size_t sum, const Cluster& cluster) {
        return sum + cluster.size;
    };
    if (std::accumulate(clusters.begin() + 1, clusters.end(), std::size_t{0}, add_size) <=
        most_cells_taken_whole) {
        return clusters.size();
    }
    std::size_t chosen = 1;
    for (int gain = clusters[0].gain; gain != 0;) {
        const std::size_t pick = chosen + random.below(static_cast<int>(clusters.size() - chosen));
        if ((clusters[pick].gain > 0) == (gain > 0)) continue;
        gain += clusters[pick].gain;
        std::swap(clusters[chosen++], clusters[pick]);
    }
    return chosen;
}

}  // namespace

Layout with_small_change(const Game& game, const Layout& drawn, int index, Random& random) {
    Layout layout = game.layout().value();
    Differences differences = differences_of(game.board(), layout, drawn, index);
    differences.clusters.resize(choose_clusters(differences.clusters, random));
    for (const Cluster& cluster : differences.clusters) {
        for (const int cell : std::span(differences.cells).subspan(cluster.first, cluster.size)) {
            layout.set_mine(cell, drawn.is_mine(cell));
        }
    }
    return layout;
}

}  // namespace sweeper::dealer
