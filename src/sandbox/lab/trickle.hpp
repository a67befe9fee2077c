#pragma once

#include <algorithm>
#include <memory>

#include "base/platform/system.hpp"
#include "sandbox/state/latest_job.hpp"

/// The lab's side of the window.
namespace undercroft::sandbox::trials {

/// How a long piece of work hands over an answer that is not yet whole.
template <class Answer>
class Post {
public:
    explicit Post(std::function<void(Answer)> deliver) : deliver_(std::move(deliver)) {}

    void now(const Answer& answer) {
        deliver_(answer);
        since_ = {};
        pause_ms_ = 250;
    }

    /// Each answer costs the window a repaint, so most are passed over.
    void if_due(const Answer& answer) {
        if (since_.milliseconds() >= pause_ms_) now(answer);
    }

private:
    std::function<void(Answer)> deliver_;
    Stopwatch since_;
    /// The first comes before a LatestJob loses patience, so that a steady drag keeps showing something new.
    double pause_ms_ = 100;
};

/// Works on the newest question at low priority, and shows the answer as it grows. The answer to an earlier question
/// stays until there is something to replace it.
template <class Question, class Answer>
class Trickle {
public:
    using Work = std::function<Answer(const Question&, const std::stop_token&, Post<Answer>&)>;

    Trickle(Work work, Wake wake) : work_(std::move(work)), job_(std::move(wake)) {}

    /// Starts again if the question is new, and takes up what has come in. Returns whether anything did.
    bool ask(const Question& question) {
        if (asked_ != question) start(question);
        if (const auto outcome = job_.take(); outcome && outcome->result && outcome->result->ticket == ticket_) {
            failure_ = outcome->result->failure;
            finished_ = true;
        }
        const std::scoped_lock lock(mutex_);
        if (!posted_) return false;
        answer_ = std::exchange(posted_, nullptr);
        answered_ = posted_for_;
        ++edition_;
        return true;
    }

    /// For when it goes out of sight. Unfinished work starts again when next asked for.
    void rest() {
        job_.cancel();
        if (!finished_) asked_.reset();
    }

    /// Ends the work for good, and keeps the answer as it stands.
    void stop() {
        job_.cancel();
        finished_ = true;
    }

    /// So that the same question is worked on afresh.
    void forget() {
        job_.cancel();
        asked_.reset();
    }

    /// Null until the first comes.
    const std::shared_ptr<const Answer>& answer() const { return answer_; }
    bool stale() const { return answered_ != ticket_; }
    bool busy() const { return asked_ && !finished_; }
    /// Why the work ended without its answer. Empty if it did not.
    const std::string& failure() const { return failure_; }
    /// Rises with each answer.
    int edition() const { return edition_; }

private:
    struct Ending {
        int ticket = 0;
        std::string failure;
    };

    void start(const Question& question) {
        asked_ = question;
        finished_ = false;
        failure_.clear();
        job_.request([this, question, ticket = ++ticket_](const std::stop_token& stop) -> Ending {
            give_way_to_other_threads();
            Post<Answer> post([&](Answer answer) {
                auto held = std::make_shared<const Answer>(std::move(answer));
                const std::scoped_lock lock(mutex_);
                posted_.swap(held);
                posted_for_ = ticket;
            });
            try {
                post.now(work_(question, stop, post));
            } catch (const std::exception& error) {
                return {ticket, message_of(error)};
            }
            return {ticket};
        });
    }

    Work work_;
    std::optional<Question> asked_;
    std::shared_ptr<const Answer> answer_;
    std::string failure_;
    int ticket_ = 0;
    int answered_ = -1;
    int edition_ = 0;
    bool finished_ = false;
    std::mutex mutex_;
    std::shared_ptr<const Answer> posted_;
    int posted_for_ = 0;
    /// Last, so that its thread ends before the rest goes.
    LatestJob<Ending> job_;
};

}  // namespace undercroft::sandbox::trials
