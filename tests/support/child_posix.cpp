#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

#include "support/child.hpp"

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

Child::Child(const Launch& launch) {
    Arguments words{"env"};
    for (const auto& [name, value] : launch.variables) words.push_back((name + '=').append(value));
    words.insert(words.end(), launch.command.begin(), launch.command.end());
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
    const auto input = make_pipe();
    const auto output = make_pipe();

    id_ = fork();
    if (id_ == 0) {
        dup2(launch.input ? ::open(launch.input->c_str(), O_RDONLY) : input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(::open(launch.errors.c_str(), O_WRONLY), STDERR_FILENO);
        execvp(argv[0], argv.data());
        _exit(127);
    }
    close(input[0]);
    close(output[1]);
    process_ = id_;
    input_ = input[1];
    output_ = output[0];
    if (id_ < 0) throw std::runtime_error("no process could be started");
}

Child::~Child() {
    stop(false);
    wait();
    end_input();
    close(static_cast<int>(output_));
}

bool Child::write(std::string_view text) const {
    return ::write(static_cast<int>(input_), text.data(), text.size()) == std::ssize(text);
}

void Child::end_input() {
    if (input_ != none) close(static_cast<int>(std::exchange(input_, none)));
}

std::string Child::read_some(int timeout_ms) const {
    pollfd waiting{static_cast<int>(output_), POLLIN, 0};
    if (poll(&waiting, 1, timeout_ms) <= 0) return {};
    std::array<char, 1 << 16> block;
    const ssize_t size = read(waiting.fd, block.data(), block.size());
    return {block.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
}

void Child::stop(bool politely) const {
    if (process_ != none) kill(id_, politely ? SIGTERM : SIGKILL);
}

int Child::wait() {
    int status = 0;
    if (std::exchange(process_, none) != none) waitpid(id_, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace sweeper::test
