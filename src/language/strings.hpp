#pragma once

#include <functional>
#include <map>

#include "base/message.hpp"

namespace sweeper::language {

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
    // Puts another text in the place of the table's, until forget_replacements().
    void replace(const std::string& key, std::string text) { replacements_[key] = std::move(text); }
    void forget_replacements() { replacements_.clear(); }

    bool has(std::string_view key) const { return find(key) != nullptr; }

    // Fills in the placeholders. Where `count` is 1 and the table has "KEY.one", that is used.
    // A placeholder that is itself a key, such as {key.restart}, gets that key's text.
    // An unknown key comes back as it is.
    std::string operator()(std::string_view key, const std::vector<Argument>& arguments = {}) const;
    std::string operator()(const Message& message) const;

    // The cause, after the file's name where there is one.
    std::string explain(const Error& error) const;

private:
    using Table = std::map<std::string, std::string, std::less<>>;

    const std::string* find(std::string_view key) const;
    std::string fill(std::string_view pattern, const std::vector<Argument>& arguments) const;

    std::string language_;
    Table table_;
    Table replacements_;
};

}  // namespace sweeper::language
