#include "store/history/sqlite.hpp"

#include <sqlite3.h>

namespace sweeper::store {
namespace {

constexpr int patience_ms = 5000;  // for another process that is writing
constexpr int retry_interval_ms = 10;

void check(int result) {
    if (result == SQLITE_OK) return;
    // The queries are fixed, so a plain error means that a table or column is missing.
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR) {
        throw DamagedDatabase();
    }
    throw Error({"history.unusable", {{"reason", sqlite3_errstr(result)}}});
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

}  // namespace

void Statement::Finalise::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Statement::Statement(sqlite3* database, const char* sql) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(database, sql, -1, &statement, nullptr));
    statement_.reset(statement);
}

void Statement::bind_value(std::int64_t value) {
    check(sqlite3_bind_int64(statement_.get(), ++parameter_, value));
}

void Statement::bind_value(double value) {
    check(sqlite3_bind_double(statement_.get(), ++parameter_, value));
}

void Statement::bind_value(std::string_view value) {
    check(sqlite3_bind_text64(statement_.get(), ++parameter_, value.empty() ? "" : value.data(),
                              value.size(), SQLITE_STATIC, SQLITE_UTF8));
}

void Statement::bind_value(Blob value) {
    check(sqlite3_bind_blob64(statement_.get(), ++parameter_, value.bytes.data(),
                              value.bytes.size(), SQLITE_STATIC));
}

bool Statement::step() {
    column_ = 0;
    const int result = sqlite3_step(statement_.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE) check(result);
    return result == SQLITE_ROW;
}

std::int64_t Statement::integer() {
    return sqlite3_column_int64(statement_.get(), column_++);
}

std::optional<std::int64_t> Statement::optional_integer() {
    if (sqlite3_column_type(statement_.get(), column_) != SQLITE_NULL) return integer();
    ++column_;
    return std::nullopt;
}

double Statement::real() {
    return sqlite3_column_double(statement_.get(), column_++);
}

std::string Statement::bytes() {
    const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column_));
    const int size = sqlite3_column_bytes(statement_.get(), column_++);
    return size > 0 ? std::string(start, static_cast<std::size_t>(size)) : std::string();
}

void Database::Close::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

Database::Database(const platform::Path& path, Access access) {
    // A relative name that begins with "file:" would be taken for a URI.
    std::error_code ignored;
    const platform::Path whole = std::filesystem::absolute(path, ignored);
    const bool frozen = access == Access::frozen;
    const std::string name = frozen ? frozen_uri(whole) : platform::to_utf8(whole);
    const int flags = frozen ? SQLITE_OPEN_READONLY | SQLITE_OPEN_URI
                             : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    sqlite3* connection = nullptr;
    const int result =
        sqlite3_open_v2(name.c_str(), &connection, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(connection);
    check(result);
    sqlite3_busy_timeout(connection, patience_ms);
    write_on_close(false);
}

void Database::execute(const char* sql) const {
    check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

std::int64_t Database::ask(const char* sql) const {
    Statement query = prepare(sql);
    return query.step() ? query.integer() : 0;
}

std::int64_t Database::last_row_id() const {
    return sqlite3_last_insert_rowid(connection_.get());
}

void Database::use_write_ahead_log() const {
    // SQLite does not wait by itself when two processes make this switch at once.
    int result = SQLITE_BUSY;
    for (int tries = 0; result == SQLITE_BUSY && tries < 20; ++tries) {
        if (tries > 0) sqlite3_sleep(tries * retry_interval_ms);
        result =
            sqlite3_exec(connection_.get(), "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr);
    }
    check(result);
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
