#include "generate/check_by_level.hpp"

#include "analysis/check_terrain.hpp"
#include "generate/collapsed_dungeon.hpp"
#include "generate/generate.hpp"
#include "generate/passes/editing/editing.hpp"
#include "generate/passes/editing/problems.hpp"
#include "generate/passes/places/place_tables.hpp"
#include "generate/techniques.hpp"

namespace undercroft {
namespace {

/// From where a level's text starts to where the next one's does. Nothing if the offsets do not tell.
std::optional<std::string_view> text_of(const Dungeon& dungeon, int level) {
    const std::string_view text = dungeon.recipe.text_or_nothing();
    const size_t begin = dungeon.levels[level].text_offset;
    const size_t end = level + 1 < dungeon.level_count() ? dungeon.levels[level + 1].text_offset : text.size();
    return begin < end && end <= text.size() ? std::optional(text.substr(begin, end - begin)) : std::nullopt;
}

/// The levels that are new, or have other words or other stairs, as a dungeon whose stairs all lead off the map.
Dungeon unsure_levels(const Dungeon& now, const Dungeon& sound) {
    const auto landings = landings_of(now);
    const auto sound_landings = landings_of(sound);
    const auto same_place = [](const Landing& a, const Landing& b) {
        return a.room.room == b.room.room && a.rect() == b.rect();
    };
    Dungeon part{.recipe = now.recipe, .start = RoomRef(), .catalog = now.catalog};
    for (int level = 0; level < now.level_count(); ++level) {
        const std::optional<int> was = earlier_index(now, level, sound);
        const auto text = text_of(now, level);
        if (was && text && text == text_of(sound, *was) &&
            std::ranges::equal(landings[level], sound_landings[*was], same_place))
            continue;
        for (Landing landing : landings[level]) {
            landing.room.level = part.level_count();
            part.stairs.push_back({.from = landing});
        }
        part.levels.push_back(now.levels[level]);
    }
    return part;
}

/// The rules that speak of one level at a time.
bool are_sound_alone(Dungeon levels, bool is_edited) {
    Faults faults = check_geometry(levels);
    // It stood in only for the sake of the geometry.
    levels.start.reset();
    if (faults.empty())
        check_terrain(levels, is_edited ? CrossingScope::links_and_prizes : CrossingScope::all_floor, faults);
    if (!faults.empty() || is_edited) return faults.empty();
    technique_named(levels.recipe.technique).check_each_level(levels, faults);
    check_passes(levels, faults);
    return faults.empty();
}

/// The rules that speak of the whole.
bool is_sound_as_a_whole(const Dungeon& dungeon, const Dungeon& earlier) {
    if (!std::ranges::all_of(dungeon.stairs, lead_to_the_next_level)) return false;
    const Dungeon small = collapsed(dungeon, earlier);
    const Links links(small);
    Faults faults;
    if (editing::is_edited(dungeon)) {
        editing::check_edited(small, links, faults);
    } else if (editing::promises_reachable_rooms(dungeon.recipe)) {
        check_reachable(small, links, ReachableScope::rooms, faults);
    }
    return faults.empty();
}

}  // namespace

bool passes_level_by_level(const Dungeon& dungeon, const Dungeon& sound) {
    return technique_named(dungeon.recipe.technique).check_each_level && dungeon.start && !dungeon.excerpt &&
           !dungeon.recipe.tables.contains(places::surroundings_table().name) &&
           are_sound_alone(unsure_levels(dungeon, sound), editing::is_edited(dungeon)) &&
           is_sound_as_a_whole(dungeon, sound);
}

}  // namespace undercroft
