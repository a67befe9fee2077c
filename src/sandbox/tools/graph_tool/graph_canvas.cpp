#include "sandbox/tools/graph_tool/graph_canvas.hpp"

#include <algorithm>
#include <utility>

#include "charts/graph/draw_room_graph.hpp"
#include "charts/graph/place_rooms.hpp"
#include "render/marks/palette.hpp"
#include "sandbox/gl/imgui_version.hpp"
#include "sandbox/state/trace.hpp"
#include "sandbox/tools/graph_tool/graph_edits.hpp"
#include "sandbox/tools/graph_tool/graph_words.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::graph_tool {
namespace {

constexpr double handle_radius = 7;

}  // namespace

void GraphCanvas::draw(AppState& app) {
    const bool takes_arrows = edited_.selected().room && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    page_view_.begin("graph", drag_ || takes_arrows ? LeftDrag::is_free : LeftDrag::pans);
    if (!edited_.chart()) {
        suspend();
        page_view_.fill(Palette{}.paper);
        return page_view_.end();
    }
    if (takes_arrows && nudge() != Point{}) nudge_selected(nudge());
    if (std::exchange(arrangements_, edited_.arrangements()) != edited_.arrangements()) fit();
    // Undo can take away the room that is held.
    if (drag_ && (!shown_ || shown_->graph().rooms.size() != edited_.chart()->graph().rooms.size() ||
                  drag_->from.room != edited_.selected().room))
        drag_.reset();
    if (key_pressed(ImGuiKey_Escape) && !is_typing() && !any_popup_open()) {
        drag_.reset();
        edited_.select({});
    }
    is_joining_ &= edited_.selected().room.has_value();
    if (!drag_) shown_ = edited_.chart();
    if (drag_) {
        drag();
    } else {
        point(app);
    }
    if (!drag_ && std::exchange(shown_, edited_.chart()) != edited_.chart()) {
        hovered_ = {};
        handle_room_.reset();
    }
    follow_selection();
    paint();
    draw_marks(app);
    page_view_.end();
}

void GraphCanvas::suspend() {
    painted_.suspend();
    painted_chart_.reset();
    drag_.reset();
    is_joining_ = false;
    hint_.clear();
}

void GraphCanvas::fit() {
    if (edited_.chart()) page_view_.camera.fit(edited_.chart()->page(), px(13));
}

Vec GraphCanvas::handle_of(int room) const {
    const double corner = shown_->radius(room) + px(3) / page_view_.pixels_per_cell();
    return shown_->centre(room) - Vec{corner, corner};
}

void GraphCanvas::point(AppState& app) {
    const std::optional<Vec>& pointer = page_view_.pointer();
    const double pixel = 1 / page_view_.pixels_per_cell();
    const auto is_near_handle = [&](std::optional<int> room, double pixels) {
        return pointer && room && *room < std::ssize(shown_->graph().rooms) &&
               (*pointer - handle_of(*room)).length() <= px(pixels) * pixel;
    };
    hovered_ = pointer ? shown_->part_at(*pointer, std::max(0.7, px(5) * pixel)) : GraphPart();
    if (!is_near_handle(handle_room_, 2 * handle_radius) || hovered_.room)
        handle_room_ = hovered_.room ? hovered_.room : edited_.selected().room;
    // From far off it would cover its room.
    if (is_joining_ || page_view_.pixels_per_cell() < px(3.5)) handle_room_.reset();
    const bool is_on_handle = is_near_handle(handle_room_, handle_radius + 1);
    if (is_on_handle) hovered_ = {handle_room_};
    if (hovered_ != GraphPart()) app.selection.hovering = edited_.rooms_of(hovered_);

    hint_ = is_joining_               ? "Click the room to join it to. Esc cancels."
            : is_on_handle            ? "Drag to another room to join them, or click for a new room."
            : hovered_ != GraphPart() ? describe_part(*shown_, hovered_)
                                      : "Click a room or a door to change it. Double-click to add a room.";
    if (!pointer) return;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return press(hovered_, is_on_handle);
    if (page_view_.clicked() && hovered_ == GraphPart()) edited_.select({});
}

void GraphCanvas::press(GraphPart under, bool is_on_handle) {
    const Vec pointer = *page_view_.pointer();
    if (std::exchange(is_joining_, false) && under.room) return join(*edited_.selected().room, *under.room);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !is_on_handle) {
        if (under == GraphPart()) return add_room_at(snapped_place(pointer), std::nullopt);
        wants_name = under.room && under.room == edited_.selected().room;
    }
    if (under == GraphPart()) return;
    edited_.go_to(under);
    followed_ = edited_.selected();
    if (!under.room) return;
    const DragKind kind = is_on_handle ? DragKind::door : under.key ? DragKind::key : DragKind::room;
    drag_ = PartDrag{kind, under, shown_->centre(*under.room) - pointer};
}

void GraphCanvas::drag() {
    const Vec pointer = page_view_.drag_pointer();
    const int room = *drag_->from.room;
    drag_->has_moved |= ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3));
    hovered_ = drag_->kind == DragKind::room ? GraphPart() : GraphPart{shown_->part_at(pointer, 0).room};
    if (drag_->kind == DragKind::door) hint_ = "Let go on a room to join it, or on the paper for a new room.";
    const Point place = snapped_place(pointer + drag_->offset);
    if (drag_->kind == DragKind::room && drag_->has_moved && ImGui::IsMousePosValid() &&
        shown_->graph().rooms[room].drawn_at != place) {
        RoomGraphChart moved = *shown_;
        moved.mapped.graph.rooms[room].drawn_at = place;
        shown_ = std::make_shared<const RoomGraphChart>(std::move(moved));
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) drop(*std::exchange(drag_, std::nullopt));
}

void GraphCanvas::drop(const PartDrag& drag) {
    const int room = *drag.from.room;
    const bool is_on_another = hovered_.room && hovered_.room != room;
    if (drag.kind == DragKind::room) {
        const std::optional<Point> place = shown_->graph().rooms[room].drawn_at;
        if (drag.has_moved) edited_.change([&](RoomGraph& graph) { graph.rooms[room].drawn_at = place; });
    } else if (drag.kind == DragKind::key) {
        if (!is_on_another || *drag.from.key >= edited_.chart()->keys_shown(room)) return;
        if (edited_.change([&](RoomGraph& graph) { move_key(graph, room, *drag.from.key, *hovered_.room); }))
            edited_.select(hovered_);
    } else if (!drag.has_moved) {
        add_room_nearby();
    } else if (is_on_another) {
        join(room, *hovered_.room);
    } else if (!hovered_.room && page_view_.area().contains(cell_at(page_view_.to_screen(page_view_.drag_pointer())))) {
        add_room_at(snapped_place(page_view_.drag_pointer()), room);
    }
}

void GraphCanvas::join(int from, int to) {
    int door = 0;
    if (edited_.change([&](RoomGraph& graph) { door = join_rooms(graph, from, to); })) edited_.select({.door = door});
}

void GraphCanvas::add_room_at(Point place, std::optional<int> neighbour) {
    int room = 0;
    if (edited_.change([&](RoomGraph& graph) { room = add_room(graph, place, neighbour); })) edited_.select({room});
}

void GraphCanvas::add_room_nearby() {
    const RoomGraphChart& chart = *edited_.chart();
    const std::optional<int> neighbour = edited_.selected().room;
    std::vector<Point> taken;
    for (const GraphRoom& room : chart.graph().rooms) taken.push_back(*room.drawn_at);
    const Vec from = neighbour ? chart.centre(*neighbour) : centre_of(page_view_.camera.viewport().cells());
    add_room_at(free_place_near(snapped_place(from), taken), neighbour);
}

void GraphCanvas::nudge_selected(Point steps) {
    const int room = *edited_.selected().room;
    const Point place = snapped_place(edited_.chart()->centre(room) + vec(steps));
    edited_.change([&](RoomGraph& graph) { graph.rooms[room].drawn_at = place; });
}

void GraphCanvas::follow_selection() {
    const GraphPart selected = edited_.selected();
    if (std::exchange(followed_, selected) == selected || !selected.room) return;
    const Vec centre = shown_->centre(*selected.room);
    if (page_view_.camera.viewport().cells().grown(-2).contains(cell_at(centre))) return;
    if (page_view_.camera.fitted()) return fit();
    page_view_.camera.look_at(centre);
}

void GraphCanvas::paint() {
    if (std::exchange(painted_chart_, shown_) != shown_)
        painted_.set_subject([chart = shown_](const VisibleArea& focus) { return draw_room_graph(*chart, focus); });
    painted_.update(page_view_.camera.viewport());
    page_view_.show(painted_);
}

void GraphCanvas::mark(GraphPart part, Colour colour) const {
    const double scale = page_view_.pixels_per_cell();
    if (part.room) {
        const double half = std::max<double>(shown_->radius(*part.room) * scale, px(3)) + px(4);
        const Vec centre = page_view_.to_screen(shown_->centre(*part.room));
        outline_box(centre - Vec{half, half}, centre + Vec{half, half}, colour, px(2.5), px(5));
    }
    if (!part.door) return;
    std::vector<Vec> corners = shown_->route(*part.door);
    const auto start_at_wall = [&](Vec& end, Vec next, int room) {
        end = end + unit_vector(next - end) * shown_->radius(room);
    };
    start_at_wall(corners.front(), corners[1], shown_->ends[*part.door].first);
    start_at_wall(corners.back(), corners[corners.size() - 2], shown_->ends[*part.door].second);
    for (size_t i = 1; i < corners.size(); ++i)
        draw_line(page_view_.to_screen(corners[i - 1]), page_view_.to_screen(corners[i]), colour.faded(0.4),
                  std::max(px(6), static_cast<float>(0.9 * scale)));
}

void GraphCanvas::draw_marks(const AppState& app) {
    constexpr size_t most_faults = 50;
    constexpr Colour fault_colour = rgb(0xd62828);
    const Faults no_faults;
    const Faults& faults = app.workspace.built() ? app.workspace.built()->faults : no_faults;
    for (size_t index = 0; index < std::min(most_faults, faults.size()); ++index) {
        if (faults[index].room && !drag_) mark(edited_.part_of(*faults[index].room), fault_colour);
    }
    const bool follows_map = !drag_ && !has_pointer() && !app.selection.hovered.empty();
    const GraphPart pointed_at = follows_map ? edited_.part_of(app.selection.hovered.front()) : hovered_;
    mark(pointed_at, theme::pointed_at);
    if (tracing() && pointed_at.room)
        trace_place("ringed node", page_view_.to_screen(shown_->centre(*pointed_at.room)), {});
    const GraphPart selected = drag_ ? GraphPart{drag_->from.room} : edited_.selected();
    mark(selected, theme::selection);

    const Vec pointer = vec(ImGui::GetIO().MousePos);
    if ((drag_ && drag_->has_moved && drag_->kind != DragKind::room) || (is_joining_ && has_pointer())) {
        const bool is_key = drag_ && drag_->kind == DragKind::key;
        if (is_key) fill_circle(pointer, px(9), theme::selection);
        if (is_key) draw_clipped(glyph(Icon{0xf084}), pointer - Vec{px(6), px(9)}, px(30), rgb(0xffffff));
        if (!is_key)
            draw_line(page_view_.to_screen(shown_->centre(*selected.room)), pointer, theme::selection, px(2.5));
    } else if (handle_room_ && (!drag_ || !drag_->has_moved)) {
        const Vec centre = vec(cell_at(page_view_.to_screen(handle_of(*handle_room_))));
        fill_circle(centre, px(handle_radius), theme::pointed_at);
        for (const Vec half : {Vec{px(4), px(1)}, Vec{px(1), px(4)}})
            fill_box(centre - half, centre + half, rgb(0xffffff));
        if (tracing()) trace_place("join handle", centre, {});
    }
    constexpr int most_traced = 100;
    for (int room = 0; tracing() && room < std::min<int64_t>(most_traced, std::ssize(shown_->graph().rooms)); ++room)
        trace_place("node " + shown_->graph().rooms[room].id, page_view_.to_screen(shown_->centre(room)), {});
}

}  // namespace undercroft::sandbox::graph_tool
