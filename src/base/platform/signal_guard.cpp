#include "base/platform/signal_guard.hpp"

#include <unistd.h>

#include <atomic>
#include <cerrno>

namespace undercroft {
namespace {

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

SignalGuard::SignalGuard(void (*clean_up)(), std::optional<std::stop_source> work) {
    if (pipe(pipe_.data()) != 0) return;
    signal_pipe = pipe_[1];
    handler_ = std::thread(handle_signal, pipe_[0], clean_up, std::move(work));
    for (size_t i = 0; i < signals.size(); ++i) {
        sigaction(signals[i], nullptr, &before_[i]);
        struct sigaction action {};
        action.sa_handler = before_[i].sa_handler == SIG_IGN ? SIG_IGN : forward_signal;
        action.sa_flags = SA_RESTART;
        sigaction(signals[i], &action, nullptr);
    }
}

SignalGuard::~SignalGuard() {
    if (!handler_.joinable()) return;
    for (size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &before_[i], nullptr);
    forward_signal(0);
    handler_.join();
    for (const int end : pipe_) close(end);
}

}  // namespace undercroft
