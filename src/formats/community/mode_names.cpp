#include "formats/community/mode_names.hpp"

#include "base/text/scan.hpp"

namespace sweeper::formats {
namespace {

// "ClassicNG" is two words.
std::string with_humps_apart(std::string_view name) {
    std::string spaced;
    char before = ' ';
    for (const char letter : name) {
        if (before >= 'a' && before <= 'z' && letter >= 'A' && letter <= 'Z') spaced += ' ';
        spaced += before = letter;
    }
    return spaced;
}

}  // namespace

CommunityMode community_mode_named(std::string_view name) {
    // The first that occurs counts. Weak and quasi are Metasweeper's words for strict and fair.
    constexpr std::array<std::pair<std::string_view, CommunityMode>, 15> phrases{{
        {" upk ", CommunityMode::known_board},
        {" weak no guess", CommunityMode::strict},
        {" quasi no guess", CommunityMode::fair},
        {"弱无猜", CommunityMode::strict},
        {"准无猜", CommunityMode::fair},
        {" ng ", CommunityMode::no_guess},
        {" no guess", CommunityMode::no_guess},
        {" noguess", CommunityMode::no_guess},
        {" strong guessable ", CommunityMode::lenient_no_guess},
        {" guess free ", CommunityMode::no_guess},
        {"无猜", CommunityMode::no_guess},
        {"無猜", CommunityMode::no_guess},
        {" strict ", CommunityMode::strict},
        {" fair ", CommunityMode::fair},
        {" win7 ", CommunityMode::first_click_opens},
    }};
    const std::string lower = text::lowercase(with_humps_apart(name));
    const std::string words = ' ' + text::join(text::split(lower, " \t-_,;/+()[]"), " ") + ' ';
    for (const auto& [phrase, mode] : phrases) {
        if (words.find(phrase) != std::string::npos) return mode;
    }
    return CommunityMode::standard;
}

}  // namespace sweeper::formats
