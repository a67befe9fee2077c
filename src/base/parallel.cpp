#include "base/parallel.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace undercroft {
namespace {

/// The most threads that a parallel_for on this thread may use. 0 is no limit.
thread_local int thread_limit = 0;

class WorkerPool {
public:
    WorkerPool(const OrderedWork& job, int nested_thread_limit)
        : job_(job), nested_thread_limit_(nested_thread_limit), slots_(job.slots) {}
    ~WorkerPool() {
        {
            const std::lock_guard lock(mutex_);
            next_ = job_.count;
        }
        slot_freed_.notify_all();
    }
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    void run() {
        try {
            for (int i = 1; i < std::min<int64_t>(job_.count, job_.threads); ++i)
                workers_.emplace_back([this] { run_worker(); });
        } catch (const std::system_error&) {
            // The threads that did start share the work.
        }
        std::unique_lock lock(mutex_);
        while (delivered_ < job_.count) {
            ItemState& due = slots_[delivered_ % job_.slots];
            item_done_.wait(lock, [&] { return due.done || can_begin(); });
            if (!due.done) {
                work_on_next(lock);
                continue;
            }
            lock.unlock();
            if (due.failure) std::rethrow_exception(due.failure);
            if (!job_.deliver(delivered_)) return;
            lock.lock();
            due.done = false;
            ++delivered_;
            slot_freed_.notify_one();
        }
    }

private:
    struct ItemState {
        bool done = false;
        std::exception_ptr failure;
    };

    bool can_begin() const { return next_ < job_.count && next_ - delivered_ < job_.slots; }

    void run_worker() {
        for (std::unique_lock lock(mutex_);;) {
            slot_freed_.wait(lock, [&] { return next_ == job_.count || can_begin(); });
            if (!can_begin()) return;
            work_on_next(lock);
            item_done_.notify_one();
        }
    }

    void work_on_next(std::unique_lock<std::mutex>& lock) {
        const int64_t item = next_++;
        ItemState result{.done = true};
        lock.unlock();
        const int own_limit = std::exchange(thread_limit, nested_thread_limit_);
        try {
            job_.work(item);
        } catch (...) {
            result.failure = std::current_exception();
        }
        thread_limit = own_limit;
        lock.lock();
        if (result.failure) next_ = job_.count;
        slots_[item % job_.slots] = std::move(result);
    }

    const OrderedWork& job_;
    int nested_thread_limit_;
    std::mutex mutex_;
    std::condition_variable item_done_;
    std::condition_variable slot_freed_;
    std::vector<ItemState> slots_;
    int64_t next_ = 0;
    int64_t delivered_ = 0;
    /// Last, so that they are joined before the rest goes.
    std::vector<std::jthread> workers_;
};

}  // namespace

void parallel_for(int count, const std::function<void(int)>& work) {
    const int threads = thread_limit > 0 ? std::min(thread_limit, core_count()) : core_count();
    if (std::min(count, threads) > 1)
        return WorkerPool({count, threads, count, std::cref(work), [](int64_t) { return true; }}, thread_limit).run();
    for (int i = 0; i < count; ++i) work(i);
}

void run_in_order(const OrderedWork& job) {
    OrderedWork limited = job;
    if (thread_limit > 0) limited.threads = std::min(job.threads, thread_limit);
    // With fewer items than threads, each item may use the spare ones.
    WorkerPool(limited, limited.threads / static_cast<int>(std::clamp<int64_t>(job.count, 1, limited.threads))).run();
}

}  // namespace undercroft
