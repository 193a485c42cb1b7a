#include "options/game_options.hpp"

#include "formats/board_code.hpp"
#include "formats/board_file.hpp"
#include "options/values.hpp"
#include "platform/system.hpp"
#include "text/describe.hpp"

namespace sweeper::options {
namespace {

void require_playable(const Rules& rules) {
    const std::vector<RulesProblem> problems = find_problems(rules);
    if (!problems.empty()) throw UsageError(text::describe(problems.front()));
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
    setup.layout = formats::load_board(platform::to_path(*options.board));
    setup.source = play::Source::chosen_board;
    setup.rules.grid = setup.layout->grid();
    setup.rules.mines = setup.layout->mines();
}

play::Setup coded_board(const GameOptions& options) {
    if (options != GameOptions{.code = options.code}) throw UsageError({"usage.code_clash"});
    try {
        Progress unwatched;
        return formats::read_board_code(*options.code, unwatched);
    } catch (const text::Error& error) {
        throw UsageError(error.message());
    }
}

}  // namespace

void GameOptions::add_dealing_to(Command& command) {
    command.option("--preset", "NAME", "option.preset", preset);
    command.option("--size", "WxH", "option.size", size);
    command.option("--mines", "N", "option.mines", mines);
    command.option("--mode", "MODE", "option.mode", mode);
    command.option("--first-click", "RULE", "option.first_click", first_click);
    command.option("--seed", "N", "option.seed", seed);
}

void GameOptions::add_all_to(Command& command) {
    add_dealing_to(command);
    command.option("--lives", "N", "option.lives", lives);
    command.option("--damage", "N", "option.damage", damage);
    command.flag("--question-marks", "option.question_marks", question_marks);
    command.flag("--win-by-flags", "option.win_by_flags", win_by_flags);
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
    Rules& rules = setup.rules;
    if (mode) rules.mode = static_cast<Mode>(choice("--mode", *mode, mode_names));
    if (first_click) {
        rules.first_click =
            static_cast<FirstClick>(choice("--first-click", *first_click, first_click_names));
    }
    if (lives) rules.lives = number("--lives", *lives, 1, max_lives);
    if (damage) rules.damage = number("--damage", *damage, 1, max_damage);
    rules.question_marks = question_marks;
    rules.win_by_flags = win_by_flags;

    setup.seed = seed ? options::seed("--seed", *seed) : platform::fresh_seed();
    if (seed) setup.source = play::Source::chosen_seed;
    if (board) {
        choose_board(*this, setup);
    } else {
        choose_size(*this, rules);
    }
    require_playable(rules);
    return setup;
}

}  // namespace sweeper::options
