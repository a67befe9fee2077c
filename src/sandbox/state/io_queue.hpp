#pragma once

#include <atomic>
#include <deque>

#include "sandbox/state/latest_job.hpp"
#include "sandbox/state/notices.hpp"

namespace undercroft::sandbox {

/// Reads and writes files in the background, in the order asked. None is dropped for a newer one.
class IoQueue {
public:
    /// What to do on the interface's thread afterwards.
    using Completion = std::function<void()>;
    using Work = LatestJob<Completion>::Work;

    /// How far the work has come, which it sets from its own thread.
    using SharedPercent = std::shared_ptr<std::atomic<int>>;

    /// A failure becomes a notice.
    IoQueue(WakeCallback wake, Notices& notices) : notices_(notices), job_(std::move(wake)) {}

    /// The caption is shown meanwhile, unless it is empty.
    void start(std::string caption, Work work, SharedPercent percent = nullptr);
    /// Finishes the I/O task that is done, and starts the next.
    void update();
    void cancel_current();
    void wait_for_all();

    bool busy() const { return !queue_.empty(); }
    std::string_view caption() const { return busy() ? queue_.front().caption : std::string_view(); }
    std::optional<int> percent() const;

private:
    struct IoTask {
        std::string caption;
        Work work;
        SharedPercent percent;
    };

    void start_next();

    Notices& notices_;
    /// The first is running.
    std::deque<IoTask> queue_;
    LatestJob<Completion> job_;
};

}  // namespace undercroft::sandbox
