#include <gtest/gtest.h>

#include <cmath>

#include "app/board/marks.hpp"

namespace sweeper::app {
namespace {

// As WCAG 2 defines it, with the term for flare that its contrast ratio adds.
double lightness_of(Colour colour) {
    const auto linear = [](double channel) {
        return std::pow((channel / 255 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b) + 0.05;
}

TEST(Odds, AreReadableAtEveryChanceInEveryTheme) {
    for (const std::string_view name : theme_names) {
        const Palette palette = load_theme(name).palette;
        for (int per_cent = 1; per_cent < 100; ++per_cent) {
            const OddsColours colours = odds_colours(palette, per_cent / 100.0);
            const double ratio = lightness_of(colours.ink) / lightness_of(colours.tint);
            EXPECT_GE(std::max(ratio, 1 / ratio), 4.5) << name << ' ' << per_cent;
        }
    }
}

}  // namespace
}  // namespace sweeper::app
