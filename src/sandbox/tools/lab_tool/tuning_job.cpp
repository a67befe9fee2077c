#include "sandbox/tools/lab_tool/tuning_job.hpp"

namespace undercroft::sandbox::lab_tool {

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
