#include "app/screens/home/home_screens.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/labels.hpp"
#include "app/ui/number_field.hpp"
#include "base/text/scan.hpp"
#include "session/describe.hpp"
#include "session/rule_changes.hpp"

namespace sweeper::app {
namespace {

std::string key_of(const Rule& rule) {
    return std::string("new_game.").append(rule.name);
}

class NewGameScreen : public Dialog {
public:
    NewGameScreen(Host where, LiveSettings& settings, const Rules& rules)
        : Dialog(where, 600, "level"), settings_(settings), choices_(rules) {
        for (const Rule& rule : rule_table) {
            if (rule.kind == Rule::Kind::number) typed_[rule.name] = std::to_string(rule.in(rules));
        }
    }

private:
    void set_board(Grid grid, int mines) {
        typed_["width"] = std::to_string(grid.width);
        typed_["height"] = std::to_string(grid.height);
        typed_["mines"] = std::to_string(mines);
    }

    Rules draft() const {
        Rules rules = choices_;
        for (const Rule& rule : rule_table) {
            if (rule.kind != Rule::Kind::number) continue;
            rule.set(rules, text::parse_int(typed_.at(rule.name)).value_or(0));
        }
        return rules;
    }

    // The numbers of one subject, three abreast. Their explanation gives way to what is wrong.
    ui::WidgetPtr number_fields(Rule::Subject subject, std::string explanation) {
        const Rules rules = draft();
        const std::vector<RulesProblem> problems = find_problems(rules);
        ui::Widgets fields;
        ui::WidgetPtr complaint;
        for (const Rule& rule : rule_table) {
            if (rule.kind != Rule::Kind::number || rule.subject != subject) continue;
            const auto problem =
                std::find_if(problems.begin(), problems.end(),
                             [&](const RulesProblem& each) { return each.rule == rule.name; });
            const bool found = problem != problems.end();
            const bool wrong = found && problem->kind == RulesProblem::Kind::out_of_range;
            fields.push_back(ui::column(2, {ui::label(strings(key_of(rule)), style::strong),
                                            ui::number_field(key_of(rule), typed_[rule.name],
                                                             highest_in(rules, rule), wrong)}));
            if (found && !complaint)
                complaint =
                    ui::label(strings(describe(*problem)), style::small, &Palette::danger_text);
        }
        while (fields.size() < 3) fields.push_back(ui::space());
        return ui::column(4, {ui::even_row(10, std::move(fields)),
                              complaint ? complaint : ui::note(std::move(explanation))});
    }

    ui::WidgetPtr level_choice() {
        std::vector<std::string> names;
        names.reserve(presets.size() + 1);
        for (const Preset& preset : presets) {
            names.push_back(
                session::level_name({.grid = preset.grid, .mines = preset.mines}, strings));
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
            buttons.push_back(ui::button({"ranked_" + name, strings("level." + name), "",
                                          [this, &board] { play_by(play::ranked_rules(board)); }}));
        }
        return field(strings("new_game.ranked"), ui::even_row(8, std::move(buttons)),
                     strings("new_game.about_ranked"));
    }

    ui::WidgetPtr board_fields() {
        const Rules rules = draft();
        const int cells =
            std::clamp(rules.grid.width, 1, max_side) * std::clamp(rules.grid.height, 1, max_side);
        const auto percent = (std::int64_t{rules.mines} * 100 + cells / 2) / cells;
        return number_fields(Rule::Subject::size,
                             strings("new_game.density", {{"cells", cells}, {"percent", percent}}));
    }

    ui::WidgetPtr choice_field(const Rule& rule) {
        const std::string name(rule.name);
        const auto choose = [this, &rule](int value) {
            choices_ = session::with_choice(choices_, rule, value);
        };
        const int chosen = rule.in(choices_);
        const bool is_forced = name == "first_click" && choices_.mode == Mode::no_guess;
        return field(strings(key_of(rule)),
                     ui::choice(name, labels(name, rule.choices), chosen, choose),
                     is_forced ? strings("rules.needs_opening")
                               : labels("about_" + name, rule.choices)[chosen]);
    }

    ui::WidgetPtr toggle_for(const Rule& rule) {
        return ui::toggle(key_of(rule), strings(key_of(rule)), rule.in(choices_) != 0,
                          [this, &rule](bool on) { rule.set(choices_, on ? 1 : 0); });
    }

    void play_by(const Rules& rules) {
        host.navigator.show_game();
        settings_.play_by(rules);
    }

    // With a wrong value, the focus goes to it instead.
    void begin() {
        const std::vector<RulesProblem> problems = find_problems(draft());
        if (problems.empty()) return play_by(draft());
        form().focus(std::string("new_game.").append(problems.front().rule));
    }

    Content content() override {
        ui::Widgets fields{level_choice(), board_fields()};
        ui::Widgets toggles;
        for (const Rule& rule : rule_table) {
            if (rule.kind == Rule::Kind::choice) fields.push_back(choice_field(rule));
            if (rule.kind == Rule::Kind::toggle) toggles.push_back(toggle_for(rule));
        }
        fields.insert(fields.end(),
                      {number_fields(Rule::Subject::play, strings("new_game.about_lives")),
                       ui::even_row(40, std::move(toggles)), ranked_field()});
        return {strings("new_game.title"),
                ui::column(12, std::move(fields)),
                {back_button(),
                 {"start", strings("new_game.start"), strings("key.enter"), [this] { begin(); },
                  true}}};
    }

    LiveSettings& settings_;
    Rules choices_;  // apart from the numbers, which stay as they were typed
    std::map<std::string_view, std::string> typed_;
};

}  // namespace

ScreenPtr new_game_screen(Host host, LiveSettings& settings, const Rules& rules) {
    return std::make_unique<NewGameScreen>(host, settings, rules);
}

}  // namespace sweeper::app
