#include "support/process.hpp"

#include <sstream>
#include <stdexcept>
#include <utility>

#include "platform/files.hpp"

namespace sweeper::test {
namespace {

Child::Launch launch_in(const ScratchFolder& folder, const Arguments& command,
                        const std::optional<std::string>& input, Variables variables) {
    variables.try_emplace("LANGUAGE", "en");
    for (const char* name : {"XDG_DATA_HOME", "APPDATA"})
        variables.try_emplace(name, folder.path().string());
#ifdef __APPLE__
    variables.try_emplace("HOME", folder.path().string());
#endif
    Child::Launch launch{
        command, std::move(variables), {}, platform::to_path(folder.write("err", ""))};
    if (input) launch.input = platform::to_path(folder.write("in", *input));
    return launch;
}

}  // namespace

std::vector<std::string> Finished::lines() const {
    std::vector<std::string> all;
    std::istringstream stream(out);
    for (std::string line; std::getline(stream, line);) all.push_back(line);
    return all;
}

Process::Process(const Arguments& command, const std::optional<std::string>& whole_input,
                 const Variables& variables)
    : child_(launch_in(folder_, command, whole_input, variables)) {}

void Process::send(std::string_view text) const {
    if (!child_.write(text)) throw std::runtime_error("the process takes no input");
}

bool Process::read_more(int timeout_ms) {
    const std::string more = child_.read_some(timeout_ms);
    unread_ += more;
    return !more.empty();
}

std::optional<std::string> Process::read_line(std::chrono::milliseconds patience) {
    std::size_t searched = 0;
    while (unread_.find('\n', searched) == std::string::npos) {
        searched = unread_.size();
        if (!read_more(static_cast<int>(patience.count()))) return std::nullopt;
    }
    const std::size_t end = unread_.find('\n', searched);
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    return line;
}

Finished Process::finish() {
    child_.end_input();
    while (read_more(-1)) {
    }
    return {child_.wait(), std::exchange(unread_, {}), folder_.read("err")};
}

Finished Process::terminate() {
    child_.stop(true);
    return finish();
}

Finished Process::kill() {
    child_.stop(false);
    return finish();
}

Finished run(const Arguments& command, const std::string& input, const Variables& variables) {
    return Process(command, input, variables).finish();
}

}  // namespace sweeper::test
