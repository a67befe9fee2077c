#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <utility>
#include <vector>

#include "base/platform/system.hpp"

namespace undercroft {

/// Calls work(0) to work(count - 1) on every core, and rethrows the exception of the lowest index that threw.
void parallel_for(int count, const std::function<void(int)>& work);

/// The same for a few steps, none of which may touch what another changes.
inline void run_together(std::initializer_list<std::function<void()>> steps) {
    parallel_for(static_cast<int>(steps.size()), [&](int index) { std::data(steps)[index](); });
}

/// Items that are worked on by several threads and delivered in order.
struct OrderedWork {
    int64_t count = 0;
    /// The caller's own is one of them. A parallel_for within the work starts no more.
    int threads = 1;
    /// The most items that are begun but not delivered. So item i may keep its result in slot i % slots.
    int slots = 1;
    std::function<void(int64_t)> work;
    /// Called on the caller's thread. False ends the run.
    std::function<bool(int64_t)> deliver;
};

/// An exception from the work is rethrown in its item's turn.
void run_in_order(const OrderedWork& job);

/// Gives each `make(i)` to `take(i, result)` in that way. 0 threads is one for each core.
template <class Make, class Take>
void map_in_order(int64_t count, int threads, int slots_per_thread, const Make& make, const Take& take) {
    if (threads <= 0) threads = core_count();
    const int slots = threads * slots_per_thread;
    std::vector<decltype(make(count))> results(slots);
    run_in_order({count, threads, slots, [&](int64_t i) { results[i % slots] = make(i); },
                  [&](int64_t i) { return take(i, std::exchange(results[i % slots], {})); }});
}

}  // namespace undercroft
