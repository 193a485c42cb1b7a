#include "platform/locale.hpp"

#include <array>

#include "platform/system.hpp"

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <CoreFoundation/CoreFoundation.h>

#include <memory>
#endif

namespace sweeper::platform {

std::string system_locale() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const std::optional<std::string> value = environment(variable))
            return value->substr(0, value->find(':'));
    }
    std::array<char, 100> name{};
#if defined(_WIN32)
    GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SNAME, name.data(),
                   static_cast<int>(name.size()));
#elif defined(__APPLE__)
    const std::unique_ptr<const __CFArray, void (*)(CFTypeRef)> preferred(
        CFLocaleCopyPreferredLanguages(), CFRelease);
    if (preferred && CFArrayGetCount(preferred.get()) > 0) {
        CFStringGetCString(static_cast<CFStringRef>(CFArrayGetValueAtIndex(preferred.get(), 0)),
                           name.data(), name.size(), kCFStringEncodingUTF8);
    }
#endif
    return name.data();
}

}  // namespace sweeper::platform
