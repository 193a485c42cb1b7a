#include "coach/journey/balance.hpp"

#include <algorithm>

namespace sweeper::coach::composer {

void BalanceSearch::find(int number, int size, std::vector<Balance>& found) {
    if (size > 1) {
        for (const int sign : {1, -1}) extend({number, sign}, size, found);
    } else if (field_[number].decides_alone()) {
        found.push_back({{{{number, field_[number].hidden_mines() != 0 ? 1 : -1}}}, 1});
    }
}

void BalanceSearch::weigh(int number, unsigned directions, int sign) {
    field_.for_each_neighbour(number, directions, [&](int cell) { weights_[cell] += sign; });
}

void BalanceSearch::extend(Balance::Term term, int size, std::vector<Balance>& found) {
    ++work_;
    sum_.slots[sum_.size++] = term;
    weigh(term.number, field_[term.number].unknown, term.sign);
    cancel_a_misfit(size, found);
    weigh(term.number, field_[term.number].unknown, -term.sign);
    --sum_.size;
}

void BalanceSearch::cancel_a_misfit(int size, std::vector<Balance>& found) {
    // The misfit with the fewest numbers beside it leaves the fewest ways on.
    int misfit = -1;
    int fewest = 9;
    bool too_much = false;
    bool too_little = false;
    for (const Balance::Term& term : sum_.terms()) {
        const Field::Site& site = field_[term.number];
        const unsigned suspects = term.sign > 0 ? site.hidden_safe() : site.hidden_mines();
        field_.for_each_neighbour(term.number, suspects, [&](int cell) {
            if (weights_[cell] * term.sign <= 0) return;
            (term.sign > 0 ? too_much : too_little) = true;
            const int ways = count_of(field_[cell].numbers);
            if (ways < fewest) misfit = cell;
            fewest = std::min(fewest, ways);
        });
    }
    if (misfit < 0) return found.push_back(sum_);
    if (sum_.size + (too_much && too_little ? 2 : 1) > size) return;

    const int sign = weights_[misfit] > 0 ? -1 : 1;
    field_.for_each_neighbour(misfit, field_[misfit].numbers, [&](int number) {
        const auto is_it = [&](Balance::Term term) { return term.number == number; };
        if (std::none_of(sum_.slots.begin(), sum_.slots.begin() + sum_.size, is_it))
            extend({number, sign}, size, found);
    });
}

void BalanceSearch::list_decided(const Balance& proof, std::vector<int>& cells) {
    for (const auto& [number, sign] : proof.terms()) weigh(number, field_[number].unknown, sign);
    for (const Balance::Term& term : proof.terms()) {
        field_.for_each_neighbour(term.number, field_[term.number].unknown, [&](int cell) {
            if (weights_[cell] != 0) cells.push_back(cell);
            weights_[cell] = 0;
        });
    }
}

bool BalanceSearch::leans_on_a_hole(const Balance& proof) {
    for (const auto& [number, sign] : proof.terms()) weigh(number, field_[number].holes, sign);
    bool leans = false;
    for (const Balance::Term& term : proof.terms()) {
        field_.for_each_neighbour(term.number, field_[term.number].holes, [&](int hole) {
            leans = leans || weights_[hole] > 0;
            weights_[hole] = 0;
        });
    }
    return leans;
}

}  // namespace sweeper::coach::composer
