#pragma once

#include "app/shell/wake_loop.hpp"
#include "base/job.hpp"
#include "platform/file_dialog.hpp"

namespace sweeper::app {

// Shows a file dialog and waits for it, on whichever thread calls it.
using FileDialog = std::function<platform::ChosenFiles(platform::FileRequest, const Progress&)>;

// A screen's use of the system's file dialog, while the window goes on. Destroying it closes the
// dialog.
class FileChooser {
public:
    using Then = std::function<void(const std::vector<platform::Path>&)>;

    explicit FileChooser(FileDialog dialog) : dialog_(std::move(dialog)) {}

    // poll() calls `then` with the files, unless none was chosen, or else `otherwise` where the
    // desktop has no dialog.
    void ask(platform::FileRequest request, Then then, std::function<void()> otherwise = {}) {
        if (asking_) return;
        then_ = std::move(then);
        otherwise_ = std::move(otherwise);
        asking_.emplace([this, request = std::move(request)](
                            Progress& progress) { return dialog_(request, progress); },
                        wake_loop);
    }

    void poll() {
        const std::optional<platform::ChosenFiles> answer =
            asking_ ? asking_->take() : std::nullopt;
        if (!answer) return;
        asking_.reset();
        const platform::ChosenFiles& files = *answer;
        lacks_dialog_ = !files;
        if (!files && otherwise_) otherwise_();
        if (files && !files->empty()) then_(*files);
    }

    bool lacks_dialog() const { return lacks_dialog_; }

private:
    FileDialog dialog_;
    Then then_;
    std::function<void()> otherwise_;
    bool lacks_dialog_ = false;
    std::optional<Job<platform::ChosenFiles>> asking_;
};

}  // namespace sweeper::app
