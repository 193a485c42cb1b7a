#include "solver/value/cells_by_kind.hpp"

namespace sweeper::solver {

void CellsByKind::sort(Knowledge& knowledge, const Counter& counter) {
    safe.clear();
    traps.clear();
    for (const int site : knowledge.decided()) {
        if (knowledge[site].fact == Fact::safe) safe.push_back(site);
    }
    const int degree = knowledge.degree();
    const Knowledge::Site* const sites = &knowledge[0];
    // They are picked out without a branch, as the processor could foresee none.
    frontier.resize(knowledge.unknown_cells() + 1);
    rim.resize(frontier.size());
    std::size_t found = 0;
    for (int site = 0, end = knowledge.sites(); site < end; ++site) {
        rim[found] = site;
        found += static_cast<int>(sites[site].fact == Fact::unknown) &
                 static_cast<int>(sites[site].unknown != degree);
    }
    std::size_t touching = 0;
    for (std::size_t at = 0; at < found; ++at) {
        const int site = rim[at];
        frontier[touching] = rim[at - touching] = site;
        touching += static_cast<int>(counter.frontier().contains(site));
    }
    frontier.resize(touching);
    rim.resize(found - touching);
    if (!knowledge.is_on_squares()) return;  // the traps are shapes of squares against edges
    for (const int site : frontier) find_traps(knowledge, counter, site, traps);
    for (const int site : rim) find_traps(knowledge, counter, site, traps);
}

}  // namespace sweeper::solver
