#include "solver/playout.hpp"

namespace sweeper::solver {

bool Playout::open(int index) {
    if (layout_.is_mine(index)) return false;
    open_safe(knowledge_.site_of(index));
    return true;
}

void Playout::open_safe(int site) {
    const int index = knowledge_.index_of(site);
    position_.cells[index] = number_cell(layout_.mines_around(index));
    knowledge_.reveal(site, layout_.mines_around(index));
}

bool Playout::open_all_proven(Counter& counter) {
    while (true) {
        // The cheaper a way to find safe cells, the sooner it is tried.
        std::size_t next = 0;
        do {
            for (; next < knowledge_.decided().size(); ++next) {
                const int site = knowledge_.decided()[next];
                if (knowledge_[site].fact == Fact::safe) open_safe(site);
            }
            knowledge_.deduce_from_single_numbers();
            if (next == knowledge_.decided().size()) knowledge_.deduce();
        } while (next < knowledge_.decided().size());
        knowledge_.forget_history();
        if (knowledge_.unknown_cells() == knowledge_.mines_left()) return true;
        counter.count(knowledge_, {});
        counter.weigh(knowledge_);
        if (!counter.decide_proven(knowledge_)) return false;
    }
}

}  // namespace sweeper::solver
