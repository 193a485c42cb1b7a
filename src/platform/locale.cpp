#include "platform/locale.hpp"

#include "platform/system.hpp"

#ifdef _WIN32
#include <array>

#include "platform/wide_text.hpp"
#endif

namespace sweeper::platform {

std::string system_locale() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const std::optional<std::string> value = environment(variable))
            return value->substr(0, value->find(':'));
    }
#ifdef _WIN32
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    return narrow(name.data());
#else
    return {};
#endif
}

}  // namespace sweeper::platform
