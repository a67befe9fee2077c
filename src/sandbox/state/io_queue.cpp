#include "sandbox/state/io_queue.hpp"

namespace undercroft::sandbox {

void IoQueue::start(std::string caption, Work work, SharedPercent percent) {
    queue_.push_back({std::move(caption), std::move(work), std::move(percent)});
    if (queue_.size() == 1) job_.request(queue_.front().work);
}

void IoQueue::update() {
    const auto outcome = job_.take();
    if (!outcome) return;
    const std::string doing(caption());
    start_next();
    if (!outcome->result) {
        const bool names_the_file = doing.empty() || outcome->names_a_file;
        notices_.post(Severity::failure, (names_the_file ? "" : doing + " failed. ") + outcome->failure);
    } else if (*outcome->result) {
        (*outcome->result)();
    }
}

void IoQueue::cancel_current() {
    if (!busy()) return;
    job_.cancel();
    start_next();
}

void IoQueue::wait_for_all() {
    for (update(); busy(); update()) std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

std::optional<int> IoQueue::percent() const {
    return busy() && queue_.front().percent ? std::optional(queue_.front().percent->load()) : std::nullopt;
}

void IoQueue::start_next() {
    queue_.pop_front();
    if (busy()) job_.request(queue_.front().work);
}

}  // namespace undercroft::sandbox
