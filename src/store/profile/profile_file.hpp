#pragma once

#include <span>

#include "base/message.hpp"
#include "base/text/edited_json.hpp"
#include "formats/json/json.hpp"
#include "platform/files.hpp"

// What the settings and the learning file share. Both are changed in place, so that whatever this
// version does not know stays in them.
namespace sweeper::store {

struct ProfileFile {
    std::string bytes;
    formats::Json json = formats::Json::object();  // as much as could be read
    std::optional<Message> hands_off;              // why the file must not be written
};

// A missing file is an empty one. `newer` is the key of the message about a later version's.
ProfileFile read_profile_file(const platform::Path& path, int version, const char* newer);

// The member of this name in any letter case, which is added if there is none.
formats::Json& member_of(formats::Json& object, std::string_view name);

// Reads an object's members into their targets. One that is missing or unusable leaves its target
// as it is, and the name of an unusable one is added to `unusable`.
class MemberReader {
public:
    MemberReader(const formats::Json& object, std::vector<std::string>& unusable)
        : object_(object), unusable_(unusable) {}

    void read(std::string_view name, bool& target);
    void read(std::string_view name, std::string& target);
    void read(std::string_view name, std::vector<std::string>& target);
    void read(std::string_view name, int& target, int lowest, int highest);
    void read(std::string_view name, int& target, std::span<const std::string_view> choices);

    // Null unless the member has this type.
    const formats::Json* find(std::string_view name,
                              bool (formats::Json::*has_type)() const noexcept);

    // Returns the condition.
    bool require(std::string_view name, bool condition);

private:
    const formats::Json& object_;
    std::vector<std::string>& unusable_;
};

bool is_list_of_texts(const formats::Json& value);
std::optional<int> whole_number_in(const formats::Json& value, int lowest, int highest);

// Nothing if there are no names.
std::optional<Message> name_unusable(const platform::Path& path,
                                     std::span<const std::string> names);

}  // namespace sweeper::store
