#include "cli/options/game_options.hpp"

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "cli/options/values.hpp"
#include "formats/boards/any_board.hpp"
#include "formats/journey/journey.hpp"
#include "platform/system.hpp"
#include "session/progress/journey_map.hpp"
#include "store/files/game_file.hpp"

namespace sweeper::options {
namespace {

void require_playable(const Rules& rules) {
    const std::vector<RulesProblem> problems = find_problems(rules);
    if (problems.empty()) return;
    const bool lacks_mode = problems.front().kind == RulesProblem::Kind::needs_no_guess;
    throw UsageError(lacks_mode ? Message{"usage.needs_no_guess"} : describe(problems.front()));
}

std::string option_of(const Rule& rule) {
    std::string option = std::string("--").append(rule.name);
    std::replace(option.begin(), option.end(), '_', '-');
    return option;
}

void add_rules(GameOptions& options, Rule::Subject subject, Command& command) {
    for (std::size_t i = 0; i < rule_table.size(); ++i) {
        const Rule& rule = rule_table[i];
        if (rule.subject != subject) continue;
        const std::string help = std::string("option.").append(rule.name);
        if (rule.kind == Rule::Kind::toggle) {
            command.flag(option_of(rule), help, options.rules[i].on);
        } else {
            command.option(option_of(rule), std::string(rule.placeholder), help,
                           options.rules[i].value);
        }
    }
}

void choose_rules(const GameOptions& options, Rule::Subject subject, Rules& rules) {
    for (std::size_t i = 0; i < rule_table.size(); ++i) {
        const Rule& rule = rule_table[i];
        const auto& [typed, on] = options.rules[i];
        if (rule.subject != subject) continue;
        if (on) rule.set(rules, 1);
        if (!typed) continue;
        rule.set(rules, rule.kind == Rule::Kind::choice
                            ? choice(option_of(rule), *typed, offered_choices(rule))
                            : number(option_of(rule), *typed, rule.lowest, rule.highest));
    }
}

const Preset& chosen_preset(const Typed& typed, GridKind kind) {
    const std::span<const Preset> levels = presets_of(kind);
    if (!typed) return levels.front();
    std::vector<std::string_view> names;
    names.reserve(levels.size());
    for (const Preset& preset : levels) names.push_back(preset.name);
    return levels[choice("--preset", *typed, names)];
}

void choose_size(const GameOptions& options, Rules& rules) {
    const Preset& preset = chosen_preset(options.preset, rules.grid.kind);
    rules.grid = options.size ? size("--size", *options.size) : preset.grid;
    rules.grid.kind = preset.grid.kind;
    require_playable({.grid = rules.grid, .mines = 1, .shape = rules.shape});
    const int most_mines = highest_in(rules, rule_named("mines"));
    rules.mines = options.mines ? number("--mines", *options.mines, 1, most_mines)
                                : mines_at_density(rules, preset);
}

const Typed& typed_grid(const GameOptions& options) {
    return options.rules[&rule_named("grid") - rule_table.data()].value;
}

void choose_board(const GameOptions& options, play::Setup& setup) {
    const char* clash = options.preset                      ? "--preset"
                        : options.size                      ? "--size"
                        : options.mines                     ? "--mines"
                        : options.seed                      ? "--seed"
                        : setup.rules.shape != Shape::full  ? "--shape"
                        : setup.rules.silent > 0            ? "--silent"
                        : setup.rules.mode != Mode::classic ? "--mode"
                                                            : nullptr;
    if (clash != nullptr) throw UsageError({"usage.board_clash", {{"option", clash}}});
    const store::GameFile file(platform::to_path(*options.board));
    play::Setup board = typed_grid(options) ? file.board(setup.rules.grid.kind) : file.board();
    setup.layout = std::move(board.layout);
    setup.start = board.start;
    setup.source = play::Source::chosen_board;
    setup.rules.grid = board.rules.grid;
    setup.rules.mines = board.rules.mines;
    setup.rules.shape = board.rules.shape;
    setup.rules.silent = board.rules.silent;
}

play::Setup chosen_puzzle(const GameOptions& options) {
    if (options != GameOptions{.puzzle = options.puzzle}) throw UsageError({"usage.puzzle_clash"});

    const std::string typed = options.puzzle.value_or("");
    const coach::Puzzle* puzzle = formats::find_puzzle(text::lowercase(text::trim(typed)));
    if (puzzle == nullptr)
        throw UsageError({"usage.no_such_puzzle", {{"typed", text::excerpt(typed)}}});
    return session::setup_of(*puzzle);
}

play::Setup coded_board(const GameOptions& options) {
    if (options != GameOptions{.code = options.code}) throw UsageError({"usage.code_clash"});
    try {
        Progress unwatched;
        return formats::read_pasted_board(*options.code, unwatched);
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
}

}  // namespace

void GameOptions::add_dealing_to(Command& command) {
    command.option("--preset", "NAME", "option.preset", preset);
    command.option("--size", "WxH", "option.size", size);
    command.option("--mines", "N", "option.mines", mines);
    add_rules(*this, Rule::Subject::ground, command);
    add_rules(*this, Rule::Subject::dealing, command);
    command.option("--seed", "N", "option.seed", seed);
}

void GameOptions::add_all_to(Command& command) {
    add_dealing_to(command);
    add_rules(*this, Rule::Subject::play, command);
    command.option("--board", "FILE", "option.board", board);
    command.option("--code", "CODE", "option.code", code);
    command.option("--puzzle", "ID", "option.puzzle", puzzle);
}

void GameOptions::take_board_file(const std::string& file) {
    if (board) throw UsageError({"usage.board_clash", {{"option", "FILE"}}});
    board = file;
}

GridKind GameOptions::grid() const {
    return grid_kind(typed_grid(*this));
}

play::Setup GameOptions::resolve() const {
    if (puzzle) return chosen_puzzle(*this);
    if (code) return coded_board(*this);
    play::Setup setup;
    choose_rules(*this, Rule::Subject::ground, setup.rules);
    choose_rules(*this, Rule::Subject::dealing, setup.rules);
    choose_rules(*this, Rule::Subject::play, setup.rules);

    setup.seed = seed ? options::seed("--seed", *seed) : platform::random_bits();
    if (seed) setup.source = play::Source::chosen_seed;
    if (board) {
        choose_board(*this, setup);
    } else {
        choose_size(*this, setup.rules);
    }
    require_playable(setup.rules);
    return setup;
}

}  // namespace sweeper::options
