#include "generate/check_places.hpp"

#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "model/joined_world.hpp"
#include "model/places.hpp"

#include <fmt/core.h>
#include <algorithm>

namespace undercroft {
namespace {

bool holds_prize(const Dungeon& place, int outer_key) {
    return std::ranges::any_of(place.levels, [&](const LevelEntry& entry) {
        return std::ranges::any_of(entry.level->features, [&](const Feature& feature) {
            return feature.is_key() && feature.outer_key == outer_key && feature.location != FeatureLocation::outside;
        });
    });
}

void check_prizes(const Dungeon& dungeon, Faults& faults) {
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Feature& key : dungeon.level(level).features) {
            if (!key.is_key() || key.location != FeatureLocation::inside) continue;
            const Place* place = place_entered_from(dungeon, {level, key.room});
            if (place && holds_prize(*place->dungeon, *key.key)) continue;
            faults.push_back(fault_in(
                dungeon, "places", {level, key.room},
                fmt::format("leads to no place that holds {}",
                            key.label.empty() ? fmt::format("key {}", *key.key) : "the " + shortened(key.label))));
        }
    }
}

/// Each map has been proved with its stand-ins in hand. What is left to show is that the real keys come in time.
void check_whole_quest(const Dungeon& dungeon, Faults& faults) {
    if (!dungeon.start) return;
    const JoinedWorld joined = join_places(dungeon);
    const Links links(joined.whole);
    const std::vector<int> steps = links.explore(*joined.whole.start);
    for (const JoinedPlace& place : joined.places) {
        const std::optional<RoomRef> end = place.outline.goal ? place.outline.goal : place.outline.start;
        if (!end || steps[links.number_of(*end)] != Links::unreached) continue;
        const JoinedPlace* outermost = &place;
        while (outermost->within) outermost = &joined.places[*outermost->within];
        faults.push_back({"places",
                          fmt::format("{} cannot be finished: it needs an item that the players cannot have by then.",
                                      shortened(place.outline.name, 80)),
                          outermost->entrance});
        return;
    }
}

}  // namespace

void check_places(const Dungeon& dungeon, const Dungeon* sound, Faults& faults) {
    if (dungeon.places.empty()) return;
    std::vector<Faults> by_place(dungeon.places.size());
    parallel_for(static_cast<int>(by_place.size()), [&](int index) {
        const Place& place = dungeon.places[index];
        const Place* known = sound ? place_with_handle(*sound, place.handle) : nullptr;
        if (!known || known->dungeon != place.dungeon) by_place[index] = check(*place.dungeon);
    });
    for (size_t index = 0; index < by_place.size(); ++index) {
        const Place& place = dungeon.places[index];
        for (const Fault& fault : by_place[index]) {
            faults.push_back({fault.rule, fmt::format("In {}: {}", shortened(place.dungeon->name, 80), fault.message),
                              stairs_into(dungeon, place)->from.room});
        }
    }
    check_prizes(dungeon, faults);
    if (faults.empty()) check_whole_quest(dungeon, faults);
}

}  // namespace undercroft
