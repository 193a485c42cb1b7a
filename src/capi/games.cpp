#include "capi/boundary.hpp"
#include "play/round.hpp"
#include "solver/bot/best_move.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it
struct ms_game {
    sweeper::play::Round round;
    sweeper::play::EventResult last_step;
};

namespace {

using namespace sweeper;
using namespace sweeper::capi;

static_assert(MS_MODE_STRICT == static_cast<int>(Mode::strict) &&
              MS_FIRST_CLICK_ANY == static_cast<int>(FirstClick::any) &&
              MS_ACTION_CHORD == static_cast<int>(Action::chord) &&
              MS_STATE_LOST == static_cast<int>(State::lost));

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
    if (rules == nullptr) return ms_create_with_setup(nullptr, seed, game);
    const ms_setup setup{.size = sizeof(ms_setup), .rules = *rules};
    return ms_create_with_setup(&setup, seed, game);
}

int ms_create_with_setup(const ms_setup* setup, uint64_t seed, ms_game** game) {
    if (game == nullptr) return MS_ERROR_NULL;
    *game = nullptr;
    return guarded([&] {
        *game =
            new ms_game{play::Round(play::Setup{rules_of(setup), seed, play::Source::chosen_seed})};
        return MS_OK;
    });
}

int ms_create_on_layout(const ms_layout* layout, const ms_rules* rules, ms_game** game) {
    if (game == nullptr) return MS_ERROR_NULL;
    *game = nullptr;
    return guarded([&] {
        Layout mines = layout_of(layout);
        Rules chosen = rules_for(mines);
        if (rules != nullptr) take_play_rules(*rules, chosen);
        require_playable(chosen);
        *game = new ms_game{play::Round(
            {.rules = chosen, .source = play::Source::chosen_board, .layout = std::move(mines)})};
        return MS_OK;
    });
}

int ms_deal(const ms_setup* setup, uint64_t seed, int32_t x, int32_t y, char* cells,
            size_t capacity) {
    return guarded([&] {
        const Game game(rules_of(setup));
        require_room(cells, capacity, game.board().grid());
        require(game.board().has_cell({x, y}), MS_ERROR_OFF_BOARD);
        Progress unwatched;
        const dealer::Ruling ruling = dealer::rule(game, {Action::open, {x, y}}, seed, unwatched);
        if (!ruling.layout) return MS_ERROR_NO_BOARD_FOUND;
        write_layout(*ruling.layout, cells);
        return MS_OK;
    });
}

uint64_t ms_next_seed(uint64_t seed) {
    return next_seed(seed);
}

int ms_strongest_start(const ms_setup* setup, int32_t* x, int32_t* y) {
    if (x == nullptr || y == nullptr) return MS_ERROR_NULL;
    return guarded([&] {
        const Point start = solver::strongest_start(Board(rules_of(setup)));
        *x = start.x;
        *y = start.y;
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
