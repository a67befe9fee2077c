#pragma once

#include <cstdint>
#include <functional>

#include "base/platform/system.hpp"

namespace undercroft {

/// Calls work(0) to work(count - 1) on every core, and rethrows the exception of the lowest index that threw.
void parallel_for(int count, const std::function<void(int)>& work);

/// Work that is done on several threads and handed over in order.
struct Pipeline {
    int64_t count = 0;
    /// The caller's own is one of them. A parallel_for within the work starts no more.
    int threads = 1;
    /// The most items that are begun but not handed over. So item i may keep its result in slot i % slots.
    int slots = 1;
    std::function<void(int64_t)> work;
    /// Called on the caller's thread. False ends the pipeline.
    std::function<bool(int64_t)> hand_over;
};

/// An exception from the work is rethrown in its item's turn.
void run_in_order(const Pipeline& pipeline);

}  // namespace undercroft
