#include "sandbox/state/generation_replay.hpp"

#include "generate/generate.hpp"

namespace undercroft::sandbox {

GenerationReplay::GenerationReplay(std::shared_ptr<const Dungeon> finished, int level, const std::stop_token& stop)
    : finished_(std::move(finished)), recording_{.level = finished_->recipe_level(level)} {
    generate(finished_->recipe, {stop, &recording_});
    recording_.level = level;
    recording_.steps.push_back({"The finished level.", finished_->levels[level].level});
}

std::shared_ptr<const Dungeon> GenerationReplay::dungeon_at(size_t step) const {
    if (step + 1 == steps().size()) return finished_;
    // These name rooms that may not be there yet.
    Dungeon unfinished = *finished_;
    unfinished.stairs.clear();
    unfinished.paths.clear();
    unfinished.start = unfinished.goal = std::nullopt;
    const Level& sheet = finished_->level(recording_.level);
    const auto& level = steps()[step].level;
    unfinished.levels[recording_.level].level =
        level
            ? level
            : std::make_shared<const Level>(Level{.width = sheet.width, .height = sheet.height, .shift = sheet.shift});
    return std::make_shared<const Dungeon>(std::move(unfinished));
}

}  // namespace undercroft::sandbox
