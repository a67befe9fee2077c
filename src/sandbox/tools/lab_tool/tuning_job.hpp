#pragma once

#include "lab/tune.hpp"
#include "sandbox/state/workspace.hpp"
#include "sandbox/tools/lab_tool/sweeps.hpp"

namespace undercroft::sandbox::lab_tool {

/// A target, read as the lab writes numbers: "2.5", "1,200", "40%", "8..10" or "<15". Nothing if it is not one.
std::optional<lab::MetricTarget> target_typed(lab::Metric metric, std::string_view typed);

/// Tunes in the background, and moves the workspace's sliders as it goes. A whole run is one step of undo.
class TuningJob {
public:
    explicit TuningJob(const WakeCallback& wake);

    void start(const Workspace& workspace, std::vector<lab::MetricTarget> targets, std::vector<std::string> movable);
    /// Once a frame. It stops if anything else changes the settings.
    void update(Workspace& workspace);
    void stop();

    bool running() const { return running_; }
    /// Null until this run has something to show.
    const lab::TuningResult* progress() const { return job_.stale() ? nullptr : job_.result().get(); }
    const std::vector<lab::MetricTarget>& targets() const { return request_.tuning.targets; }
    const std::string& failure() const { return job_.failure(); }
    /// Whether the settings are still as it left them.
    bool describes(const Recipe& recipe) const { return same_settings(recipe, left_); }
    bool has_moved(const std::string& param) const {
        return left_.params.contains(param) && !request_.tuning.recipe.param_is(param, left_.params.at(param));
    }

private:
    struct NumberedTuning {
        lab::TuningRequest tuning;
        uint32_t run = 0;

        bool operator==(const NumberedTuning& other) const { return run == other.run; }
    };

    NumberedTuning request_;
    Recipe left_;
    bool running_ = false;
    ProgressiveJob<NumberedTuning, lab::TuningResult> job_;
};

}  // namespace undercroft::sandbox::lab_tool
