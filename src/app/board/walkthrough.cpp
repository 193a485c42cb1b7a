#include "app/board/walkthrough.hpp"

namespace sweeper::app {

void Walkthrough::turn(int pages) {
    page_ = std::clamp(page_ + pages, 0, static_cast<int>(steps_.size()) - 1);
}

Panel Walkthrough::panel(const language::Strings& strings, std::string_view eyebrow_key) const {
    Panel panel{.eyebrow = strings(step().supposed ? "coach.what_if" : eyebrow_key),
                .headline = strings(title_)};
    if (step().supposed) panel.tone = &Palette::muted;
    if (steps_.size() > 1) {
        panel.eyebrow = strings(
            "coach.page", {{"what", panel.eyebrow}, {"page", page_ + 1}, {"pages", steps_.size()}});
    }
    for (const Message& sentence : step().reason) {
        panel.body += (panel.body.empty() ? "" : " ") + strings(sentence);
    }
    panel.conclusion = strings(step().conclusion);
    panel.argues = step().supposed;
    return panel;
}

}  // namespace sweeper::app
