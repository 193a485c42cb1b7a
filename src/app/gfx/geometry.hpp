#pragma once

#include <algorithm>
#include <cstdint>

namespace sweeper::app {

// Layout is in points. The canvas turns them into pixels.
struct Vec {
    float x = 0;
    float y = 0;

    friend bool operator==(Vec, Vec) = default;
    friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
};

// Where the pointer is when it is not in the window.
constexpr Vec nowhere{-1, -1};

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    friend bool operator==(Rect, Rect) = default;

    static Rect around(Vec centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    float right() const { return x + w; }
    float bottom() const { return y + h; }
    Vec corner() const { return {x, y}; }
    Vec centre() const { return {x + w / 2, y + h / 2}; }
    bool contains(Vec at) const {
        return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
    }

    Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
    Rect inset(float all) const { return inset(all, all); }
    Rect moved(Vec by) const { return {x + by.x, y + by.y, w, h}; }
    Rect scaled(float factor) const { return around(centre(), w * factor, h * factor); }
};

struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend bool operator==(Colour, Colour) = default;

    Colour mixed(Colour other, float part) const {
        const auto mix = [&](float from, float to) {
            return static_cast<std::uint8_t>(from + (to - from) * part);
        };
        return {mix(r, other.r), mix(g, other.g), mix(b, other.b), a};
    }

    Colour faded(float opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(std::clamp(opacity, 0.0F, 1.0F) * a)};
    }
};

constexpr Colour white{255, 255, 255};

}  // namespace sweeper::app
