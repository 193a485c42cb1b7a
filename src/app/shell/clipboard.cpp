#include "app/shell/clipboard.hpp"

#include <utility>

#include "app/gfx/sdl.hpp"
#include "app/shell/wake_loop.hpp"
#include "app/ui/input.hpp"
#include "formats/boards/any_board.hpp"
#include "formats/boards/board_code.hpp"
#include "formats/community/rawvf.hpp"
#include "session/records/eligibility.hpp"

namespace sweeper::app {
namespace {

// All but the largest boards are done within this time, and then show in the same frame.
constexpr std::chrono::milliseconds code_patience{8};

}  // namespace

void Clipboard::copy() {
    const play::Round& round = session_.round();
    if (round.setup().source == play::Source::daily && session::can_set_a_record(round) &&
        !round.board().is_over()) {
        notices_.until_next_move = Message{"code.daily_later"};
        return;
    }
    navigator_.show_game();
    std::optional<play::Setup> board = formats::board_to_share(session_.round());
    if (!board) {
        notices_.until_next_move = Message{
            session_.round().setup().given.empty() ? "code.not_dealt" : "code.not_for_puzzles"};
        return;
    }
    begin([board = std::move(*board)](Progress& progress) {
        return formats::write_board_code(board, progress);
    });
}

bool Clipboard::copy_text(const std::string& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

std::string Clipboard::pasted_text() {
    const Owned<char, SDL_free> pasted(SDL_GetClipboardText());
    return pasted ? pasted.get() : "";
}

void Clipboard::paste() {
    read(pasted_text());
}

void Clipboard::read(std::string written) {
    navigator_.show_game();
    begin([written = std::move(written)](Progress& progress) -> Answer {
        if (formats::has_rawvf_signature(written)) return to::Viewer{formats::read_rawvf(written)};
        if (auto position = formats::read_unsolved_position(written))
            return to::Analysis{std::move(position)};
        return formats::read_pasted_board(written, progress);
    });
}

void Clipboard::begin(Work<Answer> work) {
    notices_.until_next_move = Message{"code.dealing"};
    revision_ = session_.revision();
    auto answer = [work = std::move(work)](Progress& progress) -> Answer {
        try {
            return work(progress);
        } catch (const Error& error) {
            return error.message();
        }
    };
    work_.emplace(std::move(answer), wake_loop);
    work_->wait(code_patience);
    poll();
}

void Clipboard::poll() {
    if (!dropped_.empty()) read(std::exchange(dropped_, {}));
    // A player who has played on no longer waits for it.
    if (session_.revision() != revision_) work_.reset();
    std::optional<Answer> answer = work_ ? work_->take() : std::nullopt;
    if (!answer) return;
    work_.reset();
    if (const auto* code = std::get_if<std::string>(&*answer)) {
        put(*code);
    } else if (auto* board = std::get_if<play::Setup>(&*answer)) {
        navigator_.show_game();
        session_.start(std::move(*board), now());
        notices_.until_next_move = Message{"code.pasted"};
    } else if (auto* screen = std::get_if<Destination>(&*answer)) {
        notices_.until_next_move.reset();
        navigator_.open(std::move(*screen));
    } else {
        notices_.until_next_move = std::get<Message>(*answer);
    }
}

void Clipboard::put(const std::string& code) {
    if (!copy_text(code)) {
        notices_.until_next_move = Message{"code.not_copied"};
        return;
    }
    const bool helps = session::copying_costs_the_best_time(session_.round());
    if (helps) session_.note_help(now());
    notices_.until_next_move = Message{helps ? "code.copied_early" : "code.copied"};
}

}  // namespace sweeper::app
