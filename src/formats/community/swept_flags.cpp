#include "formats/community/swept_flags.hpp"

#include <map>

#include "base/text/scan.hpp"
#include "play/round.hpp"

namespace sweeper::formats {

std::set<std::size_t> swept_flags(const play::Recording& recording) {
    if (!recording.setup.floods_clear_flags) return {};
    std::set<std::size_t> swept;
    std::map<int, std::size_t> standing;  // each flag's cell and event
    for (play::Rerun rerun(recording); !rerun.at_end();) {
        const std::size_t event = rerun.position();
        for (const int index : rerun.step().result.changed) {
            const Cell cell = rerun.round().board().cells[index];
            if (cell == Cell::flag) {
                standing[index] = event;
            } else if (const auto gone = standing.extract(index); gone && is_number(cell)) {
                swept.insert(gone.mapped());
            }
        }
    }
    return swept;
}

void adopt_flood_rule(Replay& replay) {
    if (text::lowercase(replay.program).find("llamasweeper") == std::string::npos) return;
    bool& rule = replay.recording.setup.floods_clear_flags;
    rule = true;
    if (swept_flags(replay.recording).empty()) rule = false;
}

}  // namespace sweeper::formats
