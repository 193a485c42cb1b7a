#include "app/board/panel.hpp"

#include "app/ui/containers.hpp"
#include "base/text/scan.hpp"

namespace sweeper::app {
namespace {

constexpr std::size_t most_strip_buttons = 6;
constexpr TextStyle strip_emphasis{13, true};

ui::WidgetPtr fact_table(const std::vector<Panel::Fact>& facts) {
    ui::Widgets lines;
    for (const auto& [name, value] : facts) lines.push_back(ui::fact(name, value));
    return facts.empty() ? nullptr : ui::column(4, std::move(lines));
}

ui::WidgetPtr fact_line(const std::vector<Panel::Fact>& facts) {
    std::string line;
    for (const auto& [name, value] : facts) {
        // No-break spaces keep a name with its value when the line wraps.
        line += line.empty() ? "" : " · ";
        std::string words = name + ' ';
        words += value;
        for (const char letter : words) {
            line += letter == ' ' ? std::string("\u00A0") : std::string(1, letter);
        }
    }
    return ui::label(line, style::small);
}

ui::WidgetPtr notice_lines(std::string_view notice, bool beside) {
    ui::Widgets lines;
    for (const std::string_view line : text::split(notice, "\n")) {
        lines.push_back(ui::label(std::string(line), beside ? style::strong : strip_emphasis));
    }
    return lines.empty() ? nullptr : ui::column(beside ? 10 : 2, std::move(lines));
}

ui::WidgetPtr panel_text(Panel& panel, ui::WidgetPtr heading, bool beside) {
    // A strip may have to scroll, so there the answer comes before its reason.
    const bool answer_first = !beside && !panel.argues;
    const ui::WidgetPtr answer =
        ui::label(panel.conclusion, beside ? style::strong : strip_emphasis);
    ui::Widgets parts{std::move(heading),
                      notice_lines(panel.notice, beside),
                      answer_first ? answer : nullptr,
                      ui::label(panel.body, beside ? style::body : style::small, &Palette::muted),
                      answer_first ? nullptr : answer,
                      beside ? fact_table(panel.facts) : fact_line(panel.facts)};
    parts.insert(parts.end(), panel.details.begin(), panel.details.end());
    if (beside) parts.push_back(panel.chart);
    return ui::scrolling(ui::column(beside ? 10 : 2, std::move(parts)));
}

ui::WidgetPtr tall_panel(Panel& panel, bool narrow) {
    if (narrow && panel.headline_style.size == style::title.size)
        panel.headline_style = style::heading;
    const ui::WidgetPtr heading =
        ui::column(2, {ui::label(panel.eyebrow, style::eyebrow, panel.tone),
                       ui::label(panel.headline, panel.headline_style)});
    ui::Widgets asides;
    for (ui::ButtonSpec& spec : panel.asides) asides.push_back(ui::button(std::move(spec)));
    ui::Widgets buttons{asides.empty() ? nullptr : ui::even_row(8, std::move(asides))};
    for (ui::ButtonSpec& spec : panel.buttons) buttons.push_back(ui::button(std::move(spec)));
    for (std::size_t first = 0; first < panel.minor_buttons.size(); first += 2) {
        ui::Widgets pair;
        for (std::size_t i = first; i < std::min(first + 2, panel.minor_buttons.size()); ++i) {
            pair.push_back(ui::button(std::move(panel.minor_buttons[i])));
        }
        buttons.push_back(ui::even_row(8, std::move(pair)));
    }
    const float padding = narrow ? column_padding : 20;
    return ui::card({padding, padding},
                    ui::column(narrow ? 8 : 14, {panel_text(panel, heading, true), panel.status,
                                                 ui::column(8, std::move(buttons))}));
}

// The buttons stand in columns of two.
ui::WidgetPtr strip_panel(Panel& panel) {
    panel.buttons.insert(panel.buttons.end(), panel.asides.begin(), panel.asides.end());
    panel.buttons.insert(panel.buttons.end(), panel.minor_buttons.begin(),
                         panel.minor_buttons.end());
    if (panel.buttons.size() > most_strip_buttons) panel.buttons.resize(most_strip_buttons);
    const ui::WidgetPtr heading =
        ui::row(10, {ui::label(panel.eyebrow, style::eyebrow, panel.tone),
                     ui::grow(ui::label(panel.headline, style::heading))});
    ui::Widgets parts{ui::grow(ui::column(2, {panel_text(panel, heading, false), panel.status})),
                      ui::with_width(10, ui::space())};
    for (std::size_t first = 0; first < panel.buttons.size(); first += 2) {
        ui::Widgets pair;
        for (std::size_t i = first; i < std::min(first + 2, panel.buttons.size()); ++i) {
            if (panel.buttons.size() > 2) panel.buttons[i].shortcut.clear();
            pair.push_back(ui::button(std::move(panel.buttons[i])));
        }
        if (pair.size() == 1 && first > 0)
            pair.insert(pair.begin(), ui::space(ui::control_height + 2));
        parts.push_back(ui::column(6, std::move(pair)));
    }
    return ui::card({16, 11}, ui::row(6, std::move(parts)));
}

}  // namespace

ui::WidgetPtr build_panel(Panel panel, PanelShape shape) {
    return shape == PanelShape::strip ? strip_panel(panel)
                                      : tall_panel(panel, shape == PanelShape::column);
}

}  // namespace sweeper::app
