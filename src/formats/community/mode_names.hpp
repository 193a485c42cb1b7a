#pragma once

#include <string_view>

#include "formats/community/imported.hpp"

namespace sweeper::formats {

// The mode that free text names, such as "Classic NG" or "weak_no_guess".
CommunityMode community_mode_named(std::string_view name);

}  // namespace sweeper::formats
