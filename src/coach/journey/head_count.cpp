#include "coach/journey/head_count.hpp"

namespace sweeper::coach::composer {
namespace {

constexpr int most_numbers_counted = 5;

// Looks for numbers that share no cell and between them touch every target.
class Cover {
public:
    Cover(const Field& field, const std::vector<int>& targets, std::int64_t& work)
        : field_(field), targets_(targets), work_(work), taken_(field.cells()) {}

    bool is_taken(int cell) const { return taken_[cell] != 0; }

    bool complete(int numbers_left, std::size_t next = 0) {
        ++work_;
        while (next < targets_.size() && is_taken(targets_[next])) ++next;
        if (next == targets_.size()) return true;
        if (numbers_left == 0) return false;
        bool done = false;
        field_.for_each_neighbour(targets_[next], field_[targets_[next]].numbers, [&](int number) {
            if (done) return;
            done = take(number, 1) && complete(numbers_left - 1, next);
            if (!done) take(number, -1);
        });
        return done;
    }

private:
    // Returns whether no cell of the number is taken twice.
    bool take(int number, int times) {
        bool apart = true;
        field_.for_each_neighbour(number, field_[number].unknown, [&](int cell) {
            taken_[cell] += times;
            apart = apart && taken_[cell] < 2;
        });
        return apart;
    }

    const Field& field_;
    const std::vector<int>& targets_;
    std::int64_t& work_;
    std::vector<int> taken_;
};

std::optional<HeadCount> count_for(const Field& field, bool finds_mines, std::int64_t& work) {
    std::vector<int> targets;
    std::vector<int> others;
    for (int cell = 0; cell < field.cells(); ++cell) {
        if (field[cell].settled) continue;
        const bool is_target = field.layout().is_mine(cell) != finds_mines;
        if (is_target && field[cell].numbers == 0) return std::nullopt;
        (is_target ? targets : others).push_back(cell);
    }
    Cover cover(field, targets, work);
    for (int numbers = 0; numbers <= most_numbers_counted; ++numbers) {
        if (!cover.complete(numbers)) continue;
        std::erase_if(others, [&](int cell) { return cover.is_taken(cell); });
        if (others.empty()) break;
        return HeadCount{numbers, finds_mines, std::move(others)};
    }
    return std::nullopt;
}

}  // namespace

std::optional<HeadCount> find_head_count(const Field& field, std::int64_t& work) {
    std::optional<HeadCount> count = count_for(field, false, work);
    return count ? count : count_for(field, true, work);
}

}  // namespace sweeper::coach::composer
