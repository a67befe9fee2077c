#include "sandbox/tools/edit_tool/marks.hpp"

#include <fmt/core.h>

#include <functional>

#include "analysis/trace_outline.hpp"
#include "generate/edits/drawn_shapes.hpp"
#include "generate/edits/lookup.hpp"
#include "generate/edits/reshape_edits.hpp"
#include "model/object_catalog.hpp"
#include "render/symbols/goal_flag.hpp"
#include "render/symbols/passing_signs.hpp"
#include "render/symbols/symbols.hpp"
#include "sandbox/state/measures.hpp"

namespace undercroft::sandbox::edit_tool {
namespace {

using namespace edits;

void draw_box(const PageView& page_view, Vec low, Vec high, Colour colour) {
    fill_box(page_view.to_screen(low), page_view.to_screen(high), colour.faded(0.22));
    outline_box(page_view.to_screen(low), page_view.to_screen(high), colour, px(2));
}

/// `beside` is the cells on both sides of a door.
void draw_door_box(const PageView& page_view, Rect beside, Side side, Colour colour) {
    const Vec inset = vec(Point{1, 1} - along(side)) * 0.45;
    draw_box(page_view, vec(beside.corner()) + inset, far_corner(beside) - inset, colour);
}

/// In cells. A larger shape would take too long to work out in every frame, and shows as a box.
constexpr int widest_previewed = 300;

struct EditPreview {
    const PageView& page_view;
    const Dungeon& dungeon;
    int index;
    bool fits;
    LengthUnit unit;
    Colour colour = fits ? theme::pointed_at : alarm;

    void floor(Room room, Colour tint) const {
        Level alone{.rooms = {std::move(room)}};
        trace_outlines(alone, alone.floor_bounds());
        FloorHighlight highlight;
        highlight.add(alone.rooms.front(), 100'000);
        highlight.draw(page_view, tint);
    }

    template <class Drawn>
    void shape(const Drawn& drawn, Colour tint) const {
        const Rect cells = cells_of(drawn);
        floor(std::max(cells.w, cells.h) > widest_previewed ? Room{.rects = {cells}} : edits::shape_of(drawn), tint);
    }

    void size_of(Rect rect) const {
        if (rect.area() == 1) return;
        const Vec foot = page_view.to_screen({centre_of(rect).x, static_cast<double>(rect.bottom())});
        draw_tag(
            foot + Vec{0, px(16)},
            fmt::format("{} × {} {}", length_number(rect.w, unit), length_number(rect.h, unit), abbreviation_of(unit)),
            theme::raised);
    }

    void symbol(Vec centre, Side facing, const std::function<void(const Canvas&)>& draw) const {
        Drawing drawing;
        draw(Canvas(drawing, centre, across_when_facing(facing)));
        if (fits)
            draw_roughly(
                drawing, [&](Vec place) { return page_view.to_screen(place); }, page_view.pixels_per_cell());
    }

    void operator()(const DrawRoom& draw) const {
        shape(draw, colour);
        size_of(draw.rect);
    }

    void operator()(const EraseFloor& erase) const {
        box(page_view, erase.rect, fits ? alarm : theme::dim);
        size_of(erase.rect);
    }

    void operator()(const DrawPolygon& draw) const {
        if (fits) return shape(draw, colour);
        for_each_side({&draw.corners, 1}, [&](Segment side) {
            draw_line(page_view.to_screen(side.from), page_view.to_screen(side.to), colour, px(2.5));
        });
    }
    void operator()(const PaintCorridor& paint) const { shape(paint, colour); }
    void operator()(const PaintCave& paint) const { shape(paint, colour); }
    void operator()(const PaintTerrain& paint) const {
        shape(paint, colour);
        if (is_built(paint.terrain)) size_of(cells_of(paint));
    }
    void operator()(const EraseTerrain& erase) const { shape(erase, fits ? theme::selection : theme::dim); }
    void operator()(const SetSurfaces& set) const {
        if (!fits) box(page_view, cell_rect(set.at), colour);
    }

    void operator()(const MoveRoom& move) const {
        const auto id = room_bounded_by(dungeon.level(index), move.room);
        if (!id) return;
        Level alone{.rooms = {dungeon.room({index, *id})}};
        alone.move_content(move.by);
        floor(alone.rooms.front(), colour);
    }

    void operator()(const ResizeRoom& resize) const {
        const Level& level = dungeon.level(index);
        const auto id = room_bounded_by(level, resize.room);
        const bool is_curved =
            id && is_outlined(level.rooms[*id]) && std::max(resize.rect.w, resize.rect.h) <= widest_previewed;
        if (is_curved && fits) {
            floor(resized(level.rooms[*id], resize.rect), colour);
        } else {
            box(page_view, resize.rect, colour);
        }
        size_of(resize.rect);
    }

    void operator()(const PutDoor& put) const {
        draw_door_box(page_view, cells_of(put), put.side, colour);
        symbol(centre_of(cells_of(put)), opposite(put.side), [&](const Canvas& canvas) {
            symbols::draw_opening(canvas, Palette{}, put.opening(), put.width / 2.0, 0.2);
            symbols::draw_passing_arrow(canvas.at({}, {-1, 0}), {}, put.opening());
        });
    }

    void operator()(const RemoveDoor& remove) const {
        if (const Opening* opening = opening_on(dungeon.level(index), {remove.at, remove.side}))
            draw_door_box(page_view, opening->cells(), remove.side, alarm);
    }

    void operator()(const PutStairs& put) const {
        box(page_view, put.cells(), colour);
        const Stairs stairs = put.stairs();
        symbol(centre_of(put.cells()), Side::north, [&](const Canvas& canvas) {
            symbols::draw_stairs(canvas, Palette{}, stairs, put.direction, put.size / 2.0);
            symbols::draw_stairs_sign(canvas.at(Vec{-0.5, 0.5} * put.size), {}, {&stairs, put.direction, stairs.from});
        });
    }

    void operator()(const PutObject& put) const {
        box(page_view, put.rect, colour);
        size_of(put.rect);
        if (dungeon.level(index).view == Projection::side) return;
        const Point size = is_north_south(put.facing) ? Point{put.rect.w, put.rect.h} : Point{put.rect.h, put.rect.w};
        symbol(centre_of(put.rect), put.facing, [&](const Canvas& canvas) {
            symbols::draw_feature(
                canvas, Palette{},
                {.kind = ObjectCatalog(dungeon.recipe)[put.kind], .key = put.key, .key_kind = put.key_kind},
                vec(size) * 0.5);
        });
    }

    void operator()(const MarkGoal& mark) const {
        if (!fits) box(page_view, cell_rect(mark.at), colour);
        symbol(centre_of(cell_rect(mark.at)), Side::north,
               [](const Canvas& canvas) { symbols::draw_goal_flag(canvas, {}); });
    }
    void operator()(const MoveThing& move) const {
        if (const auto cells = thing_at(dungeon, index, move.thing, move.at))
            box(page_view, cells->moved(move.by), colour);
    }

    void operator()(const RemoveThing& remove) const {
        if (const auto cells = thing_at(dungeon, index, remove.thing, remove.at)) box(page_view, *cells, alarm);
    }
    template <class Other>
    void operator()(const Other& other) const {
        box(page_view, cells_of(other), colour);
    }
};

}  // namespace

void box(const PageView& page_view, Rect cells, Colour colour) {
    draw_box(page_view, vec(cells.corner()), far_corner(cells), colour);
}

void outline(const PageView& page_view, Rect cells, Colour colour) {
    outline_box(page_view.to_screen(vec(cells.corner())), page_view.to_screen(far_corner(cells)), colour, px(1.5),
                px(3));
}

void mark_pick(const PageView& page_view, const PickedItem& pick, Colour colour) {
    if (pick.kind == PickedItem::Kind::door) draw_door_box(page_view, pick.cells, pick.edge.side, colour);
    if (pick.kind == PickedItem::Kind::thing) box(page_view, pick.cells, colour);
}

Rect tag_area(Vec centre, std::string_view words) {
    const Point size = cell_at(Vec{width_of(words) + px(14), ImGui::GetTextLineHeight() + px(6)});
    const Point corner = cell_at(centre - vec(size) * 0.5);
    return {corner.x, corner.y, size.x, size.y};
}

void draw_tag(Vec centre, std::string_view words, Colour plate) {
    const Rect area = tag_area(centre, words);
    fill_box(vec(area.corner()), far_corner(area), plate, px(4));
    draw_clipped(words, vec(area.corner()) + Vec{px(7), px(3)}, area.w, rgb(0xffffff));
}

void draw_preview(const PageView& page_view, const Dungeon& dungeon, int level, const Change& change, bool fits,
                  LengthUnit unit) {
    std::visit(EditPreview{page_view, dungeon, level, fits, unit}, change);
}

}  // namespace undercroft::sandbox::edit_tool
