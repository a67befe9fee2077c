#include "generate/edits/rejoin.hpp"

// Moving and resizing a room, with all that is in it.
namespace undercroft::edits {
namespace {

/// Stretches a row of cells by repeating one of them, or shrinks it by leaving out those round it. Corners, niches
/// and whatever stands against a wall keep their shape that way.
struct Stretch {
    int old_start = 0;
    int new_start = 0;
    int growth = 0;
    /// Counted from the start.
    int seam = 0;

    int source_of(int place) const {
        const int along = place - new_start;
        return old_start + (along < seam ? along : growth > 0 ? std::max(seam, along - growth) : along - growth);
    }
    int place_of(int source) const {
        const int along = source - old_start;
        return new_start + (along < seam ? along : std::max(seam, along + growth));
    }
};

/// `floors` counts the whole cells of each column or row. The fullest, nearest the middle, is the one to repeat.
Stretch stretch_of(int old_start, int new_start, int new_length, const std::vector<int>& floors) {
    const int length = static_cast<int>(floors.size());
    Stretch stretch{old_start, new_start, new_length - length, new_length / 2};
    if (stretch.growth <= 0) return stretch;
    const auto merit = [&](int i) { return std::pair(floors[i], -std::abs(2 * i - length)); };
    stretch.seam = 0;
    for (int i = 1; i < length; ++i) {
        if (merit(i) > merit(stretch.seam)) stretch.seam = i;
    }
    return stretch;
}

/// A room's new floor, and where each of its old cells went.
struct Reshaped {
    RoomId id = 0;
    Room floor;
    Stretch across;
    Stretch down;

    Point place_of(Point old) const { return {across.place_of(old.x), down.place_of(old.y)}; }
};

Reshaped reshape(const Level& level, RoomId id, Rect to) {
    const Rect from = level.rooms[id].bounds();
    const Plot plot(level, from);
    std::vector<int> columns(from.w);
    std::vector<int> rows(from.h);
    for (const Rect& rect : level.rooms[id].rects) {
        for (const Point at : rect) {
            ++columns[at.x - from.x];
            ++rows[at.y - from.y];
        }
    }
    Reshaped result{id, {}, stretch_of(from.x, to.x, to.w, columns), stretch_of(from.y, to.y, to.h, rows)};
    std::vector<Point> whole;
    for (const Point at : to) {
        const Point source{result.across.source_of(at.x), result.down.source_of(at.y)};
        if (plot.room_at(source) != id) continue;
        if (plot.cut_at(source) == CellCut::whole) {
            whole.push_back(at);
        } else {
            result.floor.halves.push_back({at, plot.cut_at(source)});
        }
    }
    result.floor.rects = as_rects(std::move(whole));
    return result;
}

Objection objection_to_reshaping(const Dungeon& dungeon, int index, Rect from, Rect to) {
    const Level& level = dungeon.level(index);
    const auto id = room_bounded_by(level, from);
    if (!id) return Objection(room_is_gone);
    const Room floor = reshape(level, *id, to).floor;
    if (floor.rects.empty()) return "The room's shape does not shrink that far.";
    std::vector<Patch> patches;
    add_patches(patches, floor, *id);
    const Plot plot(level, to);
    for (const Patch& patch : patches) {
        for (const Point at : patch.cells) {
            const RoomId other = plot.room_at(at);
            if (other != rock && other != *id && level.rooms[other].kind == RoomKind::room)
                return "It would lie on " + room_name(dungeon, {index, other}) + ".";
        }
    }
    return {};
}

/// Keys, stairs and the like are squeezed in somewhere. Furniture that has no place left is dropped.
void carry_contents(const Works& works, const Reshaped& shape, Rect from) {
    const Plot plot(Level{.rooms = {shape.floor}}, shape.floor.bounds());
    const bool shrinks = shape.across.growth < 0 || shape.down.growth < 0;
    std::vector<Rect> taken;
    const auto is_free = [&](Rect cells) {
        return plot.room_under(cells) != rock &&
               std::ranges::none_of(taken, [&](Rect other) { return other.overlaps(cells); });
    };
    const auto carried = [&](Rect old, bool needed) -> Rect {
        const Rect cells = old.moved(shape.place_of(old.corner()) - old.corner());
        if (!shrinks) return cells;
        if (is_free(cells)) return taken.emplace_back(cells);
        if (!needed) return {};
        for (const Point at : plot.area()) {
            if (is_free({at.x, at.y, old.w, old.h})) return taken.emplace_back(Rect{at.x, at.y, old.w, old.h});
        }
        return cell_rect(shape.floor.rects.front().corner());
    };
    each_landing(works.dungeon, works.index, [&](Landing& end) {
        if (end.room.room != shape.id) return;
        const Rect cells = carried(end.rect(), true);
        end.at = cells.corner();
        end.size = cells.w;
    });
    for (Feature& feature : works.level.features) {
        if (feature.room != shape.id) continue;
        const Rect cells =
            carried(feature.rect(), feature.key || feature.kind == "entrance" || feature.kind == "reward");
        feature.at = cells.corner();
        feature.size = {cells.w, cells.h};
    }
    std::erase_if(works.level.features, [](const Feature& feature) { return feature.rect().empty(); });
    for (Caption& caption : works.level.captions) {
        if (from.contains(caption.at) && works.level.rooms[shape.id].holds(caption.at))
            caption.at = shape.place_of(caption.at);
    }
}

void carry_out_reshaping(const Works& works, Rect from, Rect to) {
    const Reshaped shape = reshape(works.level, *room_bounded_by(works.level, from), to);
    std::vector<Tie> ties = untie(works.level, shape.id);
    for (Tie& tie : ties) {
        if (!tie.door.other) tie.edge.cell = shape.place_of(tie.edge.cell);
    }
    carry_contents(works, shape, from);
    std::vector<Patch> patches;
    add_patches(patches, works.level.rooms[shape.id], rock);
    add_patches(patches, shape.floor, shape.id);
    const std::vector<Edge> severed = works.relay(patches);
    for (const Tie& tie : ties) rejoin(works, shape.id, tie);
    works.open(severed, OpeningKind::doorway);
}

}  // namespace

Objection objection_to(const MoveRoom& move, const Dungeon& dungeon, int level) {
    return objection_to_reshaping(dungeon, level, move.room, move.room.moved(move.by));
}

void carry_out(const MoveRoom& move, const Works& works) {
    carry_out_reshaping(works, move.room, move.room.moved(move.by));
}

Objection objection_to(const ResizeRoom& resize, const Dungeon& dungeon, int level) {
    return objection_to_reshaping(dungeon, level, resize.room, resize.rect);
}

void carry_out(const ResizeRoom& resize, const Works& works) {
    carry_out_reshaping(works, resize.room, resize.rect);
}

}  // namespace undercroft::edits
