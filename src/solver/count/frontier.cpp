#include "solver/count/frontier.hpp"

#include <algorithm>
#include <bit>

namespace sweeper::solver {
namespace {

constexpr std::size_t spare_entries = 128;
constexpr std::int64_t max_kept_memory = 16 << 20;
constexpr std::size_t max_small_web = 24;
constexpr int work_per_number = 40;

}  // namespace

void Frontier::split(const Knowledge& knowledge, const Budget& budget) {
    start_split(knowledge);
    const auto count = [&](std::span<const int> numbers) {
        const Budget left{budget.work - cost_.work, budget.memory - cost_.memory, budget.progress};
        const Component* const component = find_or_build(knowledge, numbers, left);
        if (component != nullptr) {
            components_.push_back(component);
        } else {
            uncounted_numbers_.insert(uncounted_numbers_.end(), numbers.begin(), numbers.end());
        }
    };
    for (const int number : knowledge.numbers()) {
        if (knowledge[number].unknown == 0 || contains(number)) continue;
        const std::size_t first = gathered_.size();
        gather(knowledge, number);
        const auto numbers = std::span<const int>(gathered_).subspan(first);
        if (numbers.size() <= max_small_web) {
            count(numbers);
        } else {
            large_components_.push_back(numbers);
        }
    }
    // The largest go last, so that a hopeless one cannot spend the budget of all the others.
    std::sort(large_components_.begin(), large_components_.end(), [](auto a, auto b) {
        return std::pair(a.size(), a.front()) < std::pair(b.size(), b.front());
    });
    for (const auto numbers : large_components_) count(numbers);
}

void Frontier::start_split(const Knowledge& knowledge) {
    const std::size_t capacity = spare_entries + 2 * components_.size();
    const bool too_large = entries_memory_ > max_kept_memory + cost_.memory;
    if (too_large || !uncounted_numbers_.empty()) entries_.clear();
    if (entries_.empty() || entries_used_ > capacity || grid_ != knowledge.grid()) {
        entries_used_ = 0;
        entries_memory_ = 0;
        recent_.assign(std::bit_ceil(2 * spare_entries + knowledge.numbers().size()), nullptr);
        grid_ = knowledge.grid();
    }
    if (++visit_ == 0 || std::ssize(visits_) != knowledge.sites()) {
        visits_.assign(knowledge.sites(), 0);
        visit_ = 1;
    }
    gathered_.clear();
    gathered_.reserve(knowledge.numbers().size());  // so that spans into it stay valid
    large_components_.clear();
    components_.clear();
    uncounted_numbers_.clear();
    cost_ = {};
}

void Frontier::gather(const Knowledge& knowledge, int first_number) {
    std::size_t next = gathered_.size();
    gathered_.push_back(first_number);
    visits_[first_number] = visit_;
    for (; next < gathered_.size(); ++next) {
        knowledge.for_each_unknown_neighbour(gathered_[next], [&](int site) {
            if (contains(site)) return;
            visits_[site] = visit_;
            for (const int step : knowledge.steps(site)) {
                if (knowledge[site + step].fact != Fact::number || contains(site + step)) continue;
                visits_[site + step] = visit_;
                gathered_.push_back(site + step);
            }
        });
    }
}

const Component* Frontier::find_or_build(const Knowledge& knowledge, std::span<const int> numbers,
                                         const Budget& budget) {
    if (budget.work <= 0 || budget.cancelled()) return nullptr;
    key_.clear();
    std::uint64_t hash = 0;
    for (const int site : numbers) {
        key_.push_back(static_cast<std::uint64_t>(site) << 16 | knowledge[site].need << 8 |
                       knowledge[site].unknown_mask);
        hash = (std::rotl(hash, 23) + key_.back()) * 0x9E3779B97F4A7C15;
    }
    cost_.work += work_per_number * std::ssize(numbers);

    const Entry*& found = recent_[(hash >> 32) & (recent_.size() - 1)];
    if (found == nullptr || found->key != key_ || !found->cost.fits(budget)) {
        if (entries_used_ == entries_.size()) entries_.emplace_back();
        Entry& entry = entries_[entries_used_];
        if (!builder_.build(knowledge, numbers, budget, entry.component)) {
            cost_.work += builder_.cost().work;
            entry = {};
            return nullptr;
        }
        entry.key = key_;
        entry.cost = builder_.cost();
        ++entries_used_;
        entries_memory_ += entry.cost.memory;
        found = &entry;
    }
    cost_.work += found->cost.work;
    cost_.memory += found->cost.memory;
    return &found->component;
}

}  // namespace sweeper::solver
