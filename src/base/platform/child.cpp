#include "base/platform/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace undercroft {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command, const std::vector<std::string>& environment,
                           const std::filesystem::path& folder) {
    std::vector<std::string> variables = environment;
    for (char** own = environ; *own; ++own) {
        const std::string_view variable = *own;
        const auto overrides = [&](const std::string& other) {
            return other.starts_with(variable.substr(0, variable.find('=') + 1));
        };
        if (std::ranges::none_of(environment, overrides)) variables.emplace_back(variable);
    }
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::runtime_error("Cannot start " + command[0] + ": too many files are open.");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    std::vector<std::string> words = command;
    const int failure = posix_spawnp(&id_, command[0].c_str(), &actions, nullptr, pointers_to(words).data(),
                                     pointers_to(variables).data());
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    output_ = ends[0];
    if (failure == 0) return;
    close(output_);
    throw std::runtime_error("Cannot start " + command[0] + ". Check that it is installed.");
}

ChildProcess::~ChildProcess() {
    if (id_ != 0) {
        kill(id_, SIGTERM);
        finish();
    }
    close(output_);
}

std::optional<std::string> ChildProcess::next_line(double seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (unread_.find('\n') == std::string::npos) {
        pollfd wanted{output_, POLLIN, 0};
        const std::chrono::duration<double, std::milli> left = deadline - std::chrono::steady_clock::now();
        if (poll(&wanted, 1, static_cast<int>(std::max(0.0, left.count()))) <= 0) return std::nullopt;
        std::array<char, 4096> block{};
        const ssize_t count = read(output_, block.data(), block.size());
        if (count <= 0) return std::nullopt;
        unread_.append(block.data(), count);
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

int ChildProcess::finish() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

double ChildProcess::processor_seconds() const {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &used) != 0)
        throw std::runtime_error("Cannot read another program's processor time. It may have ended.");
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

}  // namespace undercroft
