#pragma once

#include "coach/training/daily.hpp"
#include "coach/training/skills.hpp"
#include "platform/files.hpp"

namespace sweeper::store {

// What the player has learnt and cleared.
struct Learnt {
    bool lesson_done = false;
    std::set<Day> dailies;
    coach::Skills skills;

    friend bool operator==(const Learnt&, const Learnt&) = default;
};

// Something to add to it.
struct Achievement {
    bool lesson_done = false;
    std::optional<Day> daily;
    std::vector<coach::Attempt> attempts;
};

// learning.json in the data folder. Each change is added to what the file holds at that moment, so
// two windows lose nothing. Trouble comes back as a message for the player.
class LearningFile {
public:
    explicit LearningFile(const platform::Path& data_folder);

    bool exists() const;

    // As of the last refresh() or add(), with whatever could not be saved.
    const Learnt& learnt() const { return learnt_; }

    // A damaged file is set aside. One from a newer version is left as it is.
    std::optional<Message> refresh();

    // What cannot be saved now is tried again with the next.
    std::optional<Message> add(Achievement achievement);

private:
    std::optional<Message> merge();
    std::optional<Message> read();

    platform::Path path_;
    Learnt saved_;
    std::vector<Achievement> unsaved_;
    Learnt learnt_;
};

}  // namespace sweeper::store
