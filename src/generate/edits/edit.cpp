#include "generate/edits/edit.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "generate/edits/guides.hpp"
#include "model/describe.hpp"
#include "model/passing.hpp"

namespace undercroft::edits {
namespace {

std::string with_number(std::string words, std::optional<int> key) {
    return key ? fmt::format("{} {}", words, *key) : std::move(words);
}

std::string with_passing(std::string words, PassingRules passing) {
    if (passing.spends) words += ", uses up its key";
    if (passing.one_way) words += passing.stays_open ? ", shortcut" : ", one way";
    return words;
}

struct ChangeDescriber {
    using Text = std::string;
    Text operator()(const DrawRoom& draw) const {
        if (draw.extends) return "Extend a room";
        return draw.outline == DrawnOutline::ellipse ? "Draw a round room" : "Draw a room";
    }
    Text operator()(const EraseFloor&) const { return "Erase floor"; }
    Text operator()(const DrawPolygon&) const { return "Draw a polygon"; }
    Text operator()(const PaintCorridor& paint) const {
        return paint.diagonal ? "Paint a diagonal" : "Paint a corridor";
    }
    Text operator()(const PaintCave& paint) const { return paint.tunnel ? "Paint a tunnel" : "Paint a cave"; }
    Text operator()(const PaintTerrain& paint) const { return as_title(undercroft::describe(paint.terrain)); }
    Text operator()(const EraseTerrain&) const { return "Erase terrain"; }
    Text operator()(const SetSurfaces& set) const {
        if (set.floor && set.walls)
            return fmt::format("{} floor, {} walls", as_title(name_of(*set.floor)), name_of(*set.walls));
        if (set.floor) return as_title(name_of(*set.floor)) + " floor";
        return set.walls ? as_title(name_of(*set.walls)) + " walls" : "Usual floor and walls";
    }
    Text operator()(const MoveRoom&) const { return "Move a room"; }
    Text operator()(const ResizeRoom&) const { return "Resize a room"; }
    Text operator()(const RemoveRoom&) const { return "Remove a room"; }
    Text operator()(const PutDoor& put) const {
        const Opening opening = put.opening();
        return with_passing(with_number(capitalised(undercroft::describe(opening)), put.key), opening.passing);
    }
    Text operator()(const RemoveDoor&) const { return "Wall up a door"; }
    Text operator()(const PutStairs& put) const {
        Stairs stairs = put.stairs();
        std::string words = capitalised(undercroft::describe(stairs, put.direction));
        if (is_drop(stairs)) stairs.passing.one_way.reset();
        return with_passing(with_number(put.key ? words + ", lock" : std::move(words), put.key), stairs.passing);
    }
    Text operator()(const PutObject& put) const {
        const bool is_plain = put.key_kind == KeyKind::plain;
        return with_number(as_title(is_plain ? shortened(put.kind) : std::string(undercroft::describe(put.key_kind))),
                           put.key);
    }
    Text operator()(const MarkGoal&) const { return "Mark the goal"; }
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

template <class Stroke>
Rect brush_bounds(const Stroke& stroke) {
    Rect all;
    for (const Point bend : stroke.bends) all = united(all, {bend.x, bend.y, stroke.width, stroke.width});
    return all;
}

struct ChangeBounds {
    Rect operator()(const PaintCorridor& paint) const { return brush_bounds(paint).grown(paint.diagonal); }
    Rect operator()(const PaintCave& paint) const { return brush_bounds(paint).grown(1); }
    Rect operator()(const PaintTerrain& paint) const { return brush_bounds(paint); }
    Rect operator()(const EraseTerrain& erase) const { return brush_bounds(erase); }
    Rect operator()(const DrawPolygon& draw) const { return cells_around(draw.corners); }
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
            if constexpr (requires { any.corners; }) {
                for (Vec& corner : any.corners) corner = corner + vec(by);
            }
        },
        change);
    return change;
}

bool alters_links(const Change& change) {
    if (const auto* remove = std::get_if<RemoveThing>(&change)) return remove->thing == EditableItemKind::stairs;
    if (const auto* move = std::get_if<MoveThing>(&change)) return move->thing == EditableItemKind::stairs;
    return !std::holds_alternative<PutObject>(change) && !std::holds_alternative<NameRoom>(change) &&
           !std::holds_alternative<NameObject>(change) && !std::holds_alternative<WriteNote>(change) &&
           !std::holds_alternative<PaintTerrain>(change) && !std::holds_alternative<EraseTerrain>(change) &&
           !std::holds_alternative<SetSurfaces>(change) && !std::holds_alternative<MarkGoal>(change);
}

}  // namespace undercroft::edits
