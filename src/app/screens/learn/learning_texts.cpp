#include "app/screens/learn/learning_texts.hpp"

#include "session/daily.hpp"

namespace sweeper::app {

std::vector<Panel::Fact> streak_facts(const session::Learning& learning,
                                      const language::Strings& strings) {
    const coach::Streak streak = coach::streak_of(learning.learnt().dailies, session::today());
    return {{strings("daily.streak"), strings("daily.days", {{"count", streak.current}})},
            {strings("daily.longest"), strings("daily.days", {{"count", streak.longest}})}};
}

ui::WidgetPtr learning_trouble(const session::Learning& learning,
                               const language::Strings& strings) {
    const std::optional<Message>& trouble = learning.trouble();
    return trouble ? ui::label(strings(*trouble), style::small, &Palette::danger_text) : nullptr;
}

}  // namespace sweeper::app
