#include "formats/community/warnings.hpp"

#include "play/round.hpp"

namespace sweeper::formats {
namespace {

std::optional<Message> contradiction(StatedResult stated, State played) {
    const bool won = played == State::won;
    const bool lost = played == State::lost;
    if (stated == StatedResult::won && !won) {
        return Message{lost ? "replay.says_won.is_lost" : "replay.says_won.is_unfinished"};
    }
    if (stated == StatedResult::lost && !lost) {
        return Message{won ? "replay.says_lost.is_won" : "replay.says_lost.is_unfinished"};
    }
    if (stated == StatedResult::not_won && won) return Message{"replay.says_not_won.is_won"};
    return std::nullopt;
}

}  // namespace

std::vector<Message> warnings_about(const Replay& replay) {
    const bool states_one = !replay.notes.stated_results.empty();
    return warnings_about(replay,
                          states_one ? played_out(replay.recording).board().state : State::ready);
}

std::vector<Message> warnings_about(const Replay& replay, State played) {
    const ReaderNotes& notes = replay.notes;
    std::vector<Message> warnings;
    if (notes.unknown_lines > 0) {
        warnings.push_back({"replay.unknown_lines",
                            {{"count", notes.unknown_lines},
                             {"line", notes.first_unknown_line},
                             {"text", notes.first_unknown_text}}});
    }
    for (const StatedResult stated : notes.stated_results) {
        if (std::optional<Message> warning = contradiction(stated, played)) {
            warnings.push_back(std::move(*warning));
            break;
        }
    }
    return warnings;
}

}  // namespace sweeper::formats
