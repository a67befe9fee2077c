#include "generate/techniques/regions/rooms/indoor_rooms.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include "analysis/trace_outline.hpp"
#include "generate/templates/stamp.hpp"
#include "geometry/as_rects.hpp"
#include "model/opening_side.hpp"

namespace undercroft::regions {
namespace {

int inset_in(int slot_side) {
    return slot_side < 9 ? 1 : std::max(2, slot_side / 6);
}

/// Where something lies along a wall on this side.
int along_wall(Point cell, Side side) {
    return is_north_south(side) ? cell.x : cell.y;
}

Point slid_to(Point cell, Side side, int place) {
    return cell + along(side) * (place - along_wall(cell, side));
}

/// Takes the corner between two sides off a room, as a slant this many cells long.
void cut_corner(Grid<uint8_t>& whole, std::vector<HalfCell>& halves, Side side, int length) {
    constexpr std::array floors{CellCut::sw, CellCut::nw, CellCut::ne, CellCut::se};
    const Rect area = whole.area();
    const Point outward = step(side) + step(turned(side, 1));
    const Point corner{outward.x > 0 ? area.right() - 1 : area.x, outward.y > 0 ? area.bottom() - 1 : area.y};
    for (const Point in : Rect{0, 0, length, length}) {
        const Point cell = corner - Point{in.x * outward.x, in.y * outward.y};
        if (in.x + in.y < length) whole[cell] = 0;
        if (in.x + in.y == length - 1) halves.push_back({cell, floors[static_cast<size_t>(side)]});
    }
}

/// Replaces each rectangle that a hole lies in by what is left of it.
void cut_out(std::vector<Rect>& rects, Rect hole) {
    for (const Rect rect : std::exchange(rects, {})) {
        const Rect cut = intersection(rect, hole);
        if (cut.empty()) {
            rects.push_back(rect);
            continue;
        }
        for (const Rect left :
             {Rect{rect.x, rect.y, rect.w, cut.y - rect.y}, Rect{rect.x, cut.y, cut.x - rect.x, cut.h},
              Rect{cut.right(), cut.y, rect.right() - cut.right(), cut.h},
              Rect{rect.x, cut.bottom(), rect.w, rect.bottom() - cut.bottom()}}) {
            if (!left.empty()) rects.push_back(left);
        }
    }
}

/// A corridor lies between themes, and belongs to neither.
void take_corridors_out_of_themes(Level& level, const RegionRules& rules) {
    const std::optional<int> themes = rules.first_layer(LayerMethod::themes);
    if (!themes) return;
    const Lattice& lattice = level.indoors->lattice;
    Grid<std::vector<Rect>> corridors(lattice.slots());
    for (const Room& room : level.rooms) {
        if (room.kind != RoomKind::corridor) continue;
        for (const Point slot : lattice.slots_of(room.bounds()))
            corridors[slot].insert(corridors[slot].end(), room.rects.begin(), room.rects.end());
    }
    for (Region& region : level.regions) {
        if (region.kind != rules.layers[*themes].name) continue;
        for (const RegionPart& part : std::exchange(region.parts, {})) {
            std::vector<Rect> rects{part.rect};
            for (const Point slot : lattice.slots_of(part.rect)) {
                for (const Rect corridor : corridors[slot]) cut_out(rects, corridor);
            }
            for (const Rect rect : rects) region.parts.push_back({rect, part.keywords});
        }
    }
}

RoomSurfaces surfaces_of(WallMaterial fabric) {
    if (fabric == WallMaterial::planks) return {FloorType::wood, WallStyle::timber};
    return {fabric == WallMaterial::metal ? FloorType::tile : FloorType::flagstone, WallStyle::ashlar};
}

class IndoorBuilder {
public:
    IndoorBuilder(const LatticeLevel& slots, const StandingTemplates& templates, const WorldSettings& setting)
        : slots_(slots.level),
          lattice_(*slots_.lattice),
          templates_(templates),
          is_metal_(setting.fabric == WallMaterial::metal),
          surfaces_(surfaces_of(setting.fabric)),
          flush_(slots_.rooms.size()),
          level_{.width = slots_.width,
                 .height = slots_.height,
                 .regions = slots_.regions,
                 .indoors = IndoorPlan{lattice_}} {
        const Rect core = core_of(lattice_, {});
        slant_ = is_metal_ ? std::min(2, (std::min(core.w, core.h) - 2) / 2) : 0;
    }

    Level run() && {
        for (const Opening& opening : slots_.openings) {
            if (!shares_wall(opening)) continue;
            const Side side = side_of_room(opening);
            flush_[opening.room][static_cast<size_t>(side)] = true;
            flush_[*opening.other][static_cast<size_t>(opposite(side))] = true;
        }
        level_.rooms.resize(slots_.rooms.size());
        for (RoomId id = 0; id < std::ssize(slots_.rooms); ++id) build_room(id);
        for (const Opening& opening : slots_.openings) join(opening);
        if (!templates_.empty()) trace_outlines(level_);
        return std::move(level_);
    }

private:
    Rect slot_cells(RoomId id) const { return slots_.rooms[id].rects[0]; }

    Side side_of_room(const Opening& opening) const { return side_of_opening(slots_.rooms[opening.room], opening); }

    bool shares_wall(const Opening& opening) const {
        return opening.kind == OpeningKind::open && !templates_.contains(opening.room) &&
               !templates_.contains(*opening.other);
    }

    Rect plain_cells(RoomId id) const {
        const Rect slot = slot_cells(id);
        Rect cells = core_of(lattice_, lattice_.slot_at(slot.corner()));
        for (const Side side : all_sides) {
            if (flush_[id][static_cast<size_t>(side)])
                cells = united(cells, beyond(cells, side, inset_in(is_north_south(side) ? slot.h : slot.w)));
        }
        return cells;
    }

    void build_room(RoomId id) {
        if (const auto standing = templates_.find(id); standing != templates_.end()) {
            stamp_template(level_, *standing->second.design, standing->second.pose, id);
            level_.rooms[id].design.clear();
            return;
        }
        Room& room = level_.rooms[id];
        room.rects = {plain_cells(id)};
        room.surfaces = surfaces_;
        if (slant_ == 0) return;
        Grid<uint8_t> whole(room.rects[0], 1);
        for (const Side side : all_sides) {
            if (!flush_[id][static_cast<size_t>(side)] && !flush_[id][static_cast<size_t>(turned(side, 1))])
                cut_corner(whole, room.halves.edit(), side, slant_);
        }
        std::vector<Point> cells;
        for (const Point cell : whole.area()) {
            if (whole[cell] != 0) cells.push_back(cell);
        }
        room.rects = as_rects(std::move(cells));
    }

    /// The cell inside the door that lies nearest to a place along the wall.
    Point door_cell(RoomId id, Side side, int wanted) const {
        const auto standing = templates_.find(id);
        if (standing == templates_.end()) {
            const Rect straight = core_of(lattice_, lattice_.slot_at(slot_cells(id).corner())).grown(-slant_);
            const int place = along_wall(nearest_in(straight, {wanted, wanted}), side);
            return slid_to(beyond(plain_cells(id), side).corner() - step(side), side, place);
        }
        std::vector<Point> cells;
        for (const TemplateDoor& door : standing->second.design->doors) {
            if (const Edge edge = posed(door.edge, standing->second.pose); edge.side == side)
                cells.push_back(edge.cell);
        }
        return std::ranges::min(cells, {}, [&](Point cell) { return std::abs(along_wall(cell, side) - wanted); });
    }

    void add_door(Opening door, Edge edge, int width, RoomId room, std::optional<RoomId> other) {
        door.from = edge.start();
        door.to = door.from + along(edge.side) * width;
        door.room = room;
        door.other = other;
        if (is_metal_ && door.kind != OpeningKind::doorway) door.material = DoorMaterial::iron;
        level_.openings.push_back(std::move(door));
    }

    void join(const Opening& opening) {
        const Side side = side_of_room(opening);
        const Rect slot = slot_cells(opening.room);
        const int length = is_north_south(side) ? slot.w : slot.h;
        const bool meets_template =
            templates_.contains(opening.room) || (opening.other && templates_.contains(*opening.other));
        const int width = length >= 8 && length % 2 == 0 && !meets_template ? 2 : 1;
        const int middle = along_wall(slot.corner(), side) + (length - width) / 2;
        const Opening plain{.kind = OpeningKind::door};
        Point near = door_cell(opening.room, side, middle);
        if (shares_wall(opening)) return add_door(plain, {near, side}, width, opening.room, opening.other);

        // The way out of the building ends at the edge of the slot.
        Point far = slid_to(beyond(slot, side).corner(), side, along_wall(near, side));
        if (opening.other) far = door_cell(*opening.other, opposite(side), along_wall(near, side));
        near = door_cell(opening.room, side, along_wall(far, side));
        const auto corridor = static_cast<RoomId>(level_.rooms.size());
        add_corridor(near + step(side), far - step(side), side, middle, width);
        const bool is_link = opening.kind != OpeningKind::open;
        add_door(opening.key ? opening : plain, {near, side}, width, opening.room, corridor);
        add_door({.kind = is_link ? OpeningKind::door : OpeningKind::doorway}, {far - step(side), side}, width,
                 corridor, opening.other);
    }

    /// Doors that do not face each other are joined along the middle of the slots, which keeps clear of the corners.
    void add_corridor(Point first, Point last, Side side, int middle, int width) {
        Room& corridor = level_.rooms.emplace_back(Room{.kind = RoomKind::corridor});
        corridor.surfaces = surfaces_;
        if (along_wall(first, side) == along_wall(last, side)) {
            corridor.rects = {spanning(first, last + along(side) * (width - 1))};
            return;
        }
        const std::array<Point, 4> course{first, slid_to(first, side, middle), slid_to(last, side, middle), last};
        std::vector<Point> cells;
        for (size_t i = 1; i < course.size(); ++i) {
            for (const Point cell : spanning(course[i - 1], course[i])) {
                if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
            }
        }
        corridor.rects = as_rects(std::move(cells));
    }

    const Level& slots_;
    const Lattice& lattice_;
    const StandingTemplates& templates_;
    bool is_metal_;
    RoomSurfaces surfaces_;
    /// How far the outer corners of rooms are cut off.
    int slant_ = 0;
    /// The sides on which each room reaches the edge of its slot.
    std::vector<std::array<bool, 4>> flush_;
    Level level_;
};

}  // namespace

Rect core_of(const Lattice& lattice, Point slot) {
    const Rect cells = lattice.cells_of(cell_rect(slot));
    const Point inset{inset_in(cells.w), inset_in(cells.h)};
    return {cells.x + inset.x, cells.y + inset.y, cells.w - 2 * inset.x, cells.h - 2 * inset.y};
}

Level build_indoors(const LatticeLevel& slots, const StandingTemplates& templates, const RegionRules& rules) {
    Level level = IndoorBuilder(slots, templates, rules.setting).run();
    take_corridors_out_of_themes(level, rules);
    return level;
}

}  // namespace undercroft::regions
