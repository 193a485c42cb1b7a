#include <gtest/gtest.h>

#include "app/headless_app.hpp"

namespace sweeper::app {
namespace {

// Drawn differently in China, Taiwan and Japan.
constexpr const char* regional = "骨直";

std::int64_t ink_of(SDL_Surface& surface) {
    std::int64_t ink = 0;
    for (int y = 0; y < surface.h; ++y) {
        for (int x = 0; x < surface.w; ++x) ink += pixel_row(surface, y)[x] >> 24;
    }
    return ink;
}

std::int64_t ink_in(test::HeadlessApp& app, const std::string& language, bool bold) {
    app.parts().settings.choose_language(language);
    app.parts().settings.changed();
    app.show();
    return ink_of(*app.parts().canvas.fonts().render(regional, {40, bold}));
}

TEST(ChineseText, HasBold) {
    test::HeadlessApp app;
    for (const char* language : {"zh-Hans", "zh-Hant"})
        EXPECT_GT(ink_in(app, language, true), ink_in(app, language, false) * 6 / 5) << language;
}

// The face is found by its name, without fontconfig.
std::int64_t ink_of_face(const platform::Path& file, const std::string& family) {
    for (long index = 0;; ++index) {
        const Owned<TTF_Font, TTF_CloseFont> font(
            checked(TTF_OpenFontIndex(platform::to_utf8(file).c_str(), 40, index)));
        if (TTF_FontFaceFamilyName(font.get()) != family) continue;
        return ink_of(*Surface(TTF_RenderUTF8_Blended(font.get(), regional, {255, 255, 255, 255})));
    }
}

TEST(ChineseText, TakesTheFaceOfItsRegion) {
    const platform::Path folder = "/usr/share/fonts/opentype/noto";
    if (platform::find_fonts_with(U'骨', {}, false).at(0).file.parent_path() != folder)
        GTEST_SKIP() << "Chinese does not come from Debian's fonts-noto-cjk";
    test::HeadlessApp app;
    for (const bool bold : {false, true}) {
        const platform::Path file =
            folder / (bold ? "NotoSansCJK-Bold.ttc" : "NotoSansCJK-Regular.ttc");
        EXPECT_EQ(ink_in(app, "zh-Hans", bold), ink_of_face(file, "Noto Sans CJK SC"));
        EXPECT_EQ(ink_in(app, "zh-Hant", bold), ink_of_face(file, "Noto Sans CJK TC"));
        EXPECT_EQ(ink_in(app, "en", bold), ink_of_face(file, "Noto Sans CJK SC"));
        EXPECT_NE(ink_in(app, "en", bold), ink_of_face(file, "Noto Sans CJK JP"));
    }
}

}  // namespace
}  // namespace sweeper::app
