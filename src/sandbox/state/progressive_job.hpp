#pragma once

#include <algorithm>
#include <memory>

#include "base/platform/system.hpp"
#include "sandbox/state/latest_job.hpp"

namespace undercroft::sandbox {

/// How a long piece of work hands over a result that is not yet whole.
template <class Result>
class ResultPublisher {
public:
    explicit ResultPublisher(std::function<void(Result)> deliver) : deliver_(std::move(deliver)) {}

    void now(const Result& result) {
        deliver_(result);
        since_ = {};
        pause_ms_ = 250;
    }

    /// Each result costs the window a repaint, so most are passed over.
    void if_due(const Result& result) {
        if (since_.milliseconds() >= pause_ms_) now(result);
    }

private:
    std::function<void(Result)> deliver_;
    Stopwatch since_;
    /// The first comes before a LatestJob loses patience, so that a steady drag keeps showing something new.
    double pause_ms_ = 100;
};

/// Works on the newest request at low priority, and shows the result as it grows. The result to an earlier request
/// stays until there is something to replace it.
template <class Request, class Result>
class ProgressiveJob {
public:
    using Work = std::function<Result(const Request&, const std::stop_token&, ResultPublisher<Result>&)>;

    ProgressiveJob(Work work, WakeCallback wake) : work_(std::move(work)), job_(std::move(wake)) {}

    /// Starts again if the request is new, and takes up what has come in. Returns whether anything did.
    bool ask(const Request& request) {
        if (asked_ != request) start(request);
        if (const auto outcome = job_.take(); outcome && outcome->result && outcome->result->ticket == ticket_) {
            failure_ = outcome->result->failure;
            finished_ = true;
        }
        const std::scoped_lock lock(mutex_);
        if (!published_) return false;
        result_ = std::exchange(published_, nullptr);
        result_ticket_ = published_ticket_;
        ++version_;
        return true;
    }

    /// For when it goes out of sight. Unfinished work starts again when next asked for.
    void suspend() {
        job_.cancel();
        if (!finished_) asked_.reset();
    }

    /// Ends the work for good, and keeps the result as it stands.
    void stop() {
        job_.cancel();
        finished_ = true;
    }

    /// So that the same request is worked on afresh.
    void forget() {
        job_.cancel();
        asked_.reset();
    }

    /// Null until the first comes.
    const std::shared_ptr<const Result>& result() const { return result_; }
    bool stale() const { return result_ticket_ != ticket_; }
    bool busy() const { return asked_ && !finished_; }
    /// Why the work ended without its result. Empty if it did not.
    const std::string& failure() const { return failure_; }
    /// Rises with each result.
    int version() const { return version_; }

private:
    struct JobEnd {
        int ticket = 0;
        std::string failure;
    };

    void start(const Request& request) {
        asked_ = request;
        finished_ = false;
        failure_.clear();
        job_.request([this, request, ticket = ++ticket_](const std::stop_token& stop) -> JobEnd {
            lower_thread_priority();
            ResultPublisher<Result> publish([&](Result result) {
                auto held = std::make_shared<const Result>(std::move(result));
                const std::scoped_lock lock(mutex_);
                published_.swap(held);
                published_ticket_ = ticket;
            });
            try {
                publish.now(work_(request, stop, publish));
            } catch (const std::exception& error) {
                return {ticket, message_of(error)};
            }
            return {ticket};
        });
    }

    Work work_;
    std::optional<Request> asked_;
    std::shared_ptr<const Result> result_;
    std::string failure_;
    int ticket_ = 0;
    int result_ticket_ = -1;
    int version_ = 0;
    bool finished_ = false;
    std::mutex mutex_;
    std::shared_ptr<const Result> published_;
    int published_ticket_ = 0;
    /// Last, so that its thread ends before the rest goes.
    LatestJob<JobEnd> job_;
};

}  // namespace undercroft::sandbox
