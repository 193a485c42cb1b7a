#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <variant>

#include "base/message.hpp"
#include "platform/files.hpp"

struct sqlite3;
struct sqlite3_stmt;
struct sqlite3_value;

// Just enough of SQLite, with ownership and exceptions. Failures throw Error.
namespace sweeper::store {

// The file's content is at fault, so trying again later cannot help.
class DamagedDatabase : public Error {
public:
    DamagedDatabase() : Error({"history.damaged"}) {}
};

// Another connection holds the lock.
class BusyDatabase : public Error {
public:
    BusyDatabase() : Error({"history.busy"}) {}
};

// The disk is full, or will not be written or read.
class DiskRefused : public Error {
public:
    using Error::Error;
};

// The file, or the index of its log, can only be read.
class ReadOnlyDatabase : public DiskRefused {
public:
    using DiskRefused::DiskRefused;
};

// The tables refuse a statement, as when somebody has renamed a column. That is no damage.
class UnfitDatabase : public Error {
public:
    using Error::Error;
};

struct Blob {
    std::string_view bytes;
};

struct StoredBlob {
    std::string bytes;

    friend bool operator==(const StoredBlob&, const StoredBlob&) = default;
};

// Whatever a column can hold.
using Value = std::variant<std::monostate, std::int64_t, double, std::string, StoredBlob>;

inline std::optional<std::int64_t> integer_in(const Value& value) {
    const auto* number = std::get_if<std::int64_t>(&value);
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

// One row of an answer.
class Columns {
public:
    // Each reads the next column.
    std::int64_t integer();
    int small_integer() { return static_cast<int>(integer()); }
    std::optional<std::int64_t> optional_integer();
    double real();
    std::string bytes();
    // Valid until the next row.
    std::string_view view();
    Value value();

protected:
    void begin_row(sqlite3_stmt* statement) {
        row_of_ = statement;
        column_ = 0;
    }

private:
    friend class Database;

    sqlite3_value* peek() const;
    sqlite3_value* take();

    // The row is one or the other.
    sqlite3_stmt* row_of_ = nullptr;
    sqlite3_value** arguments_ = nullptr;
    int column_ = 0;
};

class Statement : public Columns {
public:
    // `sql` is made of literals: values only ever go in through bind().
    Statement(sqlite3* database, const char* sql);

    // Fills the next parameters. Texts and blobs have to outlive the statement's run.
    template <class... Values>
    Statement& bind(const Values&... values) {
        (bind_one(values), ...);
        return *this;
    }

    Statement& bind_all(std::span<const Value> values);

    // Readies it for new parameters.
    Statement& again();

    // Moves to the next row, if there is one.
    bool step();

private:
    friend class Database;

    struct Finalise {
        void operator()(sqlite3_stmt* statement) const;
    };

    template <class Value>
    void bind_one(const Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            bind_value(static_cast<std::int64_t>(value));
        } else {
            bind_value(value);
        }
    }

    template <class Value>
    void bind_one(const std::optional<Value>& value) {
        if (value) {
            bind_one(*value);
        } else {
            ++parameter_;  // an unbound parameter is NULL
        }
    }

    void bind_value(std::int64_t value);
    void bind_value(double value);
    void bind_value(std::string_view value);
    void bind_value(Blob value);
    void bind_value(const StoredBlob& value) { bind_value(Blob{value.bytes}); }
    void bind_value(std::monostate /*null*/) { ++parameter_; }

    std::unique_ptr<sqlite3_stmt, Finalise> statement_;
    int parameter_ = 0;
};

// A connection, for one thread at a time.
class Database {
public:
    enum class Access : std::uint8_t {
        write,   // makes the file if it is missing
        frozen,  // reads without locks, where not even those can be written
    };

    // `patience` is how long a statement waits for another connection's lock.
    Database(const platform::Path& path, Access access, std::chrono::milliseconds patience = {});
    // One of its own, which is gone once it is closed.
    static Database temporary();

    Statement prepare(const char* sql) const { return {connection_.get(), sql}; }

    // One or more statements that have no parameters.
    void execute(const char* sql) const;

    // Visits these columns of each row that `condition` lets through, in the order of the rows'
    // ids. It
    // takes a quarter less time than stepping through a query. No text of a user may be in the
    // three.
    void scan(const std::string& table, const std::string& columns, const std::string& condition,
              const std::function<void(Columns&)>& visit) const;

    // The first value that a query returns.
    std::int64_t ask(const char* sql) const;

    std::int64_t last_row_id() const;
    bool has_table(std::string_view name) const;
    // The file's first 100 bytes, with zeros for what it lacks.
    std::string header() const;
    // Reads all of a table and its indexes.
    bool is_sound(const std::string& table) const;

    // Readers and the writer then never wait for each other. A busy file stays as it is.
    void use_write_ahead_log() const;
    // For a folder that cannot share the log's index. It has to be the connection's first use.
    void use_rollback_journal() const;

    // Moves what it can of the log into the file, without waiting.
    void fold_log() const;

    // Whether closing folds the log into the file. It does not until this is called.
    void write_on_close(bool allowed) const;

    // Whether the file has been renamed or removed since it was opened.
    bool has_moved() const;

private:
    friend class Transaction;

    Database(const std::string& name, int flags);

    struct Close {
        void operator()(sqlite3* connection) const;
    };

    std::unique_ptr<sqlite3, Close> connection_;
};

// Holds the right to write, and takes everything back unless it is committed.
class Transaction {
public:
    explicit Transaction(const Database& database);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit() const { database_.execute("COMMIT"); }

private:
    const Database& database_;
};

}  // namespace sweeper::store
