#include "app/screens/learn/learn_screens.hpp"
#include "app/screens/learn/learning_texts.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/containers.hpp"

namespace sweeper::app {
namespace {

// One pattern's progress, which opens its drill.
class SkillRow : public ui::Widget {
public:
    SkillRow(Host host, coach::Pattern pattern, coach::Skill skill)
        : host_(host), pattern_(pattern), skill_(skill) {
        id = name_of(pattern);
    }

    float height_for(float /*width*/, Fonts& /*fonts*/) const override { return 37; }

    void draw(Canvas& canvas, const ui::FormState& state) const override {
        const Palette& palette = canvas.palette();
        const language::Strings& strings = host_.strings;
        canvas.rounded(box, 8, is_hovered(state) ? palette.control_hover : palette.control);
        draw_focus(canvas, state, box, 8);

        const Rect line{box.x + 10, box.y + 3, box.w - 20, 22};
        canvas.text(strings(title_of(pattern_)), line, style::strong, palette.text);
        canvas.text(strings(skill_.standing()), line, style::small, palette.muted, Align::right);
        draw_progress(canvas, {line.x, line.bottom() + 3, line.w, 4});
    }

    void click(Vec /*at*/) override { host_.navigator.open(to::Drills{pattern_}); }

    bool react(const Input& input, ui::FormState& /*state*/) override {
        if (!input.confirms()) return false;
        click({});
        return true;
    }

private:
    void draw_progress(Canvas& canvas, Rect bar) const {
        const Palette& palette = canvas.palette();
        canvas.rounded(bar, 2, palette.line);
        if (skill_.is_new()) return;
        bar.w *= 1 - static_cast<float>(skill_.need) / coach::Skill::greatest_need;
        canvas.rounded(bar, 2,
                       skill_.need > coach::Skill::first_need ? palette.warning : palette.accent);
    }

    Host host_;
    coach::Pattern pattern_;
    coach::Skill skill_;
};

class LearnScreen : public Dialog {
public:
    LearnScreen(Host where, const session::Learning& learning)
        : Dialog(where, 660, "mixed"), learning_(learning) {}

private:
    ui::WidgetPtr skill(int index) const {
        if (index >= coach::drill_count) return ui::space();
        return std::make_shared<SkillRow>(host, static_cast<coach::Pattern>(index),
                                          learning_.learnt().skills[index]);
    }

    Content content() override {
        ui::Widgets rows;
        for (int index = 0; index < coach::drill_count; index += 2) {
            rows.push_back(ui::even_row(10, {skill(index), skill(index + 1)}));
        }
        const bool again = learning_.learnt().lesson_done;
        return {strings("learn.title"),
                ui::column(8, {learning_trouble(learning_, host.strings),
                               ui::note(strings("learn.about")), ui::column(4, std::move(rows))}),
                {back_button(),
                 {"lesson", strings(again ? "learn.lesson_again" : "learn.lesson"), "",
                  [this] { host.navigator.open(to::Lesson{}); }},
                 {"mixed", strings("learn.mixed"), strings("key.enter"),
                  [this] { host.navigator.open(to::Drills{}); }, true}}};
    }

    const session::Learning& learning_;
};

}  // namespace

ScreenPtr learn_screen(Host host, session::Learning& learning) {
    learning.refresh();
    return std::make_unique<LearnScreen>(host, learning);
}

}  // namespace sweeper::app
