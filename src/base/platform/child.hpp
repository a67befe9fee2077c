#pragma once

#include <cstdint>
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
    /// Some more of its output. Empty once it closes that, or after this long.
    std::string read_some(double seconds);

    /// The system's numbers or handles. The process's is 0 once it has ended.
    intptr_t process_ = 0;
    intptr_t output_ = -1;
    std::string unread_;
};

}  // namespace undercroft
