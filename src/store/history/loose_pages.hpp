#pragma once

#include <fstream>
#include <functional>
#include <map>

#include "store/history/sqlite.hpp"

namespace sweeper::store {

// A row of some table, or an entry of some index.
struct LooseRecord {
    std::optional<std::int64_t> row_id;  // absent in an index, whose last value is a row's id
    std::vector<Value> values;

    friend bool operator==(const LooseRecord&, const LooseRecord&) = default;
};

// An SQLite file and its log, read page by page. SQLite reaches a row only through the file's
// header and the pages above it, so one dead page can hide a whole table; and its own recovery
// code is not in the library that systems ship.
class LoosePages {
public:
    struct Place {
        std::uint32_t page;
        std::uint32_t offset;
        bool in_index;
    };

    // Throws Error if the file cannot be opened. This process must not have it open in SQLite, as
    // closing a file drops all of a process's POSIX locks on it.
    explicit LoosePages(const platform::Path& path);

    // Of every record that is whole, in no order.
    void for_each_record(const std::function<void(Place, const LooseRecord&)>& visit);
    // Without values if it is not whole.
    LooseRecord record_at(Place place);

    const std::optional<Message>& read_failure() const { return read_failure_; }

private:
    // Zeros for what cannot be read, so that a bad sector hides no other.
    std::string read_at(std::ifstream& file, std::uint64_t offset, std::size_t size);
    void index_log();
    std::string read_page(std::uint32_t number);
    std::vector<Place> places_in(std::uint32_t page);
    LooseRecord read_cell(std::string_view page, Place place);

    std::ifstream file_;
    std::ifstream log_;
    std::size_t page_size_ = 0;
    std::uint32_t file_pages_ = 0;
    std::map<std::uint32_t, std::uint64_t> logged_;  // where in the log a page's latest state is
    std::uint32_t held_number_ = 0;
    std::string held_page_;
    std::optional<Message> read_failure_;
};

}  // namespace sweeper::store
