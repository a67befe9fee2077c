// What stocking does during and after hand edits.
#include "generate/common/map_levels.hpp"
#include "generate/passes/stocking/blockages.hpp"
#include "generate/passes/stocking/map_details.hpp"
#include "generate/passes/stocking/stock_level.hpp"
#include "generate/passes/stocking/stocking.hpp"

namespace undercroft::stocking {
namespace {

void stock_new_room(Dungeon& dungeon, const edits::EditProgress& progress, RoomChoice choice) {
    const auto note = std::ranges::find(dungeon.notes, unmatched_note(choice));
    if (note == dungeon.notes.end()) return;
    choice.drawn = choice.drawn->moved(progress.offset);
    const std::optional<RoomId> room = room_of(choice, dungeon.level(progress.level));
    if (!room) return;
    dungeon.notes.erase(note);
    for (size_t i = 0; choice.kept && i < choice.kept->features.size(); ++i)
        choice.kept->features[i].at += progress.offset;
    StockingContext context(dungeon);
    // The generated map has the story's people and things already.
    context.territory.story_rooms.clear();
    dungeon.levels[progress.level].level =
        std::make_shared<const Level>(restocked_level(context, progress.level, {{*room, &choice}}));
}

void clear_links(LevelEntry& entry, const std::vector<Landing>& landings) {
    // First goes what stands in a door. If a room is still parted after that, all its furniture goes.
    for (int round = 0; round < 2; ++round) {
        const std::vector<FurnitureBlockage> blockages = blockages_in(*entry.level, landings, is_stocked_furniture);
        if (blockages.empty()) return;
        Level level = *entry.level;
        level.features.clear();
        for (int index = 0; index < std::ssize(entry.level->features); ++index) {
            const Feature& feature = entry.level->features[index];
            const auto blames = [&](const FurnitureBlockage& blockage) {
                return blockage.feature ? blockage.feature == index : blockage.room == feature.room;
            };
            if (!is_stocked_furniture(feature) || std::ranges::none_of(blockages, blames))
                level.features.push_back(feature);
        }
        entry.level = std::make_shared<const Level>(std::move(level));
    }
}

void tidy(Dungeon& dungeon, const Technique&, const RunContext& run) {
    if (!is_stocked(dungeon.recipe) || dungeon.recipe.edits.empty()) return;
    const auto landings = landings_of(dungeon);
    const auto landings_on = [&](int index) { return without_level(landings[index]); };
    replace_levels(dungeon, run, no_input, landings_on, [&](int index) {
        LevelEntry entry = dungeon.levels[index];
        clear_links(entry, landings[index]);
        return entry.level;
    });
    if (dungeon.adventure && run.wants_words) describe_map(dungeon, Story(dungeon), run);
}

}  // namespace

edits::AfterEachEdit new_room_stocker(const Recipe& recipe) {
    std::vector<RoomChoice> choices = is_stocked(recipe) ? choices_of(recipe) : std::vector<RoomChoice>();
    return [choices = std::move(choices)](Dungeon& dungeon, const edits::EditProgress& progress) {
        for (const RoomChoice& choice : choices) {
            if (choice.drawn && choice.level == progress.level) stock_new_room(dungeon, progress, choice);
        }
    };
}

GenerationPass tidying_pass() {
    return {.apply = tidy};
}

}  // namespace undercroft::stocking
