#pragma once

#include <functional>

#include "base/message.hpp"

namespace sweeper {

// Takes a notice for the player, about trouble that did not stop the work.
using Tell = std::function<void(const Message&)>;

inline void tell_nobody(const Message& /*notice*/) {}

}  // namespace sweeper
