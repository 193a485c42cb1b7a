#include <cmath>
#include <utility>

#include "app/screens/learn/learn_cards.hpp"
#include "app/screens/learn/learn_screens.hpp"
#include "app/screens/learn/learning_texts.hpp"
#include "app/ui/containers.hpp"

namespace sweeper::app {
namespace {

// The lesson and a card for each pattern. The lesson's is two wide, which fills every row of three
// or five.
class LearnScreen : public Screen {
public:
    LearnScreen(Host host, const session::Learning& learning)
        : host_(host),
          strings_(host.strings),
          learning_(learning),
          form_(
              host.canvas.fonts(), [this] { return build(); },
              [this](const ui::Widget& /*root*/) { return page(); }) {
        for (int index = 0; index < coach::drill_count; ++index)
            pictures_.push_back(coach::excerpt_of(static_cast<coach::Pattern>(index)));
        form_.focus("mixed");
    }

    bool handle(const Input& input) override { return form_.handle(input); }
    void draw(Canvas& canvas, Millis /*now*/) override { form_.draw(canvas); }
    std::optional<Rect> box_of(const std::string& id) override { return form_.box_of(id); }

private:
    static constexpr float gap = 12;
    static constexpr float header_height = 40 + 16;

    Rect page() const {
        const Rect window = host_.canvas.bounds();
        const Rect room = window.h < 580 ? window.inset(20, 12) : window.inset(40, 28);
        const Vec size{std::min(room.w, 1100.0F), std::min(room.h, 680.0F)};
        return {std::round(room.centre().x - size.x / 2), std::round(room.centre().y - size.y / 2),
                size.x, size.y};
    }

    // A player who has begun the drills is not sent back to the lesson.
    bool lesson_is_next() const {
        const store::Learnt& learnt = learning_.learnt();
        return !learnt.lesson_done &&
               std::all_of(learnt.skills.begin(), learnt.skills.end(),
                           [](const coach::Skill& skill) { return skill.drills == 0; });
    }

    ui::WidgetPtr lesson_card(float height) {
        const auto paint = [this](Canvas& canvas, Rect box, bool lit) {
            paint_lesson_card(canvas, box, {lit, lesson_is_next()}, strings_, lesson_picture_,
                              learning_.learnt().lesson_done);
        };
        return ui::pressable("lesson", height, paint,
                             [this] { host_.navigator.open(to::Lesson{}); });
    }

    ui::WidgetPtr pattern_card(int index, float height) {
        const auto pattern = static_cast<coach::Pattern>(index);
        const auto paint = [this, index, pattern](Canvas& canvas, Rect box, bool lit) {
            const coach::Skills& skills = learning_.learnt().skills;
            const bool is_next = !lesson_is_next() && coach::next_to_learn(skills) == pattern;
            paint_pattern_card(canvas, box, {lit, is_next}, strings_, pattern, pictures_[index],
                               skills[index]);
        };
        return ui::pressable(std::string(name_of(pattern)), height, paint,
                             [this, pattern] { host_.navigator.open(to::Drills{pattern}); });
    }

    ui::WidgetPtr cards() {
        const Rect room = page();
        const int columns = room.w >= 940 ? 5 : 3;
        const float width = (room.w + gap) / static_cast<float>(columns) - gap;
        const float height =
            columns == 5 ? std::max(std::floor((room.h - header_height - 2 * gap) / 3), 148.0F)
                         : 148;
        ui::Widgets rows;
        ui::Widgets row{ui::with_width(2 * width + gap, lesson_card(height))};
        for (int index = 0; index < coach::drill_count; ++index) {
            row.push_back(ui::with_width(width, pattern_card(index, height)));
            if ((index + 3) % columns == 0) rows.push_back(ui::row(gap, std::exchange(row, {})));
        }
        if (!row.empty()) rows.push_back(ui::row(gap, std::move(row)));
        return ui::column(gap, std::move(rows));
    }

    ui::WidgetPtr header() {
        const coach::Skills& skills = learning_.learnt().skills;
        const auto mastered =
            std::count_if(skills.begin(), skills.end(),
                          [](const coach::Skill& skill) { return skill.is_mastered(); });
        return ui::row(
            14, {ui::symbol_button("back", "‹", [this] { host_.navigator.close(); }),
                 ui::grow(ui::label(strings_("learn.title"), style::title)),
                 ui::label(strings_("learn.mastered",
                                    {{"mastered", mastered}, {"patterns", coach::drill_count}}),
                           style::body, &Palette::muted),
                 ui::button({"mixed", strings_("learn.mixed"), strings_("key.enter"),
                             [this] { host_.navigator.open(to::Drills{}); }, true})});
    }

    ui::WidgetPtr build() {
        return ui::on_background(ui::column(
            16, {header(), learning_trouble(learning_, strings_), ui::scrolling(cards())}));
    }

    Host host_;
    const language::Strings& strings_;
    const session::Learning& learning_;
    coach::Excerpt lesson_picture_ = coach::excerpt_of_lesson();
    std::vector<coach::Excerpt> pictures_;
    ui::Form form_;
};

}  // namespace

ScreenPtr learn_screen(Host host, session::Learning& learning) {
    learning.refresh();
    return std::make_unique<LearnScreen>(host, learning);
}

}  // namespace sweeper::app
