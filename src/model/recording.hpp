#pragma once

#include "model/dungeon.hpp"

namespace undercroft {

/// One moment in the making of a dungeon.
struct RecordedStep {
    std::string caption;
    /// The level as it stood, in its final coordinates. Null while there is no map yet.
    std::shared_ptr<const Level> level;
    /// How many of the finished graph's nodes existed. Empty once they all do.
    std::optional<int> graph_nodes;
};

/// The steps that made one level. A technique records them only when it is handed one of these.
struct Recording {
    /// Each step holds a whole level, so a long stage records only some of its items.
    static constexpr int most_steps_in_a_stage = 120;

    int level = 0;
    std::vector<RecordedStep> steps;

    /// Whether to record a step after item `index` of `count`. The last is always wanted.
    static bool wants(int index, int count) {
        const int stride = (count + most_steps_in_a_stage - 1) / most_steps_in_a_stage;
        return (count - 1 - index) % stride == 0;
    }

    void add(std::string caption, Level state) {
        steps.push_back({std::move(caption), std::make_shared<const Level>(std::move(state))});
    }
};

}  // namespace undercroft
