#include "solver/guess/cells_by_kind.hpp"

namespace sweeper::solver {

void CellsByKind::sort(Knowledge& knowledge, const Counter& counter) {
    safe.clear();
    frontier.clear();
    rim.clear();
    traps.clear();
    for (const int site : knowledge.decided()) {
        if (knowledge[site].fact == Fact::safe) safe.push_back(site);
    }
    const int degree = knowledge.degree();
    const Knowledge::Site* const sites = &knowledge[0];
    for (int site = 0, end = knowledge.sites(); site < end; ++site) {
        if (sites[site].fact != Fact::unknown || sites[site].unknown == degree) continue;
        (counter.frontier().contains(site) ? frontier : rim).push_back(site);
    }
    if (!knowledge.is_on_squares()) return;  // the traps are shapes of squares against edges
    for (const int site : frontier) find_traps(knowledge, counter, site, traps);
    for (const int site : rim) find_traps(knowledge, counter, site, traps);
}

}  // namespace sweeper::solver
