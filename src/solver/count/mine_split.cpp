#include "solver/count/mine_split.hpp"

#include <algorithm>

#include "solver/count/draw.hpp"

namespace sweeper::solver {
namespace {

constexpr int factorial_step = 8;
constexpr int work_per_squared_spread = 4;

// from × (from + 1) × ... × to
Scaled product_of_range(int from, int to) {
    double product = 1;
    for (int factor = from; factor <= to; ++factor) product *= factor;
    return Scaled(product);
}

}  // namespace

std::int64_t MineSplit::work_for(std::span<const Component* const> components) {
    std::int64_t spread = 0;
    for (const Component* component : components) spread += std::ssize(component->ways()) - 1;
    return work_per_squared_spread * spread * spread;
}

Scaled MineSplit::count(std::span<const Component* const> components, int interior_cells,
                        int mines) {
    interior_cells_ = interior_cells;
    spare_mines_ = mines;
    products_.clear();
    unpaired_.clear();
    fewest_.clear();
    ways_.clear();
    // A component with one possible mine count only scales the total, and stays out of the tree.
    Scaled fixed_ways(1);
    for (const Component* component : components) {
        const std::span<const Scaled> ways = component->ways();
        if (ways.size() == 1) {
            fixed_ways *= ways[0];
        } else {
            unpaired_.push_back(static_cast<int>(products_.size()));
        }
        products_.push_back({static_cast<int>(ways_.size()), static_cast<int>(ways.size())});
        ways_.insert(ways_.end(), ways.begin(), ways.end());
        fewest_.push_back(component->fewest());
        spare_mines_ -= component->fewest();
    }
    unpaired_.push_back(static_cast<int>(products_.size()));
    products_.push_back({static_cast<int>(ways_.size()), 1});
    ways_.push_back(fixed_ways);
    for (std::size_t next = 0; next + 1 < unpaired_.size(); next += 2) {
        unpaired_.push_back(multiply(unpaired_[next], unpaired_[next + 1]));
    }

    weigh_interior();
    Scaled total;
    for (std::size_t i = products_.back().first; i < ways_.size(); ++i) {
        total += ways_[i] * weights_[i];
    }
    return total;
}

int MineSplit::multiply(int left, int right) {
    const Product a = products_[left];
    const Product b = products_[right];
    const Product product{static_cast<int>(ways_.size()), a.size + b.size - 1, left, right};
    ways_.resize(ways_.size() + product.size);
    for (int i = 0; i < a.size; ++i) {
        for (int j = 0; j < b.size; ++j) {
            ways_[product.first + i + j] += ways_[a.first + i] * ways_[b.first + j];
        }
    }
    products_.push_back(product);
    return static_cast<int>(products_.size()) - 1;
}

// The root's weights are the binomial coefficients of the interior.
void MineSplit::weigh_interior() {
    const Product root = products_.back();
    weights_.assign(ways_.size(), Scaled());
    int inside = std::min(spare_mines_, interior_cells_);
    if (inside < 0) return;
    Scaled ways = factorial(interior_cells_) / factorial(inside);
    ways = ways / factorial(interior_cells_ - inside);
    for (; inside >= 0 && spare_mines_ - inside < root.size; --inside) {
        weights_[root.first + spare_mines_ - inside] = ways;
        ways *= Scaled(static_cast<double>(inside) / (interior_cells_ - inside + 1));
    }
}

Scaled MineSplit::factorial(int n) {
    while (std::ssize(factorials_) <= n / factorial_step) {
        const int next = static_cast<int>(factorials_.size()) * factorial_step;
        factorials_.push_back(factorials_.back() *
                              product_of_range(next - factorial_step + 1, next));
    }
    return factorials_[n / factorial_step] * product_of_range(n - n % factorial_step + 1, n);
}

double MineSplit::interior_chance() const {
    const Product root = products_.back();
    Scaled mined;
    Scaled clear;
    for (int i = 0; i < root.size; ++i) {
        const Scaled layouts = ways_[root.first + i] * weights_[root.first + i];
        if (layouts.is_zero()) continue;
        mined += layouts * Scaled(spare_mines_ - i);
        clear += layouts * Scaled(interior_cells_ - spare_mines_ + i);
    }
    return share(mined, clear);
}

void MineSplit::hand_down() {
    auto product = products_.rbegin();
    for (; product != products_.rend() && product->left >= 0; ++product) {
        const Product a = products_[product->left];
        const Product b = products_[product->right];
        for (int i = 0; i < a.size; ++i) {
            for (int j = 0; j < b.size; ++j) {
                const Scaled weight = weights_[product->first + i + j];
                weights_[a.first + i] += weight * ways_[b.first + j];
                weights_[b.first + j] += weight * ways_[a.first + i];
            }
        }
    }
    for (; product != products_.rend(); ++product) {
        if (product->size == 1 && product != products_.rbegin())
            weights_[product->first] = Scaled(1);
    }
}

std::span<const Scaled> MineSplit::weights(int component) const {
    return std::span(weights_).subspan(products_[component].first, products_[component].size);
}

std::vector<int> MineSplit::draw(Random& random) const {
    std::vector<int> mines(products_.size());
    const Product root = products_.back();
    mines.back() = draw_weighted(
        root.size, random, [&](int i) { return ways_[root.first + i] * weights_[root.first + i]; });
    for (std::size_t at = products_.size() - 1; products_[at].left >= 0; --at) {
        const Product a = products_[products_[at].left];
        const Product b = products_[products_[at].right];
        const int both = mines[at];
        const int left = draw_weighted(std::min(a.size, both + 1), random, [&](int i) {
            return both - i < b.size ? ways_[a.first + i] * ways_[b.first + both - i] : Scaled();
        });
        mines[products_[at].left] = left;
        mines[products_[at].right] = both - left;
    }
    mines.resize(fewest_.size());
    for (std::size_t i = 0; i < mines.size(); ++i) mines[i] += fewest_[i];
    return mines;
}

}  // namespace sweeper::solver
