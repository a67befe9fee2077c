#include "sandbox/lab/tuner.hpp"

namespace undercroft::sandbox::trials {

std::optional<double> mean_typed(std::string_view typed) {
    try {
        const lab::Conditions read = lab::parse_conditions(fmt::format("rooms={}", typed), {lab::Metric::rooms});
        if (read.size() == 1 && read[0].comparison == lab::Comparison::exactly && read[0].bound >= 0)
            return read[0].bound;
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

Tuner::Tuner(const Wake& wake)
    : trickle_(
          [](const Request& request, const std::stop_token& stop, Post<lab::Tuned>& post) {
              return lab::tune(request.tuning, stop, [&](const lab::Tuned& tuned) { post.now(tuned); });
          },
          wake) {}

void Tuner::start(const Workspace& workspace, std::vector<lab::Target> targets, std::vector<std::string> movable) {
    stop();
    left_ = workspace.recipe();
    request_ = {{left_, std::move(targets), std::move(movable), lab::ranges_over_levels(left_)}, request_.run + 1};
    running_ = true;
}

void Tuner::update(Workspace& workspace) {
    if (!running_) return;
    if (!describes(workspace.recipe())) return stop();
    if (trickle_.ask(request_) && progress()) {
        left_ = workspace.recipe();
        left_.params = progress()->recipe.params;
        workspace.edit(left_, static_cast<Gesture>(request_.run));
    }
    running_ = trickle_.busy();
}

void Tuner::stop() {
    trickle_.stop();
    running_ = false;
}

}  // namespace undercroft::sandbox::trials
