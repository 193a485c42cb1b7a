#include "store/profile/feats.hpp"

#include <algorithm>
#include <limits>

#include "base/text/scan.hpp"
#include "store/profile/profile_file.hpp"

namespace sweeper::store {
namespace {

using formats::Json;

constexpr int largest_figure = std::numeric_limits<int>::max();

std::optional<Millis> read_time(MemberReader& reader, std::string_view name) {
    int time = -1;
    reader.read(name, time, 0, largest_figure);
    return time < 0 ? std::nullopt : std::optional<Millis>(time);
}

void write_time(Json& object, std::string_view name, Millis time) {
    member_of(object, name) = std::min<Millis>(time, largest_figure);
}

PuzzleResult read_puzzle_result(MemberReader reader) {
    PuzzleResult result{.best = read_time(reader, "best_ms")};
    reader.read("stars", result.stars, 0, most_stars);
    reader.read("clears", result.clears, 0, largest_figure - 1);
    return result;
}

DailyResult read_daily_result(MemberReader reader) {
    DailyResult result;
    reader.read("attempts", result.attempts, 0, largest_figure - 1);
    if (const std::optional<Millis> time = read_time(reader, "time_ms")) {
        DailyResult::Clear& clear = result.clear.emplace(DailyResult::Clear{.time = *time});
        reader.read("attempt", clear.attempt, 1, largest_figure);
        reader.read("hits", clear.hits, 0, largest_figure);
        reader.read("helped", clear.helped);
    }
    return result;
}

// Calls read(key, reader) for each entry of an object of objects. That says whether the key is one.
template <class Read>
void read_entries(MemberReader& file, const std::string& name, std::vector<std::string>& unusable,
                  Read read) {
    const Json* entries = file.find(name, &Json::is_object);
    if (entries == nullptr) return;

    for (const auto& [key, entry] : entries->items()) {
        std::vector<std::string> faults;
        if (!entry.is_object() || !read(key, MemberReader(entry, faults)) || !faults.empty())
            unusable.push_back(std::string(name).append(".").append(key));
    }
}

std::set<std::string, std::less<>> read_names(MemberReader& file, std::string_view name) {
    std::vector<std::string> names;
    file.read(name, names);
    return {names.begin(), names.end()};
}

// Whatever else is in its place gives way.
Json& object_of(Json& parent, std::string_view name) {
    Json& object = member_of(parent, name);
    if (!object.is_object()) object = Json::object();
    return object;
}

// What could not be read would otherwise be complained of for ever.
template <class IsKey>
void drop_unusable_entries(Json& file, std::string_view name, IsKey is_key) {
    Json& entries = object_of(file, name);
    for (auto entry = entries.begin(); entry != entries.end();)
        entry = entry->is_object() && is_key(entry.key()) ? std::next(entry) : entries.erase(entry);
}

template <class Value>
std::optional<Value> least(const std::optional<Value>& one, const std::optional<Value>& other) {
    return one && other ? std::min(one, other) : one ? one : other;
}

}  // namespace

PuzzleResult Feats::of_puzzle(std::string_view id) const {
    const auto found = puzzles.find(id);
    return found == puzzles.end() ? PuzzleResult{} : found->second;
}

DailyResult Feats::of_day(Day day) const {
    return days.contains(day) ? days.at(day) : DailyResult{};
}

void Feats::add(const Feats& more) {
    for (const auto& [id, other] : more.puzzles) {
        PuzzleResult& own = puzzles[id];
        own = {std::max(own.stars, other.stars), std::max(own.clears, other.clears),
               least(own.best, other.best)};
    }
    for (const auto& [day, other] : more.days) {
        DailyResult& own = days[day];
        own = {std::max(own.attempts, other.attempts), least(own.clear, other.clear)};
    }
    chapters_shown.insert(more.chapters_shown.begin(), more.chapters_shown.end());
    badges.insert(more.badges.begin(), more.badges.end());
    if (!more.last_puzzle.empty()) last_puzzle = more.last_puzzle;
}

Feats read_feats(const Json& file, std::vector<std::string>& unusable) {
    MemberReader reader(file, unusable);
    Feats feats{.chapters_shown = read_names(reader, "chapters_shown"),
                .badges = read_names(reader, "badges")};
    reader.read("last_puzzle", feats.last_puzzle);

    read_entries(reader, "puzzles", unusable, [&](const std::string& id, MemberReader entry) {
        feats.puzzles[text::lowercase(id)] = read_puzzle_result(entry);
        return true;
    });
    read_entries(reader, "days", unusable, [&](const std::string& number, MemberReader entry) {
        const std::optional<int> day = text::parse_int(number);
        if (day) feats.days[*day] = read_daily_result(entry);
        return day.has_value();
    });
    return feats;
}

void write_feats(Json& file, const Feats& feats) {
    drop_unusable_entries(file, "puzzles", [](const std::string&) { return true; });
    drop_unusable_entries(file, "days",
                          [](const std::string& key) { return text::parse_int(key).has_value(); });
    for (const auto& [id, result] : feats.puzzles) {
        Json& stored = object_of(object_of(file, "puzzles"), id);
        member_of(stored, "stars") = result.stars;
        member_of(stored, "clears") = result.clears;
        if (result.best) {
            write_time(stored, "best_ms", *result.best);
        } else {
            stored.erase("best_ms");
        }
    }
    for (const auto& [day, result] : feats.days) {
        Json& stored = object_of(object_of(file, "days"), std::to_string(day));
        member_of(stored, "attempts") = result.attempts;
        if (!result.clear) {
            stored.erase("time_ms");
            continue;
        }
        member_of(stored, "attempt") = result.clear->attempt;
        write_time(stored, "time_ms", result.clear->time);
        member_of(stored, "hits") = result.clear->hits;
        member_of(stored, "helped") = result.clear->helped;
    }

    member_of(file, "chapters_shown") = feats.chapters_shown;
    member_of(file, "last_puzzle") = feats.last_puzzle;
    member_of(file, "badges") = feats.badges;
}

}  // namespace sweeper::store
