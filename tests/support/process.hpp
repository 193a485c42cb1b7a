#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "support/child.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::test {

struct Finished {
    int status = 0;  // 128 + the signal, if one ended it
    std::string out;
    std::string err;

    std::vector<std::string> lines() const;
};

// A child process, killed if it still runs when this is destroyed. Its default data folder is a
// scratch folder, and its language English.
class Process {
public:
    explicit Process(const Arguments& command, const std::optional<std::string>& whole_input = {},
                     const Variables& variables = {});

    int id() const { return child_.id(); }

    // For a process started without `whole_input`.
    void send(std::string_view text) const;

    // Nothing once the output has ended or the time is up.
    std::optional<std::string> read_line(
        std::chrono::milliseconds patience = std::chrono::seconds(30));

    // Ends the input and waits for the process to exit.
    Finished finish();

    // The same, after asking it to end, or after ending it with no warning.
    Finished terminate();
    Finished kill();

private:
    bool read_more(int timeout_ms);

    ScratchFolder folder_;
    Child child_;
    std::string unread_;
};

Finished run(const Arguments& command, const std::string& input = "",
             const Variables& variables = {});

}  // namespace sweeper::test
