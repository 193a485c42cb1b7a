#pragma once

#include "app/shell/host.hpp"
#include "app/shell/screen.hpp"
#include "app/ui/controls.hpp"
#include "app/ui/form.hpp"

namespace sweeper::app {

// A card in the middle of the window: a title, a body that scrolls if it must, and buttons.
class Dialog : public Screen {
public:
    bool handle(const Input& input) override;
    void draw(Canvas& canvas, Millis now) override;
    bool is_dialog() const override { return true; }
    std::optional<ui::TextTarget> text_target() const override { return form_.text_target(); }
    std::optional<Rect> box_of(const std::string& id) override { return form_.box_of(id); }

    ui::Form& form() { return form_; }

protected:
    struct Content {
        std::string title;
        ui::WidgetPtr body;
        std::vector<ui::ButtonSpec> buttons;  // Enter presses the primary one
    };

    Dialog(Host where, float width, std::string first_focus);

    virtual Content content() = 0;

    ui::ButtonSpec back_button();

    // For a card that may grow to this height: it is placed as if it had.
    float tallest = 0;

    // A caption to the left of a control, with a line of explanation under the control.
    static ui::WidgetPtr field(std::string caption, ui::WidgetPtr control, std::string note = {});

    // The text of each name, whose key is the prefix, a dot and the name.
    std::vector<std::string> labels(const std::string& prefix,
                                    std::span<const std::string_view> names) const;

    Host host;
    const language::Strings& strings;

private:
    ui::WidgetPtr build();
    Rect place(const ui::Widget& root);

    float width_;
    ui::Form form_;
    Rect room_;
    Rect box_;
};

}  // namespace sweeper::app
