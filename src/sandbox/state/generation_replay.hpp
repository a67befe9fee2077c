#pragma once

#include <stop_token>

#include "model/recording.hpp"

namespace undercroft::sandbox {

/// How one level came to be, step by step, ending with the finished dungeon.
class GenerationReplay {
public:
    /// Generates the dungeon again from its recipe, and watches.
    GenerationReplay(std::shared_ptr<const Dungeon> finished, int level, const std::stop_token& stop = {});

    const std::vector<RecordedStep>& steps() const { return recording_.steps; }
    /// The dungeon with that level as it stood.
    std::shared_ptr<const Dungeon> dungeon_at(size_t step) const;

private:
    std::shared_ptr<const Dungeon> finished_;
    Recording recording_;
};

}  // namespace undercroft::sandbox
