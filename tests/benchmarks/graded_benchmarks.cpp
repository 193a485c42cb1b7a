#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <map>

#include "coach/proof/facts.hpp"
#include "coach/review/hard_spots.hpp"
#include "dealer/ruling.hpp"
#include "play/measures/board_measures.hpp"

namespace sweeper {
namespace {

// The arguments are a place in `presets` and a grade.
Rules graded_rules(benchmark::State& state) {
    const Preset& preset = presets[state.range(0)];
    const auto grade = static_cast<Difficulty>(state.range(1));
    state.SetLabel(std::string(name_of(preset.grid.kind))
                       .append(" ")
                       .append(preset.name)
                       .append(" ")
                       .append(name_of(grade)));
    return {
        .grid = preset.grid, .mines = preset.mines, .mode = Mode::no_guess, .difficulty = grade};
}

struct Deal {
    Point first;
    std::optional<Layout> layout;
};

// Each seed has its own first click, anywhere on the board.
Deal deal(const Rules& rules, Seed seed) {
    const Point first = rules.grid.point(Random(~seed).below(rules.grid.cells()));
    Progress unwatched;
    return {first, dealer::rule(Game(rules), {Action::open, first}, seed, unwatched).layout};
}

void graded(benchmark::State& state) {
    const Rules rules = graded_rules(state);
    std::vector<double> millis;
    int failures = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const std::clock_t start = std::clock();
        const Deal dealt = deal(rules, millis.size() + 1);
        millis.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        Progress unwatched;
        if (!dealt.layout ||
            coach::study_board(*dealt.layout, dealt.first, unwatched).grade != rules.difficulty)
            ++failures;
    }
    std::sort(millis.begin(), millis.end());
    state.counters["median_ms"] = millis[millis.size() / 2];
    state.counters["p99_ms"] = millis[millis.size() * 99 / 100];
    state.counters["failures"] = failures;
}

void every_promised_grade(benchmark::internal::Benchmark* benchmark) {
    for (int preset = 0; preset < std::ssize(presets); ++preset) {
        const Difficulty hardest =
            presets[preset].name == "beginner" ? Difficulty::hard : Difficulty::evil;
        for (int grade = 1; grade <= static_cast<int>(hardest); ++grade)
            benchmark->Args({preset, grade});
    }
}
BENCHMARK(graded)->Apply(every_promised_grade)->Iterations(1000)->Unit(benchmark::kMillisecond);

// The most mines that hang together, neighbour to neighbour.
int largest_wall(const Layout& layout) {
    const Grid grid = layout.grid();
    std::vector<bool> seen(grid.cells());
    std::size_t largest = 0;
    for (int start = 0; start < grid.cells(); ++start) {
        std::vector<int> wall;
        const auto add = [&](int index) {
            if (layout.is_mine(index) && !seen[index]) wall.push_back(index);
            seen[index] = true;
        };
        add(start);
        for (std::size_t next = 0; next < wall.size();)
            grid.for_each_neighbour(grid.point(wall[next++]), add);
        largest = std::max(largest, wall.size());
    }
    return static_cast<int>(largest);
}

// The mines that each number of the proof lacks, and the cells that it has for them.
std::vector<std::pair<int, int>> trick_of(const coach::HardSpot& spot) {
    coach::Cells mines;
    for (int cell = 0; cell < spot.position.grid.cells(); ++cell) {
        if (spot.position.cells[cell] == Cell::flag) mines.push_back(cell);
    }
    const coach::Facts facts(spot.position, mines);
    std::vector<std::pair<int, int>> trick;
    for (const int number : numbers_lit(explain_spot(spot).value().steps))
        trick.emplace_back(facts.need(number),
                           facts.count_around(number, coach::Facts::Value::unknown));
    std::sort(trick.begin(), trick.end());
    return trick;
}

// What a player might notice of a run of boards.
class Looks {
public:
    void add(const Rules& rules, const Deal& dealt, const coach::BoardLogic& logic) {
        const Layout& layout = dealt.layout.value();
        ++boards_;
        sums_["wall"] += largest_wall(layout);
        sums_["3bv"] += play::measure_board(layout, Board(rules)).bbbv;
        for (int index = 0; index < rules.grid.cells(); ++index) {
            if (layout.is_mine(index))
                sums_["mines_by_a_mine"] += 1.0 * layout.mines_around(index) / rules.mines;
        }
        for (const coach::HardSpot& spot : logic.spots) {
            if (logic.grade < Difficulty::hard) break;
            ++sums_["quarter_" + std::to_string(1 + spot.percent_open / 25)];
            if (spot.kind == coach::HardSpot::Kind::chain) ++tricks_[trick_of(spot)];
        }
    }

    void report(benchmark::State& state) const {
        for (const auto& [name, sum] : sums_) state.counters[name] = sum / boards_;
        double chains = 0;
        double commonest = 0;
        for (const auto& [trick, count] : tricks_) {
            chains += count;
            commonest = std::max<double>(commonest, count);
        }
        if (chains == 0) return;
        state.counters["chains"] = chains;
        state.counters["tricks"] = static_cast<double>(tricks_.size());
        state.counters["commonest_trick"] = commonest / chains;
    }

private:
    int boards_ = 0;
    std::map<std::string, double> sums_;
    std::map<std::vector<std::pair<int, int>>, int> tricks_;
};

enum class Source : std::uint8_t { dealer, random, random_that_is_hard };

void looks(benchmark::State& state, Source source) {
    Rules rules = graded_rules(state);
    if (source != Source::dealer) rules = {.grid = rules.grid, .mines = rules.mines};
    Looks seen;
    Seed seed = 0;
    for ([[maybe_unused]] auto iteration : state) {
        Deal dealt;
        coach::BoardLogic logic;
        do {
            dealt = deal(rules, ++seed);
            Progress unwatched;
            if (source != Source::random)
                logic = coach::study_board(dealt.layout.value(), dealt.first, unwatched);
        } while (source == Source::random_that_is_hard && logic.grade < Difficulty::hard);
        seen.add(rules, dealt, logic);
    }
    seen.report(state);
}
BENCHMARK_CAPTURE(looks, dealt, Source::dealer)
    ->ArgsProduct({{1, 2, 3, 6, 9}, {3, 4}})
    ->Iterations(300);
BENCHMARK_CAPTURE(looks, random, Source::random)
    ->ArgsProduct({{1, 2, 3, 6, 9}, {0}})
    ->Iterations(5000);
BENCHMARK_CAPTURE(looks, random_that_is_hard, Source::random_that_is_hard)
    ->ArgsProduct({{1, 2, 3, 6, 9}, {0}})
    ->Iterations(300);

}  // namespace
}  // namespace sweeper
