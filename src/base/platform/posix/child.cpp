#include "base/platform/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include <csignal>
#include <stdexcept>
#include <utility>

#ifndef __linux__
extern char** environ;
#endif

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
    if (pipe(ends.data()) != 0) throw std::runtime_error("Cannot start " + command[0] + ": too many files are open.");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    std::vector<std::string> words = command;
    pid_t id = 0;
    const int failure = posix_spawnp(&id, command[0].c_str(), &actions, nullptr, pointers_to(words).data(),
                                     pointers_to(variables).data());
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    process_ = id;
    output_ = ends[0];
    if (failure == 0) return;
    close(ends[0]);
    throw std::runtime_error("Cannot start " + command[0] + ". Check that it is installed.");
}

ChildProcess::~ChildProcess() {
    if (process_ != 0) {
        kill(static_cast<pid_t>(process_), SIGTERM);
        finish();
    }
    close(static_cast<int>(output_));
}

std::string ChildProcess::read_some(double seconds) {
    pollfd wanted{static_cast<int>(output_), POLLIN, 0};
    if (poll(&wanted, 1, static_cast<int>(seconds * 1000)) <= 0) return {};
    std::string block(4096, '\0');
    block.resize(std::max<ssize_t>(0, read(wanted.fd, block.data(), block.size())));
    return block;
}

int ChildProcess::finish() {
    int status = 0;
    waitpid(static_cast<pid_t>(std::exchange(process_, 0)), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

double ChildProcess::processor_seconds() const {
#ifdef __linux__
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(static_cast<pid_t>(process_), &clock) == 0 && clock_gettime(clock, &used) == 0)
        return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
#endif
    throw std::runtime_error("Cannot read another program's processor time. It may have ended.");
}

}  // namespace undercroft
