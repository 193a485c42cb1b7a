#include "solver/guess/book.hpp"

#include <algorithm>

#include "solver/deduce/symmetry.hpp"

namespace sweeper::solver {

std::optional<Book::Key> Book::key_of(const Knowledge& knowledge) {
    const int open = board.grid.cells() - knowledge.unknown_cells();
    if (knowledge.grid() != board.grid || knowledge.mines() != board.mines ||
        open > most_open_cells)
        return std::nullopt;
    std::vector<int> numbers;
    knowledge.for_each_cell([&](int /*index*/, int site) {
        if (knowledge[site].fact == Fact::number) numbers.push_back(site);
    });
    // The rest are holes, silent cells or exploded mines.
    if (std::ssize(numbers) != open) return std::nullopt;

    std::optional<Key> least;
    for (int symmetry = 0; symmetry < symmetries_of(board.grid); ++symmetry) {
        Opening opening;
        for (const int site : numbers) {
            opening.push_back(10 * mirrored(board.grid, knowledge.index_of(site), symmetry) +
                              knowledge[site].need);
        }
        std::ranges::sort(opening);
        if (!least || opening < least->opening) least = Key{std::move(opening), symmetry};
    }
    return least;
}

Book::Book(std::span<const int> lines) {
    for (; !lines.empty(); lines = lines.subspan(lines.front() + 2)) {
        const std::span<const int> cells = lines.subspan(1, lines.front());
        guesses.emplace(Opening(cells.begin(), cells.end()), lines[cells.size() + 1]);
    }
}

std::optional<int> Book::site_for(const Knowledge& knowledge) const {
    const std::optional<Key> key = key_of(knowledge);
    if (!key) return std::nullopt;
    const auto found = guesses.find(key->opening);
    if (found == guesses.end()) return std::nullopt;
    return knowledge.site_of(mirrored(board.grid, found->second, key->symmetry));
}

const Book& stored_book() {
    static const Book book(std::vector<int>{
#include "solver/guess/book_lines.inc"
    });
    return book;
}

}  // namespace sweeper::solver
