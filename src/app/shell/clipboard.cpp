#include "app/shell/clipboard.hpp"

#include "app/gfx/sdl.hpp"
#include "app/shell/wake_loop.hpp"
#include "app/ui/input.hpp"
#include "formats/boards/board_code.hpp"
#include "session/records/eligibility.hpp"

namespace sweeper::app {
namespace {

// All but the largest boards are done within this time, and then show in the same frame.
constexpr std::chrono::milliseconds code_patience{8};

}  // namespace

void Clipboard::copy() {
    navigator_.show_game();
    std::optional<play::Setup> board = formats::board_to_share(session_.round());
    if (!board) {
        notices_.until_next_move = Message{"code.not_dealt"};
        return;
    }
    begin([board = std::move(*board)](Progress& progress) {
        return formats::write_board_code(board, progress);
    });
}

void Clipboard::paste() {
    navigator_.show_game();
    const Owned<char, SDL_free> pasted(SDL_GetClipboardText());
    begin([code = std::string(pasted ? pasted.get() : "")](Progress& progress) {
        return formats::read_board_code(code, progress);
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
    } else {
        notices_.until_next_move = std::get<Message>(*answer);
    }
}

void Clipboard::put(const std::string& code) {
    if (SDL_SetClipboardText(code.c_str()) != 0) {
        notices_.until_next_move = Message{"code.not_copied"};
        return;
    }
    const bool helps = session::copying_costs_the_best_time(session_.round());
    if (helps) session_.note_help(now());
    notices_.until_next_move = Message{helps ? "code.copied_early" : "code.copied"};
}

}  // namespace sweeper::app
