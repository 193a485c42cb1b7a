#pragma once

#include <utility>

#include "app/screens/records/record_book.hpp"
#include "app/shell/live_settings.hpp"
#include "app/ui/widget.hpp"

namespace sweeper::app {

constexpr float page_gap = 12;

// One tab of the records. The book has a group whenever a page is built.
class Page {
public:
    Page(Host where, RecordBook& records) : host(where), strings(where.strings), book(records) {}
    virtual ~Page() = default;

    // `room` is what it may fill. A taller page scrolls.
    ui::WidgetPtr build(Vec room) {
        if (std::exchange(revision_, book.revision()) != book.revision()) refresh();
        return widgets(room);
    }

protected:
    // The book has changed.
    virtual void refresh() = 0;
    virtual ui::WidgetPtr widgets(Vec room) = 0;

    Host host;
    const language::Strings& strings;
    RecordBook& book;

private:
    int revision_ = 0;
};

std::unique_ptr<Page> overview_page(Host host, RecordBook& book,
                                    const std::function<void()>& show_games);
std::unique_ptr<Page> top_tens_page(Host host, RecordBook& book);
std::unique_ptr<Page> trends_page(Host host, RecordBook& book,
                                  const std::function<void()>& show_games);
std::unique_ptr<Page> games_page(Host host, RecordBook& book, const store::Settings& settings);

// Brings back the games that were last deleted.
ui::WidgetPtr undo_button(const language::Strings& strings, RecordBook& book);

}  // namespace sweeper::app
