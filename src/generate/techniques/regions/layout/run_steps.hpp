#pragma once

#include <functional>
#include <initializer_list>

#include "base/parallel.hpp"

namespace undercroft::regions {

/// Whether a step over this many rooms takes longer than starting a thread.
inline bool is_worth_a_thread(int64_t rooms) {
    return rooms >= 1500;
}

/// Together, or else in their order.
inline void run_steps(bool together, std::initializer_list<std::function<void()>> steps) {
    if (together) return run_together(steps);
    for (const std::function<void()>& step : steps) step();
}

}  // namespace undercroft::regions
