#include "solver/endgame/region.hpp"

#include <algorithm>

#include "solver/count/bits.hpp"

namespace sweeper::solver {
namespace {

bool is_possible(const Counter& counter, int component, int extra_mines) {
    return !counter.frontier().components()[component]->ways()[extra_mines].is_zero() &&
           !counter.weights(component)[extra_mines].is_zero();
}

// Joins the components' layouts, and the interior's, in every way that meets the mine total.
class LayoutJoiner {
public:
    LayoutJoiner(const Knowledge& knowledge, const Counter& counter) {
        const auto components = counter.frontier().components();
        for (int index = 0; index < std::ssize(components); ++index) {
            const Component& component = *components[index];
            Part& part = parts_.emplace_back(Part{static_cast<int>(region_.sites.size())});
            for (int extra = 0; extra < std::ssize(component.ways()); ++extra) {
                if (!is_possible(counter, index, extra)) continue;
                const int mines = component.fewest() + extra;
                part.choices.push_back({mines, component.list(mines)});
            }
            region_.sites.insert(region_.sites.end(), component.sites().begin(),
                                 component.sites().end());
        }
        first_interior_bit_ = static_cast<int>(region_.sites.size());
        for (const int site : counter.interior(knowledge)) region_.sites.push_back(site);

        int fewest = 0;
        int most = counter.interior_cells();
        for (auto index = std::ssize(parts_) - 1; index >= 0; --index) {
            Part& part = parts_[index];
            part.fewest_after = fewest;
            part.most_after = most;
            fewest += part.choices.front().mines;
            most += part.choices.back().mines;
        }
        join(0, knowledge.mines_left(), 0);
    }

    Region take() { return std::move(region_); }

private:
    struct Choice {
        int mines;
        std::vector<std::uint64_t> layouts;
    };

    struct Part {
        int first_bit;
        std::vector<Choice> choices;
        int fewest_after = 0;
        int most_after = 0;
    };

    void join(std::size_t index, int mines, std::uint64_t so_far) {
        if (index == parts_.size()) {
            for_each_subset(first_interior_bit_, static_cast<int>(region_.sites.size()), mines,
                            so_far, [&](std::uint64_t all) { region_.layouts.push_back(all); });
            return;
        }
        const Part& part = parts_[index];
        for (const Choice& choice : part.choices) {
            const int left = mines - choice.mines;
            if (left < part.fewest_after || left > part.most_after) continue;
            for (const std::uint64_t layout : choice.layouts) {
                join(index + 1, left, so_far | layout << part.first_bit);
            }
        }
    }

    Region region_;
    std::vector<Part> parts_;
    int first_interior_bit_ = 0;
};

bool is_walled_in(const Knowledge& knowledge, std::span<const int> sites) {
    bool walled_in = true;
    for (std::size_t i = 0; walled_in && i < sites.size(); ++i) {
        knowledge.for_each_unknown_neighbour(sites[i], [&](int neighbour) {
            walled_in = walled_in && std::count(sites.begin(), sites.end(), neighbour) > 0;
        });
    }
    return walled_in;
}

}  // namespace

std::optional<Region> whole_region(const Knowledge& knowledge, const Counter& counter,
                                   int max_layouts) {
    if (knowledge.unknown_cells() > max_region_cells || Scaled(max_layouts) < counter.layouts()) {
        return {};
    }
    Region region = LayoutJoiner(knowledge, counter).take();
    for (const int site : knowledge.decided()) {
        if (knowledge[site].fact == Fact::safe && knowledge[site].unknown > 0)
            region.sites.push_back(site);
    }
    if (region.sites.size() > max_region_cells) return {};
    return region;
}

std::optional<Region> enclosed_region(const Knowledge& knowledge, const Counter& counter,
                                      int max_layouts) {
    const auto components = counter.frontier().components();
    for (int index = 0; index < std::ssize(components); ++index) {
        const Component& component = *components[index];
        const std::span<const int> sites = component.sites();
        int possible_counts = 0;
        int extra_mines = 0;
        for (int extra = 0; extra < std::ssize(component.ways()); ++extra) {
            if (!is_possible(counter, index, extra)) continue;
            ++possible_counts;
            extra_mines = extra;
        }
        if (possible_counts == 1 && sites.size() <= max_region_cells &&
            !(Scaled(max_layouts) < component.ways()[extra_mines]) &&
            is_walled_in(knowledge, sites)) {
            return Region{{sites.begin(), sites.end()},
                          component.list(component.fewest() + extra_mines)};
        }
    }
    return {};
}

}  // namespace sweeper::solver
