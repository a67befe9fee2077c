#pragma once

#include "base/error.hpp"
#include "generate/common/technique.hpp"

namespace undercroft {

/// What a stage of one level reports to, so that it can be cancelled and watched.
struct StepRecorder {
    std::stop_token stop;
    /// Null unless this is the level that is watched.
    Recording* recording = nullptr;
    int most_steps_in_a_stage = Recording::most_steps_in_a_stage;

    static StepRecorder for_level(const RunContext& run, int level) {
        return {run.stop, run.recording && run.recording->level == level ? run.recording : nullptr};
    }

    /// Call it after item `index` of a stage's `count`. It throws if the run is cancelled, and says whether to record.
    bool wants_step(int index, int count) const {
        throw_if_stopped(stop);
        return recording && (count - 1 - index) % ((count + most_steps_in_a_stage - 1) / most_steps_in_a_stage) == 0;
    }
};

}  // namespace undercroft
