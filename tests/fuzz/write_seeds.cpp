// Writes the fuzzers' first inputs into FOLDER/EXTENSION/.

#include <iostream>
#include <sstream>

#include "formats/boards/board_code.hpp"
#include "formats/boards/mbf.hpp"
#include "formats/native/msreplay.hpp"
#include "platform/files.hpp"
#include "play/random_round.hpp"
#include "store/journal/journal.hpp"
#include "support/drawn_boards.hpp"
#include "support/foreign_files.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::test {
namespace {

std::string journal_of(const play::Recording& recording) {
    const ScratchFolder data;
    store::Journal journal(data.path(), 1, {{recording.setup}});
    journal.extend(recording.events, recording.rulings, 500);
    journal.save();
    return platform::read_file(
        store::Journal::files(data.path(), store::Journal::Phase::playing).at(0), 1);
}

std::string position_of(const Board& board) {
    std::ostringstream text;
    text << board.grid().width << 'x' << board.grid().height << 'x' << board.rules.mines << '\n';
    for (const std::string& row : rows_of(board)) text << row << '\n';
    return text.str();
}

std::vector<SampleFile> seed_files(Seed seed) {
    const int size = static_cast<int>(seed);
    formats::Replay game = model_game({4 + size, 3 + size}, 3 + 2 * size, seed, 50, 100);
    if (seed % 2 == 1) game.player = "\xCD\xF5 Li";
    std::vector<SampleFile> files = in_every_format(game);
    files.push_back({"board.mbf", formats::write_mbf(*game.recording.setup.layout)});
    files.push_back({"random.msreplay", formats::encode_replay({random_round(seed).recording()})});
    files.push_back({"board.txt", seed % 2 == 0 ? "..*\r\n* . .\n" : std::string("*\0.\0\n\0", 6)});
    Progress progress;
    files.push_back({"board.code", formats::write_board_code(game.recording.setup, progress)});
    files.push_back({"game.journal", journal_of(random_round(seed).recording())});
    files.push_back(
        {"half.mine",
         position_of(play::Round(game.recording, game.recording.events.size() / 2).board())});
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
