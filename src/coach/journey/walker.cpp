#include "coach/journey/walker.hpp"

#include <algorithm>

#include "coach/journey/price.hpp"

namespace sweeper::coach::composer {
namespace {

int longest_proof_in(Chapter chapter) {
    return chapter == Chapter::first_steps ? 1 : chapter == Chapter::master ? 5 : 2;
}

// Where the edges wrap, a count could stand in for the idea.
bool allows_counting(Chapter chapter) {
    return chapter >= Chapter::counting && chapter != Chapter::no_edges;
}

}  // namespace

Walker::Walker(const Layout& outline, Chapter chapter, int dearest)
    : chapter_(chapter),
      dearest_(dearest),
      field_(outline),
      search_(field_),
      marks_(outline.grid().cells()) {}

const Path& Walker::walk(const Layout& layout, std::span<const int> given) {
    field_.reset(layout);
    changes_seen_ = {};
    for (const int cell : given) field_.settle(cell);
    path_.turns.clear();
    path_.given = static_cast<int>(field_.settled().size());
    while (field_.safe_left() > 0 && take_turn()) {
    }
    path_.solved = field_.safe_left() == 0;
    path_.unseen_mines = 0;
    for (int cell = 0; path_.solved && cell < field_.cells(); ++cell)
        path_.unseen_mines += layout.is_mine(cell) && field_[cell].numbers == 0 ? 1 : 0;
    work_ += field_.cells() / 4 + 3 * std::ssize(field_.settled());
    return path_;
}

bool Walker::take_turn() {
    Turn turn;
    bool found = false;
    for (int size = 1; !found && size <= longest_proof_in(chapter_); ++size)
        found = lowest_cost(size) <= dearest_ && find_balances(size, turn);
    if (found ? turn.dearest > dearest_ : !find_count(turn)) return false;
    turn.live_numbers = field_.live_numbers();
    make_moves(turn);
    path_.turns.push_back(turn);
    return true;
}

bool Walker::find_balances(int size, Turn& turn) {
    ++searches_;
    found_.clear();
    for (const int number : field_.changes().subspan(changes_seen_[size])) {
        if (field_[number].unknown == 0 || marks_[number] == searches_) continue;
        marks_[number] = searches_;
        search_.find(number, size, found_);
    }
    changes_seen_[size] = field_.changes().size();

    moves_.clear();
    turn = {.numbers = size, .needs_idea = true, .cost = any_cost};
    for (const Balance& proof : found_) {
        decided_.clear();
        search_.list_decided(proof, decided_);
        if (decided_.empty()) continue;
        const Price price = price_of(proof, decided_, field_);
        if (price.cost < turn.cost) turn.form = price.form;
        turn.cost = std::min(turn.cost, price.cost);
        turn.dearest = std::max(turn.dearest, price.cost);
        turn.needs_idea = turn.needs_idea && shows_idea(proof);
        const std::size_t before = moves_.size();
        for (const int cell : decided_) {
            if (marks_[cell] != searches_) moves_.push_back(cell);
            marks_[cell] = searches_;
        }
        turn.choices += moves_.size() > before ? 1 : 0;
    }
    work_ += 1 + 2 * std::ssize(found_);
    return !moves_.empty();
}

bool Walker::find_count(Turn& turn) {
    if (!allows_counting(chapter_)) return false;
    work_ += field_.cells() / 8;
    std::optional<HeadCount> count = find_head_count(field_, work_);
    // The coach would explain even a long chain sooner than a count.
    if (!count || find_balances(most_terms, turn)) return false;
    const Price price = price_of(*count);
    turn = {.numbers = count->numbers,
            .by_total = true,
            .needs_idea = chapter_ == Chapter::counting,
            .choices = 1,
            .cost = price.cost,
            .dearest = (price.cost + 1) / 2,
            .form = price.form};
    moves_ = std::move(count->decided);
    return turn.dearest <= dearest_;
}

bool Walker::shows_idea(const Balance& proof) {
    if (proof.size == 1) return chapter_ == Chapter::first_steps && proof.slots[0].sign > 0;
    const std::span terms = proof.terms();
    const auto crosses_seam = [&](Balance::Term term) {
        return (field_[term.number].unknown & field_[term.number].seam) != 0;
    };
    switch (chapter_) {
    case Chapter::first_steps:
    case Chapter::counting: return false;
    case Chapter::two_numbers: return true;
    case Chapter::shapes: return search_.leans_on_a_hole(proof);
    case Chapter::honeycomb: return field_.layout().grid().kind == GridKind::hex;
    case Chapter::silent_cells: return makes_up_for_silence();
    case Chapter::no_edges: return std::any_of(terms.begin(), terms.end(), crosses_seam);
    case Chapter::master: return proof.size > 2;
    }
    return false;
}

// Whether a silent cell's number would have decided one of the proof's cells by itself.
bool Walker::makes_up_for_silence() const {
    bool makes_up = false;
    for (const int cell : field_.settled()) {
        if (!field_.layout().is_muted(cell) || !field_[cell].decides_alone()) continue;
        field_.for_each_neighbour(cell, field_[cell].unknown, [&](int next) {
            makes_up = makes_up || std::count(decided_.begin(), decided_.end(), next) > 0;
        });
    }
    return makes_up;
}

void Walker::make_moves(Turn& turn) {
    const int before = static_cast<int>(field_.settled().size());
    for (const int cell : moves_) {
        if (field_[cell].settled) continue;
        ++(field_.layout().is_mine(cell) ? turn.mines : turn.safe);
        field_.settle(cell);
    }
    turn.flooded = static_cast<int>(field_.settled().size()) - before - turn.mines - turn.safe;
}

Path path_of(const Puzzle& puzzle) {
    return Walker(puzzle.layout, puzzle.chapter).walk(puzzle.layout, puzzle.given);
}

}  // namespace sweeper::coach::composer
