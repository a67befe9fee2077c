#include "base/platform/signal_guard.hpp"

#include "base/platform/windows/api.hpp"

#include <condition_variable>
#include <mutex>

namespace undercroft {

struct SignalGuard::State {
    void (*clean_up)();
    std::optional<std::stop_source> work;

    static inline std::mutex mutex;
    static inline std::condition_variable guard_gone;
    static inline State* current = nullptr;

    /// Windows calls it on a thread of its own, and ends the program when it returns FALSE.
    static BOOL WINAPI handle(DWORD) {
        std::unique_lock lock(mutex);
        if (!current) return FALSE;
        State state = *current;
        if (state.work) {
            state.work->request_stop();
            guard_gone.wait(lock, [] { return current == nullptr; });
        }
        state.clean_up();
        return FALSE;
    }
};

SignalGuard::SignalGuard(void (*clean_up)(), std::optional<std::stop_source> work)
    : state_(std::make_unique<State>(State{clean_up, std::move(work)})) {
    const std::scoped_lock lock(State::mutex);
    State::current = state_.get();
    SetConsoleCtrlHandler(State::handle, TRUE);
}

SignalGuard::~SignalGuard() {
    {
        const std::scoped_lock lock(State::mutex);
        State::current = nullptr;
    }
    State::guard_gone.notify_all();
    SetConsoleCtrlHandler(State::handle, FALSE);
}

}  // namespace undercroft
