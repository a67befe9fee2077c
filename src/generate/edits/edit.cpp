#include "generate/edits/edit.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "model/describe.hpp"
#include "model/room_cells.hpp"

namespace undercroft::edits {
namespace {

std::string with_number(std::string words, std::optional<int> key) {
    return key ? fmt::format("{} {}", words, *key) : std::move(words);
}

struct ChangeDescriber {
    using Text = std::string;
    Text operator()(const DrawRoom& draw) const { return draw.extends ? "Extend a room" : "Draw a room"; }
    Text operator()(const EraseFloor&) const { return "Erase floor"; }
    Text operator()(const PaintCorridor&) const { return "Paint a corridor"; }
    Text operator()(const MoveRoom&) const { return "Move a room"; }
    Text operator()(const ResizeRoom&) const { return "Resize a room"; }
    Text operator()(const RemoveRoom&) const { return "Remove a room"; }
    Text operator()(const PutDoor& put) const {
        return with_number(capitalised(undercroft::describe(put.opening())), put.key);
    }
    Text operator()(const RemoveDoor&) const { return "Wall up a door"; }
    Text operator()(const PutStairs& put) const {
        return fmt::format("{} {}", put.trapdoor ? "Trapdoor" : "Stairs", name_of(put.direction));
    }
    Text operator()(const PutObject& put) const { return with_number(as_title(shortened(put.kind)), put.key); }
    Text operator()(const MoveThing& move) const { return fmt::format("Move the {}", name_of(move.thing)); }
    Text operator()(const RemoveThing& remove) const { return fmt::format("Remove the {}", name_of(remove.thing)); }
    Text operator()(const NameRoom& name) const {
        return name.text.empty() ? "Clear a label" : fmt::format("Label '{}'", shortened(name.text));
    }

    Text operator()(const NameObject& name) const {
        return fmt::format("{} '{}'", as_title(shortened(name.kind)), shortened(name.text));
    }
    Text operator()(const WriteNote& note) const { return fmt::format("Note '{}'", shortened(note.text)); }
};

struct ChangeBounds {
    Rect operator()(const PaintCorridor& paint) const {
        Rect all;
        for (const Point bend : paint.bends) all = united(all, {bend.x, bend.y, paint.width, paint.width});
        return all;
    }
    Rect operator()(const MoveRoom& move) const { return move.room.moved(move.by); }
    Rect operator()(const RemoveRoom& remove) const { return remove.room; }
    Rect operator()(const PutDoor& put) const {
        return united(cell_rect(put.at), cell_rect(put.edge(put.width - 1).flipped().cell));
    }
    Rect operator()(const PutStairs& put) const { return put.cells(); }
    Rect operator()(const MoveThing& move) const { return cell_rect(move.at + move.by); }
    template <class Other>
    Rect operator()(const Other& change) const {
        if constexpr (requires { change.rect; }) {
            return change.rect;
        } else {
            return cell_rect(change.at);
        }
    }
};

/// Whether the outline holds a whole cell, counted from the nearest corner.
bool is_within(const DrawRoom& draw, Point from_corner) {
    const int64_t w = draw.rect.w;
    const int64_t h = draw.rect.h;
    if (draw.outline == DrawnOutline::square || std::min(w, h) < 3) return true;
    if (draw.outline == DrawnOutline::bevelled)
        return from_corner.x + from_corner.y >= std::max<int64_t>(1, (std::min(w, h) + 1) / 4);
    // The point tested lies a little outside the cell's middle, to leave room for the half cells round the rim.
    const int64_t x = 4 * w - 8 * from_corner.x - 3;
    const int64_t y = 4 * h - 8 * from_corner.y - 3;
    return x * x * h * h + y * y * w * w <= 16 * w * w * h * h;
}

}  // namespace

std::string describe(const Change& change) {
    return std::visit(ChangeDescriber{}, change);
}

Rect cells_of(const Change& change) {
    return std::visit(ChangeBounds{}, change);
}

Change moved(Change change, Point by) {
    std::visit(
        [by](auto& any) {
            if constexpr (requires { any.at; }) any.at += by;
            if constexpr (requires { any.rect; }) any.rect = any.rect.moved(by);
            if constexpr (requires { any.room; }) any.room = any.room.moved(by);
            if constexpr (requires { any.extends; }) {
                if (any.extends) *any.extends += by;
            }
            if constexpr (requires { any.bends; }) {
                for (Point& bend : any.bends) bend += by;
            }
        },
        change);
    return change;
}

bool alters_links(const Change& change) {
    if (const auto* remove = std::get_if<RemoveThing>(&change)) return remove->thing == EditableItemKind::stairs;
    if (const auto* move = std::get_if<MoveThing>(&change)) return move->thing == EditableItemKind::stairs;
    return !std::holds_alternative<PutObject>(change) && !std::holds_alternative<NameRoom>(change) &&
           !std::holds_alternative<NameObject>(change) && !std::holds_alternative<WriteNote>(change);
}

Room shape_of(const DrawRoom& draw) {
    const Rect rect = draw.rect;
    if (draw.outline == DrawnOutline::square) return {.rects = {rect}};
    Room room;
    set_floor(room, rect, [&](Point at) -> std::optional<CellCut> {
        const bool west = at.x - rect.x < rect.right() - 1 - at.x;
        const bool north = at.y - rect.y < rect.bottom() - 1 - at.y;
        const Point in{west ? at.x - rect.x : rect.right() - 1 - at.x,
                       north ? at.y - rect.y : rect.bottom() - 1 - at.y};
        if (is_within(draw, in)) return CellCut::whole;
        if (!is_within(draw, in + Point{1, 0}) || !is_within(draw, in + Point{0, 1})) return std::nullopt;
        return north ? (west ? CellCut::se : CellCut::sw) : (west ? CellCut::ne : CellCut::nw);
    });
    return room;
}

std::vector<Point> track_of(const PaintCorridor& paint) {
    std::vector<Point> track{paint.bends.front()};
    for (const Point bend : paint.bends) {
        for (Point at = track.back(); at != bend; track.push_back(at))
            at += at.x != bend.x ? Point{bend.x > at.x ? 1 : -1, 0} : Point{0, bend.y > at.y ? 1 : -1};
    }
    return track;
}

}  // namespace undercroft::edits
