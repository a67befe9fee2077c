#include "generate/placement/room_placer.hpp"

#include "geometry/flood_fill.hpp"

namespace undercroft {
namespace {

/// Of a vaster room only the middle is furnished, which bounds the work.
constexpr int furthest_from_middle = 40;
/// A way round a piece that strays further than this does not count.
constexpr int widest_detour = 8;

}  // namespace

PlacementContext::PlacementContext(const Level& placed_on, const std::vector<Landing>& landings, ObjectCatalog catalog)
    : level(placed_on),
      objects(std::move(catalog)),
      approaches(link_cells_of(level, landings)),
      features(level.rooms.size(),
               [&](const auto& add) {
                   for (const Feature& feature : level.features) {
                       if (!feature.stocked) add(feature.room, &feature);
                   }
               }),
      terrain(level) {}

RoomPlacer::RoomPlacer(const PlacementContext& context, RoomId id, std::vector<Feature>& placed)
    : level_(context.level),
      objects_(context.objects),
      terrain_(context.terrain),
      id_(id),
      room_(level_.rooms[id]),
      approaches_(context.approaches[id]),
      placed_(placed),
      main_(room_.largest_rect()),
      uses_(room_.bounds().grown(1)) {
    main_ = intersection(main_, cell_rect(main_.centre()).grown(furthest_from_middle));
    for (const Rect& rect : room_.rects) uses_.fill(rect, floor);
    note_outline();
    note_terrain();
    keep_links_clear();
    spare_label();
    // What a player can step over parts no floor. A key gets some air, too.
    for (const Feature* feature : context.features[id]) {
        // One that stands off the middle of its cell reaches into the next.
        const Point lean{feature->offset.x / 30, feature->offset.y / 30};
        add_use(united(feature->rect(), feature->rect().moved(lean)), occupied);
        if (!level_.lattice && feature->is_obstacle()) add_use(feature->rect(), blocked);
        if (feature->key || (level_.lattice && feature->is(ObjectRole::reward)))
            add_use(feature->rect().grown(1), level_.lattice ? crowded : spared);
    }
}

[[gnu::flatten]] void RoomPlacer::add_use(Rect cells, CellUse use) {
    cells = intersection(cells, uses_.area());
    for (int y = cells.y; y < cells.bottom() && cells.w > 0; ++y) {
        for (uint8_t& cell : std::span(&uses_[{cells.x, y}], cells.w)) cell |= use;
    }
}

void RoomPlacer::note_outline() {
    constexpr double least_clearance = 0.32;
    const auto note = [&](Vec place) {
        const Point cell = cell_at(place);
        const Vec off = place - centre_of(cell_rect(cell));
        if (std::max(std::abs(off.x), std::abs(off.y)) < least_clearance && uses_.contains(cell))
            uses_[cell] |= clipped;
    };
    for_each_side(room_.outline, [&](Segment side) {
        const Vec run = side.to - side.from;
        const int pieces = room_.is_cave() ? 1 : 1 + static_cast<int>(4 * (std::abs(run.x) + std::abs(run.y)));
        for (int piece = 0; piece < pieces; ++piece) note(side.from + run * (1.0 * piece / pieces));
    });
    if (room_.shape != RoomShape::round || room_.guides.size() != 1) return;
    // A side of the guide's box is curved if neither of its ends is a corner of the guide.
    const Ring& guide = room_.guides.front();
    const auto [west, east] = std::ranges::minmax(guide, {}, &Vec::x);
    const auto [north, south] = std::ranges::minmax(guide, {}, &Vec::y);
    const std::array<Vec, 4> corners{{{west.x, north.y}, {east.x, north.y}, {east.x, south.y}, {west.x, south.y}}};
    const auto is_square = [&](int corner) { return std::ranges::count(guide, corners[corner % 4]) > 0; };
    for (int side = 0; side < 4; ++side) {
        if (!is_square(side) && !is_square(side + 1) && is_square(side + 2)) apse_ = all_sides[side];
    }
    // Rows would cut across a circle.
    has_rows_ = !apse_ && east.x - west.x == south.y - north.y;
}

[[gnu::flatten]] void RoomPlacer::note_terrain() {
    for (const Point at : intersection(uses_.area(), terrain_.area())) {
        if (uses_[at] == 0) continue;
        const TerrainCell cell = terrain_.at(at);
        if (!cell.kind) continue;
        if (!cell.is_passable()) {
            uses_[at] |= blocked;
        } else if (cell.is_hazard() || cell.kind == TerrainKind::steps) {
            uses_[at] |= doorway | occupied;
        } else if (cell.kind == TerrainKind::dais) {
            uses_[at] |= spared;
            dais_ = united(dais_, cell_rect(at));
        }
    }
}

bool RoomPlacer::suits_ground(const ObjectDefinition& object, Rect cells) const {
    const bool stays_dry = object.isometric == IsometricForm::flat ||
                           (object.light > 0 && object.mount == Mount::free && object.height == 1);
    const bool is_raised = terrain_.at(cells.corner()).kind == TerrainKind::ledge;
    for (const Point at : cells.overlaps(terrain_.area()) ? cells : Rect()) {
        const std::optional<TerrainKind> kind = terrain_.at(at).kind;
        if ((stays_dry && kind == TerrainKind::water) || (kind == TerrainKind::ledge) != is_raised) return false;
    }
    return true;
}

void RoomPlacer::keep_links_clear() {
    for (const auto& [cells, opening] : approaches_) {
        if (!opening) {
            add_use(cells.grown(1), spared);
            add_use(cells, occupied);
            continue;
        }
        // Stairs rise through one slot, and have a rail in the slot above.
        if (opening->kind == OpeningKind::stairs && level_.lattice)
            add_use({cells.x, cells.y - 1, cells.w, level_.lattice->slot.y + 2}, doorway);
        const bool across = opening->from.y == opening->to.y;
        add_use(across ? Rect{cells.x, cells.y - 1, cells.w, 4} : Rect{cells.x - 1, cells.y, 4, cells.h}, spared);
        add_use(cells, doorway);
    }
    // Half cells count as rock here. Where one may be a door's sill or the only way on, its neighbours stay clear.
    for (const HalfCell& half : room_.halves) {
        const Point across{touches(half.floor, Side::east) ? 1 : -1, 0};
        const Point down{0, touches(half.floor, Side::south) ? 1 : -1};
        const auto whole = [&](Point by) { return is_walkable(half.at + by); };
        const auto on_it = [&](const LinkCells& approach) { return approach.cells.contains(half.at); };
        if (whole(across) && whole(down) && whole(across + down) && std::ranges::none_of(approaches_, on_it)) continue;
        for (const Point by : {across, down}) add_use(cell_rect(half.at + by), spared);
    }
}

void RoomPlacer::spare_label() {
    const bool worded = !room_.label.empty() || !room_.name.empty();
    const int width = worded ? main_.w - (main_.w > 6 ? 2 : 0) : main_.w % 2 == 0 ? 2 : main_.w > 5 ? 3 : 1;
    const int height = main_.h % 2 == 0 ? 2 : (worded && main_.h > 3) || main_.h > 7 ? 3 : 1;
    label_ = {main_.x + (main_.w - width) / 2, main_.y + (main_.h - height) / 2, width, height};
    // A room that shows words has its number in a corner.
    const bool outdoors = level_.lattice && level_.view == Projection::plan;
    if (worded || outdoors) add_use(cell_rect(main_.grown(-outdoors).corner()), outdoors ? crowded : numbered);
}

[[gnu::flatten]] bool RoomPlacer::is_clear_of(Rect cells, unsigned uses) const {
    if (cells.empty() || !uses_.area().contains(cells)) return false;
    for (const Point cell : cells) {
        if ((uses_[cell] & (uses | floor | blocked)) != floor) return false;
    }
    return true;
}

[[gnu::flatten]] bool RoomPlacer::leaves_floor_connected(Rect cells) const {
    // Nearly always, what can be walked of the ring round the piece is a single stretch, and that settles it.
    const Rect ring = cells.grown(1);
    const uint8_t* on_ring = &uses_[ring.corner()];
    bool was_open = is_open(*on_ring);
    int changes = 0;
    for (const int stride : {1, uses_.area().w, -1, -uses_.area().w}) {
        for (int left = (std::abs(stride) == 1 ? ring.w : ring.h) - 1; left > 0; --left) {
            const bool open = is_open(*(on_ring += stride));
            changes += open != std::exchange(was_open, open);
        }
    }
    if (changes <= 2) return changes == 2 || was_open;

    enum : uint8_t { unseen, beside, reached };
    Grid<uint8_t> seen(intersection(cells.grown(widest_detour), uses_.area()));
    seen.fill(cells, reached);
    int left = 0;
    Point first;
    for (const Side side : all_sides) {
        for (const Point cell : beyond(cells, side)) {
            if (!is_open(uses_[cell])) continue;
            const auto leads_on = [&](Side onward) {
                return !cells.contains(cell + step(onward)) && is_walkable(cell + step(onward));
            };
            // A cell that the piece shuts in is the usual reason to refuse, and needs no search.
            if (std::ranges::none_of(all_sides, leads_on)) return false;
            seen[first = cell] = beside;
            ++left;
        }
    }
    if (left == 0) return false;
    connected_cells(first, [&](Point cell) {
        if (left == 0 || !seen.contains(cell) || seen[cell] == reached || !is_open(uses_[cell])) return false;
        left -= std::exchange(seen[cell], reached) == beside;
        return true;
    });
    return left == 0;
}

const ObjectKind& RoomPlacer::kind_named(std::string_view name) const {
    if (!last_kind_ || (*last_kind_)->name != name) last_kind_ = objects_[name];
    return *last_kind_;
}

bool RoomPlacer::put(std::string_view kind, Rect cells, Side facing) {
    if (cells.overlaps(label_) || !can_take(cells) || !suits_ground(*kind_named(kind), cells)) return false;
    add(kind, cells, facing);
    return true;
}

void RoomPlacer::add(std::string_view kind, Rect cells, Side facing) {
    add_use(cells, blocked);
    placed_.push_back({.kind = kind_named(kind),
                       .room = id_,
                       .at = cells.corner(),
                       .size = {cells.w, cells.h},
                       .facing = facing,
                       .stocked = true});
}

bool RoomPlacer::put_exactly(Feature feature) {
    feature.kind = objects_[feature.kind->name];
    feature.room = id_;
    if (feature.is_obstacle() ? !can_take(feature.rect()) : !is_walkable(feature.at)) return false;
    add_use(feature.rect(), feature.is_obstacle() ? blocked : occupied);
    placed_.push_back(std::move(feature));
    return true;
}

void RoomPlacer::take_note_of(const Feature& feature) {
    add_use(feature.rect(), feature.is_obstacle() && !level_.lattice ? blocked : occupied);
}

}  // namespace undercroft
