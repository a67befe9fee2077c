#include "generate/edits/level_editor.hpp"

#include <numeric>
#include <tuple>

#include "analysis/path_links.hpp"
#include "analysis/trace_outline.hpp"
#include "base/wording.hpp"
#include "generate/edits/terrain_upkeep.hpp"

namespace undercroft::edits {
namespace {

/// The rock that a picture shows round new floor.
constexpr int margin = 2;

/// Takes lost rooms out of the paths. A branch then leaves from the last room before the one that it left from.
template <class Renumber>
void update_paths(std::vector<Path>& paths, const Renumber& renumber) {
    const std::vector<Path> old = paths;
    std::vector<std::optional<int>> new_index;
    int kept = 0;
    for (Path& path : paths) {
        std::erase_if(path.rooms, [&](RoomRef room) { return !renumber(room); });
        for (RoomRef& room : path.rooms) room = *renumber(room);
        new_index.push_back(path.rooms.empty() ? std::nullopt : std::optional(kept++));
    }
    for (Path& path : paths) {
        // The count ends a ring of parents, which only a damaged file has.
        for (size_t climbed = 0; path.parent && path.from && climbed < old.size(); ++climbed) {
            const Path& parent = old[*path.parent];
            const std::vector<RoomRef> walk = rooms_along(parent);
            auto from = std::ranges::find(walk, *path.from);
            if (from == walk.end()) break;
            while (from != walk.begin() && !renumber(*from)) --from;
            path.from = *from;
            if (renumber(*from) && new_index[*path.parent]) break;
            if (!parent.parent) break;
            path.parent = parent.parent;
        }
        if (path.parent) path.parent = new_index[*path.parent];
        if (path.from) path.from = renumber(*path.from);
        if (path.to) path.to = renumber(*path.to);
    }
    std::erase_if(paths, [](const Path& path) { return path.rooms.empty(); });
}

/// The rooms that have floor, and any that a faulty file has left a door, a feature or stairs in.
std::vector<bool> rooms_in_use(const LevelEditor& editor) {
    std::vector<bool> used;
    for (const Room& room : editor.level.rooms) used.push_back(!room.rects.empty() || !room.halves.empty());
    for (const Opening& opening : editor.level.openings) {
        used[opening.room] = true;
        if (opening.other) used[*opening.other] = true;
    }
    for (const Feature& feature : editor.level.features) used[feature.room] = true;
    each_landing(editor.dungeon, editor.index, [&](const Landing& end) { used[end.room.room] = true; });
    return used;
}

/// The rooms in use. New ones come straight after the last old one, ahead of the corridors, so that the numbers on the
/// map run on.
std::vector<RoomId> order_of(const LevelEditor& editor, RoomId first_new) {
    const std::vector<Room>& rooms = editor.level.rooms;
    const auto is_room = [&](RoomId id) { return rooms[id].kind == RoomKind::room; };
    RoomId gap = first_new;
    while (gap > 0 && !is_room(gap - 1)) --gap;
    std::vector<RoomId> order(rooms.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_partition(order.begin() + gap, order.end(), is_room);
    const std::vector<bool> used = rooms_in_use(editor);
    std::erase_if(order, [&](RoomId id) { return !used[id]; });
    return order;
}

void renumber_rooms(const LevelEditor& editor, RoomId first_new) {
    Level& level = editor.level;
    const std::vector<RoomId> order = order_of(editor, first_new);
    if (order.size() == level.rooms.size() && std::ranges::is_sorted(order)) return;
    std::vector<RoomId> ids(level.rooms.size(), rock);
    std::vector<Room> rooms;
    rooms.reserve(order.size());
    for (const RoomId id : order) {
        ids[id] = static_cast<RoomId>(rooms.size());
        rooms.push_back(std::move(level.rooms[id]));
    }
    level.rooms = std::move(rooms);
    for (Opening& opening : level.openings) {
        opening.room = ids[opening.room];
        if (opening.other) opening.other = ids[*opening.other];
        if (opening.barred_side) opening.barred_side = ids[*opening.barred_side];
        if (opening.barred_side == rock) opening.barred_side.reset();
    }
    for (Feature& feature : level.features) feature.room = ids[feature.room];
    each_landing(editor.dungeon, editor.index, [&](Landing& end) { end.room.room = ids[end.room.room]; });
    const auto renumber = [&](RoomRef ref) -> std::optional<RoomRef> {
        if (ref.level == editor.index) ref.room = ids[ref.room];
        return ref.room == rock ? std::nullopt : std::optional(ref);
    };
    for (std::optional<RoomRef>* role : {&editor.dungeon.start, &editor.dungeon.goal}) {
        if (*role) *role = renumber(**role);
    }
    update_paths(editor.dungeon.paths, renumber);
}

std::optional<RoomRef> first_of_kind(const Dungeon& dungeon, RoomKind kind) {
    for (int level = 0; level < dungeon.level_count(); ++level) {
        const std::vector<Room>& rooms = dungeon.level(level).rooms;
        const auto found = std::ranges::find(rooms, kind, &Room::kind);
        if (found != rooms.end()) return RoomRef{level, static_cast<RoomId>(found - rooms.begin())};
    }
    return std::nullopt;
}

}  // namespace

void add_patches(std::vector<FloorPatch>& patches, const Room& floor, RoomId owner) {
    for_each_part(floor, [&](Rect cells, CellCut cut) { patches.push_back({cells, owner, cut}); });
}

void add_curves(Room& room, const Room& floor) {
    if (room.is_cave()) return;
    if (!room.shape) room.shape = floor.shape;
    for (const Ring& guide : floor.guides) room.guides.push_back(guide);
}

std::string note_text_for(const std::string& label) {
    return capitalised(label) + (label.ends_with('.') || label.ends_with('!') || label.ends_with('?') ? "" : ".");
}

bool is_note_on(const Caption& note, const Feature& thing, const Level& level) {
    return note.stocked && thing.stocked && note.text.size() - thing.label.size() <= 1 &&
           level.rooms[thing.room].holds(note.at) && note.text == note_text_for(thing.label);
}

RoomId LevelEditor::add_room(RoomKind kind) const {
    level.rooms.push_back({.kind = kind});
    return static_cast<RoomId>(level.rooms.size()) - 1;
}

void LevelEditor::open(std::vector<Edge> edges, OpeningKind kind) const {
    Rect area;
    for (Edge& edge : edges) {
        if (edge.side == Side::south || edge.side == Side::east) edge = edge.flipped();
        area = united(area, cell_rect(edge.cell).grown(1));
    }
    // Wall by wall, and then along each.
    std::ranges::sort(edges, {}, [](Edge edge) {
        const Point at = edge.cell;
        return edge.side == Side::north ? std::tuple(0, at.y, at.x) : std::tuple(1, at.x, at.y);
    });
    if (edges.empty()) return;
    changed = united(changed, area);
    const FloorPlan plan = floor_within(level, area);
    const size_t first_new = level.openings.size();
    for (const Edge edge : edges) {
        const RoomId near = plan.room_along(edge);
        const RoomId far = plan.room_beyond(edge);
        if (near == rock || far == rock || near == far || opening_on(level, edge)) continue;
        Opening* last = level.openings.size() > first_new ? &level.openings.back() : nullptr;
        if (last && last->edge(last->width()) == edge && last->room == near && last->other == far) {
            last->to += along(edge.side);
        } else {
            level.openings.push_back({edge.cell, edge.cell + along(edge.side), kind, near, far});
        }
    }
}

void LevelEditor::put_opening(Opening like, Edge first, int width) const {
    like.from = first.start();
    like.to = like.from + along(first.side) * width;
    changed = united(changed, like.cells());
    const FloorPlan plan = floor_within(level, cell_rect(first.cell).grown(1));
    like.room = plan.room_along(first);
    like.other = plan.room_beyond(first) == rock ? std::nullopt : std::optional(plan.room_beyond(first));
    like.barred_side = like.kind == OpeningKind::barred ? std::optional(like.room) : std::nullopt;
    for (int i = 0; i < width; ++i) {
        if (const Opening* old = opening_on(level, like.edge(i)))
            level.openings.erase(level.openings.begin() + (old - level.openings.data()));
    }
    level.openings.push_back(std::move(like));
}

void LevelEditor::finish_edit(RoomId first_new) const {
    renumber_rooms(*this, first_new);
    trace_outlines(level, changed.grown(1));
    fit_terrain_to_floor(level, changed);
    if (!dungeon.start) dungeon.start = first_of_kind(dungeon, RoomKind::room);
    if (!dungeon.start) dungeon.start = first_of_kind(dungeon, RoomKind::corridor);
    Rect used = level.floor_bounds();
    for (const Caption& caption : level.captions) {
        if (!caption.stocked) used = united(used, cell_rect(caption.at));
    }
    if (used.empty() || (!level.cropped && level.extent().contains(used))) return;
    const Rect sheet = united(level.cropped ? Rect{} : level.extent(), used.grown(margin));
    level.shift = {std::max(0, sheet.x), std::max(0, sheet.y)};
    level.width = sheet.right();
    level.height = sheet.bottom();
}

}  // namespace undercroft::edits
