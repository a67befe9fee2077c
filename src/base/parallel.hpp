#pragma once

#include <functional>

namespace undercroft {

/// Calls work(0) to work(count - 1) on every core, and rethrows the exception of the lowest index that threw.
void parallel_for(int count, const std::function<void(int)>& work);

}  // namespace undercroft
