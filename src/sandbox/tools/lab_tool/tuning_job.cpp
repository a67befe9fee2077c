#include "sandbox/tools/lab_tool/tuning_job.hpp"

namespace undercroft::sandbox::lab_tool {

std::optional<lab::MetricTarget> target_typed(lab::Metric metric, std::string_view typed) {
    try {
        const std::vector<lab::MetricTarget> targets = lab::targets_from(
            lab::parse_conditions(fmt::format("{} {}", name_of(metric), typed), {metric}, lab::Measured::mean));
        if (targets.size() != 1) return std::nullopt;
        lab::require_possible(targets[0]);
        return targets[0];
    } catch (const Error&) {
        return std::nullopt;
    }
}

TuningJob::TuningJob(const WakeCallback& wake)
    : job_(
          [](const NumberedTuning& request, const std::stop_token& stop, ResultPublisher<lab::TuningResult>& publish) {
              return lab::tune(request.tuning, stop, [&](const lab::TuningResult& tuned) { publish.now(tuned); });
          },
          wake) {}

void TuningJob::start(const Workspace& workspace, std::vector<lab::MetricTarget> targets,
                      std::vector<std::string> movable) {
    stop();
    left_ = workspace.recipe();
    request_ = {{left_, std::move(targets), std::move(movable), lab::ranges_over_levels(left_)}, request_.run + 1};
    running_ = true;
}

void TuningJob::update(Workspace& workspace) {
    if (!running_) return;
    if (!describes(workspace.recipe())) return stop();
    if (job_.ask(request_) && progress()) {
        left_ = workspace.recipe();
        left_.params = progress()->recipe.params;
        workspace.edit(left_, static_cast<UndoGroup>(request_.run));
    }
    running_ = job_.busy();
}

void TuningJob::stop() {
    job_.stop();
    running_ = false;
}

}  // namespace undercroft::sandbox::lab_tool
