#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "base/error.hpp"
#include "base/stopwatch.hpp"

namespace undercroft::sandbox {

/// Tells the interface, from any thread, that there is something new to show.
using WakeCallback = std::function<void()>;

/// What a job gave: a result, or the message of its failure.
template <class Result>
struct JobOutcome {
    std::optional<Result> result;
    std::string failure;
    /// Whether it was a FileError.
    bool names_a_file = false;
};

/// Runs work on a thread of its own. The newest request wins.
template <class Result>
class LatestJob {
public:
    using Work = std::function<Result(const std::stop_token&)>;

    explicit LatestJob(WakeCallback wake)
        : wake_(std::move(wake)), thread_([this](const auto& quit) { serve(quit); }) {}
    ~LatestJob() { cancel(); }

    void request(Work work) {
        const std::scoped_lock lock(mutex_);
        waiting_ = std::move(work);
        requested_.notify_one();
    }

    /// Drops whatever is waiting, running or not yet taken.
    void cancel() {
        const std::scoped_lock lock(mutex_);
        waiting_ = nullptr;
        finished_.reset();
        stop_.request_stop();
    }

    /// The newest outcome, once. Call it often: it is also what cancels stale work.
    std::optional<JobOutcome<Result>> take() {
        const std::scoped_lock lock(mutex_);
        if (waiting_ && running_ && running_->milliseconds() > patience_ms) stop_.request_stop();
        return std::exchange(finished_, std::nullopt);
    }

    bool busy() const {
        const std::scoped_lock lock(mutex_);
        return waiting_ || running_ || finished_;
    }

private:
    /// Stale work gets this long to finish. Were it cancelled at once, a steady drag would show nothing.
    static constexpr double patience_ms = 150;

    void serve(const std::stop_token& quit) {
        std::unique_lock lock(mutex_);
        while (requested_.wait(lock, quit, [this] { return waiting_ != nullptr; })) {
            Work work = std::exchange(waiting_, nullptr);
            stop_ = {};
            const std::stop_token stop = stop_.get_token();
            running_.emplace();
            lock.unlock();
            JobOutcome<Result> outcome;
            try {
                outcome.result = work(stop);
            } catch (const std::exception& error) {
                outcome.failure = message_of(error);
                outcome.names_a_file = dynamic_cast<const FileError*>(&error) != nullptr;
            }
            // Freeing a book takes a while, and the window must not wait for the lock meanwhile.
            work = nullptr;
            if (stop.stop_requested()) outcome.result.reset();
            lock.lock();
            running_.reset();
            if (!stop.stop_requested()) finished_ = std::move(outcome);
            wake_();
        }
    }

    WakeCallback wake_;
    mutable std::mutex mutex_;
    std::condition_variable_any requested_;
    Work waiting_;
    std::optional<Stopwatch> running_;
    std::stop_source stop_;
    std::optional<JobOutcome<Result>> finished_;
    std::jthread thread_;
};

}  // namespace undercroft::sandbox
