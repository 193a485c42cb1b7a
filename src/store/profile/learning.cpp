#include "store/profile/learning.hpp"

#include "base/text/edited_json.hpp"
#include "platform/locked_file.hpp"
#include "store/profile/profile_file.hpp"

namespace sweeper::store {
namespace {

constexpr int learning_version = 1;
constexpr int largest_count = 1'000'000'000;

ProfileFile read_learning_file(const platform::Path& path) {
    return read_profile_file(path, learning_version, "learning.newer");
}

coach::Skill skill_from(MemberReader reader) {
    coach::Skill skill;
    reader.read("right", skill.right, 0, largest_count);
    skill.drills = skill.right;
    reader.read("drills", skill.drills, 0, largest_count);
    if (!reader.require("right", skill.right <= skill.drills)) skill.right = skill.drills;
    reader.read("slips_in_games", skill.slips_in_games, 0, largest_count);
    reader.read("need", skill.need, 0, coach::Skill::greatest_need);
    return skill;
}

Learnt learnt_from(const formats::Json& json, std::vector<std::string>& unusable) {
    Learnt learnt{.feats = read_feats(json, unusable)};
    MemberReader reader(json, unusable);
    reader.read("lesson_done", learnt.lesson_done);
    if (const formats::Json* dailies = reader.find("dailies", &formats::Json::is_array)) {
        for (const formats::Json& entry : *dailies) {
            const std::optional<int> day = whole_number_in(entry, 0, largest_count);
            reader.require("dailies", day.has_value());
            if (day) learnt.dailies.insert(*day);
        }
    }
    if (const formats::Json* patterns = reader.find("patterns", &formats::Json::is_object)) {
        MemberReader skills(*patterns, unusable);
        for (int i = 0; i < coach::drill_count; ++i) {
            const formats::Json* skill =
                skills.find(coach::pattern_names[i], &formats::Json::is_object);
            if (skill == nullptr) continue;
            std::vector<std::string> names;
            learnt.skills[i] = skill_from({*skill, names});
            for (const std::string& name : names) {
                unusable.push_back(std::string(coach::pattern_names[i]).append(".").append(name));
            }
        }
    }
    return learnt;
}

void write_learnt(formats::Json& json, const Learnt& learnt) {
    member_of(json, "lesson_done") = learnt.lesson_done;
    member_of(json, "dailies") = learnt.dailies;
    write_feats(json, learnt.feats);
    formats::Json& patterns = member_of(json, "patterns");
    if (!patterns.is_object()) patterns = formats::Json::object();
    for (int i = 0; i < coach::drill_count; ++i) {
        const coach::Skill& skill = learnt.skills[i];
        if (skill.is_new() && !patterns.contains(std::string(coach::pattern_names[i]))) continue;
        formats::Json& stored = member_of(patterns, coach::pattern_names[i]);
        member_of(stored, "drills") = skill.drills;
        member_of(stored, "right") = skill.right;
        member_of(stored, "slips_in_games") = skill.slips_in_games;
        member_of(stored, "need") = skill.need;
    }
}

// The file itself cannot be the lock, as each save replaces it. A save takes milliseconds, so a
// holder that keeps it for seconds is not saving, and the work goes on without it.
std::optional<platform::LockedFile> lock_beside(platform::Path path, const Progress& progress) {
    constexpr std::chrono::milliseconds one_try{100};
    constexpr int most_tries = 50;
    path.replace_extension("lock");
    for (int tries = 1;; ++tries) {
        auto lock = platform::LockedFile::create_unless_held(path, one_try);
        if (lock || progress.cancelled || tries == most_tries) return lock;
    }
}

LearningFile::Content content_of(const ProfileFile& file, const platform::Path& path) {
    std::vector<std::string> unusable;
    Learnt learnt = learnt_from(file.json, unusable);

    // Hundreds of puzzles and days can be at fault, and the message shares a screen.
    constexpr std::size_t most_named = 3;
    if (unusable.size() > most_named) {
        unusable.resize(most_named);
        unusable.emplace_back("…");
    }
    return {.learnt = std::move(learnt),
            .whole = !file.hands_off,
            .trouble = file.hands_off ? file.hands_off : name_unusable(path, unusable)};
}

}  // namespace

Learnt with_achievements(Learnt learnt, std::span<const Achievement> achievements) {
    for (const Achievement& achievement : achievements) {
        learnt.lesson_done = learnt.lesson_done || achievement.lesson_done;
        if (achievement.daily) learnt.dailies.insert(*achievement.daily);
        learnt.feats.add(achievement.feats);

        const Learnt& other = achievement.elsewhere;
        learnt.feats.add(other.feats);
        learnt.lesson_done = learnt.lesson_done || other.lesson_done;
        learnt.dailies.insert(other.dailies.begin(), other.dailies.end());
        const auto practice = [](const coach::Skill& skill) {
            return std::pair(skill.drills, skill.slips_in_games);
        };
        for (int i = 0; i < coach::drill_count; ++i) {
            if (practice(other.skills[i]) > practice(learnt.skills[i]))
                learnt.skills[i] = other.skills[i];
        }
        for (const coach::Attempt& attempt : achievement.attempts) {
            learnt.skills.at(static_cast<int>(attempt.pattern)).record(attempt);
        }
    }
    return learnt;
}

ReadLearnt learnt_in(std::string_view file) {
    const text::EditedJson edited = text::read_edited_json(file);
    std::vector<std::string> unusable;
    Learnt learnt = learnt_from(edited.object, unusable);
    return {.learnt = std::move(learnt), .flawless = !edited.broken_line && unusable.empty()};
}

LearningFile::LearningFile(const platform::Path& data_folder)
    : path_(data_folder / "learning.json") {}

bool LearningFile::exists() const {
    return platform::is_present(path_);
}

LearningFile::Content LearningFile::read() const {
    return content_of(read_learning_file(path_), path_);
}

LearningFile::Content LearningFile::add(std::span<const Achievement> achievements,
                                        const Progress& progress) const {
    Content content{.whole = false};
    try {
        const std::optional<platform::LockedFile> lock = lock_beside(path_, progress);
        ProfileFile file = read_learning_file(path_);
        content = content_of(file, path_);
        if (!content.whole) return content;
        if (content.trouble)
            platform::write_atomically(platform::name_to_set_aside(path_), file.bytes);
        Learnt merged = with_achievements(content.learnt, achievements);
        write_learnt(file.json, merged);
        platform::write_atomically(path_, file.json.dump(2) + '\n');
        content.learnt = std::move(merged);
        content.saved = true;
    } catch (const Error& error) {
        content.trouble = {"learning.unsaved", {{"file", error.file()}}};
    }
    return content;
}

}  // namespace sweeper::store
