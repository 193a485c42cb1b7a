#pragma once

#include <string_view>

#include "formats/community/fairness.hpp"
#include "formats/native/replay.hpp"

// The open replay format of Metasweeper and others.
namespace sweeper::formats {

// The bits of a file's second byte.
enum EvfSummary : std::uint8_t {
    evf_won = 0x80,
    evf_official = 0x40,  // fair, and in the standard mode
    evf_fair = 0x20,      // won without aid
    evf_no_flag = 0x10,
    evf_converted = 0x08,
};

// Versions 0.0 to 0.4. Throws Error.
Replay read_evf(std::string_view bytes);

// Version 0.4. Throws Error for a game that it cannot hold.
std::string write_evf(const Replay& replay, Fairness fairness);

}  // namespace sweeper::formats
