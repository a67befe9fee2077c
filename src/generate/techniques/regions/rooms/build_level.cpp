#include "generate/techniques/regions/rooms/build_level.hpp"

#include "generate/techniques/regions/layout/run_steps.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::regions {
namespace {

constexpr std::array<Side, 2> onward_sides{Side::east, Side::south};

/// Where an opening of this kind lies in the east or south wall of a slot.
Opening opening_in(const Lattice& lattice, Projection view, Point slot, Side side, OpeningKind kind) {
    const Rect room = lattice.cells_of(cell_rect(slot));
    const int length = side == Side::east ? room.h : room.w;
    int width = kind == OpeningKind::open ? length : 2 + length % 2;
    int offset = (length - width) / 2;
    if (view == Projection::side) {
        // Doors stand on the floor. Stairs keep to one end of a room, the same all the way down a column.
        width = std::min(3, length - 2);
        offset = side == Side::east ? length - width : slot.x % 2 == 0 ? length - 1 - width : 1;
    }
    const Point from =
        (side == Side::east ? Point{room.right(), room.y} : Point{room.x, room.bottom()}) + along(side) * offset;
    return {.from = from, .to = from + along(side) * width, .kind = kind};
}

class LatticeLevelBuilder {
public:
    LatticeLevelBuilder(const Lattice& lattice, const RegionRules& rules)
        : lattice_(lattice),
          rules_(rules),
          view_(rules.setting.view),
          opened_(lattice.slots()),
          theme_at_(lattice.slots(), unthemed) {
        const Rect cells = lattice.cells_of(lattice.slots());
        built_.level = {.width = cells.right() + rules.setting.margin,
                        .height = cells.bottom() + rules.setting.footroom,
                        .view = view_,
                        .lattice = lattice};
    }

    LatticeLevel run(const std::vector<SlotRegion>& regions) && {
        const RoomId rooms = number_rooms(regions);
        built_.level.regions.resize(regions.size());
        run_steps(is_worth_a_thread(rooms), {[&] { open_walls(regions, rooms); },
                                             [&] {
                                                 make_rooms(rooms);
                                                 make_areas(regions);
                                             }});
        return std::move(built_);
    }

private:
    static constexpr int unthemed = -1;

    RoomId room_at(Point slot) const { return built_.room_at.at(slot, LatticeLevel::no_room); }
    bool are_rooms(Point slot, Side side) const {
        return room_at(slot) != LatticeLevel::no_room && room_at(slot + step(side)) != LatticeLevel::no_room;
    }

    /// Storeys are joined by staircases alone.
    bool joins_freely(Point slot, Side side) const {
        return (side == Side::east || view_ == Projection::plan) && are_rooms(slot, side);
    }

    bool is_connector(const SlotRegion& region) const {
        const RegionLayer& layer = rules_.layers[region.layer];
        return makes_connectors(layer.method) && !joins_levels(layer, rules_.setting);
    }

    /// Returns how many there are.
    RoomId number_rooms(const std::vector<SlotRegion>& regions) {
        built_.room_at = slots_in_zones(lattice_, regions, rules_);
        RoomId count = 0;
        for (const Point slot : lattice_.slots()) {
            if (built_.room_at[slot] != LatticeLevel::no_room) built_.room_at[slot] = count++;
        }
        return count;
    }

    void make_rooms(RoomId count) {
        std::vector<Room> rooms;
        rooms.reserve(count);
        for (const Point slot : lattice_.slots()) {
            if (built_.room_at[slot] != LatticeLevel::no_room)
                rooms.emplace_back().rects = {lattice_.cells_of(cell_rect(slot))};
        }
        built_.level.rooms = std::move(rooms);
    }

    /// The regions that are not connectors.
    void make_areas(const std::vector<SlotRegion>& regions) {
        for (size_t i = 0; i < regions.size(); ++i) {
            if (!is_connector(regions[i])) built_.level.regions[i] = region_in_cells(regions[i], lattice_, rules_);
        }
    }

    void open_walls(const std::vector<SlotRegion>& regions, RoomId rooms) {
        // A side view has a tree of openings and a few loops. A plan has most of its walls open.
        built_.level.openings.reserve(view_ == Projection::side ? rooms + rooms / 8 : 2 * rooms);
        for (size_t i = 0; i < regions.size(); ++i) {
            if (is_connector(regions[i])) built_.level.regions[i] = open_connector(regions[i]);
        }
        for (int i = 0; i < std::ssize(regions); ++i) {
            if (rules_.layers[regions[i].layer].method == LayerMethod::themes) join_theme(regions[i], i);
        }
        join_unthemed(rooms);
    }

    /// The first opening in a wall stays.
    Opening& open(Point slot, Side side, OpeningKind kind) {
        std::optional<int>& index = opened_[slot][side == Side::south];
        std::vector<Opening>& openings = built_.level.openings;
        if (index) return openings[*index];
        index = static_cast<int>(openings.size());
        Opening& opening = openings.emplace_back(opening_in(lattice_, view_, slot, side, kind));
        opening.room = room_at(slot);
        opening.other = room_at(slot + step(side));
        return opening;
    }

    /// Opens each wall inside the connector that its layer has exits for, and gives each slot the keywords of its own.
    Region open_connector(const SlotRegion& connector) {
        const RegionLayer& layer = rules_.layers[connector.layer];
        const Rect slots = connector.bounds();
        Region region{layer.name, connector.name, {}, connector.handle, connector.colour};
        region.parts.reserve(slots.area());
        for (const Point slot : slots) region.parts.push_back({lattice_.cells_of(cell_rect(slot)), connector.keywords});
        const auto keywords_at = [&](Point slot) -> Keywords& {
            return region.parts[(slot.y - slots.y) * slots.w + slot.x - slots.x].keywords;
        };
        for (const Point slot : slots) {
            for (const Side side : onward_sides) {
                const Point next = slot + step(side);
                if (layer.exit(side).empty() || !slots.contains(next) || !are_rooms(slot, side)) continue;
                const bool stairs = side == Side::south && view_ == Projection::side;
                const OpeningKind plain = view_ == Projection::side ? OpeningKind::door : OpeningKind::doorway;
                Opening& opening = open(slot, side, stairs ? OpeningKind::stairs : plain);
                add_once(keywords_at(slot), layer.exit(side));
                add_once(keywords_at(next), layer.exit(opposite(side)));
                const int number = side == Side::east ? slot.x - slots.x : slot.y - slots.y;
                const auto lock = std::ranges::find(connector.locks, number, &ConnectorLock::step);
                if (lock == connector.locks.end()) continue;
                if (!stairs) opening.kind = OpeningKind::locked;
                opening.key = lock->key;
                if (has(layer.items, lock->keyword)) opening.style = keyword_title(lock->keyword) + " gate";
                for (const Point end : {slot, next}) add_once(keywords_at(end), lock->keyword);
            }
        }
        return region;
    }

    OpeningKind inner_kind() const { return view_ == Projection::side ? OpeningKind::doorway : OpeningKind::open; }

    void join_theme(const SlotRegion& theme, int number) {
        for (const Rect& rect : theme.slots) theme_at_.fill(rect, number);
        for (const Rect& rect : theme.slots) {
            for (const Point slot : rect) {
                for (const Side side : onward_sides) {
                    if (joins_freely(slot, side) && theme_at_[slot + step(side)] == number)
                        open(slot, side, inner_kind());
                }
            }
        }
    }

    /// A room that an edit left without a theme opens on a neighbour that it cannot otherwise get to. That strands
    /// as few rooms as can be, and never goes round a lock.
    void join_unthemed(RoomId rooms) {
        DisjointSets pieces(rooms);
        for (const Opening& opening : built_.level.openings) pieces.join(opening.room, *opening.other);
        for (const Point slot : lattice_.slots()) {
            for (const Side side : onward_sides) {
                const Point next = slot + step(side);
                if (!joins_freely(slot, side) || (theme_at_[slot] != unthemed && theme_at_[next] != unthemed)) continue;
                if (pieces.join(room_at(slot), room_at(next))) open(slot, side, inner_kind());
            }
        }
    }

    const Lattice& lattice_;
    const RegionRules& rules_;
    Projection view_;
    LatticeLevel built_;
    /// The openings in each slot's east and south walls.
    Grid<std::array<std::optional<int>, 2>> opened_;
    Grid<int> theme_at_;
};

}  // namespace

Grid<RoomId> slots_in_zones(const Lattice& lattice, const std::vector<SlotRegion>& regions, const RegionRules& rules) {
    Grid<RoomId> slots(lattice.slots(), rules.first_layer(LayerMethod::zone) ? LatticeLevel::no_room : 0);
    for (const SlotRegion& slot_region : regions) {
        if (rules.layers[slot_region.layer].method != LayerMethod::zone) continue;
        for (const Rect& rect : slot_region.slots) slots.fill(rect, 0);
    }
    return slots;
}

LatticeLevel build_level(const Lattice& lattice, const std::vector<SlotRegion>& regions, const RegionRules& rules) {
    return LatticeLevelBuilder(lattice, rules).run(regions);
}

void open_front_door(LatticeLevel& built, Point start, const WorldSettings& setting) {
    if (built.room_at[start] == LatticeLevel::no_room) return;
    const auto is_outer = [&](Side side) {
        return built.room_at.at(start + step(side), LatticeLevel::no_room) == LatticeLevel::no_room;
    };
    constexpr std::array sides{Side::west, Side::north, Side::south};
    Side side = sides[static_cast<size_t>(setting.entrance)];
    // A building seen from above can be entered by any outer wall.
    for (int turn = 0; turn < 3 && setting.is_indoors() && !is_outer(side); ++turn) side = turned(side, 1);
    if (!is_outer(side) || (side != Side::west && !setting.is_indoors())) return;
    const bool is_onward = side == Side::east || side == Side::south;
    Opening door = opening_in(*built.level.lattice, built.level.view, is_onward ? start : start + step(side),
                              is_onward ? side : opposite(side), OpeningKind::door);
    door.room = built.room_at[start];
    built.level.openings.push_back(door);
}

}  // namespace undercroft::regions
