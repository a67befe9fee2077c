#pragma once

#include "sandbox/state/latest_job.hpp"

namespace undercroft::sandbox {

/// The result of the newest request, worked out in the background. The last result stays until the next is ready.
template <class Request, class Result>
class CachedJob {
public:
    using Work = Result (*)(const Request&, const std::stop_token&);

    CachedJob(Work work, WakeCallback wake) : work_(work), job_(std::move(wake)) {}

    /// Starts the work if the request is new. Returns whether it was.
    bool request(const Request& wanted) {
        if (requested_ == wanted) return false;
        requested_ = wanted;
        job_.request([work = work_, wanted](const std::stop_token& stop) { return work(wanted, stop); });
        return true;
    }

    /// Takes up finished work, and returns whether there was any. A failure leaves no result.
    bool poll() {
        auto outcome = job_.take();
        if (!outcome) return false;
        result = std::move(outcome->result);
        failure = std::move(outcome->failure);
        return true;
    }

    /// Forgets the request and the result.
    void clear() {
        job_.cancel();
        requested_.reset();
        result.reset();
        failure.clear();
    }

    const std::optional<Request>& requested() const { return requested_; }
    bool busy() const { return job_.busy(); }

    std::optional<Result> result;
    std::string failure;

private:
    Work work_;
    std::optional<Request> requested_;
    LatestJob<Result> job_;
};

}  // namespace undercroft::sandbox
