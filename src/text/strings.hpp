#pragma once

#include <map>

#include "text/message.hpp"

namespace sweeper::text {

// The codes of the files in assets/languages.
std::vector<std::string> languages();

// The string table of one language.
class Strings {
public:
    // `language` is one of languages().
    explicit Strings(std::string_view language = "en");

    bool has(std::string_view key) const { return table_.find(key) != table_.end(); }

    // Fills in the placeholders. Where `count` is 1 and the table has "KEY.one", that is used.
    // An unknown key comes back as it is.
    std::string operator()(std::string_view key, const std::vector<Argument>& arguments = {}) const;
    std::string operator()(const Message& message) const;

    // The cause, after the file's name where there is one.
    std::string explain(const Error& error) const;

private:
    std::map<std::string, std::string, std::less<>> table_;
};

}  // namespace sweeper::text
