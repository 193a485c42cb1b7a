#include "play/assist.hpp"

namespace sweeper::play {

std::vector<Event> flag_neighbours(const Round& round, Point number) {
    const Board& board = round.board();
    const Millis time = round.last_event_time();
    std::vector<Event> events{{time, EventKind::assist}};
    int possible_mines = 0;
    board.grid().for_each_neighbour(number, [&](int index) {
        const Cell cell = board.cells[index];
        if (is_unopened(cell) || cell == Cell::exploded) ++possible_mines;
        if (!can_open(cell)) return;
        const Event mark{
            time, EventKind::mark,
            centre_of(board.grid().point(index), board.grid(), round.setup().cell_size)};
        if (cell == Cell::question) events.push_back(mark);  // it has to be cleared first
        events.push_back(mark);
    });
    if (possible_mines != number_of(board.at(number))) return {};
    return events;
}

}  // namespace sweeper::play
