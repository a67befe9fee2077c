#include "generate/passes/stocking/stocking.hpp"

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "generate/passes/stocking/stock_level.hpp"
#include "generate/passes/stocking/survey.hpp"

namespace undercroft::stocking {
namespace {

constexpr int wanderer_count = 6;

/// Whether the generated map has the choice's room.
bool assign(const RoomChoice& choice, const Dungeon& dungeon, std::vector<ChoicesByRoom>& chosen) {
    if (choice.level >= dungeon.level_count()) return false;
    const std::optional<RoomId> room = room_of(choice, dungeon.level(choice.level));
    if (room) chosen[choice.level][*room] = &choice;
    return room.has_value();
}

void write_story(Dungeon& dungeon, const StockingContext& context) {
    const StockingTheme& theme = *context.theme;
    PhrasePicker picker(theme, context.variables, context.random.fork(-1));
    if (dungeon.name.empty()) dungeon.name = capitalised(picker.pick(theme.names));
    dungeon.story = capitalised(picker.pick(theme.stories));
    // A higher roll is a worse meeting.
    for (int line = 0; line < wanderer_count; ++line) {
        std::string who = capitalised(picker.pick(theme.monsters, context.threat_at(line * 16)));
        const std::string activity = picker.pick(theme.roaming);
        dungeon.wanderers.push_back(activity.empty() ? who : fmt::format("{}, {}", who, activity));
    }
}

void stock(Dungeon& dungeon, const RunContext& run) {
    if (!is_stocked(dungeon.recipe) || dungeon.level_count() == 0) return;
    const StockingContext context(dungeon);
    const std::vector<RoomChoice> choices = choices_of(dungeon.recipe);
    std::vector<ChoicesByRoom> chosen(dungeon.levels.size());
    for (const RoomChoice& choice : choices) {
        if (!assign(choice, dungeon, chosen)) dungeon.notes.push_back(stray_note(choice));
    }
    std::vector<LevelEntry> levels = dungeon.levels;
    parallel_for(dungeon.level_count(), [&](int index) {
        throw_if_stopped(run.stop);
        levels[index].level = std::make_shared<const Level>(stocked_level(context, index, chosen[index]));
    });
    dungeon.levels = std::move(levels);
    write_story(dungeon, context);
    if (run.recording && run.recording->level < dungeon.level_count())
        run.recording->add("Stock the rooms", dungeon.level(run.recording->level));
}

void stock_new_room(Dungeon& dungeon, const edits::Progress& progress, RoomChoice choice) {
    const auto note = std::ranges::find(dungeon.notes, stray_note(choice));
    if (note == dungeon.notes.end()) return;
    choice.drawn = choice.drawn->moved(progress.offset);
    const std::optional<RoomId> room = room_of(choice, dungeon.level(progress.level));
    if (!room) return;
    dungeon.notes.erase(note);
    for (size_t i = 0; choice.kept && i < choice.kept->features.size(); ++i)
        choice.kept->features[i].at += progress.offset;
    StockingContext context(dungeon);
    // The generated map has its boss room already.
    context.boss_room.reset();
    dungeon.levels[progress.level].level =
        std::make_shared<const Level>(restocked_level(context, progress.level, {{*room, &choice}}));
}

void clear_links(LevelEntry& entry, const std::vector<Landing>& landings) {
    // First goes what stands in a door. If a room is still parted after that, all its furniture goes.
    for (int round = 0; round < 2; ++round) {
        const std::vector<Blockage> blockages = blockages_in(*entry.level, landings, is_stocked_furniture);
        if (blockages.empty()) return;
        Level level = *entry.level;
        level.features.clear();
        for (int index = 0; index < std::ssize(entry.level->features); ++index) {
            const Feature& feature = entry.level->features[index];
            const auto blames = [&](const Blockage& blockage) {
                return blockage.feature ? blockage.feature == index : blockage.room == feature.room;
            };
            if (!is_stocked_furniture(feature) || std::ranges::none_of(blockages, blames))
                level.features.push_back(feature);
        }
        entry.level = std::make_shared<const Level>(std::move(level));
    }
}

void tidy(Dungeon& dungeon, const RunContext& run) {
    if (!is_stocked(dungeon.recipe) || dungeon.recipe.edits.empty()) return;
    const auto landings = landings_of(dungeon);
    parallel_for(dungeon.level_count(), [&](int index) {
        throw_if_stopped(run.stop);
        clear_links(dungeon.levels[index], landings[index]);
    });
}

}  // namespace

Pass pass() {
    return {.params = schema().params(),
            .table_names = {std::string(theme_table), std::string(choices_table)},
            .apply = stock,
            .check = check_ways_are_clear,
            .validate_tables =
                [](const Recipe& recipe, std::vector<std::string>& warnings) {
                    choices_of(recipe, &warnings);
                    vet_theme(recipe, warnings);
                },
            .needs = needs_stock};
}

edits::AfterEach new_room_stocker(const Recipe& recipe) {
    std::vector<RoomChoice> choices = is_stocked(recipe) ? choices_of(recipe) : std::vector<RoomChoice>();
    return [choices = std::move(choices)](Dungeon& dungeon, const edits::Progress& progress) {
        for (const RoomChoice& choice : choices) {
            if (choice.drawn && choice.level == progress.level) stock_new_room(dungeon, progress, choice);
        }
    };
}

Pass tidying_pass() {
    return {.apply = tidy};
}

}  // namespace undercroft::stocking
