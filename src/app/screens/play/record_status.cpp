#include "app/screens/play/record_status.hpp"

#include "app/ui/containers.hpp"
#include "app/ui/labels.hpp"
#include "session/describe.hpp"
#include "session/records/eligibility.hpp"

namespace sweeper::app {

ui::WidgetPtr record_status(const language::Strings& strings, const play::Round& round) {
    if (const std::optional<store::NoBestTime> reason = session::first_advantage(round);
        reason && !session::can_set_a_record(round))
        return ui::label(strings(session::describe(*reason)), style::small, &Palette::warning_text);

    const ui::WidgetPtr tick = ui::drawing({14, 14}, [](Canvas& canvas, Rect box) {
        const Vec at = box.corner();
        canvas.curve(box, {at + Vec{2, 7.5F}, at + Vec{5.5F, 11}, at + Vec{12, 3.5F}}, 1.8F,
                     canvas.palette().accent);
    });
    return ui::row(6, {tick, ui::grow(ui::note(strings("game.counts")))});
}

}  // namespace sweeper::app
