#pragma once

#include "engine/rules.hpp"

// What any reader may have to refuse a file for. Each throws Error.
namespace sweeper::formats {

[[noreturn]] void fail_as_other_format(std::string_view format);
[[noreturn]] void fail_as_unknown_version(std::string_view format, int version);

void require_playable(const Rules& rules);

}  // namespace sweeper::formats
