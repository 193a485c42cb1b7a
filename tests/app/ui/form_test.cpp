#include <gtest/gtest.h>

#include <utility>

#include "app/headless_app.hpp"

namespace sweeper::app::ui {
namespace {

TEST(Form, AnActionOutlivesTheRebuildingThatItCauses) {
    test::HeadlessApp app;
    std::optional<Form> form;
    std::weak_ptr<Widget> newest;
    std::vector<bool> survived;
    const auto act = [&] {
        const std::weak_ptr<Widget> running = std::exchange(newest, {});
        std::vector<bool>& record = survived;  // the captures are what would be freed
        form->box_of("act");
        record.push_back(!running.expired());
    };
    const auto build = [&] {
        WidgetPtr widget = button({"act", "Act", "", act});
        newest = widget;
        return widget;
    };
    form.emplace(app.parts().canvas.fonts(), build, [](const Widget&) {
        return Rect{0, 0, 100, 40};
    });

    form->handle({.kind = Input::Kind::button_down, .at = {10, 10}});
    form->handle({.kind = Input::Kind::button_up, .at = {10, 10}});
    form->focus("act");
    form->handle({.kind = Input::Kind::key_down, .key = SDLK_RETURN});
    EXPECT_EQ(survived, (std::vector{true, true}));
}

}  // namespace
}  // namespace sweeper::app::ui
