#pragma once

#include "formats/json/json.hpp"

namespace sweeper::options {

// Writes one line to standard output and flushes it.
void print_line(const formats::Json& object);

}  // namespace sweeper::options
