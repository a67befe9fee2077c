#include "generate/techniques/graph/levels/kept_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "generate/layout/lay_out.hpp"
#include "generate/layout/place/layout_space.hpp"

namespace undercroft::graph {
namespace {

struct KeptRoom {
    std::string id;
    std::string asked;
    Point origin;
    Side ahead = Side::south;
    bool mirrored = false;
    Point size;
    std::vector<Point> cuts;
    bool bevelled = false;
    layout::InteriorKind interior = layout::InteriorKind::bare;
    bool round = false;
    int quarters = 0;
    std::vector<Rect> strips;
};

struct KeptCorridor {
    std::string from;
    std::string to;
    std::vector<Point> points;
};

struct KeptLayout {
    std::string settings;
    std::vector<KeptRoom> rooms;
    std::vector<KeptCorridor> corridors;
};

const TypedTable<KeptLayout>& typed_kept_layout() {
    static const auto table = [] {
        constexpr int farthest = 1'000'000;
        constexpr auto required = FieldPresence::required;
        const FieldType<Point> place = point_type(-farthest, farthest);
        const auto room = record_type<KeptRoom>(
            UnknownFields::refused(),
            {{&KeptRoom::id, {.name = "id", .presence = required}},
             {&KeptRoom::asked, {.name = "asked", .help = "It is kept only while the graph asks for the same."}},
             {&KeptRoom::origin, place, {.name = "origin", .presence = required}},
             {&KeptRoom::ahead, {.name = "ahead"}},
             {&KeptRoom::mirrored, {.name = "mirrored"}},
             {&KeptRoom::size, point_type(1, 100), {.name = "size", .presence = required}},
             {&KeptRoom::cuts, list_type(point_type(0, 100), {.most = 4}), {.name = "cuts"}},
             {&KeptRoom::bevelled, {.name = "bevelled"}},
             {&KeptRoom::interior, {.name = "interior"}},
             {&KeptRoom::round, {.name = "round"}},
             {&KeptRoom::quarters, whole_type(0, 3), {.name = "quarters"}},
             {&KeptRoom::strips, list_type(rect_type(-farthest, farthest, farthest)), {.name = "strips"}}});
        const auto corridor = record_type<KeptCorridor>(
            UnknownFields::refused(),
            {{&KeptCorridor::from, {.name = "from", .presence = required}},
             {&KeptCorridor::to, {.name = "to", .presence = required}},
             {&KeptCorridor::points, list_type(place), {.name = "points", .presence = required}}});
        return TypedTable(
            record_type<KeptLayout>(
                UnknownFields::refused(),
                {{&KeptLayout::settings,
                  {.name = "settings", .help = "It is kept only for this seed and these sliders."}},
                 {&KeptLayout::rooms, list_type(room, {most_graph_nodes}), {.name = "rooms"}},
                 {&KeptLayout::corridors, list_type(corridor, {most_graph_edges}), {.name = "corridors"}}}),
            {.name = "kept_layout", .help = "Where the rooms stood before the graph was last changed."});
    }();
    return table;
}

std::string settings_text(const Recipe& recipe) {
    std::string text = std::to_string(recipe.seed);
    for (const Param& param : layout::layout_schema().params()) text += " " + to_text(recipe.params.at(param.name));
    return text;
}

/// A template is known by its walls and doors, which are all that the layout depends on.
std::string asked_text(const GraphQuest& quest, NodeId node, const layout::RoomWish& wish) {
    std::string text = std::to_string(quest.level_of(node) + 1);
    if (wish.shape) text += fmt::format(" {}", name_of(*wish.shape));
    if (wish.size) text += fmt::format(" {}", name_of(*wish.size));
    if (quest.role_of(node) == goal_role && !wish.size && !wish.design) text += " goal";
    if (!wish.design) return text;
    std::string walls = fmt::format("{} {} {}", wish.design->plan.width, wish.design->plan.height, wish.design->turns);
    for (const TemplateDoor& door : wish.design->doors)
        walls += fmt::format(" {},{}{}", door.edge.cell.x, door.edge.cell.y, name_of(door.edge.side));
    return fmt::format("{} {:x}", text, hash_of(walls));
}

std::optional<layout::PlacedRoom> placed_room(const KeptRoom& kept, NodeId node, const RoomTemplate* design) {
    layout::RoomOutline outline{
        kept.size.x, kept.size.y, {}, kept.bevelled, kept.interior, kept.round, static_cast<uint8_t>(kept.quarters),
        design};
    std::ranges::copy(kept.cuts, outline.corner_cuts.begin());
    const auto& [nw, ne, sw, se] = outline.corner_cuts;
    const bool has_walls =
        std::max(nw.x + ne.x, sw.x + se.x) < outline.width && std::max(nw.y + sw.y, ne.y + se.y) < outline.length;
    const bool fits_design =
        !design || kept.size == (kept.quarters % 2 == 0 ? Point{design->plan.width, design->plan.height}
                                                        : Point{design->plan.height, design->plan.width});
    if (!has_walls || !fits_design) return std::nullopt;
    return layout::PlacedRoom{node, outline, GridPose::facing(kept.origin, kept.ahead, kept.mirrored)};
}

bool has_straight_legs(const std::vector<Point>& points) {
    for (size_t i = 1; i < points.size(); ++i) {
        if ((points[i].x == points[i - 1].x) == (points[i].y == points[i - 1].y)) return false;
    }
    return points.size() > 1 && manhattan(points.back(), points[points.size() - 2]) > 1;
}

/// The table may have been typed in, or the graph edited outside the window.
bool is_sound(const layout::RoomLayout& level) {
    if (!is_within_limits(level)) return false;
    layout::LayoutSpace space{layout::RoomLayout()};
    return std::ranges::all_of(level.footprint, [&](Rect cells) {
        const bool is_free = space.is_clear(cells);
        space.set_taken(cells, true);
        return is_free;
    });
}

}  // namespace

const TableDescription& kept_layout_table() {
    return typed_kept_layout();
}

void write_kept_layout(Recipe& recipe, const Recipe& laid, const LevelLayouts& layouts) {
    const std::shared_ptr<const GraphQuest> quest = quest_of(laid);
    const auto id_of = [&](NodeId node) { return quest->graph.rooms[node].id; };
    KeptLayout kept{settings_text(laid)};
    std::vector<size_t> index_of(quest->graph.rooms.size());
    for (const layout::RoomLayout& level : layouts.levels) {
        for (const auto& [node, outline, pose] : level.rooms) {
            index_of[node] = kept.rooms.size();
            kept.rooms.push_back({id_of(node),
                                  asked_text(*quest, node, layouts.wishes[node]),
                                  pose.origin,
                                  side_of(pose.ahead),
                                  pose.is_mirrored(),
                                  {outline.width, outline.length},
                                  {},
                                  outline.bevelled,
                                  outline.interior,
                                  outline.round,
                                  outline.quarters});
            if (outline.corner_cuts != std::array<Point, 4>{})
                kept.rooms.back().cuts.assign(outline.corner_cuts.begin(), outline.corner_cuts.end());
        }
        for (const layout::RoomExtension& extension : level.extensions)
            kept.rooms[index_of[extension.node]].strips.push_back(extension.strip);
        for (const layout::ConnectorCorridor& connector : level.connectors)
            kept.corridors.push_back({id_of(connector.from), id_of(connector.to), connector.points});
    }
    typed_kept_layout().write(recipe, kept);
}

std::vector<layout::RoomLayout> read_kept_layout(const Recipe& recipe, const std::vector<layout::RoomWish>& wishes) {
    const std::shared_ptr<const GraphQuest> quest = quest_of(recipe);
    std::vector<layout::RoomLayout> levels(quest->level_count);
    const KeptLayout kept = typed_kept_layout().read(recipe);
    if (kept.settings != settings_text(recipe)) return levels;
    std::unordered_map<std::string_view, NodeId> wanted;
    for (NodeId node = 0; node < quest->node_count(); ++node) wanted.emplace(quest->graph.rooms[node].id, node);
    std::unordered_map<std::string_view, NodeId> placed;
    for (const KeptRoom& room : kept.rooms) {
        const auto found = wanted.find(room.id);
        if (found == wanted.end()) continue;
        const NodeId node = found->second;
        const std::optional<layout::PlacedRoom> as_it_was = placed_room(room, node, wishes[node].design);
        if (!as_it_was || room.asked != asked_text(*quest, node, wishes[node]) || !placed.emplace(room.id, node).second)
            continue;
        levels[quest->level_of(node)].add(*as_it_was);
        for (const Rect strip : room.strips) levels[quest->level_of(node)].add(layout::RoomExtension{node, strip});
    }
    for (const KeptCorridor& corridor : kept.corridors) {
        const auto from = placed.find(corridor.from);
        const auto to = placed.find(corridor.to);
        if (from == placed.end() || to == placed.end() || !has_straight_legs(corridor.points)) continue;
        levels[quest->level_of(from->second)].add(layout::ConnectorCorridor{from->second, to->second, corridor.points});
    }
    for (layout::RoomLayout& level : levels) {
        if (!is_sound(level)) level = {};
    }
    return levels;
}

}  // namespace undercroft::graph
