#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sweeper::formats {

// A date as the community's programs write it, in milliseconds since 1970. One without a time zone
// is taken as UTC. Nothing for text that is no date, or could be either of two.
std::optional<std::int64_t> read_timestamp(std::string_view stamp);

}  // namespace sweeper::formats
