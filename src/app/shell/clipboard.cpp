#include "app/shell/clipboard.hpp"

#include "app/shell/services.hpp"
#include "formats/board_code.hpp"

namespace sweeper::app {
namespace {

// All but the largest boards are done within this time, and then show in the same frame.
constexpr std::chrono::milliseconds code_patience{8};

}  // namespace

bool copying_costs_the_best_time(const play::Round& round) {
    const play::Setup& setup = round.setup();
    return round.board().state == State::playing && setup.source == play::Source::fresh_seed &&
           !setup.retry;
}

void Clipboard::copy() {
    services_.screens.close_all();
    std::optional<play::Setup> board = formats::board_to_share(services_.session.round());
    if (!board) {
        services_.notice = text::Message{"code.not_dealt"};
        return;
    }
    begin([board = std::move(*board)](Progress& progress) {
        return formats::write_board_code(board, progress);
    });
}

void Clipboard::paste() {
    services_.screens.close_all();
    const Owned<char, SDL_free> pasted(SDL_GetClipboardText());
    begin([code = std::string(pasted ? pasted.get() : "")](Progress& progress) {
        return formats::read_board_code(code, progress);
    });
}

void Clipboard::begin(std::function<Answer(Progress&)> work) {
    services_.notice = text::Message{"code.dealing"};
    revision_ = services_.session.revision();
    work_.emplace([work = std::move(work)](Progress& progress) -> Answer {
        try {
            return work(progress);
        } catch (const text::Error& error) {
            return error.message();
        }
    });
    work_->wait(code_patience);
    poll();
}

void Clipboard::poll() {
    // A player who has played on no longer waits for it.
    if (services_.session.revision() != revision_) work_.reset();
    std::optional<Answer> answer = work_ ? work_->take() : std::nullopt;
    if (!answer) return;
    work_.reset();
    if (const auto* code = std::get_if<std::string>(&*answer)) {
        put(*code);
    } else if (auto* board = std::get_if<play::Setup>(&*answer)) {
        services_.start(std::move(*board));
        services_.notice = text::Message{"code.pasted"};
    } else {
        services_.notice = std::get<text::Message>(*answer);
    }
}

void Clipboard::put(const std::string& code) {
    if (SDL_SetClipboardText(code.c_str()) != 0) {
        services_.notice = text::Message{"code.not_copied"};
        return;
    }
    const bool helps = copying_costs_the_best_time(services_.session.round());
    if (helps) services_.session.feed({now(), play::Input::hint});
    services_.notice = text::Message{helps ? "code.copied_early" : "code.copied"};
}

}  // namespace sweeper::app
