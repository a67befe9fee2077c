#pragma once

#include <array>
#include <csignal>
#include <optional>
#include <thread>

namespace undercroft {

/// While this lives, Ctrl-C and its like call `clean_up` before they end the program. There must be only
/// one at a time.
class SignalGuard {
public:
    /// Given something to stop, a signal stops that instead, and ends the program only when this goes.
    explicit SignalGuard(void (*clean_up)(), std::optional<std::stop_source> work = {});
    ~SignalGuard();
    SignalGuard(const SignalGuard&) = delete;
    SignalGuard& operator=(const SignalGuard&) = delete;

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};

    std::array<struct sigaction, signals.size()> before_{};
    std::array<int, 2> pipe_{};
    std::thread handler_;
};

}  // namespace undercroft
