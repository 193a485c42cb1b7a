#include "platform/font_files.hpp"

#include <fmt/format.h>

#include <array>
#include <memory>

#include "platform/system.hpp"

#if !defined(_WIN32) && !defined(__APPLE__)
#include <dlfcn.h>
#include <fontconfig/fontconfig.h>
#define MINESWEEPER_FONTCONFIG
#endif

namespace sweeper::platform {
namespace {

FontFiles inter_in(const Path& folder) {
    return {folder / "Inter-Medium.otf", folder / "Inter-Bold.otf"};
}

#if defined(_WIN32)

Path system_fonts() {
    return to_path(environment("WINDIR").value_or("C:/Windows")) / "Fonts";
}

std::vector<FontFiles> usual_fonts(const Path& program_folder) {
    const Path fonts = system_fonts();
    return {inter_in(program_folder / "fonts"),
            {fonts / "segoeui.ttf", fonts / "segoeuib.ttf"},
            {fonts / "arial.ttf", fonts / "arialbd.ttf"},
            {fonts / "tahoma.ttf", fonts / "tahomabd.ttf"}};
}

// Chinese, Japanese, Korean, then other scripts and symbols.
constexpr auto fallback_names = std::to_array({"msyh.ttc", "msjh.ttc", "simsun.ttc", "YuGothM.ttc",
                                               "malgun.ttf", "segoeui.ttf", "seguisym.ttf"});

#elif defined(__APPLE__)

Path system_fonts() {
    return "/System/Library/Fonts";
}

std::vector<FontFiles> usual_fonts(const Path& program_folder) {
    const Path fonts = system_fonts();
    return {inter_in(program_folder / "fonts"),
            inter_in(to_path(environment("HOME").value_or(".")) / "Library/Fonts"),
            {fonts / "Supplemental/Arial.ttf", fonts / "Supplemental/Arial Bold.ttf"},
            {fonts / "Helvetica.ttc", fonts / "Helvetica.ttc"}};
}

constexpr auto fallback_names =
    std::to_array({"Hiragino Sans GB.ttc", "STHeiti Medium.ttc", "AppleSDGothicNeo.ttc",
                   "Supplemental/Arial Unicode.ttf", "Apple Symbols.ttf"});

#else

std::vector<FontFiles> usual_fonts(const Path& program_folder) {
    const Path fedora = "/usr/share/fonts/rsms-inter-fonts";
    return {inter_in("/usr/share/fonts/opentype/inter"),
            inter_in(program_folder / "../share/minesweeper/fonts"),
            {fedora / "Inter-Medium.ttf", fedora / "Inter-Bold.ttf"}};
}

// One of the library's functions, with the type that its header gives it.
#define FONTCONFIG(library, name) reinterpret_cast<decltype(&(name))>(dlsym((library).get(), #name))

// fontconfig is loaded only here: reading its configuration takes longer than the whole start.
std::optional<Path> ask_fontconfig(const char* query) {
    const std::unique_ptr<void, int (*)(void*)> library(
        dlopen("libfontconfig.so.1", RTLD_LAZY | RTLD_NODELETE), dlclose);
    if (!library) return std::nullopt;

    const auto destroy = FONTCONFIG(library, FcPatternDestroy);
    using Pattern = std::unique_ptr<FcPattern, decltype(destroy)>;
    const Pattern wanted(FONTCONFIG(library, FcNameParse)(reinterpret_cast<const FcChar8*>(query)),
                         destroy);
    if (!wanted) return std::nullopt;
    FONTCONFIG(library, FcConfigSubstitute)(nullptr, wanted.get(), FcMatchPattern);
    FONTCONFIG(library, FcDefaultSubstitute)(wanted.get());

    FcResult outcome{};
    const Pattern match(FONTCONFIG(library, FcFontMatch)(nullptr, wanted.get(), &outcome), destroy);
    FcChar8* file = nullptr;
    if (!match ||
        FONTCONFIG(library, FcPatternGetString)(match.get(), FC_FILE, 0, &file) != FcResultMatch) {
        return std::nullopt;
    }
    return Path(reinterpret_cast<const char*>(file));
}

#endif

}  // namespace

std::optional<FontFiles> find_interface_font(const Path& program_folder) {
    for (const FontFiles& font : usual_fonts(program_folder)) {
        if (is_present(font.regular) && is_present(font.bold)) return font;
    }
#ifdef MINESWEEPER_FONTCONFIG
    if (const std::optional<Path> regular = ask_fontconfig("Inter,sans")) {
        return FontFiles{*regular, ask_fontconfig("Inter,sans:bold").value_or(*regular)};
    }
#endif
    return std::nullopt;
}

std::vector<Path> find_fonts_with([[maybe_unused]] char32_t character) {
    std::vector<Path> files;
#ifdef MINESWEEPER_FONTCONFIG
    const std::string query = fmt::format("sans:charset={:x}", static_cast<unsigned>(character));
    if (const std::optional<Path> match = ask_fontconfig(query.c_str())) files.push_back(*match);
#else
    for (const char* name : fallback_names) files.push_back(system_fonts() / name);
#endif
    return files;
}

}  // namespace sweeper::platform
