#pragma once

#include <map>

#include "text/message.hpp"

namespace sweeper::text {

// The codes of the files in assets/languages.
std::vector<std::string> languages();

// The one of languages() that suits a locale name such as "zh_TW.UTF-8"; English if none does.
std::string language_for(std::string_view locale);

// The string table of one language.
class Strings {
public:
    // `language` is one of languages().
    explicit Strings(std::string_view language = "en");

    const std::string& language() const { return language_; }
    void replace(const std::string& key, std::string text) { table_[key] = std::move(text); }

    bool has(std::string_view key) const { return table_.find(key) != table_.end(); }

    // Fills in the placeholders. Where `count` is 1 and the table has "KEY.one", that is used.
    // A placeholder that is itself a key, such as {key.restart}, gets that key's text.
    // An unknown key comes back as it is.
    std::string operator()(std::string_view key, const std::vector<Argument>& arguments = {}) const;
    std::string operator()(const Message& message) const;

    // The cause, after the file's name where there is one.
    std::string explain(const Error& error) const;

private:
    std::string fill(std::string_view pattern, const std::vector<Argument>& arguments) const;

    std::string language_;
    std::map<std::string, std::string, std::less<>> table_;
};

}  // namespace sweeper::text
