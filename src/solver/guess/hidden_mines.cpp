#include "solver/guess/hidden_mines.hpp"

namespace sweeper::solver {

// The cheaper a way to find safe cells, the sooner it is tried.
std::optional<std::uint64_t> HiddenMines::open_all_proven(Knowledge& knowledge, Counter& counter,
                                                          Budget& budget) const {
    std::uint64_t key = 0;
    std::size_t seen = 0;
    const auto open_any = [&] {
        const std::uint64_t before = key;
        for (; seen < knowledge.decided().size(); ++seen) {
            const int site = knowledge.decided()[seen];
            if (knowledge[site].fact == Fact::safe) key += key_of(site, reveal(knowledge, site));
        }
        return key != before;
    };
    while (true) {
        knowledge.deduce_from_single_numbers();
        if (open_any()) continue;
        knowledge.deduce();
        if (open_any()) continue;
        knowledge.forget_history();
        seen = 0;
        if (counter.count(knowledge, budget) != Counter::Result::exact) return std::nullopt;
        budget.work -= counter.work() + knowledge.sites();
        counter.weigh(knowledge);
        counter.decide_proven(knowledge);
        if (knowledge.decided().empty()) return key;
    }
}

}  // namespace sweeper::solver
