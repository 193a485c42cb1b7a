#include <gtest/gtest.h>

#include "app/headless_app.hpp"

namespace sweeper::test {
namespace {

class NameField : public testing::Test {
protected:
    NameField() {
        app.open(app::to::Settings{});
        app.show();
        for (int page = 0; page < 10 && !app.has_widget("player"); ++page) {
            app.dialog().focus("page");
            app.key(SDLK_RIGHT);
        }
        app.dialog().focus("player");
        app.type("Li");
    }

    void compose(const char* text) {
        SDL_Event event{.edit = {.type = SDL_TEXTEDITING, .start = -1}};
        if (SDL_strlcpy(event.edit.text, text, sizeof event.edit.text) >= sizeof event.edit.text)
            event = {
                .editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text), .start = -1}};
        app.send(event);
    }

    void commit(const char* text) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        SDL_strlcpy(event.text.text, text, sizeof event.text.text);
        app.send(event);
    }

    // The right edge of the rightmost thing that is drawn inside the field: its caret.
    int caret() {
        const app::Canvas& canvas = app.parts().canvas;
        const SDL_Rect inside = canvas.pixels(app.dialog().box_of("player").value().inset(12, 9));
        int right = 0;
        for (const app::DrawOp& op : canvas.list()) {
            const SDL_Point corner{op.target.x, op.target.y};
            if (op.tint == canvas.palette().text && op.target.w <= 2 &&
                SDL_PointInRect(&corner, &inside))
                right = op.target.x + op.target.w;
        }
        return right;
    }

    const std::string& name() { return app.parts().settings.values().player; }

    HeadlessApp app;
};

TEST_F(NameField, ShowsACompositionAndKeepsOnlyWhatIsCommitted) {
    const int start = caret();
    ASSERT_GT(start, 0);
    compose("ming");
    EXPECT_GT(caret(), start + 20);
    EXPECT_EQ(name(), "Li");
    compose("");
    EXPECT_EQ(caret(), start);
    compose("ming");
    commit("明");
    EXPECT_EQ(name(), "Li明");
    EXPECT_LT(caret(), start + 20);
}

TEST_F(NameField, KeepsTheCaretOfALongCompositionInView) {
    const int start = caret();
    compose(std::string(100, 'w').c_str());
    EXPECT_GT(caret(), start + 300);
}

TEST_F(NameField, LeavesTheKeysToTheInputMethodWhileItComposes) {
    compose("m");
    for (const SDL_Keycode key : {SDLK_BACKSPACE, SDLK_ESCAPE, SDLK_RETURN, SDLK_TAB, SDLK_DOWN}) {
        app.key(key);
        ASSERT_TRUE(app.parts().screens.top().wants_text()) << SDL_GetKeyName(key);
    }
    EXPECT_EQ(name(), "Li");
    compose("");
    app.key(SDLK_BACKSPACE);
    EXPECT_EQ(name(), "L");
    EXPECT_TRUE(SDL_IsTextInputActive());
    app.key(SDLK_ESCAPE);
    EXPECT_TRUE(app.parts().screens.shows_the_game());
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(NameField, DropsACompositionThatLosesTheFocus) {
    compose("m");
    app.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    app.key(SDLK_BACKSPACE);
    EXPECT_EQ(name(), "L");
    compose("m");
    app.dialog().focus("renderer");
    app.key(SDLK_ESCAPE);
    EXPECT_TRUE(app.parts().screens.shows_the_game());
}

TEST_F(NameField, TakesTheWholeCharactersOfAPhraseThatFit) {
    app.type(std::string(51, 'x'));
    commit("一二三");
    EXPECT_EQ(name(), "Li" + std::string(51, 'x') + "一二");
}

}  // namespace
}  // namespace sweeper::test
