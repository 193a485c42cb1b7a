#pragma once

#include "app/shell/host.hpp"
#include "app/shell/screen.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/controls.hpp"
#include "app/ui/form.hpp"
#include "app/ui/labels.hpp"

namespace sweeper::app {

// A form that fills the window, and has a second, tighter arrangement for a small one.
class WholeScreen : public Screen {
public:
    bool handle(const Input& input) override { return form_.handle(input); }
    void draw(Canvas& canvas, Millis /*now*/) override { form_.draw(canvas); }
    std::optional<Rect> box_of(const std::string& id) override { return form_.box_of(id); }

protected:
    WholeScreen(Host where, std::string first_focus);

    virtual ui::WidgetPtr build() = 0;

    ui::Form& form() { return form_; }
    Rect area() const;
    bool is_roomy() const;
    float gap() const { return is_roomy() ? 16 : 8; }

    // The way back, the title, and whatever stands at the right.
    static constexpr float heading_height = ui::control_height + 2;
    ui::WidgetPtr heading(std::string title, ui::WidgetPtr right);

    Host host;
    const language::Strings& strings;

private:
    ui::Form form_;
};

}  // namespace sweeper::app
