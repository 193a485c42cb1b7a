#include "store/history/loose_pages.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <utility>

#include "base/bytes.hpp"

// The layouts are those of https://www.sqlite.org/fileformat2.html.
namespace sweeper::store {
namespace {

constexpr std::size_t default_page_size = 4096;

enum PageKind : std::uint8_t {
    no_tree = 0,
    index_interior = 2,
    table_interior = 5,
    index_leaf = 10,
    table_leaf = 13,
};

Message unreadable() {
    return {"file.unreadable", {{"reason", std::generic_category().message(errno)}}};
}

std::uint64_t size_of(std::ifstream& file) {
    file.clear();
    return std::max<std::streamoff>(0, file.seekg(0, std::ios::end).tellg());
}

// SQLite's has its highest bits first, and a ninth byte counts whole.
std::uint64_t read_sqlite_varint(ByteReader& in) {
    std::uint64_t value = 0;
    for (int count = 0; count < 8; ++count) {
        const int byte = in.u8();
        value = value << 7 | (byte & 0x7F);
        if (byte < 0x80) return value;
    }
    return value << 8 | in.u8();
}

Value read_column(ByteReader& in, std::uint64_t type) {
    if (type == 0) return {};
    if (type <= 6) {
        const int size = std::array{1, 2, 3, 4, 6, 8}[type - 1];
        const int unused = 64 - 8 * size;
        return static_cast<std::int64_t>(in.big_endian(size) << unused) >> unused;
    }
    if (type == 7) return std::bit_cast<double>(in.big_endian(8));
    if (type <= 9) return static_cast<std::int64_t>(type - 8);
    if (type <= 11) in.fail_as_damaged();
    std::string bytes(in.take((type - 12) / 2));
    return type % 2 == 0 ? Value(StoredBlob{std::move(bytes)}) : Value(std::move(bytes));
}

// The columns have to fill the payload exactly, which chance bytes do not.
std::vector<Value> read_columns(std::string_view payload) {
    ByteReader in(payload);
    const std::uint64_t header_size = read_sqlite_varint(in);
    ByteReader types = in.section(header_size - in.offset());
    std::vector<Value> values;
    while (types.remaining() > 0) values.push_back(read_column(in, read_sqlite_varint(types)));
    in.require_end();
    return values;
}

// How much of a payload lies in its own page, with the rest in a chain of others.
std::uint64_t local_size(std::uint64_t payload, std::uint64_t page, bool in_index) {
    const std::uint64_t most = in_index ? (page - 12) * 64 / 255 - 23 : page - 35;
    if (payload <= most) return payload;
    const std::uint64_t least = (page - 12) * 32 / 255 - 23;
    const std::uint64_t filling = least + (payload - least) % (page - 4);
    return filling <= most ? filling : least;
}

bool looks_like_leaf(std::string_view page) {
    const std::uint32_t kind = number_at(page, 0, 1);
    const std::uint32_t count = number_at(page, 3, 2);
    const std::uint32_t first_cell = number_at(page, 5, 2);
    const std::uint32_t some_cell = number_at(page, 8, 2);
    return (kind == table_leaf || kind == index_leaf) && count > 0 && 8 + 2 * count <= first_cell &&
           first_cell <= some_cell && some_cell < page.size();
}

// The header's word for it may be the damaged one, so the size that finds most leaves is taken.
std::size_t page_size_of(std::string_view start) {
    const auto leaves = [&](std::size_t size) {
        int count = 0;
        for (std::size_t at = size; at + size <= start.size(); at += size) {
            if (looks_like_leaf(start.substr(at, size))) ++count;
        }
        return count;
    };
    const std::uint32_t stated = number_at(start, 16, 2);
    std::size_t best = stated >= 512 && std::has_single_bit(stated) ? stated : default_page_size;
    for (std::size_t size = 512; size <= 65536; size *= 2) {
        if (leaves(size) > leaves(best)) best = size;
    }
    return best;
}

}  // namespace

LoosePages::LoosePages(const platform::Path& path)
    : file_(path, std::ios::binary), log_(platform::Path(path) += "-wal", std::ios::binary) {
    if (!file_) throw Error(unreadable());
    page_size_ = page_size_of(read_at(file_, 0, 4 << 20));
    file_pages_ = static_cast<std::uint32_t>((size_of(file_) + page_size_ - 1) / page_size_);
    index_log();
}

std::string LoosePages::read_at(std::ifstream& file, std::uint64_t offset, std::size_t size) {
    std::string bytes(size, '\0');
    file.clear();
    file.seekg(static_cast<std::streamoff>(offset));
    errno = 0;  // only some standard libraries tell a failed read from the end of the file
    file.read(bytes.data(), static_cast<std::streamsize>(size));
    if (!file && errno != 0) read_failure_ = unreadable();
    return bytes;
}

// A frame counts if it has the log's salt, and a commit follows.
void LoosePages::index_log() {
    constexpr std::size_t log_header = 32;
    constexpr std::size_t frame_header = 24;
    const std::string salt = read_at(log_, 16, 8);
    const std::uint64_t frame = frame_header + page_size_;
    std::map<std::uint32_t, std::uint64_t> uncommitted;
    for (std::uint64_t at = log_header, end = size_of(log_); at + frame <= end; at += frame) {
        const std::string header = read_at(log_, at, frame_header);
        if (header.substr(8, 8) != salt) continue;
        uncommitted[number_at(header, 0, 4)] = at + frame_header;
        if (number_at(header, 4, 4) == 0) continue;
        for (const auto& [page, offset] : uncommitted) logged_[page] = offset;
        uncommitted.clear();
    }
}

std::string LoosePages::read_page(std::uint32_t number) {
    const auto logged = logged_.find(number);
    return logged != logged_.end()
               ? read_at(log_, logged->second, page_size_)
               : read_at(file_, std::uint64_t{number - 1} * page_size_, page_size_);
}

// A page of no known kind is tried as a table's leaf, and pointers past the stated count are
// tried too, as either byte may be the damaged one.
std::vector<LoosePages::Place> LoosePages::places_in(std::uint32_t page) {
    const std::string bytes = read_page(page);
    const std::uint32_t kind = number_at(bytes, 0, 1);
    if (kind == no_tree || kind == table_interior) return {};

    const std::uint32_t child_size = kind == index_interior ? 4 : 0;
    const std::uint32_t count = number_at(bytes, 3, 2);
    const std::uint32_t first_cell = number_at(bytes, 5, 2);
    std::set<std::uint32_t> seen;
    std::vector<Place> places;
    for (std::size_t i = 0, at = 8 + child_size; at + 2 <= bytes.size(); ++i, at += 2) {
        const std::uint32_t cell = number_at(bytes, at, 2);
        if (i >= count && (at >= first_cell || cell < first_cell)) break;
        if (cell > at && cell + child_size < bytes.size() && seen.insert(cell).second) {
            places.push_back(
                {page, cell + child_size, kind == index_interior || kind == index_leaf});
        }
    }
    return places;
}

LooseRecord LoosePages::read_cell(std::string_view page, Place place) {
    ByteReader in(page.substr(place.offset));
    const std::uint64_t size = read_sqlite_varint(in);
    if (size > (file_pages_ + logged_.size()) * page_size_) in.fail_as_damaged();
    LooseRecord record;
    if (!place.in_index) record.row_id = static_cast<std::int64_t>(read_sqlite_varint(in));

    std::string payload(in.take(local_size(size, page_size_, place.in_index)));
    auto next = static_cast<std::uint32_t>(payload.size() < size ? in.big_endian(4) : 0);
    while (payload.size() < size) {
        if (next == 0) in.fail_as_damaged();
        const std::string more = read_page(next);
        payload.append(more, 4, size - payload.size());
        next = number_at(more, 0, 4);
    }
    record.values = read_columns(payload);
    return record;
}

LooseRecord LoosePages::record_at(Place place) {
    if (std::exchange(held_number_, place.page) != place.page) held_page_ = read_page(place.page);
    try {
        return read_cell(held_page_, place);
    } catch (const Error&) {
        return {};
    }
}

void LoosePages::for_each_record(const std::function<void(Place, const LooseRecord&)>& visit) {
    const auto visit_page = [&](std::uint32_t page) {
        for (const Place place : places_in(page)) {
            const LooseRecord record = record_at(place);
            if (!record.values.empty()) visit(place, record);
        }
    };
    // The first page has only the header and the schema.
    for (std::uint32_t page = 2; page <= file_pages_; ++page) visit_page(page);
    for (auto later = logged_.upper_bound(file_pages_); later != logged_.end(); ++later) {
        visit_page(later->first);
    }
}

}  // namespace sweeper::store
