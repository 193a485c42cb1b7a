#include "store/history/sqlite.hpp"

#include <exception>

#include <sqlite3.h>

namespace sweeper::store {
namespace {

void check(int result, sqlite3* connection) {
    if (result == SQLITE_OK) return;
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB) throw DamagedDatabase();
    if (result == SQLITE_BUSY) throw BusyDatabase();
    if (result == SQLITE_NOMEM) throw std::bad_alloc();

    const Message cause{"history.unusable", {{"reason", sqlite3_errmsg(connection)}}};
    if (result == SQLITE_ERROR || result == SQLITE_CONSTRAINT || result == SQLITE_MISMATCH) {
        throw UnfitDatabase(cause);
    }
    if (result == SQLITE_READONLY) throw ReadOnlyDatabase(cause);
    throw DiskRefused(cause);
}

void check(int result, const auto& statement) {
    if (result != SQLITE_OK) check(result, sqlite3_db_handle(statement.get()));
}

std::string frozen_uri(const platform::Path& path) {
    std::string uri = "file:";
    for (const char letter : platform::to_utf8(path)) {
        if (letter == '%') {
            uri += "%25";
        } else if (letter == '?') {
            uri += "%3f";
        } else if (letter == '#') {
            uri += "%23";
        } else {
            uri += letter;
        }
    }
    return uri + "?immutable=1";
}

std::string name_to_open(const platform::Path& path, Database::Access access) {
    // A relative name that begins with "file:" would be taken for a URI.
    std::error_code ignored;
    const platform::Path whole = std::filesystem::absolute(path, ignored);
    return access == Database::Access::frozen ? frozen_uri(whole) : platform::to_utf8(whole);
}

struct Scan {
    const std::function<void(Columns&)>& visit;
    std::exception_ptr failure;
};
constexpr const char* scan_type = "scan";

constexpr int write_flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
constexpr int frozen_flags = SQLITE_OPEN_READONLY | SQLITE_OPEN_URI;

}  // namespace

void Statement::Finalise::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Statement::Statement(sqlite3* database, const char* sql) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(database, sql, -1, &statement, nullptr), database);
    statement_.reset(statement);
}

void Statement::bind_value(std::int64_t value) {
    check(sqlite3_bind_int64(statement_.get(), ++parameter_, value), statement_);
}

void Statement::bind_value(double value) {
    check(sqlite3_bind_double(statement_.get(), ++parameter_, value), statement_);
}

void Statement::bind_value(std::string_view value) {
    check(sqlite3_bind_text64(statement_.get(), ++parameter_, value.empty() ? "" : value.data(),
                              value.size(), SQLITE_STATIC, SQLITE_UTF8),
          statement_);
}

void Statement::bind_value(Blob value) {
    check(sqlite3_bind_blob64(statement_.get(), ++parameter_, value.bytes.data(),
                              value.bytes.size(), SQLITE_STATIC),
          statement_);
}

Statement& Statement::bind_all(std::span<const Value> values) {
    for (const Value& value : values) {
        std::visit([this](const auto& held) { bind_value(held); }, value);
    }
    return *this;
}

Statement& Statement::again() {
    sqlite3_reset(statement_.get());
    sqlite3_clear_bindings(statement_.get());
    parameter_ = 0;
    return *this;
}

bool Statement::step() {
    begin_row(statement_.get());
    const int result = sqlite3_step(statement_.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE) check(result, statement_);
    return result == SQLITE_ROW;
}

sqlite3_value* Columns::peek() const {
    return arguments_ != nullptr ? arguments_[column_] : sqlite3_column_value(row_of_, column_);
}

sqlite3_value* Columns::take() {
    sqlite3_value* next = peek();
    ++column_;
    return next;
}

std::int64_t Columns::integer() {
    return sqlite3_value_int64(take());
}

std::optional<std::int64_t> Columns::optional_integer() {
    sqlite3_value* next = take();
    return sqlite3_value_type(next) == SQLITE_NULL
               ? std::nullopt
               : std::optional<std::int64_t>(sqlite3_value_int64(next));
}

double Columns::real() {
    return sqlite3_value_double(take());
}

std::string Columns::bytes() {
    return std::string(view());
}

std::string_view Columns::view() {
    sqlite3_value* next = take();
    const auto* start = static_cast<const char*>(sqlite3_value_blob(next));
    return start == nullptr
               ? ""
               : std::string_view(start, static_cast<std::size_t>(sqlite3_value_bytes(next)));
}

Value Columns::value() {
    switch (sqlite3_value_type(peek())) {
    case SQLITE_INTEGER: return integer();
    case SQLITE_FLOAT: return real();
    case SQLITE_TEXT: return bytes();
    case SQLITE_BLOB: return StoredBlob{bytes()};
    default: take(); return {};
    }
}

void Database::Close::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

Database::Database(const std::string& name, int flags) {
    sqlite3* connection = nullptr;
    const int result =
        sqlite3_open_v2(name.c_str(), &connection, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(connection);
    check(result, connection);

    // For scan(). It answers true, which ends the query, only after an exception.
    const auto visit_row = [](sqlite3_context* call, int /*count*/, sqlite3_value** arguments) {
        Scan& scan = *static_cast<Scan*>(sqlite3_value_pointer(arguments[0], scan_type));
        try {
            Columns row;
            row.arguments_ = arguments + 1;
            scan.visit(row);
        } catch (...) {
            scan.failure = std::current_exception();
            sqlite3_result_int(call, 1);
        }
    };
    check(sqlite3_create_function(connection, "visit", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY, nullptr,
                                  visit_row, nullptr, nullptr),
          connection);
}

Database::Database(const platform::Path& path, Access access, std::chrono::milliseconds patience)
    : Database(name_to_open(path, access), access == Access::frozen ? frozen_flags : write_flags) {
    sqlite3_busy_timeout(connection_.get(), static_cast<int>(patience.count()));
    write_on_close(false);
}

Database Database::temporary() {
    return {std::string(), write_flags};
}

void Database::execute(const char* sql) const {
    check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr), connection_.get());
}

// The rows are handed to a function of ours, and none is returned. No exception may pass through
// SQLite.
void Database::scan(const std::string& table, const std::string& columns,
                    const std::string& condition,
                    const std::function<void(Columns&)>& visit) const {
    Scan scan{visit, nullptr};
    Statement query = prepare(("SELECT 1 FROM " + table + " NOT INDEXED WHERE CASE WHEN " +
                               condition + " THEN visit(?, " + columns + ") END")
                                  .c_str());
    check(sqlite3_bind_pointer(query.statement_.get(), 1, &scan, scan_type, nullptr),
          query.statement_);
    query.step();
    if (scan.failure) std::rethrow_exception(scan.failure);
}

std::int64_t Database::ask(const char* sql) const {
    Statement query = prepare(sql);
    return query.step() ? query.integer() : 0;
}

std::int64_t Database::last_row_id() const {
    return sqlite3_last_insert_rowid(connection_.get());
}

bool Database::has_table(std::string_view name) const {
    return prepare("SELECT 1 FROM sqlite_master WHERE name = ?").bind(name).step();
}

// Through SQLite's own handle, as closing another would drop its locks.
std::string Database::header() const {
    std::string bytes(100, '\0');
    sqlite3_file* file = nullptr;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file);
    file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0);
    return bytes;
}

bool Database::is_sound(const std::string& table) const {
    Statement verdict = prepare(("PRAGMA integrity_check(" + table + ")").c_str());
    return verdict.step() && verdict.bytes() == "ok";
}

void Database::use_write_ahead_log() const {
    try {
        execute("PRAGMA journal_mode = WAL");
    } catch (const BusyDatabase&) {
        // Another process is making the same switch, or the next to open the file will.
    }
}

// With the file to itself, SQLite keeps the log's index in its own memory, and can fold the log in.
// The last read lets go of the file again.
void Database::use_rollback_journal() const {
    execute(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE; "
        "PRAGMA locking_mode = NORMAL; PRAGMA user_version");
}

void Database::fold_log() const {
    sqlite3_wal_checkpoint(connection_.get(), nullptr);
}

void Database::write_on_close(bool allowed) const {
    sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, allowed ? 0 : 1,
                      static_cast<int*>(nullptr));
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

Transaction::Transaction(const Database& database) : database_(database) {
    database_.execute("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    sqlite3* connection = database_.connection_.get();
    if (sqlite3_get_autocommit(connection) == 0) {
        sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

}  // namespace sweeper::store
