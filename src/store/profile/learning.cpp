#include "store/profile/learning.hpp"

#include <nlohmann/json.hpp>

#include "base/text/encoding.hpp"
#include "formats/json/json.hpp"
#include "platform/locked_file.hpp"

namespace sweeper::store {
namespace {

constexpr int learning_version = 1;
constexpr int learning_limit_mib = 1;
constexpr int largest_count = 1'000'000'000;

struct DamagedLearning : std::exception {};

int count_in(const formats::Json& value, int highest = largest_count) {
    if (!value.is_number_unsigned() || value.get<double>() > highest) throw DamagedLearning();
    return value.get<int>();
}

coach::Skill skill_from(const formats::Json& json) {
    const int drills = count_in(json.at("drills"));
    return {.drills = drills,
            .right = count_in(json.at("right"), drills),
            .slips_in_games = count_in(json.at("slips_in_games")),
            .need = count_in(json.at("need"), coach::Skill::greatest_need)};
}

Learnt learnt_from(const formats::Json& json) {
    Learnt learnt{.lesson_done = json.at("lesson_done").get<bool>()};
    const formats::Json& patterns = json.at("patterns");
    if (!json.at("dailies").is_array() || !patterns.is_object()) throw DamagedLearning();
    for (const formats::Json& day : json.at("dailies")) learnt.dailies.insert(count_in(day));
    for (int i = 0; i < coach::drill_count; ++i) {
        const auto skill = patterns.find(std::string(coach::pattern_names[i]));
        if (skill != patterns.end()) learnt.skills[i] = skill_from(*skill);
    }
    return learnt;
}

formats::Json learning_json(const Learnt& learnt) {
    formats::Json patterns = formats::Json::object();
    for (int i = 0; i < coach::drill_count; ++i) {
        const coach::Skill& skill = learnt.skills[i];
        if (skill.is_new()) continue;
        patterns[std::string(coach::pattern_names[i])] = {{"drills", skill.drills},
                                                          {"right", skill.right},
                                                          {"slips_in_games", skill.slips_in_games},
                                                          {"need", skill.need}};
    }
    return {{"version", learning_version},
            {"lesson_done", learnt.lesson_done},
            {"dailies", learnt.dailies},
            {"patterns", patterns}};
}

Learnt with_achievements(Learnt learnt, const std::vector<Achievement>& achievements) {
    for (const Achievement& achievement : achievements) {
        learnt.lesson_done = learnt.lesson_done || achievement.lesson_done;
        if (achievement.daily) learnt.dailies.insert(*achievement.daily);
        for (const coach::Attempt& attempt : achievement.attempts) {
            learnt.skills.at(static_cast<int>(attempt.pattern)).record(attempt);
        }
    }
    return learnt;
}

}  // namespace

LearningFile::LearningFile(const platform::Path& data_folder)
    : path_(data_folder / "learning.json") {}

bool LearningFile::exists() const {
    return platform::is_present(path_);
}

std::optional<Message> LearningFile::add(Achievement achievement) {
    unsaved_.push_back(std::move(achievement));
    return refresh();
}

std::optional<Message> LearningFile::refresh() {
    std::optional<Message> trouble;
    try {
        if (exists() || !unsaved_.empty()) trouble = merge();
    } catch (const Error& error) {
        trouble = error.message();
        if (!error.file().empty()) trouble = {"learning.unsaved", {{"file", error.file()}}};
    }
    learnt_ = with_achievements(saved_, unsaved_);
    return trouble;
}

std::optional<Message> LearningFile::merge() {
    // The file itself cannot be the lock, as each save replaces it.
    const auto lock = platform::LockedFile::create(platform::Path(path_).replace_extension("lock"));
    std::optional<Message> damage = read();
    if (unsaved_.empty() && !damage) return std::nullopt;
    Learnt merged = with_achievements(saved_, unsaved_);
    platform::write_atomically(path_, learning_json(merged).dump() + '\n');
    saved_ = std::move(merged);
    unsaved_.clear();
    return damage;
}

std::optional<Message> LearningFile::read() {
    if (!exists()) return std::nullopt;
    try {
        const std::string content =
            text::decode_file(platform::read_file(path_, learning_limit_mib));
        const auto shallow = [](int depth, auto /*event*/, auto& /*value*/) { return depth < 8; };
        const formats::Json json = formats::Json::parse(content, shallow);
        if (count_in(json.at("version")) <= learning_version) {
            saved_ = learnt_from(json);
            return std::nullopt;
        }
    } catch (const std::exception&) {
        const platform::Path aside = platform::set_aside(path_);
        return Message{"learning.damaged", {{"file", platform::to_utf8(aside.filename())}}};
    }
    throw Error({"learning.newer"});
}

}  // namespace sweeper::store
