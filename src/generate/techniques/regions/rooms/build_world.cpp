#include "generate/techniques/regions/rooms/build_world.hpp"

#include <map>
#include <set>

#include "generate/regions/rooms/furnish.hpp"
#include "generate/templates/template_floor.hpp"

namespace undercroft::regions {
namespace {

/// Finds floor for stairs and landmarks. A template may have floor that cannot be walked to, so it offers its own.
class LandmarkPlacer {
public:
    LandmarkPlacer(Dungeon& dungeon, BareWorld& world, const RegionLayout& layout,
                   const std::vector<StandingTemplates>& templates)
        : dungeon_(dungeon), world_(world), layout_(layout), landmarks_(world.levels.size()) {
        for (int level = 0; level < std::ssize(templates); ++level) {
            for (const auto& [room, standing] : templates[level]) {
                std::vector<Point>& cells = clear_cells_[{level, room}] = clear_cells_of(*standing.design);
                for (Point& cell : cells) cell = standing.pose(cell);
            }
        }
    }

    void add_stairs(const LevelFlight& flight, WallMaterial fabric) {
        Stairs stairs{
            .from = landing_of(flight, flight.level), .to = landing_of(flight, flight.level + 1), .key = flight.key};
        if (flight.key) stairs.door = OpeningKind::locked;
        if (flight.key && fabric == WallMaterial::metal) stairs.material = DoorMaterial::iron;
        if (!flight.item.empty()) stairs.style = keyword_title(flight.item);
        dungeon_.stairs.push_back(std::move(stairs));
    }

    /// An edit may have taken away the room of any, or the lock of a key.
    void add_landmarks(const Random& random) {
        dungeon_.start = world_.room_in(layout_, layout_.start);
        for (int level = 0; level < std::ssize(world_.levels) && !dungeon_.start; ++level) {
            if (!world_.levels[level].rooms.empty()) dungeon_.start = RoomRef{level, 0};
        }
        add({.kind = "entrance"}, dungeon_.start);
        dungeon_.goal = layout_.goal ? world_.room_in(layout_, *layout_.goal) : std::nullopt;
        add({.kind = "reward"}, dungeon_.goal);

        std::set<std::optional<int>> locks;
        for (const Level& level : world_.levels) {
            for (const Opening& opening : level.openings) {
                if (opening.key) locks.insert(opening.key);
            }
        }
        for (const Stairs& stairs : dungeon_.stairs) locks.insert(stairs.key);
        for (const PlacedKey& key : layout_.keys) {
            if (locks.contains(key.key))
                add({.kind = "key", .key = key.key, .label = keyword_title(key.item)},
                    world_.room_in(layout_, key.slot));
        }
        for (int level = 0; level < std::ssize(world_.levels); ++level)
            put_landmarks(world_.levels[level], landmarks_[level], stream_for_level(random, level),
                          landings_on(dungeon_, level));
    }

private:
    /// Flights take opposite corners by turns, so that a room can have one each way and each lies under its own top.
    Landing landing_of(const LevelFlight& flight, int level) {
        const RoomRef room{level, world_.slots[level].room_at[flight.slot]};
        if (const auto cells = clear_cells_.find(room); cells != clear_cells_.end()) {
            const Point farthest = cells->second.back();
            cells->second.pop_back();
            return {room, farthest};
        }
        Rect space = core_of(layout_.lattice, flight.slot);
        if (std::min(space.w, space.h) >= 4) space = space.grown(-1);
        const int size = std::min(space.w, space.h) >= 4 ? 2 : 1;
        return {room,
                flight.level % 2 == 0 ? Point{space.right() - size, space.y} : Point{space.x, space.bottom() - size},
                size};
    }

    void add(Feature landmark, std::optional<RoomRef> room) {
        if (!room) return;
        landmark.room = room->room;
        const auto cells = clear_cells_.find(*room);
        if (cells == clear_cells_.end()) return landmarks_[room->level].push_back(std::move(landmark));
        landmark.at = cells->second.front();
        cells->second.erase(cells->second.begin());
        world_.levels[room->level].features.push_back(std::move(landmark));
    }

    Dungeon& dungeon_;
    BareWorld& world_;
    const RegionLayout& layout_;
    std::map<RoomRef, std::vector<Point>> clear_cells_;
    std::vector<std::vector<Feature>> landmarks_;
};

}  // namespace

std::vector<Landing> landings_on(const Dungeon& dungeon, int level) {
    std::vector<Landing> landings;
    for (const StairsEnd& end : stairs_on(dungeon, level)) landings.push_back(end.here);
    return landings;
}

std::optional<RoomRef> BareWorld::room_in(const RegionLayout& layout, Point slot) const {
    const int level = layout.level_of(slot);
    const RoomId room = slots[level].room_at[layout.on_its_level(slot)];
    return room == LatticeLevel::no_room ? std::nullopt : std::optional(RoomRef{level, room});
}

BareWorld build_world(Dungeon& dungeon, const RegionLayout& layout, const LevelRegions& regions,
                      const RegionRules& rules, std::vector<StandingTemplates> templates, const Random& random) {
    BareWorld world;
    templates.resize(layout.levels);
    for (int level = 0; level < layout.levels; ++level) {
        LatticeLevel& slots = world.slots.emplace_back(build_level(layout.lattice, regions.of_level[level], rules));
        if (level == layout.level_of(layout.start))
            open_front_door(slots, layout.on_its_level(layout.start), rules.setting);
        world.levels.push_back(rules.setting.is_indoors() ? build_indoors(slots, templates[level], rules)
                                                          : std::move(slots.level));
    }
    LandmarkPlacer placer(dungeon, world, layout, templates);
    dungeon.stairs.clear();
    for (const LevelFlight& flight : regions.flights) placer.add_stairs(flight, rules.setting.fabric);
    placer.add_landmarks(random);
    return world;
}

}  // namespace undercroft::regions
