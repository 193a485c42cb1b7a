#pragma once

#include <optional>

#include "base/duration.hpp"
#include "platform/files.hpp"

namespace sweeper::platform {

// An empty variable counts as unset.
std::optional<std::string> environment(const char* name);

// Where both programs keep what they save, unless told otherwise. It may not exist yet.
Path default_data_folder();

// From the system, so that nobody can foresee them.
std::uint64_t random_bits();

// A clock that never goes back, from an arbitrary origin.
Millis steady_millis();

// The processor time that all threads of this process have used.
double cpu_millis();

}  // namespace sweeper::platform
