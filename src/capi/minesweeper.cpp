#include "minesweeper.h"

#include <new>

#include "play/round.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it
struct ms_game {
    sweeper::play::Round round;
    sweeper::play::EventResult last_step;
};

namespace {

using namespace sweeper;

static_assert(MS_MODE_STRICT == static_cast<int>(Mode::strict) &&
              MS_FIRST_CLICK_ANY == static_cast<int>(FirstClick::any) &&
              MS_ACTION_CHORD == static_cast<int>(Action::chord) &&
              MS_STATE_LOST == static_cast<int>(State::lost));

// No exception may unwind into a C caller.
template <class Work>
int guarded(Work work) noexcept {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return MS_ERROR_OUT_OF_MEMORY;
    } catch (...) {
        return MS_ERROR_INTERNAL;
    }
}

int error_of(const RulesProblem& problem) {
    if (problem.rule == "mines") return MS_ERROR_MINES;
    if (problem.rule == "lives") return MS_ERROR_LIVES;
    if (problem.rule == "damage") return MS_ERROR_DAMAGE;
    return problem.rule == "first_click" ? MS_ERROR_FIRST_CLICK : MS_ERROR_SIZE;
}

int error_of(Refusal refusal) {
    switch (refusal) {
    case Refusal::none: return MS_OK;
    case Refusal::game_over: return MS_ERROR_GAME_OVER;
    case Refusal::hole:
    case Refusal::off_board: return MS_ERROR_OFF_BOARD;
    case Refusal::already_open: return MS_ERROR_ALREADY_OPEN;
    case Refusal::flagged: return MS_ERROR_FLAGGED;
    case Refusal::not_a_number:
    case Refusal::flags_differ:
    case Refusal::nothing_to_open: break;
    }
    return MS_ERROR_CANNOT_CHORD;
}

int notice_of(dealer::RulingKind kind) {
    switch (kind) {
    case dealer::RulingKind::no_room_for_opening: return MS_NOTICE_NO_ROOM_FOR_OPENING;
    case dealer::RulingKind::spared: return MS_NOTICE_SPARED;
    case dealer::RulingKind::punished: return MS_NOTICE_PUNISHED;
    case dealer::RulingKind::undecided: return MS_NOTICE_UNDECIDED;
    default: return MS_NOTICE_NONE;
    }
}

int restart(ms_game* game, play::Setup (play::Round::*setup)() const) {
    if (game == nullptr) return MS_ERROR_NULL;
    return guarded([&] {
        *game = {play::Round((game->round.*setup)())};
        return MS_OK;
    });
}

}  // namespace

ms_rules ms_default_rules() {
    const Rules rules;
    return {.width = rules.grid.width,
            .height = rules.grid.height,
            .mines = rules.mines,
            .lives = rules.lives,
            .damage = rules.damage,
            .mode = static_cast<int>(rules.mode),
            .first_click = static_cast<int>(rules.first_click)};
}

int ms_create(const ms_rules* rules, uint64_t seed, ms_game** game) {
    if (game != nullptr) *game = nullptr;
    if (rules == nullptr || game == nullptr) return MS_ERROR_NULL;
    if (rules->mode < 0 || rules->mode > MS_MODE_STRICT) return MS_ERROR_MODE;
    if (rules->first_click < 0 || rules->first_click > MS_FIRST_CLICK_ANY)
        return MS_ERROR_FIRST_CLICK;
    return guarded([&]() -> int {
        const Rules chosen{.grid = {rules->width, rules->height},
                           .mines = rules->mines,
                           .lives = rules->lives,
                           .damage = rules->damage,
                           .mode = static_cast<Mode>(rules->mode),
                           .first_click = static_cast<FirstClick>(rules->first_click),
                           .question_marks = rules->question_marks != 0,
                           .win_by_flags = rules->win_by_flags != 0};
        const std::vector<RulesProblem> problems = find_problems(chosen);
        if (!problems.empty()) return error_of(problems.front());
        *game = new ms_game{play::Round(play::Setup{chosen, seed, play::Source::chosen_seed})};
        return MS_OK;
    });
}

void ms_destroy(ms_game* game) {
    delete game;
}

int ms_new_board(ms_game* game) {
    return restart(game, &play::Round::next_setup);
}

int ms_retry(ms_game* game) {
    return restart(game, &play::Round::retry_setup);
}

int ms_push_move(ms_game* game, int action, int32_t x, int32_t y) {
    if (game == nullptr) return MS_ERROR_NULL;
    if (action < 0 || action > MS_ACTION_CHORD) return MS_ERROR_ACTION;
    return guarded([&]() -> int {
        play::EventResult event_result =
            game->round.play({static_cast<Action>(action), {x, y}}, [] { return 0; });
        if (!event_result.result.accepted()) return error_of(event_result.result.refusal);
        if (event_result.ruling_kind == dealer::RulingKind::no_board_found)
            return MS_ERROR_NO_BOARD_FOUND;
        game->last_step = std::move(event_result);
        return MS_OK;
    });
}

int ms_read_board(const ms_game* game, char* cells, size_t capacity) {
    if (game == nullptr || cells == nullptr) return MS_ERROR_NULL;
    const std::vector<Cell>& shown = game->round.board().cells;
    if (capacity < shown.size()) return MS_ERROR_BUFFER_TOO_SMALL;
    std::transform(shown.begin(), shown.end(), cells, symbol_of);
    return MS_OK;
}

int ms_read_changes(const ms_game* game, ms_change* changes, size_t capacity, size_t* count) {
    if (game == nullptr || count == nullptr) return MS_ERROR_NULL;
    const std::vector<int>& changed = game->last_step.result.changed;
    *count = changed.size();
    if (changes == nullptr) return MS_OK;
    if (capacity < changed.size()) return MS_ERROR_BUFFER_TOO_SMALL;
    const Board& board = game->round.board();
    std::transform(changed.begin(), changed.end(), changes, [&](int index) {
        const Point at = board.grid().point(index);
        return ms_change{at.x, at.y, symbol_of(board.cells[index])};
    });
    return MS_OK;
}

int ms_read_status(const ms_game* game, ms_status* status) {
    if (game == nullptr || status == nullptr) return MS_ERROR_NULL;
    const Board& board = game->round.board();
    const Point missed = game->last_step.missed_safe.value_or(Point{-1, -1});
    *status = {.state = static_cast<int>(board.state),
               .lives = board.lives,
               .mines_left = board.mines_left(),
               .notice = notice_of(game->last_step.ruling_kind),
               .missed_x = missed.x,
               .missed_y = missed.y};
    return MS_OK;
}

const char* ms_error_message(int error) {
    switch (error) {
    case MS_OK: return "no error";
    case MS_ERROR_NULL: return "a required pointer is null";
    case MS_ERROR_OUT_OF_MEMORY: return "out of memory";
    case MS_ERROR_INTERNAL: return "an internal error of the library";
    case MS_ERROR_BUFFER_TOO_SMALL: return "the buffer is too small";
    case MS_ERROR_SIZE: return "width and height must be from 1 to 2000, with at least 2 cells";
    case MS_ERROR_MINES: return "mines must be from 1 to width * height - 1";
    case MS_ERROR_LIVES: return "lives must be from 1 to 99";
    case MS_ERROR_DAMAGE: return "damage must be from 1 to 99";
    case MS_ERROR_MODE: return "the mode must be classic, no-guess, fair or strict (0 to 3)";
    case MS_ERROR_FIRST_CLICK:
        return "the first click must be opening, safe or any (0 to 2), and opening for no-guess";
    case MS_ERROR_ACTION: return "the action must be open, flag or chord (0 to 2)";
    case MS_ERROR_OFF_BOARD:
        return "the cell is off the board: x must be from 0 to width - 1 and y from 0 to height - "
               "1";
    case MS_ERROR_GAME_OVER: return "the game is over";
    case MS_ERROR_ALREADY_OPEN: return "the cell is already open";
    case MS_ERROR_FLAGGED: return "the cell has a flag";
    case MS_ERROR_CANNOT_CHORD:
        return "a chord needs a number with that many flags, and a covered cell, around it";
    case MS_ERROR_NO_BOARD_FOUND: return "no board was found that needs no guess from this cell";
    default: return "unknown error code";
    }
}
