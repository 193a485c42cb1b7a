#include "solver/count/counter.hpp"

#include "solver/count/draw.hpp"
#include "solver/count/estimate.hpp"

namespace sweeper::solver {

Counter::Result Counter::count(const Knowledge& knowledge, const Budget& budget) {
    frontier_.split(knowledge, budget);
    work_ = frontier_.cost().work;
    interior_cells_ = knowledge.unknown_cells();
    for (const Component* component : frontier_.components()) {
        if (component->ways().empty()) return Result::impossible;
        interior_cells_ -= static_cast<int>(component->sites().size());
    }
    if (total_is_out_of_reach(knowledge.mines_left())) return Result::impossible;

    const std::int64_t split_work = MineSplit::work_for(frontier_.components());
    exact_ = frontier_.uncounted_numbers().empty() && work_ + split_work <= budget.work;
    if (!exact_) return Result::over_budget;
    work_ += split_work;
    layouts_ = split_.count(frontier_.components(), interior_cells_, knowledge.mines_left());
    return layouts_.is_zero() ? Result::impossible : Result::exact;
}

bool Counter::total_is_out_of_reach(int mines) const {
    int fewest = 0;
    int spread = interior_cells_;
    for (const Component* component : frontier_.components()) {
        fewest += component->fewest();
        spread += static_cast<int>(component->ways().size()) - 1;
    }
    return mines < fewest || mines > fewest + spread;
}

void Counter::weigh(const Knowledge& knowledge) {
    chances_.resize(knowledge.sites());
    if (!exact_) {
        interior_chance_ = estimate_chances(knowledge, frontier_, chances_);
        return;
    }
    interior_chance_ = split_.interior_chance();
    split_.hand_down();
    int index = 0;
    for (const Component* component : frontier_.components()) {
        component->weigh(split_.weights(index++), scratch_, chances_);
    }
}

bool Counter::decide_proven(Knowledge& knowledge) const {
    bool found_safe = false;
    const auto decide_if_proven = [&](int site, double chance) {
        if (chance != 0 && chance != 1) return;
        knowledge.decide(site, chance == 1);
        found_safe = found_safe || chance == 0;
    };
    for (const Component* component : frontier_.components()) {
        for (const int site : component->sites()) decide_if_proven(site, chances_[site]);
    }
    if (interior_cells_ > 0 && (interior_chance_ == 0 || interior_chance_ == 1)) {
        for (const int site : interior(knowledge)) decide_if_proven(site, interior_chance_);
    }
    knowledge.deduce();
    return found_safe;
}

std::vector<int> Counter::interior(const Knowledge& knowledge) const {
    std::vector<int> sites;
    knowledge.for_each_cell([&](int /*index*/, int site) {
        if (knowledge.is_unknown(site) && !frontier_.contains(site)) sites.push_back(site);
    });
    return sites;
}

std::vector<int> Counter::draw(const Knowledge& knowledge, Random& random) const {
    const std::vector<int> mines = split_.draw(random);
    std::vector<int> mine_sites;
    for (std::size_t i = 0; i < mines.size(); ++i) {
        frontier_.components()[i]->draw(mines[i], random, mine_sites);
    }
    const int inside = knowledge.mines_left() - static_cast<int>(mine_sites.size());
    draw_subset(interior(knowledge), inside, random, mine_sites);
    return mine_sites;
}

}  // namespace sweeper::solver
