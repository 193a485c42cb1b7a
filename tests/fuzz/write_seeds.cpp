// Writes the fuzzers' first inputs into FOLDER/EXTENSION/.

#include <iostream>

#include "formats/mbf.hpp"
#include "formats/msreplay.hpp"
#include "platform/files.hpp"
#include "play/random_round.hpp"
#include "support/foreign_files.hpp"

namespace sweeper::test {
namespace {

std::vector<SampleFile> seed_files(Seed seed) {
    const int size = static_cast<int>(seed);
    formats::Replay game = model_game({4 + size, 3 + size}, 3 + 2 * size, seed, 50, 100);
    if (seed % 2 == 1) game.player = "\xCD\xF5 Li";
    std::vector<SampleFile> files = in_every_format(game);
    files.push_back({"board.mbf", formats::write_mbf(*game.recording.setup.layout)});
    files.push_back({"random.msreplay", formats::encode_replay({random_round(seed).recording()})});
    files.push_back({"board.txt", seed % 2 == 0 ? "..*\r\n* . .\n" : std::string("*\0.\0\n\0", 6)});
    return files;
}

}  // namespace
}  // namespace sweeper::test

int main(int argc, char** argv) {
    using namespace sweeper;
    if (argc != 2) {
        std::cerr << "Usage: write_seeds FOLDER\n";
        return 2;
    }
    for (Seed seed = 0; seed < 4; ++seed) {
        for (const test::SampleFile& file : test::seed_files(seed)) {
            const std::string extension = file.name.substr(file.name.rfind('.') + 1);
            platform::write_atomically(
                platform::to_path(argv[1]) / extension / (std::to_string(seed) + file.name),
                file.bytes);
        }
    }
}
