#include "app/gfx/fonts.hpp"

#include <algorithm>
#include <cmath>

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"

namespace sweeper::app {

Fonts::Library::Library() {
    if (TTF_Init() != 0) throw_sdl_error();
}

Fonts::Fonts() {
    const Owned<char, SDL_free> folder(SDL_GetBasePath());
    const std::optional<platform::FontFiles> found =
        platform::find_interface_font(platform::to_path(folder ? folder.get() : ""));
    if (!found) throw Error({"window.no_font"});
    files_ = *found;
}

void Fonts::set_scale(float scale) {
    if (scale != scale_) sizes_.clear();
    scale_ = scale;
}

Fonts::Sized& Fonts::sized(TextStyle style) {
    const int pixels = std::max(1, static_cast<int>(std::lround(style.size * scale_)));
    Sized& entry = sizes_[{pixels, style.bold}];
    if (!entry.font) {
        const std::string file = platform::to_utf8(style.bold ? files_.bold : files_.regular);
        entry.pixels = pixels;
        entry.font.reset(checked(TTF_OpenFont(file.c_str(), pixels)));
        TTF_SetFontHinting(entry.font.get(), TTF_HINTING_LIGHT);
    }
    return entry;
}

TTF_Font* Fonts::font_with(char32_t character, Sized& entry) {
    const auto has_it = [&](const Font& font) {
        return font && TTF_GlyphIsProvided32(font.get(), character) != 0;
    };
    if (character < 0x80 || has_it(entry.font)) return entry.font.get();
    for (const auto& [file, font] : entry.fallbacks) {
        if (has_it(font)) return font.get();
    }
    const auto [known, is_new] = fallback_files_.try_emplace(character);
    if (is_new) known->second = platform::find_fonts_with(character);
    for (const platform::Path& file : known->second) {
        const auto [opened, untried] = entry.fallbacks.try_emplace(file);
        if (!untried) continue;
        opened->second.reset(TTF_OpenFont(platform::to_utf8(file).c_str(), entry.pixels));
        if (has_it(opened->second)) return opened->second.get();
    }
    return nullptr;
}

// A character that no font has becomes a question mark.
std::vector<Fonts::Run> Fonts::runs_of(std::string_view text, Sized& entry) {
    std::vector<Run> runs;
    while (!text.empty()) {
        const char32_t character = text::take_character(text);
        TTF_Font* const found = font_with(character, entry);
        TTF_Font* const font = found != nullptr ? found : entry.font.get();
        lacked_ = lacked_ || found == nullptr;
        if (runs.empty() || runs.back().font != font) runs.push_back({font});
        text::append_character(runs.back().text, found != nullptr ? character : U'?');
    }
    return runs;
}

bool Fonts::can_show(std::string_view text) {
    while (!text.empty()) {
        if (font_with(text::take_character(text), sized(style::body)) == nullptr) return false;
    }
    return true;
}

float Fonts::width(std::string_view text, TextStyle style) {
    constexpr std::size_t most_remembered = 4000;
    Sized& entry = sized(style);
    if (entry.widths.size() > most_remembered) entry.widths.clear();
    const auto [known, is_new] = entry.widths.try_emplace(std::string(text), 0);
    for (const Run& run : is_new ? runs_of(text, entry) : std::vector<Run>()) {
        int pixels = 0;
        TTF_SizeUTF8(run.font, run.text.c_str(), &pixels, nullptr);
        known->second += pixels;
    }
    return static_cast<float>(known->second) / scale_;
}

// In bytes, and at least one character.
std::size_t Fonts::fitting_length(std::string_view text, TextStyle style, float limit) {
    std::size_t length = 0;
    for (std::string_view rest = text; !rest.empty();) {
        text::take_character(rest);
        const std::size_t longer = text.size() - rest.size();
        if (length > 0 && width(text.substr(0, longer), style) > limit) break;
        length = longer;
    }
    return length;
}

std::vector<std::string> Fonts::wrap(std::string_view text, TextStyle style, float limit) {
    limit += 0.01F;  // a box made from a measured width may have lost a rounding error
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::string_view rest = text::take_line(text);
        do {
            std::size_t length = 0;
            for (std::size_t end = 0; end < rest.size(); length = end) {
                end = text::next_break(rest, end);
                if (width(rest.substr(0, end), style) > limit) break;
            }
            if (length == 0) length = fitting_length(rest, style, limit);
            lines.emplace_back(rest.substr(0, length));
            rest = text::trim(rest.substr(length));
        } while (!rest.empty());
    }
    return lines;
}

std::string Fonts::shorten(std::string_view text, TextStyle style, float limit) {
    if (width(text, style) <= limit + 0.01F) return std::string(text);
    const std::size_t length = fitting_length(text, style, limit - width("…", style));
    return std::string(text::trim(text.substr(0, length))) + "…";
}

Surface Fonts::render(const std::string& text, TextStyle style) {
    constexpr SDL_Color untinted{255, 255, 255, 255};
    Sized& entry = sized(style);
    const auto pixels = static_cast<int>(std::lround(width(text, style) * scale_));
    Surface line = make_surface(std::max(1, pixels), TTF_FontHeight(entry.font.get()) + 1);
    int x = 0;
    for (const Run& run : runs_of(text, entry)) {
        const Surface piece(TTF_RenderUTF8_Blended(run.font, run.text.c_str(), untinted));
        if (!piece) continue;  // SDL_ttf refuses text that has no width
        SDL_Rect place{x, TTF_FontAscent(entry.font.get()) - TTF_FontAscent(run.font), 0, 0};
        SDL_SetSurfaceBlendMode(piece.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(piece.get(), nullptr, line.get(), &place);
        x += piece->w;
    }
    return line;
}

int Fonts::middle_of_capitals(TextStyle style) {
    TTF_Font* font = sized(style).font.get();
    int top = 0;
    TTF_GlyphMetrics(font, 'H', nullptr, nullptr, nullptr, &top, nullptr);
    return TTF_FontAscent(font) - top / 2;
}

}  // namespace sweeper::app
