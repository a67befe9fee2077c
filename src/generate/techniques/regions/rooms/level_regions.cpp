#include "generate/techniques/regions/rooms/level_regions.hpp"

#include "generate/techniques/regions/rooms/build_level.hpp"

#include <algorithm>
#include <utility>

namespace undercroft::regions {
namespace {

/// A staircase shows on both its levels under one handle, so that either end moves the whole.
void lay_flights(LevelRegions& world, const Lattice& lattice, const RegionRules& rules) {
    const int count = static_cast<int>(world.of_level.size());
    std::vector<Grid<RoomId>> rooms;
    rooms.reserve(count);
    for (const std::vector<SlotRegion>& regions : world.of_level)
        rooms.push_back(slots_in_zones(lattice, regions, rules));
    std::vector<Grid<uint8_t>> has_flight(count, Grid<uint8_t>(lattice.slots()));
    std::vector<std::vector<SlotRegion>> far_ends(count);
    for (int level = 0; level < count && count > 1; ++level) {
        // One that is drawn on the lowest level leads up.
        const int upper = std::min(level, count - 2);
        const Side way = level == upper ? Side::south : Side::north;
        for (SlotRegion& staircase : world.of_level[level]) {
            const RegionLayer& layer = rules.layers[staircase.layer];
            if (!joins_levels(layer, rules.setting) || layer.exit(way).empty()) continue;
            const ConnectorLock* lock = staircase.locks.empty() ? nullptr : &staircase.locks.front();
            std::vector<Rect> slots;
            for (const Point slot : staircase.bounds()) {
                if (rooms[upper][slot] == LatticeLevel::no_room || rooms[upper + 1][slot] == LatticeLevel::no_room ||
                    std::exchange(has_flight[upper][slot], 1) != 0)
                    continue;
                slots.push_back(cell_rect(slot));
                LevelFlight& flight = world.flights.emplace_back(LevelFlight{upper, slot});
                if (lock) flight.key = lock->key;
                if (lock && has(layer.items, lock->keyword)) flight.item = lock->keyword;
            }
            if (slots.empty()) continue;
            staircase.slots = std::move(slots);
            if (lock) add_once(staircase.keywords, lock->keyword);
            add_once(far_ends[level == upper ? upper + 1 : upper].emplace_back(staircase).keywords,
                     layer.exit(opposite(way)));
            add_once(staircase.keywords, layer.exit(way));
        }
    }
    for (int level = 0; level < count; ++level) {
        std::vector<SlotRegion>& regions = world.of_level[level];
        regions.insert(regions.end(), far_ends[level].begin(), far_ends[level].end());
        std::ranges::stable_sort(regions, {}, &SlotRegion::layer);
    }
}

}  // namespace

std::vector<SlotRegion> regions_laid_on(const RegionLayout& layout, const RegionRules& rules, int level) {
    std::vector<SlotRegion> regions;
    regions.reserve(layout.regions.size() / layout.levels);
    for (const SlotRegion& region : layout.regions) {
        if (layout.level_of(region.slots[0].corner()) != level) continue;
        for (Rect& rect : regions.emplace_back(region).slots) rect.y -= layout.corner_of(level).y;
    }
    name_regions(regions, rules, level);
    return regions;
}

std::vector<std::vector<SlotRegion>> regions_by_level(const RegionLayout& layout, const RegionRules& rules) {
    std::vector<std::vector<SlotRegion>> levels(layout.levels);
    for (int level = 0; level < layout.levels; ++level) {
        levels[level] = regions_laid_on(layout, rules, level);
        std::ranges::stable_sort(levels[level], {}, &SlotRegion::layer);
    }
    return levels;
}

LevelRegions laid_regions(const RegionLayout& layout, const RegionRules& rules) {
    LevelRegions world;
    for (int level = 0; level < layout.levels; ++level) world.of_level.push_back(regions_laid_on(layout, rules, level));
    if (rules.setting.is_indoors()) lay_flights(world, layout.lattice, rules);
    return world;
}

LevelRegions edited_regions(std::vector<std::vector<SlotRegion>> laid, const Lattice& lattice, const RegionRules& rules,
                            std::vector<Note>& notes) {
    LevelRegions world{std::move(laid)};
    std::vector<bool> applied(rules.edits.size());
    for (int level = 0; level < std::ssize(world.of_level); ++level)
        apply_user_edits(world.of_level[level], rules, level, lattice.slots(), applied, notes);
    note_stale_edits(applied, notes);
    if (rules.setting.is_indoors()) lay_flights(world, lattice, rules);
    return world;
}

}  // namespace undercroft::regions
