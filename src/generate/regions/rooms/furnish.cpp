#include "generate/regions/rooms/furnish.hpp"

#include "analysis/footpath.hpp"
#include "model/object_catalog.hpp"

namespace undercroft::regions {
namespace {

constexpr int tries_in_a_plan = 12;

bool stands(const ObjectDefinition& shape) {
    return shape.mount == Mount::free || shape.mount == Mount::backed;
}

}  // namespace

Furnisher::Furnisher(Level& level, Random random)
    : level_(level), random_(random), taken_(level.rooms.size()), obstacles_(level.lattice ? 0 : level.rooms.size()) {
    for (const Opening& opening : level.openings) {
        Rect cells = opening.cells();
        const bool stairs = opening.kind == OpeningKind::stairs;
        // On a lattice nothing stands at a room's edge anyway. Stairs rise through one room, and have a rail above.
        if (level.lattice && !stairs) continue;
        if (level.lattice) cells = {cells.x, cells.y - 1, cells.w, level.lattice->slot.y + 2};
        keep_clear(opening.room, cells);
        if (opening.other) keep_clear(*opening.other, cells);
    }
    for (const Feature& feature : level.features) take(feature);
}

void Furnisher::take(const Feature& feature) {
    keep_clear(feature.room, feature.rect());
    if (!level_.lattice && feature.is_obstacle()) obstacles_[feature.room].push_back(feature.rect());
}

/// Half cells count as rock, so a piece keeps away from them: one may be a door's sill, or the only way on.
bool Furnisher::leaves_a_way_round(RoomId id, Rect cells) const {
    const Room& room = level_.rooms[id];
    const auto adjoins = [&](const HalfCell& half) { return manhattan(half.at, nearest_in(cells, half.at)) == 1; };
    return std::ranges::none_of(room.halves, adjoins) && stays_in_one_piece(cells, [&](Point at) {
               const auto covers = [&](Rect rect) { return rect.contains(at); };
               return std::ranges::any_of(room.rects, covers) && std::ranges::none_of(obstacles_[id], covers);
           });
}

Random Furnisher::stream_of(RoomId room) const {
    const Rect bounds = level_.rooms[room].bounds();
    return random_.fork(bounds.x, bounds.y);
}

bool Furnisher::is_free(RoomId room, Rect cells) const {
    return std::ranges::none_of(taken_[room], [&](Rect other) { return other.overlaps(cells); });
}

/// Pieces pack from one end, so that the next still fits. Only those on the wall go anywhere.
bool Furnisher::stand_in_side_view(Feature& feature, Random& random) const {
    const ObjectDefinition& shape = *feature.kind;
    const Rect room = level_.rooms[feature.room].rects[0];
    const int y = stands(shape) ? room.bottom() - shape.height : room.y + (shape.mount == Mount::hung ? room.h / 3 : 0);
    const int places = room.w - 1 - shape.width;
    if (places < 1) return false;
    const bool from_east = !feature.is(ObjectRole::entrance) && stream_of(feature.room).chance(50);
    const int first = shape.mount == Mount::hung ? random.below(places) : 0;
    for (int i = 0; i < places; ++i) {
        const int offset = (first + i) % places;
        const Rect cells{room.x + 1 + (from_east ? places - 1 - offset : offset), y, shape.width, shape.height};
        if (!is_free(feature.room, cells)) continue;
        feature.at = cells.corner();
        feature.size = {cells.w, cells.h};
        return true;
    }
    return false;
}

bool Furnisher::stand_in_plan(Feature& feature, Random& random) const {
    const ObjectDefinition& shape = *feature.kind;
    // On open land things are drawn upright, as on an old map.
    const bool outdoors = level_.lattice.has_value();
    const bool backed = !outdoors && (shape.mount == Mount::backed || shape.mount == Mount::hung);
    const Rect heart = level_.rooms[feature.room].largest_rect();
    const Rect space = outdoors || (!backed && std::min(heart.w, heart.h) > 3) ? heart.grown(-1) : heart;
    for (int attempt = 0; attempt < tries_in_a_plan; ++attempt) {
        const Side facing = outdoors ? Side::north : random.pick(all_sides);
        Rect cells{0, 0, shape.width, outdoors ? shape.height : shape.depth};
        if (!is_north_south(facing)) std::swap(cells.w, cells.h);
        if (cells.w > space.w || cells.h > space.h) continue;
        cells.x = random.between(space.x, space.right() - cells.w);
        cells.y = random.between(space.y, space.bottom() - cells.h);
        if (backed && is_north_south(facing)) cells.y = facing == Side::north ? space.y : space.bottom() - cells.h;
        if (backed && !is_north_south(facing)) cells.x = facing == Side::west ? space.x : space.right() - cells.w;
        // The middle of a room is left for its label.
        if (!is_free(feature.room, cells) || (!outdoors && cells.contains(heart.centre()))) continue;
        if (!outdoors && feature.is_obstacle() && !leaves_a_way_round(feature.room, cells)) continue;
        feature.at = cells.corner();
        feature.size = {cells.w, cells.h};
        if (!outdoors) feature.facing = facing;
        return true;
    }
    return false;
}

bool Furnisher::try_to_put(Feature& feature, Random& random) {
    if (!(level_.view == Projection::side ? stand_in_side_view(feature, random) : stand_in_plan(feature, random)))
        return false;
    take(feature);
    level_.features.push_back(feature);
    return true;
}

void Furnisher::put(Feature feature) {
    Random random = stream_of(feature.room).fork(feature.key.value_or(0));
    if (try_to_put(feature, random)) return;
    feature.at = level_.rooms[feature.room].largest_rect().centre();
    level_.features.push_back(std::move(feature));
}

/// Keeps both ends of an empty floor clear, so that these pieces stand in its middle.
void Furnisher::centre(RoomId id, const std::vector<std::string>& kinds) {
    const Rect room = level_.rooms[id].rects[0];
    const Rect floor{room.x, room.bottom() - 1, room.w, 1};
    if (!is_free(id, floor)) return;
    int spare = room.w;
    for (const std::string& kind : kinds) {
        if (const ObjectKind shape(kind); stands(*shape)) spare -= shape->width;
    }
    if (spare < 4) return;
    keep_clear(id, {floor.x, floor.y, spare / 2, 1});
    keep_clear(id, {floor.right() - spare / 2, floor.y, spare / 2, 1});
}

void Furnisher::furnish(const RegionRules& rules, const std::vector<std::optional<int>>& designs) {
    std::vector<const KeywordRule*> bringers;
    for (const Layer& layer : rules.layers) {
        for (const KeywordRule& rule : layer.keywords) {
            if (!rule.furniture.empty()) bringers.push_back(&rule);
        }
    }
    level_.features.reserve(level_.features.size() + 4 * level_.rooms.size());
    for (RoomId room = 0; room < std::ssize(level_.rooms); ++room) {
        if (!designs[room] || level_.rooms[room].drawn) continue;
        Random random = stream_of(room);
        const auto bring = [&](const std::vector<std::string>& kinds) {
            taken_[room].reserve(taken_[room].size() + kinds.size());
            for (const std::string& kind : kinds) {
                Feature feature{.kind = kind, .room = room};
                try_to_put(feature, random);
            }
        };
        for (const KeywordRule* rule : bringers) {
            if (has(level_.rooms[room].keywords, rule->keyword)) bring(rule->furniture);
        }
        const std::vector<std::string>& kinds = rules.designs[*designs[room]].furniture;
        if (level_.view == Projection::side) centre(room, kinds);
        bring(kinds);
    }
}

}  // namespace undercroft::regions
