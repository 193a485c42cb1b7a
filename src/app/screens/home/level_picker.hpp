#pragma once

#include <array>

#include "app/shell/host.hpp"
#include "app/shell/live_settings.hpp"
#include "app/ui/widget.hpp"
#include "session/records/game_store.hpp"

namespace sweeper::app {

// The three levels, each a click away, under a style, a grade and a grid that can be changed.
class LevelPicker {
public:
    static constexpr int levels = 3;

    LevelPicker(Host host, LiveSettings& settings);

    void take_bests(const session::Catalogue& records);
    void play(int level);

    ui::WidgetPtr card(Vec size, bool roomy);

private:
    Rules rules_of(int level) const;
    void choose(const Rules& rules);
    void show(const Rules& rules);
    std::string about_choice() const;
    ui::WidgetPtr options(bool roomy);
    ui::WidgetPtr option(const char* id, std::span<const std::string_view> names, int chosen,
                         bool roomy, const std::function<void(int)>& change);
    void paint_level(Canvas& canvas, Rect box, int level, bool lit, bool roomy) const;

    Host host_;
    LiveSettings& settings_;
    play::Style style_;
    Rules rules_;
    std::vector<Board> pictures_;
    std::vector<std::pair<store::RuleSet, Millis>> bests_;
};

}  // namespace sweeper::app
