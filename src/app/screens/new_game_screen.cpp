#include "app/screens/dialog.hpp"
#include "app/screens/screens.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/labels.hpp"
#include "app/ui/number_field.hpp"
#include "text/describe.hpp"
#include "text/scan.hpp"

namespace sweeper::app {
namespace {

using Problem = RulesProblem::Kind;

class NewGameScreen : public Dialog {
public:
    explicit NewGameScreen(Services& shared)
        : Dialog(shared, 600, "level"),
          choices_(shared.session.board().rules),
          lives_(std::to_string(choices_.lives)),
          damage_(std::to_string(choices_.damage)) {
        set_board(choices_.grid, choices_.mines);
    }

private:
    void set_board(Grid grid, int mines) {
        width_ = std::to_string(grid.width);
        height_ = std::to_string(grid.height);
        mines_ = std::to_string(mines);
    }

    Rules draft() const {
        const auto value = [](const std::string& digits) {
            return text::parse_int(digits).value_or(0);
        };
        Rules rules = choices_;
        rules.grid = {value(width_), value(height_)};
        rules.mines = value(mines_);
        rules.lives = value(lives_);
        rules.damage = value(damage_);
        return rules;
    }

    std::optional<RulesProblem> first_problem(std::initializer_list<Problem> kinds) const {
        for (const RulesProblem& problem : find_problems(draft())) {
            if (std::find(kinds.begin(), kinds.end(), problem.kind) != kinds.end()) return problem;
        }
        return std::nullopt;
    }

    // The explanation, which gives way to what is wrong with the controls above it.
    ui::WidgetPtr remark(std::initializer_list<Problem> kinds, std::string explanation) const {
        const std::optional<RulesProblem> problem = first_problem(kinds);
        if (!problem) return ui::note(std::move(explanation));
        return ui::label(strings(text::describe(*problem)), style::small, &Palette::danger_text);
    }

    ui::WidgetPtr number(const char* key, std::string& digits, int highest, Problem kind) const {
        return ui::column(
            2, {ui::label(strings(key), style::strong),
                ui::number_field(key, digits, highest, first_problem({kind}).has_value())});
    }

    ui::WidgetPtr level_choice() {
        std::vector<std::string> names;
        names.reserve(presets.size() + 1);
        for (const Preset& preset : presets) {
            names.push_back(
                text::level_name({.grid = preset.grid, .mines = preset.mines}, strings));
        }
        names.push_back(strings("level.custom"));
        static constexpr auto custom = static_cast<int>(presets.size());
        return ui::choice("level", names, find_preset(draft()).value_or(custom), [this](int level) {
            if (level == custom) {
                form().focus("new_game.width");
            } else {
                set_board(presets[level].grid, presets[level].mines);
            }
        });
    }

    // Each starts a game at once.
    ui::WidgetPtr ranked_field() {
        ui::Widgets buttons;
        for (const Preset& board : play::ranked_boards) {
            const std::string name(board.name);
            buttons.push_back(
                ui::button({"ranked_" + name, strings("level." + name), "",
                            [this, &board] { services.choose_rules(play::ranked_rules(board)); }}));
        }
        return field(strings("new_game.ranked"), ui::even_row(8, std::move(buttons)),
                     strings("new_game.about_ranked"));
    }

    ui::WidgetPtr board_fields() {
        const Rules rules = draft();
        const int cells =
            std::clamp(rules.grid.width, 1, max_side) * std::clamp(rules.grid.height, 1, max_side);
        const auto percent = (std::int64_t{rules.mines} * 100 + cells / 2) / cells;
        return ui::column(
            4, {ui::even_row(10, {number("new_game.width", width_, max_side, Problem::width),
                                  number("new_game.height", height_, max_side, Problem::height),
                                  number("new_game.mines", mines_, cells - 1, Problem::mines)}),
                remark({Problem::width, Problem::height, Problem::one_cell, Problem::mines},
                       strings("new_game.density", {{"cells", cells}, {"percent", percent}}))});
    }

    ui::WidgetPtr life_fields() {
        return ui::column(
            4, {ui::even_row(10, {number("new_game.lives", lives_, max_lives, Problem::lives),
                                  number("new_game.damage", damage_, max_damage, Problem::damage),
                                  ui::space()}),
                remark({Problem::lives, Problem::damage}, strings("new_game.about_lives"))});
    }

    // No-guess boards need an opening, so whichever of the two is chosen last has its way.
    ui::WidgetPtr mode_field() {
        const auto choose = [this](int mode) {
            choices_.mode = static_cast<Mode>(mode);
            if (choices_.mode == Mode::no_guess) choices_.first_click = FirstClick::opening;
        };
        const auto chosen = static_cast<int>(choices_.mode);
        return field(strings("new_game.mode"),
                     ui::choice("mode", labels("mode", mode_names), chosen, choose),
                     labels("about_mode", mode_names)[chosen]);
    }

    ui::WidgetPtr first_click_field() {
        const auto choose = [this](int rule) {
            choices_.first_click = static_cast<FirstClick>(rule);
            if (first_problem({Problem::needs_opening})) choices_.mode = Mode::classic;
        };
        const auto chosen = static_cast<int>(choices_.first_click);
        return field(
            strings("new_game.first_click"),
            ui::choice("first_click", labels("first_click", first_click_names), chosen, choose),
            choices_.mode == Mode::no_guess
                ? strings("rules.needs_opening")
                : labels("about_first_click", first_click_names)[chosen]);
    }

    ui::WidgetPtr switch_for(const char* key, bool& value) const {
        return ui::toggle(key, strings(key), value, [&value](bool on) { value = on; });
    }

    // With a wrong value, the focus goes to it instead.
    void begin() {
        if (find_problems(draft()).empty()) {
            services.choose_rules(draft());
        } else {
            form().focus(first_problem({Problem::width, Problem::one_cell}) ? "new_game.width"
                         : first_problem({Problem::height})                 ? "new_game.height"
                         : first_problem({Problem::mines})                  ? "new_game.mines"
                         : first_problem({Problem::lives})                  ? "new_game.lives"
                                                                            : "new_game.damage");
        }
    }

    Content content() override {
        return {
            strings("new_game.title"),
            ui::column(
                12,
                {level_choice(), board_fields(), mode_field(), first_click_field(), life_fields(),
                 ui::even_row(40, {switch_for("new_game.question_marks", choices_.question_marks),
                                   switch_for("new_game.win_by_flags", choices_.win_by_flags)}),
                 ranked_field()}),
            {back_button(),
             {"start", strings("new_game.start"), strings("key.enter"), [this] { begin(); },
              true}}};
    }

    Rules choices_;  // apart from the numbers, which stay as they were typed
    std::string width_;
    std::string height_;
    std::string mines_;
    std::string lives_;
    std::string damage_;
};

}  // namespace

void open_new_game(Services& services) {
    services.screens.open(std::make_unique<NewGameScreen>(services));
}

}  // namespace sweeper::app
