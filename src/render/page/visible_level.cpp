#include "render/page/visible_level.hpp"

#include <utility>

#include "analysis/players/stubs.hpp"
#include "analysis/trace_outline.hpp"
#include "model/describe.hpp"
#include "model/object_catalog.hpp"
#include "model/passing.hpp"
#include "model/terrain_plan.hpp"
#include "render/page/crop.hpp"
#include "render/scene/world_scene.hpp"

namespace undercroft {
namespace {

/// What anybody who walks in would see, and would not spoil the game. A kind that we do not know might.
bool is_in_plain_sight(const Feature& feature) {
    return !feature.key && !feature.kind->secret;
}

/// A lock, a bar or a disguise is for the players to find out.
Opening plain_opening(const Opening& opening) {
    Opening plain{.from = opening.from, .to = opening.to, .kind = opening.kind};
    const bool special = opening.kind == OpeningKind::secret || opening.kind == OpeningKind::locked ||
                         opening.kind == OpeningKind::barred;
    if (special) plain.kind = OpeningKind::door;
    plain.barrier = opening.barrier;
    // A plain door is a wooden one. Were that said of the others, these would stand out.
    if (special || opening.key) return plain;
    if (opening.style != adjective_for(DoorMaterial::wood)) plain.style = opening.style;
    plain.material = opening.material;
    return plain;
}

/// A world of slots would show a missing room as a hole, with sky or sea in it.
class HiddenSlotFiller {
public:
    HiddenSlotFiller(const Level& whole, const std::vector<players::RoomVisibility>& known, Level& shown)
        : whole_(whole), lattice_(*whole.lattice), shown_(shown), known_(lattice_.slots()) {
        for (size_t id = 0; id < known.size(); ++id) {
            if (const auto slot = slot_filled_by(whole.rooms[id], lattice_)) known_[*slot] = known[id];
        }
    }

    /// A building keeps its outline. A secret room at its edge, or in the earth, is simply not there.
    void fill_with_masonry(bool in_earth) {
        Region solid{.kind = std::string(solid_region)};
        for (const Point slot : lattice_.slots()) {
            if (!known_[slot] || known_[slot] == players::RoomVisibility::lit || (in_earth && slot.y > lattice_.ground))
                continue;
            if (known_[slot] == players::RoomVisibility::dark || backs_on_to_room(slot, Side::north) ||
                (backs_on_to_room(slot, Side::west) && backs_on_to_room(slot, Side::east))) {
                solid.parts.push_back({lattice_.cells_of(cell_rect(slot))});
                // Whatever lies under it must bear it.
                known_[slot] = players::RoomVisibility::dark;
            }
        }
        if (!solid.parts.empty()) shown_.regions.push_back(std::move(solid));
    }

    /// The country next to a secret one spreads over it. Its rivers and the legend of its lands stay.
    void extend_neighbours(const regions::RegionRules& rules) {
        Grid<uint8_t> is_land(lattice_.slots());
        for (const Room& room : shown_.rooms) is_land[*slot_filled_by(room, lattice_)] = 1;
        for (RoomId id = 0; id < std::ssize(shown_.rooms); ++id) {
            const Rect cells = shown_.rooms[id].rects[0];
            for (const Side side : all_sides) {
                const Point slot = lattice_.slot_at(cells.corner()) + step(side);
                if (known_.at(slot) != players::RoomVisibility::hidden || std::exchange(is_land[slot], 1)) continue;
                const Rect next = lattice_.cells_of(cell_rect(slot));
                const Point from = std::max(cells.corner(), next.corner());
                const Point to = from + along(side) * (is_north_south(side) ? cells.w : cells.h);
                shown_.openings.push_back({from, to, OpeningKind::open, id, static_cast<RoomId>(shown_.rooms.size())});
                shown_.rooms.push_back({.rects = {next}, .keywords = shown_.rooms[id].keywords});
            }
        }
        std::set<std::string_view> in_sight;
        for (const Room& room : shown_.rooms) in_sight.insert(room.keywords.begin(), room.keywords.end());
        const auto is_on_land = [&](const RegionPart& part) {
            for (const Point slot : lattice_.slots_of(part.rect)) {
                if (is_land.at(slot)) return true;
            }
            return false;
        };
        for (const Region& region : whole_.regions) {
            const regions::KeywordRule* rule = leading_rule(region, rules);
            if (!rule || (!rule->water && !rule->tint && rule->furniture.empty())) continue;
            const std::string& keyword = region.parts[0].keywords[0];
            if (!in_sight.contains(keyword)) continue;
            Region kept{.kind = region.kind};
            for (const RegionPart& part : region.parts) {
                if (is_on_land(part)) kept.parts.push_back({part.rect, {keyword}});
            }
            if (!kept.parts.empty()) shown_.regions.push_back(std::move(kept));
        }
        mark_unexplored(is_land);
    }

private:
    /// The sea is known only beside known land, or its shape would give away the island's.
    void mark_unexplored(const Grid<uint8_t>& is_land) {
        Region unexplored{.kind = std::string(unexplored_region)};
        bool has_dark_land = false;
        for (const Point slot : lattice_.slots()) {
            has_dark_land |= known_[slot] == players::RoomVisibility::dark;
            bool is_offshore = false;
            for (const Point near : cell_rect(slot).grown(1)) is_offshore |= !known_[slot] && is_land.at(near);
            if (!is_land[slot] && !is_offshore) unexplored.parts.push_back({lattice_.cells_of(cell_rect(slot))});
        }
        if (has_dark_land) shown_.regions.push_back(std::move(unexplored));
    }

    /// Looking through other secret rooms.
    bool backs_on_to_room(Point slot, Side side) const {
        while (known_.at(slot) == players::RoomVisibility::hidden) slot += step(side);
        return known_.at(slot).has_value();
    }

    const Level& whole_;
    const Lattice& lattice_;
    Level& shown_;
    Grid<std::optional<players::RoomVisibility>> known_;
};

void fill_hidden_slots(const Dungeon& dungeon, const Level& whole, const std::vector<players::RoomVisibility>& known,
                       Level& shown) {
    const auto is_slot = [&](const Room& room) { return slot_filled_by(room, *whole.lattice).has_value(); };
    if (!std::ranges::all_of(shown.rooms, is_slot)) return;
    const std::shared_ptr<const regions::RegionRules> rules = regions::rules_of(dungeon.recipe);
    HiddenSlotFiller filler(whole, known, shown);
    if (whole.view == Projection::side) {
        filler.fill_with_masonry(rules->setting.footing == regions::GroundKind::earth);
    } else {
        filler.extend_neighbours(*rules);
    }
}

void crop(Level& level) {
    const Rect sheet = cropped_sheet(level);
    level.shift = sheet.corner();
    level.width = sheet.right();
    level.height = sheet.bottom();
}

players::KnownLevel pruned_level(const Dungeon& dungeon, int index, const players::PlayerKnowledge& knowledge,
                                 bool keep_stubs) {
    const Level& level = dungeon.level(index);
    const std::span<const players::RoomVisibility> known = knowledge.of_level(index);
    players::KnownLevel pruned{{known.begin(), known.end()}};
    for (const Opening& opening : level.openings) {
        pruned.hidden_openings.push_back(
            knowledge.conceals(index, opening) || known[opening.room] == players::RoomVisibility::hidden ||
            known[opening.other.value_or(opening.room)] == players::RoomVisibility::hidden);
    }
    if (keep_stubs) return pruned;
    std::vector<Landing> concealed;
    std::vector<Landing> fixed;
    for (const StairsEnd& end : stairs_on(dungeon, index))
        (knowledge.conceals(*end.stairs) ? concealed : fixed).push_back(end.here);
    for (const Feature& feature : level.features) {
        if (feature.is(ObjectRole::entrance)) fixed.push_back({{index, feature.room}, feature.at});
    }
    if (dungeon.start && dungeon.start->level == index) fixed.push_back({*dungeon.start, {}, 0});
    players::prune_stubs(pruned, level, concealed, fixed);
    return pruned;
}

std::vector<ClickableLink> clickable_links_of(const Dungeon& dungeon, int index,
                                              const players::PlayerKnowledge& knowledge,
                                              const players::KnownLevel& pruned) {
    using Kind = ClickableLink::Kind;
    std::vector<ClickableLink> all;
    const auto is_lit = [&](RoomId id) { return pruned.rooms[id] == players::RoomVisibility::lit; };
    const auto is_seen = [&](RoomId id, Rect cells) {
        const auto left = pruned.shortened.find(id);
        return is_lit(id) && (left == pruned.shortened.end() ||
                              std::ranges::any_of(left->second.rects, [&](Rect rect) { return rect.overlaps(cells); }));
    };
    const Level& level = dungeon.level(index);
    for (size_t i = 0; i < level.openings.size(); ++i) {
        const Opening& opening = level.openings[i];
        const RoomId other = opening.other.value_or(opening.room);
        const auto add = [&](Kind kind) {
            const Vec half = vec(std::max(opening.from, opening.to) - std::min(opening.from, opening.to)) * 0.5;
            const Rect cells = united(cell_rect(opening.edge(0).cell), cell_rect(opening.edge(0).flipped().cell));
            all.push_back({.kind = kind,
                           .spot = knowledge.spot(index, opening),
                           .half = half,
                           .in_sight = is_seen(opening.room, cells) || is_seen(other, cells),
                           .rooms = {{index, opening.room}, {index, other}}});
        };
        if (opening.kind == OpeningKind::secret) add(knowledge.conceals(index, opening) ? Kind::secret : Kind::found);
        if (!pruned.hidden_openings[i] && opening.kind != OpeningKind::grate && is_lit(opening.room) != is_lit(other)) {
            add(Kind::unexplored);
            all.back().is_against_one_way =
                !opening.passing.allows(is_lit(opening.room) ? Travel::forwards : Travel::backwards);
        }
    }
    for (const StairsEnd& end : stairs_on(dungeon, index)) {
        ClickableLink link{.spot = knowledge.spot(end.here),
                           .half = {end.here.size / 2.0, end.here.size / 2.0},
                           .in_sight = is_seen(end.here.room.room, end.here.rect()),
                           .rooms = {end.here.room}};
        if (end.there) {
            link.far_end = knowledge.spot(*end.there);
            link.rooms.push_back(end.there->room);
            link.leads_to = end.there->room.level;
        }
        const bool concealed = knowledge.conceals(*end.stairs);
        if (end.stairs->door == OpeningKind::secret)
            all.emplace_back(link).kind = concealed ? Kind::secret : Kind::found;
        if (concealed || !link.in_sight || !end.there || end.stairs->door == OpeningKind::grate) continue;
        const bool is_known = knowledge.of(end.there->room) == players::RoomVisibility::lit;
        const PassingRules passing = passing_from(end);
        link.kind = is_known ? Kind::stairs : Kind::unexplored;
        // Players who know both ends of a shortcut may have opened it.
        link.is_against_one_way = !passing.allows(Travel::forwards) && !(passing.stays_open && is_known);
        all.push_back(std::move(link));
    }
    return all;
}

}  // namespace

VisibleLevel visible_level_of(const Dungeon& dungeon, int level, const players::PlayerKnowledge& knowledge,
                              bool keep_stubs, bool cropped) {
    const Level& whole = dungeon.level(level);
    const players::KnownLevel pruned = pruned_level(dungeon, level, knowledge, keep_stubs);
    // Everything is copied in by name, so that a field added to a level is a secret until it is listed here.
    Level shown{.width = whole.width,
                .height = whole.height,
                .shift = whole.shift,
                .view = whole.view,
                .cropped = whole.cropped};
    std::vector<RoomId> ids(whole.rooms.size(), VisibleLevel::unseen);
    for (RoomId id = 0; id < std::ssize(whole.rooms); ++id) {
        if (pruned.rooms[id] != players::RoomVisibility::lit) continue;
        const Room& room = whole.rooms[id];
        const auto left = pruned.shortened.find(id);
        ids[id] = static_cast<RoomId>(shown.rooms.size());
        shown.rooms.push_back(
            {.kind = room.kind,
             .rects = left == pruned.shortened.end() ? room.rects : SmallVector<Rect>(left->second.rects),
             .halves = room.halves});
        shown.rooms.back().shape = room.shape;
        shown.rooms.back().guides = left == pruned.shortened.end() ? room.guides.get() : left->second.guides;
        shown.rooms.back().surfaces = room.surfaces;
        if (whole.region_lattice()) shown.rooms.back().keywords = room.keywords;
    }
    const bool is_metal = is_metal_interior(dungeon, whole);
    for (size_t i = 0; i < whole.openings.size(); ++i) {
        const Opening& opening = whole.openings[i];
        RoomId near = ids[opening.room];
        RoomId far = opening.other ? ids[*opening.other] : VisibleLevel::unseen;
        if (near == VisibleLevel::unseen) std::swap(near, far);
        if (pruned.hidden_openings[i] || near == VisibleLevel::unseen) continue;
        Opening& plain = shown.openings.emplace_back(plain_opening(opening));
        // Where every door is of iron, a wooden one would give its lock away.
        if (is_metal && plain.kind == OpeningKind::door) plain.material = DoorMaterial::iron;
        plain.room = near;
        if (far != VisibleLevel::unseen) plain.other = far;
    }
    for (const Feature& feature : whole.features) {
        const RoomId id = ids[feature.room];
        if (id == VisibleLevel::unseen || !is_in_plain_sight(feature)) continue;
        if (pruned.shortened.contains(feature.room) && !shown.rooms[id].holds(feature.at)) continue;
        shown.features.push_back({feature.kind, id, feature.at, feature.size, feature.facing});
        shown.features.back().stocked = feature.stocked;
        shown.features.back().offset = feature.offset;
    }
    // The game master's outlines would show a flat place at each secret door.
    trace_outlines(shown);
    if (!whole.terrain.empty()) shown.terrain = terrain_on(whole, FloorPlan(shown, nullptr));
    for (TerrainPatch& patch : shown.terrain) {
        if (patch.key) patch.key = 0;
    }
    if (whole.indoors) shown.indoors = IndoorPlan{whole.indoors->lattice};
    if (whole.lattice && !shown.rooms.empty()) {
        shown.lattice = whole.lattice;
        fill_hidden_slots(dungeon, whole, pruned.rooms, shown);
    } else if (cropped) {
        crop(shown);
    }
    return {std::make_shared<const Level>(std::move(shown)), std::move(ids),
            clickable_links_of(dungeon, level, knowledge, pruned)};
}

}  // namespace undercroft
