#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace undercroft {

void parallel_for(int count, const std::function<void(int)>& work) {
    std::atomic<int> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    int failed_at = count;
    const auto drain = [&] {
        for (int i = next++; i < count; i = next++) {
            try {
                work(i);
            } catch (...) {
                const std::lock_guard lock(mutex);
                if (i < failed_at) {
                    failed_at = i;
                    failure = std::current_exception();
                }
                next = count;
            }
        }
    };
    {
        static const int cores = static_cast<int>(std::thread::hardware_concurrency());
        std::vector<std::jthread> others;
        for (int i = 1; i < std::min(count, cores); ++i) others.emplace_back(drain);
        drain();
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace undercroft
