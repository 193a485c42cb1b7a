#pragma once

#include "formats/native/replay.hpp"

// Writers of the formats that the programs only read. They make fixtures and fuzzing seeds, and
// take games of plain mouse events on a Setup::layout at 16 pixels a cell.
namespace sweeper::test {

// A win by clicks, flags and chords with the pointer travelling between them, sampled every
// `interval` milliseconds. Each click takes about `pace` milliseconds.
formats::Replay model_game(Grid grid, int mines, Seed seed, int interval = 10, int pace = 200);

std::string avf_file(const formats::Replay& replay);
std::string rmv_file(const formats::Replay& replay, int version);
std::string old_evf_file(const formats::Replay& replay, int version);

// `release` is 96 for 0.96, 97 for 0.97, or 2007.
std::string mvf_file(const formats::Replay& replay, int release);

struct SampleFile {
    std::string name;
    std::string bytes;
};

// Of whole EVF files.
std::string evfs_file(const std::vector<std::string>& games, int checksum_size = 32);

// A RAWVF file of the board and of clicks such as "L a1 R b2", a second apart. `description` is
// further `Key: value` lines.
std::string rawvf_file(const std::string& description, const std::vector<std::string>& rows,
                       const std::string& clicks);

// The game in every variant of every replay format.
std::vector<SampleFile> in_every_format(const formats::Replay& replay);

}  // namespace sweeper::test
