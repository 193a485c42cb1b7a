#include "cli/options/game_options.hpp"

#include "cli/options/values.hpp"
#include "formats/boards/any_board.hpp"
#include "platform/system.hpp"
#include "store/files/game_file.hpp"

namespace sweeper::options {
namespace {

void require_playable(const Rules& rules) {
    const std::vector<RulesProblem> problems = find_problems(rules);
    if (!problems.empty()) throw UsageError(describe(problems.front()));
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
                            ? choice(option_of(rule), *typed, rule.choices)
                            : number(option_of(rule), *typed, 1, rule.highest));
    }
}

const Preset& chosen_preset(const Typed& typed) {
    if (!typed) return presets.front();
    std::vector<std::string_view> names;
    names.reserve(presets.size());
    for (const Preset& preset : presets) names.push_back(preset.name);
    return presets[choice("--preset", *typed, names)];
}

void choose_size(const GameOptions& options, Rules& rules) {
    const Preset& preset = chosen_preset(options.preset);
    rules.grid = options.size ? size("--size", *options.size) : preset.grid;
    require_playable({.grid = rules.grid, .mines = 1});
    rules.mines = options.mines ? number("--mines", *options.mines, 1, rules.grid.cells() - 1)
                                : mines_at_density(rules.grid, preset);
}

void choose_board(const GameOptions& options, play::Setup& setup) {
    const char* clash = options.preset                      ? "--preset"
                        : options.size                      ? "--size"
                        : options.mines                     ? "--mines"
                        : options.seed                      ? "--seed"
                        : setup.rules.mode != Mode::classic ? "--mode"
                                                            : nullptr;
    if (clash != nullptr) throw UsageError({"usage.board_clash", {{"option", clash}}});
    play::Setup board = store::GameFile(platform::to_path(*options.board)).board();
    setup.layout = std::move(board.layout);
    setup.start = board.start;
    setup.source = play::Source::chosen_board;
    setup.rules.grid = board.rules.grid;
    setup.rules.mines = board.rules.mines;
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
    add_rules(*this, Rule::Subject::dealing, command);
    command.option("--seed", "N", "option.seed", seed);
}

void GameOptions::add_all_to(Command& command) {
    add_dealing_to(command);
    add_rules(*this, Rule::Subject::play, command);
    command.option("--board", "FILE", "option.board", board);
    command.option("--code", "CODE", "option.code", code);
}

void GameOptions::take_board_file(const std::string& file) {
    if (board) throw UsageError({"usage.board_clash", {{"option", "FILE"}}});
    board = file;
}

play::Setup GameOptions::resolve() const {
    if (code) return coded_board(*this);
    play::Setup setup;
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
