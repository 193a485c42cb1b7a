#pragma once

#include <string>

namespace sweeper::platform {

// The language that the user reads, as the system names it: "zh_TW.UTF-8", "en-GB" or the like.
// On a Mac only a terminal says, and it is otherwise empty.
std::string system_locale();

}  // namespace sweeper::platform
