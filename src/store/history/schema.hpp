#pragma once

#include <span>

#include "store/history/sqlite.hpp"

namespace sweeper::store {

// Step N turns version N of a database into version N + 1; an empty file is version 0. A step that
// has been released never changes.
using Migrations = std::span<const char* const>;

Migrations history_migrations();

// A first version is read as it is, since a backup or a read-only disk cannot be migrated.
bool has_later_rules(const Database& database);

// Only reads. Throws Error if the database is a newer version's, or another program's.
int known_version(const Database& database, Migrations steps);

// A flipped bit in the header can pass for a format of the future. Throws DamagedDatabase.
void require_sound_header(const Database& database, Migrations steps);

// SQLite takes a flipped bit in the name of a column for another name. Throws DamagedDatabase.
void require_sound_definitions(const Database& database, Migrations steps);

// Runs all the missing steps or none.
void migrate(const Database& database, Migrations steps);

}  // namespace sweeper::store
