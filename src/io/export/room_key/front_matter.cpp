#include <fmt/format.h>

#include "base/wording.hpp"
#include "io/export/room_key/door_lines.hpp"
#include "io/export/room_key/room_key.hpp"
#include "model/read_aloud.hpp"

namespace undercroft {
namespace {

/// Where each person and thing of the story now is.
std::string whereabouts_of_cast(const Dungeon& dungeon) {
    std::map<StoryPart, RoomRef> found;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Feature& feature : dungeon.level(level).features) {
            if (feature.part) found.emplace(*feature.part, RoomRef{level, feature.room});
        }
    }
    std::vector<std::string> places;
    for (const auto& [part, name] : dungeon.adventure->cast) {
        const auto room = found.find(part);
        if (room == found.end()) {
            places.push_back(name + (dungeon.excerpt ? ": another level" : ": gone from the map"));
        } else if (dungeon.room(room->second).kind == RoomKind::corridor) {
            places.push_back(name + ": a corridor");
        } else {
            places.push_back(fmt::format("{}: {}", name, room_number(dungeon, room->second)));
        }
    }
    std::string text;
    for (const std::string& place : places) add_sentence(text, place);
    return text;
}

/// "2–5, 9"
std::string territory_on(const Level& level, int faction) {
    std::vector<std::string> runs;
    const auto is_held = [&](RoomId id) { return id < std::ssize(level.rooms) && level.rooms[id].faction == faction; };
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        if (!is_held(id)) continue;
        const RoomId first = id;
        while (is_held(id + 1)) ++id;
        runs.push_back(first == id ? std::to_string(id + 1) : fmt::format("{}–{}", first + 1, id + 1));
    }
    return fmt::format("{}", fmt::join(runs, ", "));
}

std::string territory_of(const Dungeon& dungeon, int faction) {
    constexpr size_t longest_list = 160;
    std::vector<std::string> parts;
    size_t length = 0;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        const std::string rooms = territory_on(dungeon.level(level), faction);
        if (rooms.empty()) continue;
        if ((length += rooms.size() + 12) > longest_list) return "Each room's entry says whether they hold it.";
        parts.push_back(
            dungeon.level_count() == 1 ? rooms : fmt::format("{} on level {}", rooms, dungeon.recipe_level(level) + 1));
    }
    return parts.empty() ? "" : fmt::format("They hold {}.", fmt::join(parts, "; "));
}

}  // namespace

KeyFrontMatter front_matter_of(const Dungeon& dungeon) {
    KeyFrontMatter front{
        .story = dungeon.story, .background = lines_of(dungeon.details), .wanderers = dungeon.wanderers};
    if (!dungeon.adventure) return front;
    const Adventure& adventure = *dungeon.adventure;
    const auto add = [&](std::string heading, std::string text, KeyPriority priority = KeyPriority::essential) {
        if (!text.empty()) front.background.push_back({std::move(heading), std::move(text), priority});
    };
    add("Hook", adventure.hook);
    // The rooms speak of the founder and the fate, and mean nothing without it.
    add("History", adventure.history);
    add("Now", adventure.plot);
    add("If nobody acts", adventure.outcome, KeyPriority::flavour);
    add("Where", whereabouts_of_cast(dungeon), KeyPriority::flavour);
    add("Rulings", adventure.rulings);
    for (int index = 0; index < std::ssize(adventure.factions); ++index) {
        const Faction& faction = adventure.factions[index];
        std::string text;
        for (const std::string& part : {faction.manner, faction.aim, territory_of(dungeon, index)})
            add_sentence(text, part);
        front.factions.push_back({capitalised(faction.name), std::move(text)});
    }
    for (const Rumour& rumour : adventure.rumours) {
        front.rumours.push_back(
            {fmt::format("{} of {}", rumour.is_true ? "True" : "False", room_number(dungeon, rumour.room)), rumour.text,
             KeyPriority::flavour});
    }
    front.party = adventure.party;
    front.credit = adventure.credit;
    return front;
}

}  // namespace undercroft
