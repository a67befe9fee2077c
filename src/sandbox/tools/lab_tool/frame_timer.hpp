#pragma once

#include <fmt/core.h>

#include <optional>

#include "base/stopwatch.hpp"
#include "sandbox/state/trace.hpp"

namespace undercroft::sandbox::lab_tool {

/// For `undercroft bench`, which sets UNDERCROFT_TIME_FRAMES. The window then draws without pause, and tells the trace
/// the mean time of a frame with the lab at rest and during a sweep.
class FrameTimer {
public:
    bool wanted() const { return wanted_; }

    /// Once a frame. Returns true when the sweep is to start.
    bool tick(bool sweeping) {
        constexpr int frames_at_rest = 90;
        if (!at_rest_ms_ && sweeping) {
            restart();
        } else if (++frames_ == frames_at_rest && !at_rest_ms_) {
            at_rest_ms_ = mean();
            restart();
            return true;
        } else if (at_rest_ms_ && (!sweeping || since_.milliseconds() > 3000)) {
            trace(fmt::format("frames: {} {}", *at_rest_ms_, mean()));
            wanted_ = false;
        }
        return false;
    }

private:
    double mean() const { return since_.milliseconds() / frames_; }
    void restart() {
        frames_ = 0;
        since_ = {};
    }

    bool wanted_ = std::getenv("UNDERCROFT_TIME_FRAMES") != nullptr;
    int frames_ = 0;
    Stopwatch since_;
    std::optional<double> at_rest_ms_;
};

}  // namespace undercroft::sandbox::lab_tool
