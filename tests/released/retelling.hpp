#pragma once

#include <sstream>

#include "formats/native/replay.hpp"
#include "play/round.hpp"
#include "store/history/statistics.hpp"
#include "support/drawn_boards.hpp"

// Stored games in words. Each enumerator is paired with its word here, by name, so that one whose
// stored number has changed reads as another word.
namespace sweeper::test {

template <class Enum>
const char* word_for(Enum value, std::initializer_list<std::pair<Enum, const char*>> words) {
    for (const auto& [each, word] : words) {
        if (each == value) return word;
    }
    return "unknown";
}

inline const char* word_for(play::EventKind kind) {
    using Kind = play::EventKind;
    return word_for(kind, {{Kind::pointer_move, "move"},
                           {Kind::left_down, "left-down"},
                           {Kind::left_up, "left-up"},
                           {Kind::right_down, "right-down"},
                           {Kind::right_up, "right-up"},
                           {Kind::middle_down, "middle-down"},
                           {Kind::middle_up, "middle-up"},
                           {Kind::let_go, "let-go"},
                           {Kind::open, "open"},
                           {Kind::mark, "mark"},
                           {Kind::chord, "chord"},
                           {Kind::pause, "pause"},
                           {Kind::resume, "resume"},
                           {Kind::hint, "hint"},
                           {Kind::restored, "restored"},
                           {Kind::both_down, "both-down"},
                           {Kind::shift_left_down, "shift-left-down"},
                           {Kind::switch_question_marks, "question-marks"},
                           {Kind::assist, "assist"}});
}

inline const char* word_for(dealer::RulingKind kind) {
    using Kind = dealer::RulingKind;
    return word_for(kind, {{Kind::none, "plain"},
                           {Kind::no_room_for_opening, "no-room"},
                           {Kind::no_board_found, "no-board"},
                           {Kind::cancelled, "cancelled"},
                           {Kind::spared, "spared"},
                           {Kind::punished, "punished"},
                           {Kind::undecided, "undecided"}});
}

inline void retell(std::ostream& out, const play::Setup& setup) {
    using play::Practice, play::Source;
    const Rules& rules = setup.rules;
    out << "rules " << rules.grid.width << 'x' << rules.grid.height << '/' << rules.mines << ' '
        << name_of(rules.mode) << ' ' << name_of(rules.first_click) << " lives " << rules.lives
        << " damage " << rules.damage << (rules.question_marks ? " question-marks" : "")
        << (rules.win_by_flags ? " win-by-flags" : "") << "\nsetup seed " << setup.seed << ' '
        << word_for(setup.source, {{Source::fresh_seed, "fresh-seed"},
                                   {Source::chosen_seed, "chosen-seed"},
                                   {Source::chosen_board, "chosen-board"},
                                   {Source::daily, "daily"},
                                   {Source::imported, "imported"}})
        << word_for(setup.practice, {{Practice::none, ""},
                                     {Practice::undo, " undo"},
                                     {Practice::from_replay, " from-replay"}})
        << (setup.retry ? " retry" : "") << (setup.left_chords ? " left-chords" : "")
        << (setup.layout ? " fixed-mines" : "") << " cell " << setup.cell_size;
    if (setup.start) out << " start " << setup.start->x << ',' << setup.start->y;
    out << '\n';
}

inline std::string retell(const formats::Replay& replay) {
    std::ostringstream out;
    const play::Recording& recording = replay.recording;
    out << "label " << replay.player << '|' << replay.program << '|' << replay.country << '|'
        << replay.started.value_or(-1) << '\n';
    retell(out, recording.setup);
    out << "events";
    for (const play::Event& event : recording.events) {
        out << ' ' << event.time << ':' << word_for(event.kind) << '@' << event.at.x << ','
            << event.at.y;
    }
    for (const play::RecordedRuling& ruling : recording.rulings) {
        out << "\nruling at " << ruling.event << ' ' << word_for(ruling.kind);
        if (const auto& safe = ruling.missed_safe) out << " missed " << safe->x << ',' << safe->y;
        for (const int cell : ruling.toggled) out << ' ' << cell;
    }
    out << "\nboard";
    for (const std::string& row : rows_of(play::Round(recording).board())) out << ' ' << row;
    out << '\n';
    return out.str();
}

inline std::string retell(const store::HistoryIndex& index, store::Group group) {
    const store::Statistics statistics = statistics_of(index, games_of(index, group));
    std::ostringstream out;
    out << "games " << statistics.games << " wins " << statistics.wins.size() << " streak "
        << statistics.streak << " longest " << statistics.longest_streak;
    for (const bool no_flag : {false, true}) {
        for (const int best :
             top_games(index, statistics.contenders, store::Figure::time, 1, no_flag))
            out << (no_flag ? " no-flag " : " flagging ") << index.games[best].time;
    }
    out << '\n';
    return out.str();
}

}  // namespace sweeper::test
