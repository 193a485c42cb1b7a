#include "app/screens/analysis/workbench.hpp"

#include "app/shell/wake_loop.hpp"
#include "session/analysis/playing_on.hpp"
#include "session/session.hpp"

namespace sweeper::app {
namespace {

// Most answers come within this time, and the panel then does not flicker.
constexpr std::chrono::milliseconds study_patience{25};

Seed unforeseen_seed() {
    return session::fresh_setup({}).seed;
}

}  // namespace

void Workbench::poll() {
    take_answers();
    if (studied_ == std::pair(editor.revision(), options)) return;
    studied_ = {editor.revision(), options};
    study_again();
    take_answers();
}

void Workbench::study_again() {
    notice.reset();
    choose(std::nullopt);
    drawing_.reset();
    study_.reset();
    studying_.reset();
    auto work = [position = position(), chosen = options](Progress& progress) {
        return study_position(position, chosen, progress);
    };
    studying_.emplace(std::move(work), wake_loop).wait(study_patience);
}

void Workbench::take_answers() {
    if (auto answer = studying_ ? studying_->take() : std::nullopt) study_ = std::move(answer);
    if (auto answer = studying_cell_ ? studying_cell_->take() : std::nullopt) {
        if (answer->proof) proof_.emplace(answer->proof->title(), answer->proof->steps);
        cell_study_ = std::move(answer);
    }
    std::optional<Drawn> drawn = drawing_ ? drawing_->take() : std::nullopt;
    if (!drawn) return;
    if (auto* position = std::get_if<solver::Position>(&*drawn)) {
        editor.replace(std::move(*position));
    } else if (auto* game = std::get_if<play::Recording>(&*drawn)) {
        game_ = std::move(*game);
    } else {
        notice = std::get<Message>(*drawn);
    }
}

void Workbench::choose(std::optional<int> cell) {
    if (cell && !position().is_covered(*cell)) cell.reset();
    if (std::exchange(chosen_, cell) == cell) return;
    notice.reset();
    cell_study_.reset();
    proof_.reset();
    studying_cell_.reset();
    if (!cell) return;
    auto work = [position = position(), index = *cell, chosen = options](Progress& progress) {
        return study_cell(position, index, chosen, progress);
    };
    studying_cell_.emplace(std::move(work), wake_loop).wait(study_patience);
    take_answers();
}

// Where the chances could not be counted, the next study will tell.
bool Workbench::may_show(int number) const {
    return cell_study_ && cell_study_->move &&
           (!cell_study_->numbers || (*cell_study_->numbers)[number] > 0);
}

void Workbench::show_number(int number) {
    if (chosen_ && may_show(number)) editor.set_cell(*chosen_, number_cell(number));
}

void Workbench::open_at_random(std::vector<int> cells) {
    draw_layout([position = position(), cells = std::move(cells), chosen = options,
                 seed = unforeseen_seed()](Progress& progress) -> Drawn {
        return with_cells_opened(position, cells, chosen, seed, progress);
    });
}

void Workbench::play_out(int lives) {
    draw_layout([position = position(), lives, chosen = options,
                 seed = unforeseen_seed()](Progress& progress) -> Drawn {
        return game_reaching(position, lives, chosen, seed, progress);
    });
}

void Workbench::draw_layout(Work<Drawn> work) {
    auto answer = [work = std::move(work)](Progress& progress) -> Drawn {
        try {
            return work(progress);
        } catch (const Error& error) {
            return error.message();
        }
    };
    drawing_.reset();
    drawing_.emplace(std::move(answer), wake_loop).wait(study_patience);
}

}  // namespace sweeper::app
