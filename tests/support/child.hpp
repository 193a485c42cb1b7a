#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sweeper::test {

using Arguments = std::vector<std::string>;
using Variables = std::map<std::string, std::string>;

// The part of a Process that differs between systems: one child and its pipes.
class Child {
public:
    struct Launch {
        Arguments command;
        Variables variables;                         // beside those it inherits
        std::optional<std::filesystem::path> input;  // without this file, a pipe
        std::filesystem::path errors;
    };

    explicit Child(const Launch& launch);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    int id() const { return id_; }

    bool write(std::string_view text) const;
    void end_input();

    // Empty once the output has ended or the time is up. A negative time never is.
    std::string read_some(int timeout_ms) const;

    // Only where the system has signals does a polite request differ from the other kind.
    void stop(bool politely) const;

    // The exit status, or 128 + the signal if one ended it.
    int wait();

private:
    static constexpr std::intptr_t none = -1;

    int id_ = -1;
    std::intptr_t process_ = none;
    std::intptr_t input_ = none;
    std::intptr_t output_ = none;
};

}  // namespace sweeper::test
