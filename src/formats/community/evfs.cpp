#include "formats/community/evfs.hpp"

#include "base/bytes.hpp"
#include "formats/community/evf.hpp"
#include "formats/native/refusals.hpp"

namespace sweeper::formats {
namespace {

// More than a game a second for two days. It bounds what the list of a damaged set may cost.
constexpr std::size_t most_games_in_a_set = 200'000;

// Returns the size of the checksum that follows each game.
int read_evfs_header(ByteReader& in) {
    const int version = in.u8();
    if (version >= '\t') fail_as_other_format("EVFS");
    if (version != 0) fail_as_unknown_version("EVFS", version);
    return in.u16();
}

std::string_view read_evfs_game(ByteReader& in, int checksum_size) {
    in.until_zero();  // the name that its own file would have
    const std::string_view game = in.take(in.big_endian(4));
    in.take(checksum_size);
    return game;
}

}  // namespace

bool begins_like_evfs(std::string_view bytes) {
    if (!bytes.starts_with('\0')) return false;
    try {
        ByteReader in(bytes);
        read_evf(read_evfs_game(in, read_evfs_header(in)));
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::vector<std::optional<std::string_view>> split_evfs(std::string_view bytes) {
    ByteReader in(bytes);
    const int checksum_size = read_evfs_header(in);
    std::vector<std::optional<std::string_view>> games;
    try {
        while (in.remaining() > 0 && games.size() <= most_games_in_a_set) {
            games.emplace_back(read_evfs_game(in, checksum_size));
        }
    } catch (const Error&) {
        games.emplace_back();
    }
    if (games.empty()) throw Error({"replay.empty_set"});
    if (games.size() > most_games_in_a_set) {
        throw Error({"replay.large_set", {{"limit", most_games_in_a_set}}});
    }
    return games;
}

}  // namespace sweeper::formats
