#pragma once

#include <vector>

#include "base/bytes.hpp"
#include "play/event.hpp"

// The events of an .msreplay file: differences, through an adaptive arithmetic coder. A hand moves
// smoothly and a mouse reports steadily, so most events take less than a byte. Every constant in
// the implementation is part of the format.
namespace sweeper::formats {

void pack_events(std::string& out, const std::vector<play::Event>& events);

// Throws Error.
std::vector<play::Event> unpack_events(ByteReader& in);

}  // namespace sweeper::formats
