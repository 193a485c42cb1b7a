#include "app/ui/text_field.hpp"

#include "base/text/encoding.hpp"

namespace sweeper::app::ui {
namespace {

class TextField : public Widget {
public:
    TextField(std::string& line, std::function<void()> changed)
        : line_(line), changed_(std::move(changed)) {}

    float height_for(float /*width*/, Fonts& /*fonts*/) const override { return control_height; }
    bool takes_text() const override { return true; }

    void draw(Canvas& canvas, const FormState& state) const override {
        const Palette& palette = canvas.palette();
        const Rect inner = box.inset(14, 10);
        const std::string shown = text::printable(line_);
        canvas.rounded(box, control_radius, palette.control);
        draw_focus(canvas, state, box, control_radius);
        canvas.text(shown, inner, style::body, palette.text);
        if (state.focused != id) return;
        const float end = std::min(canvas.fonts().width(shown, style::body), inner.w);
        canvas.fill({inner.x + end + 1, inner.y, 1.5F, inner.h}, palette.text);
    }

    bool react(const Input& input, FormState& /*state*/) override {
        if (input.is_key(SDLK_BACKSPACE)) {
            erase_last_character();
        } else if (input.kind == Input::Kind::text) {
            if (line_.size() + input.text.size() <= most_bytes) line_ += input.text;
        } else {
            // A letter's key must not act as a shortcut too.
            return input.key >= SDLK_SPACE && input.key <= SDLK_z && !input.command;
        }
        changed_();
        return true;
    }

private:
    static constexpr std::size_t most_bytes = 60;

    void erase_last_character() {
        std::size_t last = 0;
        for (std::string_view rest = line_; !rest.empty(); text::take_character(rest)) {
            last = line_.size() - rest.size();
        }
        line_.resize(last);
    }

    std::string& line_;
    std::function<void()> changed_;
};

}  // namespace

WidgetPtr text_field(std::string id, std::string& line, std::function<void()> changed) {
    WidgetPtr widget = std::make_shared<TextField>(line, std::move(changed));
    widget->id = std::move(id);
    return widget;
}

}  // namespace sweeper::app::ui
