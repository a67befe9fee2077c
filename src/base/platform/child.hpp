#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace undercroft {

/// Another program, whose output is read line by line. It is ended when this goes.
class ChildProcess {
public:
    /// `environment` holds NAME=VALUE pairs that override our own. Throws if there is no such program.
    explicit ChildProcess(const std::vector<std::string>& command, const std::vector<std::string>& environment = {},
                          const std::filesystem::path& folder = ".");
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// From its standard output or error. Empty once it closes them, or after this long.
    std::optional<std::string> next_line(double seconds);
    /// Waits for it to end, and returns its exit status, or -1 if a signal ended it.
    int finish();
    /// The processor time that it has used.
    double processor_seconds() const;

private:
    pid_t id_ = 0;
    int output_ = -1;
    std::string unread_;
};

}  // namespace undercroft
