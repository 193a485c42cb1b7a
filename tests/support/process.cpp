#include "support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace sweeper::test {
namespace {

// The read end, then the write end. Other children do not inherit them.
std::array<int, 2> make_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe could be made");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    return ends;
}

}  // namespace

std::vector<std::string> Finished::lines() const {
    std::vector<std::string> all;
    std::istringstream stream(out);
    for (std::string line; std::getline(stream, line);) all.push_back(line);
    return all;
}

Process::Process(const Arguments& command, const std::optional<std::string>& whole_input) {
    Arguments words{"env", "LANGUAGE=en", "XDG_DATA_HOME=" + folder_.path().string()};
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
    const std::string input_file = folder_.write("in", whole_input.value_or(""));
    const std::string error_file = folder_.write("err", "");
    const auto input = make_pipe();
    const auto output = make_pipe();

    id_ = fork();
    if (id_ == 0) {
        dup2(whole_input ? ::open(input_file.c_str(), O_RDONLY) : input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(::open(error_file.c_str(), O_WRONLY), STDERR_FILENO);
        execvp(argv[0], argv.data());
        _exit(127);
    }
    close(input[0]);
    close(output[1]);
    input_ = input[1];
    output_ = output[0];
    if (id_ < 0) throw std::runtime_error("no process could be started");
}

Process::~Process() {
    if (id_ > 0) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
    if (input_ >= 0) close(input_);
    close(output_);
}

void Process::send(std::string_view text) const {
    if (write(input_, text.data(), text.size()) != static_cast<ssize_t>(text.size())) {
        throw std::runtime_error("the process takes no input");
    }
}

bool Process::read_more(int timeout_ms) {
    pollfd waiting{output_, POLLIN, 0};
    if (poll(&waiting, 1, timeout_ms) <= 0) return false;
    std::array<char, 1 << 16> block;
    const ssize_t size = read(output_, block.data(), block.size());
    if (size > 0) unread_.append(block.data(), size);
    return size > 0;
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
    close(std::exchange(input_, -1));
    while (read_more(-1)) {
    }
    int status = 0;
    waitpid(std::exchange(id_, -1), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), std::move(unread_),
            folder_.read("err")};
}

Finished Process::terminate() {
    if (id_ <= 0) return {};
    kill(id_, SIGTERM);
    return finish();
}

Finished run(const Arguments& command, const std::string& input) {
    return Process(command, input).finish();
}

}  // namespace sweeper::test
