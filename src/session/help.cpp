#include "session/help.hpp"

namespace sweeper::session {

Work<std::optional<coach::Hint>> ask_for_hint(Session& session, Millis now, bool page_by_page) {
    if (!session.takes_moves()) return {};
    session.note_help(now);
    coach::Query query = coach::query_for(session.round());
    query.reads_page_by_page = page_by_page;
    return [position = solver::Position(session.board()), query](Progress& progress) {
        return coach::find_hint(position, query, {.progress = &progress});
    };
}

void play_hint(Session& session, const coach::Hint& hint, Millis now) {
    if (!session.takes_moves()) return;
    const Board& board = session.board();
    const auto make = [&](Action action, int cell) {
        session.feed({now, play::event_kind_for(action),
                      play::centre_of(board.grid().point(cell), board.grid(),
                                      session.round().setup().cell_size)});
    };
    for (const int cell : hint.cells) {
        const Cell shown = board.cells[cell];
        if (hint.kind == coach::Hint::Kind::mine) {
            // A question mark has to be cleared first.
            if (shown == Cell::question) make(Action::mark, cell);
            if (can_open(shown)) make(Action::mark, cell);
            continue;
        }
        if (shown == Cell::flag) {
            make(Action::mark, cell);
            if (board.rules.question_marks) make(Action::mark, cell);
        }
        // An earlier cell's opening may have reached this one.
        if (!hint.wrong_flag && is_unopened(shown)) make(Action::open, cell);
    }
}

bool can_ask_why(const Session& session) {
    return session.board().exploded > 0 && (session.takes_moves() || session.board().is_over());
}

Work<std::optional<JudgedHit>> ask_why(Session& session, Millis now) {
    if (!can_ask_why(session)) return {};
    session.note_help(now);
    return
        [recording = session.round().recording()](Progress& progress) -> std::optional<JudgedHit> {
            const std::optional<std::size_t> event = coach::last_hit(recording);
            if (!event) return std::nullopt;
            std::optional<coach::Verdict> verdict =
                coach::judge_hit(recording, *event, {.progress = &progress});
            if (!verdict) return std::nullopt;
            return JudgedHit{std::move(*verdict), play::Round(recording, *event).board()};
        };
}

solver::Position position_to_analyse(Session& session, Millis now) {
    if (session.round().has_begun() || session.board().opened > 0) session.note_help(now);
    return solver::Position(session.board().is_over()
                                ? play::board_before_the_end(session.round().recording())
                                : session.board());
}

LiveOdds::LiveOdds(Session& session, Wake wake) : session_(session), wake_(std::move(wake)) {
    session_.add_listener(*this);
}

LiveOdds::~LiveOdds() {
    session_.remove_listener(*this);
}

void LiveOdds::set_wanted(bool wanted, Millis now) {
    if (!session_.takes_moves()) return;
    wanted_ = wanted;
    if (wanted_) session_.note_help(now);
    weigh();
}

void LiveOdds::round_changed() {
    wanted_ = false;
    weigh();
}

void LiveOdds::event_played(const play::EventResult& event_result) {
    if (event_result.moved() &&
        (event_result.move->action != Action::mark || session_.board().is_over()))
        weigh();
}

void LiveOdds::weigh() {
    analysis_.reset();
    weighing_.reset();
    if (!wanted_ || session_.board().is_over()) return;
    auto work = [position = solver::Position(session_.board())](Progress& progress) {
        return solver::analyse(position, {.progress = &progress});
    };
    weighing_.emplace(std::move(work), wake_);
    weighing_->wait(help_patience);
    poll();
}

void LiveOdds::poll() {
    std::optional<solver::Analysis> answer = weighing_ ? weighing_->take() : std::nullopt;
    if (!answer) return;
    weighing_.reset();
    if (answer->possible) analysis_ = std::move(answer);
}

LogicOfRound::LogicOfRound(Session& session, Wake wake)
    : session_(session), wake_(std::move(wake)) {
    session_.add_listener(*this);
}

LogicOfRound::~LogicOfRound() {
    session_.remove_listener(*this);
}

void LogicOfRound::round_changed() {
    logic_.reset();
    study_.reset();
    if (!session_.board().is_over()) return;
    if (Work<coach::BoardLogic> work = coach::study_for(session_.round()))
        study_.emplace(std::move(work), wake_);
}

void LogicOfRound::event_played(const play::EventResult& event_result) {
    if (event_result.moved() && session_.board().is_over()) round_changed();
}

void LogicOfRound::poll() {
    std::optional<coach::BoardLogic> answer = study_ ? study_->take() : std::nullopt;
    if (!answer) return;
    study_.reset();
    logic_ = std::move(answer);
}

}  // namespace sweeper::session
