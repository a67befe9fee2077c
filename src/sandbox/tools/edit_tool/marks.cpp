#include "sandbox/tools/edit_tool/marks.hpp"

#include <fmt/core.h>

#include <functional>
#include <map>

#include "analysis/footpath.hpp"
#include "generate/edits/plot.hpp"
#include "generate/passes/editing/editing.hpp"
#include "render/marks/room_shape.hpp"
#include "render/symbols/symbols.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::edit_tool {
namespace {

using namespace edits;

ImDrawList& list() {
    return *ImGui::GetWindowDrawList();
}

/// A symbol of the ink style, near enough for a preview.
void draw_symbol(const PageView& page_view, const Drawing& symbol) {
    const double scale = page_view.camera.viewport().pixels_per_cell;
    for (const Mark& mark : symbol.marks) {
        if (const auto* shape = std::get_if<Shape>(&mark)) page_view.fill(*shape);
        const auto* strokes = std::get_if<Strokes>(&mark);
        if (!strokes) continue;
        for (const Segment& segment : strokes->segments) {
            const auto width = static_cast<float>(strokes->pen.width * scale);
            if (segment.from == segment.to)
                list().AddCircleFilled(page_view.to_screen(segment.from), width / 2, packed(strokes->pen.colour));
            list().AddLine(page_view.to_screen(segment.from), page_view.to_screen(segment.to),
                           packed(strokes->pen.colour), width);
        }
    }
}

void draw_box(const PageView& page_view, Vec low, Vec high, Colour colour) {
    list().AddRectFilled(page_view.to_screen(low), page_view.to_screen(high), packed(colour.faded(0.22)));
    list().AddRect(page_view.to_screen(low), page_view.to_screen(high), packed(colour), 0, 0, px(2));
}

/// `beside` is the cells on both sides of a door.
void draw_door_box(const PageView& page_view, Rect beside, Side side, Colour colour) {
    const Vec inset = vec(Point{1, 1} - along(side)) * 0.45;
    draw_box(page_view, vec(beside.corner()) + inset, vec(Point{beside.right(), beside.bottom()}) - inset, colour);
}

Rect tag_area(Vec centre, std::string_view words) {
    const Point size = cell_at(Vec{width_of(words) + px(14), ImGui::GetTextLineHeight() + px(6)});
    const Point corner = cell_at(centre - vec(size) * 0.5);
    return {corner.x, corner.y, size.x, size.y};
}

struct EditPreview {
    const PageView& page_view;
    const Dungeon& dungeon;
    int index;
    bool fits;
    Colour colour = fits ? theme::pointed_at : alarm;

    void floor(const Room& room) const {
        constexpr int64_t most_cells_outlined = 100'000;
        page_view.fill(undercroft::shape_of(room, colour.faded(0.3)));
        if (room.bounds().area() > most_cells_outlined) return;
        const FloorPlan plan(Level{.rooms = {room}});
        for (const Wall& wall : walls_of(plan, plan.area()))
            list().AddLine(page_view.to_screen(vec(wall.from)), page_view.to_screen(vec(wall.to)), packed(colour),
                           px(2));
    }

    void size_of(Rect rect) const {
        if (rect.area() == 1) return;
        const Vec foot = vec(page_view.to_screen({centre_of(rect).x, static_cast<double>(rect.bottom())}));
        draw_tag(foot + Vec{0, px(16)}, fmt::format("{} × {} ft", rect.w * cell_feet, rect.h * cell_feet),
                 theme::raised);
    }

    void symbol(Vec centre, Side facing, const std::function<void(const Canvas&)>& draw) const {
        Drawing drawing;
        draw(Canvas(drawing, centre, across_when_facing(facing)));
        if (fits) draw_symbol(page_view, drawing);
    }

    void operator()(const DrawRoom& draw) const {
        floor(std::max(draw.rect.w, draw.rect.h) > 300 ? Room{.rects = {draw.rect}} : edits::shape_of(draw));
        size_of(draw.rect);
    }

    void operator()(const EraseFloor& erase) const {
        box(page_view, erase.rect, fits ? alarm : theme::dim);
        size_of(erase.rect);
    }

    void operator()(const PaintCorridor& paint) const {
        std::vector<Point> cells;
        for (const Point at : track_of(paint)) {
            for (const Point cell : Rect{at.x, at.y, paint.width, paint.width}) cells.push_back(cell);
        }
        std::ranges::sort(cells);
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
        floor({.rects = as_rects(std::move(cells))});
    }

    void operator()(const MoveRoom& move) const {
        const auto id = room_bounded_by(dungeon.level(index), move.room);
        if (!id) return;
        Level alone{.rooms = {dungeon.room({index, *id})}};
        alone.move_content(move.by);
        floor(alone.rooms.front());
    }

    void operator()(const ResizeRoom& resize) const {
        box(page_view, resize.rect, colour);
        size_of(resize.rect);
    }

    void operator()(const PutDoor& put) const {
        draw_door_box(page_view, cells_of(put), put.side, colour);
        symbol(centre_of(cells_of(put)), opposite(put.side), [&](const Canvas& canvas) {
            ink::draw_opening(canvas, Palette{}, put.opening(), put.width / 2.0, 0.2);
        });
    }

    void operator()(const RemoveDoor& remove) const {
        if (const Opening* opening = opening_on(dungeon.level(index), {remove.at, remove.side}))
            draw_door_box(page_view, opening->cells(), remove.side, alarm);
    }

    void operator()(const PutStairs& put) const {
        box(page_view, put.cells(), colour);
        const Stairs stairs{.door = put.trapdoor ? std::optional(OpeningKind::door) : std::nullopt};
        symbol(centre_of(put.cells()), Side::north, [&](const Canvas& canvas) {
            ink::draw_stairs(canvas, Palette{}, stairs, put.direction, put.size / 2.0);
        });
    }

    void operator()(const PutObject& put) const {
        box(page_view, put.rect, colour);
        if (dungeon.level(index).view == Projection::side) return;
        const Point size = is_north_south(put.facing) ? Point{put.rect.w, put.rect.h} : Point{put.rect.h, put.rect.w};
        symbol(centre_of(put.rect), put.facing, [&](const Canvas& canvas) {
            ink::draw_feature(canvas, Palette{}, {.kind = put.kind, .key = put.key}, vec(size) * 0.5);
        });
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
    draw_box(page_view, vec(cells.corner()), vec(Point{cells.right(), cells.bottom()}), colour);
}

void outline(const PageView& page_view, Rect cells, Colour colour) {
    list().AddRect(page_view.to_screen(vec(cells.corner())),
                   page_view.to_screen(vec(Point{cells.right(), cells.bottom()})), packed(colour), px(3), 0, px(1.5));
}

void mark_pick(const PageView& page_view, const PickedItem& pick, Colour colour) {
    if (pick.kind == PickedItem::Kind::door) draw_door_box(page_view, pick.cells, pick.edge.side, colour);
    if (pick.kind == PickedItem::Kind::thing) box(page_view, pick.cells, colour);
}

void draw_handles(const PageView& page_view, Rect room) {
    const Vec half{px(4), px(4)};
    for (const Point drag_handle : Rect{-1, -1, 3, 3}) {
        if (drag_handle == Point{}) continue;
        const Vec at =
            vec(page_view.to_screen(centre_of(room) + Vec{drag_handle.x * room.w / 2.0, drag_handle.y * room.h / 2.0}));
        // The room's own outline is drawn later, and would cross them.
        const Vec out = vec(drag_handle) * px(3);
        list().AddRectFilled(to_imgui(at + out - half), to_imgui(at + out + half), packed(rgb(0xffffff)));
        list().AddRect(to_imgui(at + out - half), to_imgui(at + out + half), packed(theme::selection), 0, 0, px(2));
    }
}

void draw_tag(Vec centre, std::string_view words, Colour plate) {
    const Rect area = tag_area(centre, words);
    list().AddRectFilled(to_imgui(vec(area.corner())), to_imgui(vec(Point{area.right(), area.bottom()})), packed(plate),
                         px(4));
    draw_clipped(words, vec(area.corner()) + Vec{px(7), px(3)}, area.w, rgb(0xffffff));
}

void draw_preview(const PageView& page_view, const Dungeon& dungeon, int level, const Change& change, bool fits) {
    std::visit(EditPreview{page_view, dungeon, level, fits}, change);
}

ProblemReport report_on(const std::shared_ptr<const Dungeon>& dungeon, const std::stop_token& stop) {
    constexpr size_t most_paths = 20;
    ProblemReport report{dungeon, Links(*dungeon)};
    if (editing::is_edited(*dungeon)) report.problems = editing::problems_of(*dungeon, report.links, stop);
    std::map<int, Footpaths> footpaths;
    const auto walk_to = [&](Point cell) {
        BypassPath& path = report.paths.back();
        footpaths.try_emplace(path.level, dungeon->level(path.level)).first->second.extend(path.cells, cell);
    };
    for (const editing::Bypass& bypass : report.problems.bypasses) {
        if (report.paths.size() >= most_paths) break;
        const CrossingCells lock = crossing_cells_of(*dungeon, bypass.room, bypass.lock);
        RoomRef room = bypass.room;
        report.paths.push_back({room.level, {lock.near}});
        for (const Link& link : bypass.way_round) {
            const CrossingCells crossing = crossing_cells_of(*dungeon, room, link);
            walk_to(crossing.near);
            room = report.links.room_of(link.to);
            if (link.stairs) report.paths.push_back({room.level});
            report.paths.back().cells.push_back(crossing.far);
        }
        walk_to(lock.far);
    }
    return report;
}

void draw_problems(const PageView& page_view, const ProblemReport& report, int level, RoomHighlight& light) {
    const Dungeon& dungeon = *report.dungeon;
    std::vector<RoomRef> rooms;
    rooms.reserve(report.problems.stranded.size());
    for (const auto& lost : report.problems.stranded) rooms.push_back(lost.room);
    light.draw(page_view, dungeon, level, rooms, alarm);

    // Where tags would crowd each other, the tint alone says it.
    std::vector<Rect> tags;
    const auto tag = [&](Vec centre, const std::string& words) {
        const Rect pane = page_view.area();
        const double half = width_of(words) / 2 + px(9);
        if (pane.contains(cell_at(centre))) centre.x = std::max(pane.x + half, std::min(centre.x, pane.right() - half));
        const Rect area = tag_area(centre, words);
        if (!area.overlaps(page_view.area()) ||
            std::ranges::any_of(tags, [&](Rect other) { return other.overlaps(area.grown(static_cast<int>(px(24)))); }))
            return;
        tags.push_back(area);
        draw_tag(centre, words, alarm);
    };
    for (const BypassPath& path : report.paths) {
        for (size_t i = 1; path.level == level && i < path.cells.size(); ++i) {
            list().AddLine(page_view.to_screen(centre_of(cell_rect(path.cells[i - 1]))),
                           page_view.to_screen(centre_of(cell_rect(path.cells[i]))), packed(alarm), px(2.5));
        }
    }
    for (const auto& bypass : report.problems.bypasses) {
        const CrossingCells lock = crossing_cells_of(dungeon, bypass.room, bypass.lock);
        const bool near = bypass.room.level == level;
        if (!near && report.links.room_of(bypass.lock.to).level != level) continue;
        const Vec middle = bypass.lock.opening ? vec(bypass.lock.opening->from + bypass.lock.opening->to) * 0.5
                                               : centre_of(cell_rect(near ? lock.near : lock.far));
        const float radius = std::max(px(10), static_cast<float>(page_view.camera.viewport().pixels_per_cell));
        list().AddCircle(page_view.to_screen(middle), radius, packed(alarm), 0, px(2.5));
        tag(vec(page_view.to_screen(middle)) - Vec{0, radius + px(14)},
            fmt::format("Lock {} can be walked around", *bypass.lock.key()));
    }
    for (const auto& lost : report.problems.stranded) {
        if (lost.room.level != level) continue;
        tag(vec(page_view.to_screen(centre_of(dungeon.room(lost.room).largest_rect()))),
            lost.key ? fmt::format("No way to key {}", *lost.key) : "Cut off");
    }
}

}  // namespace undercroft::sandbox::edit_tool
