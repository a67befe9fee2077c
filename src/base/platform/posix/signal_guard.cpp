#include "base/platform/signal_guard.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <thread>

namespace undercroft {
namespace {

constexpr std::array guarded_signals{SIGINT, SIGTERM, SIGHUP};
std::atomic<int> signal_pipe = -1;

/// A handler may do almost nothing, so it only tells a thread. 0 tells that thread to finish.
void forward_signal(int signal) {
    const int kept = errno;
    [[maybe_unused]] const auto written = write(signal_pipe, &signal, sizeof signal);
    errno = kept;
}

int next_signal(int pipe) {
    int signal = 0;
    while (read(pipe, &signal, sizeof signal) < 0 && errno == EINTR) continue;
    return signal;
}

void handle_signal(int pipe, void (*clean_up)(), std::optional<std::stop_source> work) {
    const int signal = next_signal(pipe);
    if (signal == 0) return;
    if (work) {
        work->request_stop();
        // A second Ctrl-C must not lose what the work is putting away.
        while (next_signal(pipe) != 0) continue;
    }
    clean_up();
    // Dying of the signal itself lets a shell's loop stop too.
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

struct SignalGuard::State {
    std::array<struct sigaction, guarded_signals.size()> before{};
    std::array<int, 2> pipe{};
    std::thread handler;
};

SignalGuard::SignalGuard(void (*clean_up)(), std::optional<std::stop_source> work) : state_(std::make_unique<State>()) {
    if (pipe(state_->pipe.data()) != 0) return;
    signal_pipe = state_->pipe[1];
    state_->handler = std::thread(handle_signal, state_->pipe[0], clean_up, std::move(work));
    for (size_t i = 0; i < guarded_signals.size(); ++i) {
        sigaction(guarded_signals[i], nullptr, &state_->before[i]);
        struct sigaction action {};
        action.sa_handler = state_->before[i].sa_handler == SIG_IGN ? SIG_IGN : forward_signal;
        action.sa_flags = SA_RESTART;
        sigaction(guarded_signals[i], &action, nullptr);
    }
}

SignalGuard::~SignalGuard() {
    if (!state_->handler.joinable()) return;
    for (size_t i = 0; i < guarded_signals.size(); ++i) sigaction(guarded_signals[i], &state_->before[i], nullptr);
    forward_signal(0);
    state_->handler.join();
    for (const int end : state_->pipe) close(end);
}

}  // namespace undercroft
