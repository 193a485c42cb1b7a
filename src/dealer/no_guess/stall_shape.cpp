#include "dealer/no_guess/stall_shape.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace sweeper::dealer {
namespace {

constexpr int largest_pocket = 8;

// Up to 32 sites, each once.
class SiteSet {
public:
    bool insert(int site) {
        if (std::find(sites_.begin(), sites_.begin() + size_, site) != sites_.begin() + size_)
            return false;
        sites_[size_++] = site;
        return true;
    }
    int size() const { return size_; }
    int operator[](int nth) const { return sites_[nth]; }

private:
    std::array<int, 32> sites_;
    int size_ = 0;
};

}  // namespace

bool has_loop(const Playthrough& play, std::vector<int> stuck) {
    std::sort(stuck.begin(), stuck.end());
    std::vector<int> parents(stuck.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root_of = [&](int site) {
        auto root =
            static_cast<int>(std::lower_bound(stuck.begin(), stuck.end(), site) - stuck.begin());
        while (parents[root] != root) root = parents[root];
        return root;
    };

    bool found = false;
    for (const int number : stuck) {
        // A cell joins the first of its numbers to the others. Cells that join the same two are
        // one.
        SiteSet joined;
        joined.insert(number);
        play.for_each({number, play.undecided_around(number)}, [&](int cell) {
            const solver::Sites::Steps& steps = play.places().steps(cell);
            const auto is_earlier = [&](int step) {
                return cell + step < number && play.is_open(cell + step);
            };
            if (std::any_of(steps.begin(), steps.end(), is_earlier)) return;
            for (const int step : steps) {
                if (!play.is_open(cell + step) || !joined.insert(cell + step)) continue;
                const int root = root_of(cell + step);
                found = found || root == root_of(number);
                parents[root] = root_of(number);
            }
        });
        if (found) break;
    }
    return found;
}

bool has_pocket(const Playthrough& play, const std::vector<int>& stuck,
                const std::vector<int>& proven) {
    return std::any_of(stuck.begin(), stuck.end(), [&](int number) {
        SiteSet reached;
        reached.insert(number);
        for (int next = 0; reached.size() <= largest_pocket + 1; ++next) {
            if (next == reached.size()) return true;
            if (std::find(proven.begin(), proven.end(), reached[next]) != proven.end()) break;
            play.for_each({reached[next], play.undecided_around(reached[next])},
                          [&](int site) { reached.insert(site); });
        }
        return false;
    });
}

}  // namespace sweeper::dealer
