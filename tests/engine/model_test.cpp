#include <gtest/gtest.h>

#include <cctype>

#include "engine/game.hpp"
#include "engine/scatter.hpp"
#include "support/any_grid.hpp"
#include "support/drawn_boards.hpp"
#include "support/property.hpp"

namespace sweeper::test {
namespace {

// The rules written the plainest way, on strings, recursing and recounting everything.
struct NaiveGame {
    Rules rules;
    Rows mines;
    Rows shown = covered(mines);
    State state = State::ready;

    static Rows covered(Rows rows) {
        for (std::string& row : rows)
            std::replace_if(
                row.begin(), row.end(), [](char cell) { return cell != '#'; }, 'H');
        return rows;
    }

    static char at(const Rows& rows, int x, int y) {
        const bool inside = y >= 0 && y < std::ssize(rows) && x >= 0 && x < std::ssize(rows[y]);
        return inside ? rows[y][x] : ' ';
    }

    int around(const Rows& rows, int x, int y, std::string_view symbols) const {
        int count = 0;
        for (const int index : neighbours_by_distance(rules.grid, rules.grid.index({x, y}))) {
            const Point next = rules.grid.point(index);
            count += symbols.find(rows[next.y][next.x]) != std::string::npos;
        }
        return count;
    }

    int total(char symbol) const {
        int count = 0;
        for (const std::string& row : shown) count += std::count(row.begin(), row.end(), symbol);
        return count;
    }

    int lives() const { return std::max(0, rules.lives - rules.damage * total('X')); }
    int mines_left() const { return rules.mines - total('F') - total('W') - total('X'); }

    void open_around(int x, int y) {
        for (const int index : neighbours_by_distance(rules.grid, rules.grid.index({x, y})))
            open(rules.grid.point(index).x, rules.grid.point(index).y);
    }

    void open(int x, int y) {
        if (at(shown, x, y) != 'H' && at(shown, x, y) != '?') return;
        state = State::playing;
        shown[y][x] = mines[y][x] == '*' ? 'X' : static_cast<char>('0' + around(mines, x, y, "*"));
        if (mines[y][x] == 'B') shown[y][x] = 'B';
        if (shown[y][x] == '0') open_around(x, y);
    }

    void apply(Move move) {
        const auto [x, y] = move.at;
        const char cell = at(shown, x, y);
        if (state == State::won || state == State::lost) return;
        if (move.action == Action::open) open(x, y);
        if (move.action == Action::chord && cell != ' ' && cell == '0' + around(shown, x, y, "FX"))
            open_around(x, y);
        if (move.action == Action::mark) {
            if (cell == 'H') shown[y][x] = 'F';
            if (cell == 'F') shown[y][x] = rules.question_marks ? '?' : 'H';
            if (cell == '?') shown[y][x] = 'H';
        }
        judge();
    }

    void judge() {
        bool cleared = true;
        bool marked = rules.win_by_flags;
        for (int i = 0; i < rules.grid.cells(); ++i) {
            const auto [x, y] = rules.grid.point(i);
            cleared &=
                mines[y][x] == '*' || mines[y][x] == shown[y][x] || std::isdigit(shown[y][x]) != 0;
            marked &= (mines[y][x] == '*') == (shown[y][x] == 'F' || shown[y][x] == 'X');
        }
        if (lives() > 0 && !cleared && !marked) return;
        state = lives() > 0 ? State::won : State::lost;
        for (int i = 0; i < rules.grid.cells(); ++i) {
            const auto [x, y] = rules.grid.point(i);
            char& cell = shown[y][x];
            if (mines[y][x] != '*' && cell == 'F') cell = 'W';
            if (mines[y][x] == '*' && (cell == 'H' || cell == '?')) cell = lives() > 0 ? 'F' : '*';
        }
    }
};

Rules random_rules(Random& random) {
    const Grid grid{2 + random.below(9), 1 + random.below(8)};
    const int most = random.below(4) == 0 ? grid.cells() - 1 : 1 + grid.cells() / 6;
    return {.grid = grid,
            .mines = 1 + random.below(most),
            .lives = 1 + random.below(6),
            .damage = 1 + random.below(2),
            .first_click = FirstClick::any,
            .question_marks = random.below(2) == 0,
            .win_by_flags = random.below(2) == 0};
}

void compare_one_game(const Rules& rules, const Layout& layout, Random& random) {
    Game game(rules);
    game.lay(layout);
    NaiveGame model{rules, rows_of(layout)};

    for (int turn = 0; turn < 80; ++turn) {
        const Move move{static_cast<Action>(random.below(3)),
                        {random.below(rules.grid.width + 2) - 1, random.below(rules.grid.height)}};
        const std::vector<Cell> before = game.board().cells;
        MoveResult result = game.apply(move);
        model.apply(move);

        ASSERT_EQ(rows_of(game.board()), model.shown);
        ASSERT_EQ(name_of(game.board().state), name_of(model.state));
        ASSERT_EQ(game.board().lives, model.lives());
        ASSERT_EQ(game.board().mines_left(), model.mines_left());

        std::vector<int> differing;
        for (int i = 0; i < rules.grid.cells(); ++i) {
            if (before[i] != game.board().cells[i]) differing.push_back(i);
        }
        std::sort(result.changed.begin(), result.changed.end());
        ASSERT_EQ(result.changed, differing);
        ASSERT_EQ(result.accepted(), !differing.empty());
    }
}

PROPERTY(GameProperty, PlaysLikeTheNaiveModel) {
    Random random(seed);
    for (int game = 0; game < 10; ++game) {
        const Rules rules = random_rules(random);
        compare_one_game(rules, scatter(rules, {}, random), random);
    }
}

PROPERTY(GameProperty, PlaysLikeTheNaiveModelOnAnyGrid) {
    Random random(seed);
    for (int game = 0; game < 6; ++game) {
        const Layout layout = layout_on_any_grid(random, {8, 7}, 5 + random.below(20));
        compare_one_game(fitted(random_rules(random), layout), layout, random);
    }
}

}  // namespace
}  // namespace sweeper::test
