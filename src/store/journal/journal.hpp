#pragma once

#include "base/tell.hpp"
#include "platform/locked_file.hpp"
#include "store/history/game_record.hpp"

namespace sweeper::store {

// A game on its way into the history, and the file that it is appended to meanwhile. Whoever has
// the object holds the file's lock. docs/records.md has the layout.
class Journal {
public:
    enum class Phase : std::uint8_t { playing, ended };

    // `start` has no events. Nothing is written before save().
    Journal(const platform::Path& data_folder, Token token, formats::Replay start);

    // The files of one phase, the latest first.
    static std::vector<platform::Path> files(const platform::Path& data_folder, Phase phase);

    // Nothing if the file is held, from a newer version or without a game. Of a damaged one, the
    // start that is whole is played on, and all of it is kept under another name.
    static std::optional<Journal> take(const platform::Path& file, const Tell& tell = tell_nobody);

    // Removes the file of an abandoned game that has not reached the history, if there is one.
    static void discard_ended(const platform::Path& data_folder, Token token);

    Token token() const { return token_; }
    const formats::Replay& replay() const { return replay_; }
    bool is_saved() const { return saved_; }

    // `idle` is how long the clock has run since the last event.
    void extend(std::span<const play::Event> events, std::span<const play::RecordedRuling> rulings,
                Millis idle);

    // Makes the idle time part of the recording, with a pause at its end.
    void stop_clock();

    // Writes what is new. After an Error it can be tried again.
    void save();

    // From here on nobody is offered the game to play on.
    void mark_ended();

    // Removes the file.
    void discard();

    // Lets go of the file.
    void release() { file_.reset(); }

private:
    platform::Path path_at(Phase phase) const;
    // Returns how many of the bytes are sound.
    std::size_t read_parts(std::string_view content);
    void keep_damaged(std::string_view content, const Tell& tell);

    platform::Path folder_;
    Token token_;
    std::string stem_ = std::to_string(token_);
    formats::Replay replay_;
    Millis idle_ = 0;
    std::optional<platform::LockedFile> file_;
    Phase phase_ = Phase::playing;
    std::uint64_t saved_size_ = 0;
    std::size_t saved_events_ = 0;
    bool saved_ = false;
};

}  // namespace sweeper::store
