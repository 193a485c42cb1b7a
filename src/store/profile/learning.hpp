#pragma once

#include <span>
#include "base/progress.hpp"
#include "coach/training/daily.hpp"
#include "coach/training/skills.hpp"
#include "platform/files.hpp"
#include "store/profile/feats.hpp"

namespace sweeper::store {

// What the player has learnt and cleared.
struct Learnt {
    bool lesson_done = false;
    std::set<Day> dailies;
    coach::Skills skills;
    Feats feats;

    friend bool operator==(const Learnt&, const Learnt&) = default;
};

// Something to add to it.
struct Achievement {
    bool lesson_done = false;
    std::optional<Day> daily;
    std::vector<coach::Attempt> attempts;
    Feats feats;
    Learnt elsewhere;  // on another machine. Of each pattern, the longer practice counts
};

struct ReadLearnt {
    Learnt learnt;
    bool flawless = true;
};

// As much as can be read of a learning.json.
ReadLearnt learnt_in(std::string_view file);

Learnt with_achievements(Learnt learnt, std::span<const Achievement> achievements);

// learning.json in the data folder. Each change is added to what the file holds at that moment, so
// two windows lose nothing. Trouble comes back as a message for the player.
class LearningFile {
public:
    struct Content {
        Learnt learnt;       // as much as could be read
        bool whole = true;   // false for a file that is left alone
        bool saved = false;  // with the achievements that were added
        std::optional<Message> trouble;
    };

    explicit LearningFile(const platform::Path& data_folder);

    bool exists() const;

    // Never waits for another program.
    Content read() const;

    // Waits for another program's lock, but not for long once it is cancelled. Unusable values are
    // dropped, after a copy of the file has been made.
    Content add(std::span<const Achievement> achievements, const Progress& progress = {}) const;

private:
    platform::Path path_;
};

}  // namespace sweeper::store
