#pragma once

#include <memory>
#include <optional>
#include <stop_token>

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
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace undercroft
