#include "platform/desktop.hpp"

#include <fmt/core.h>

#include <memory>
#include <vector>

#include "platform/system.hpp"

#if !defined(_WIN32) && !defined(__APPLE__)
#include <dlfcn.h>
#define MINESWEEPER_FREEDESKTOP
#endif

namespace sweeper::platform {
namespace {

bool is_present(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

std::vector<FontFiles> usual_fonts() {
#if defined(_WIN32)
    const Path fonts = to_path(environment("WINDIR").value_or("C:/Windows")) / "Fonts";
    return {{fonts / "segoeui.ttf", fonts / "segoeuib.ttf"},
            {fonts / "arial.ttf", fonts / "arialbd.ttf"},
            {fonts / "tahoma.ttf", fonts / "tahomabd.ttf"}};
#elif defined(__APPLE__)
    const Path own = to_path(environment("HOME").value_or(".")) / "Library/Fonts";
    const Path system = "/System/Library/Fonts";
    return {{own / "Inter-Medium.otf", own / "Inter-Bold.otf"},
            {system / "Supplemental/Arial.ttf", system / "Supplemental/Arial Bold.ttf"},
            {system / "Helvetica.ttc", system / "Helvetica.ttc"}};
#else
    const Path fonts = "/usr/share/fonts";
    return {
        {fonts / "opentype/inter/Inter-Medium.otf", fonts / "opentype/inter/Inter-Bold.otf"},
        {fonts / "rsms-inter-fonts/Inter-Medium.ttf", fonts / "rsms-inter-fonts/Inter-Bold.ttf"}};
#endif
}

#ifdef MINESWEEPER_FREEDESKTOP
// fontconfig is loaded only here: reading its configuration takes longer than the whole start.
std::optional<Path> ask_fontconfig(const char* query) {
    const std::unique_ptr<void, int (*)(void*)> library(
        dlopen("libfontconfig.so.1", RTLD_LAZY | RTLD_NODELETE), dlclose);
    if (!library) return std::nullopt;
    const auto call = [&]<class Result>(Result /*type*/, const char* name, auto... arguments) {
        using Function = Result (*)(decltype(arguments)...);
        return reinterpret_cast<Function>(dlsym(library.get(), name))(arguments...);
    };
    const auto destroy =
        reinterpret_cast<void (*)(void*)>(dlsym(library.get(), "FcPatternDestroy"));
    const auto complete =
        reinterpret_cast<void (*)(void*)>(dlsym(library.get(), "FcDefaultSubstitute"));
    using Pattern = std::unique_ptr<void, void (*)(void*)>;
    void* const none = nullptr;

    const Pattern wanted(call(none, "FcNameParse", query), destroy);
    if (!wanted) return std::nullopt;
    call(0, "FcConfigSubstitute", none, wanted.get(), 0);
    complete(wanted.get());
    int outcome = 0;
    const Pattern match(call(none, "FcFontMatch", none, wanted.get(), &outcome), destroy);
    const char* file = nullptr;
    if (!match || call(0, "FcPatternGetString", match.get(), "file", 0, &file) != 0) return {};
    return Path(file);
}
#endif

}  // namespace

std::optional<FontFiles> find_interface_font() {
    for (const FontFiles& font : usual_fonts()) {
        if (is_present(font.regular) && is_present(font.bold)) return font;
    }
#ifdef MINESWEEPER_FREEDESKTOP
    if (const std::optional<Path> regular = ask_fontconfig("Inter,sans")) {
        return FontFiles{*regular, ask_fontconfig("Inter,sans:bold").value_or(*regular)};
    }
#endif
    return std::nullopt;
}

std::optional<Path> find_font_with([[maybe_unused]] char32_t character) {
#if defined(_WIN32)
    return usual_fonts().front().regular.parent_path() / "msyh.ttc";
#elif defined(__APPLE__)
    return Path("/System/Library/Fonts/Hiragino Sans GB.ttc");
#else
    return ask_fontconfig(
        fmt::format("sans:charset={:x}", static_cast<unsigned>(character)).c_str());
#endif
}

bool may_have_gamepad() {
#ifdef __linux__
    return is_present("/dev/input/js0") || is_present("/dev/input/js1");
#else
    return true;
#endif
}

bool may_have_gpu() {
#ifdef MINESWEEPER_FREEDESKTOP
    // A display on another machine cannot use this one's GPU.
    if (!environment("DISPLAY").value_or(":").starts_with(':')) return false;
    return is_present("/dev/dri/renderD128") || is_present("/dev/nvidia0") ||
           is_present("/dev/dxg");
#else
    return true;
#endif
}

}  // namespace sweeper::platform
