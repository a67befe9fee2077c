#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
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
thread_local int thread_allowance = 0;

class Allowance {
public:
    explicit Allowance(int threads) : before_(std::exchange(thread_allowance, threads)) {}
    ~Allowance() { thread_allowance = before_; }
    Allowance(const Allowance&) = delete;
    Allowance& operator=(const Allowance&) = delete;

private:
    int before_;
};

class Conveyor {
public:
    explicit Conveyor(const Pipeline& pipeline)
        : pipeline_(pipeline),
          threads_(static_cast<int>(std::clamp<int64_t>(pipeline.count, 1, pipeline.threads))),
          slots_(pipeline.slots) {}

    ~Conveyor() {
        {
            const std::lock_guard lock(mutex_);
            next_ = pipeline_.count;
        }
        slot_freed_.notify_all();
    }
    Conveyor(const Conveyor&) = delete;
    Conveyor& operator=(const Conveyor&) = delete;

    void run() {
        for (int i = 1; i < threads_; ++i) others_.emplace_back([this] { help(); });
        std::unique_lock lock(mutex_);
        while (handed_over_ < pipeline_.count) {
            Slot& due = slots_[handed_over_ % pipeline_.slots];
            item_done_.wait(lock, [&] { return due.done || can_begin(); });
            if (!due.done) {
                work_on_next(lock);
                continue;
            }
            lock.unlock();
            if (due.failure) std::rethrow_exception(due.failure);
            if (!pipeline_.hand_over(handed_over_)) return;
            lock.lock();
            due.done = false;
            ++handed_over_;
            slot_freed_.notify_one();
        }
    }

private:
    struct Slot {
        bool done = false;
        std::exception_ptr failure;
    };

    bool can_begin() const { return next_ < pipeline_.count && next_ - handed_over_ < pipeline_.slots; }

    void help() {
        for (std::unique_lock lock(mutex_);;) {
            slot_freed_.wait(lock, [&] { return next_ == pipeline_.count || can_begin(); });
            if (!can_begin()) return;
            work_on_next(lock);
            item_done_.notify_one();
        }
    }

    void work_on_next(std::unique_lock<std::mutex>& lock) {
        const int64_t item = next_++;
        Slot result{.done = true};
        lock.unlock();
        try {
            // With fewer items than threads, each item may use the spare ones.
            const Allowance allowance(pipeline_.threads / threads_);
            pipeline_.work(item);
        } catch (...) {
            result.failure = std::current_exception();
        }
        lock.lock();
        slots_[item % pipeline_.slots] = std::move(result);
    }

    const Pipeline& pipeline_;
    int threads_;
    std::mutex mutex_;
    std::condition_variable item_done_;
    std::condition_variable slot_freed_;
    std::vector<Slot> slots_;
    int64_t next_ = 0;
    int64_t handed_over_ = 0;
    /// Last, so that they are joined before the rest goes.
    std::vector<std::jthread> others_;
};

}  // namespace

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
        const int threads = thread_allowance > 0 ? std::min(thread_allowance, core_count()) : core_count();
        std::vector<std::jthread> others;
        try {
            for (int i = 1; i < std::min(count, threads); ++i) others.emplace_back(drain);
        } catch (const std::system_error&) {
            // The threads that did start share the work.
        }
        drain();
    }
    if (failure) std::rethrow_exception(failure);
}

void run_in_order(const Pipeline& pipeline) {
    Conveyor(pipeline).run();
}

}  // namespace undercroft
