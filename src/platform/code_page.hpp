#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sweeper::platform {

// UTF-8 for text in the Chinese code page, by the system's tables. Nothing if it is not valid.
std::optional<std::string> from_gbk(std::string_view bytes);

}  // namespace sweeper::platform
