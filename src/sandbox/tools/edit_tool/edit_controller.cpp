#include "sandbox/tools/edit_tool/edit_controller.hpp"

#include "generate/edits/lookup.hpp"
#include "generate/techniques/classic/pins/passages.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "render/scene/view.hpp"
#include "sandbox/state/trace.hpp"
#include "sandbox/tools/edit_tool/edit_tab.hpp"
#include "sandbox/tools/edit_tool/marks.hpp"
#include "sandbox/tools/edit_tool/pinning.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/resize_handles.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::edit_tool {
namespace {

using namespace edits;

/// The last stop is the map.
bool pressed(ImGuiKey key) {
    return !is_typing() && !ring_is_elsewhere() && key_pressed(key);
}

/// Whether the map on show is the recipe's. An edit that names a room by its bounds needs it to be.
bool is_current(const AppState& app) {
    return app.workspace.built()->document == app.workspace.document() &&
           same_map(app.dungeon()->recipe, app.workspace.recipe());
}

Point offset_on_show(const AppState& app) {
    return EditOriginOffsets(app.dungeon()->recipe.edits).of(app.dungeon()->recipe_level(app.selection.level));
}

PickedItem shifted(PickedItem pick, Point by) {
    pick.cells = pick.cells.moved(by);
    pick.edge.cell += by;
    return pick;
}

bool is_corridor(const AppState& app, const PickedItem& pick) {
    const Level& level = app.level();
    const auto id = pick.kind == PickedItem::Kind::room ? room_bounded_by(level, pick.cells) : std::nullopt;
    return id && level.rooms[*id].kind == RoomKind::corridor;
}

/// A refusal takes the hint's place.
void show_hint(const PageView& page_view, std::string_view hint, const std::string& refusal) {
    const Rect area = page_view.area();
    const Vec corner = vec(area.corner());
    const Vec size{static_cast<double>(area.w), ImGui::GetFrameHeight()};
    fill_box(corner, corner + size, theme::raised);
    if (tracing() && !refusal.empty()) trace_place("refusal " + refusal, corner, size);
    draw_clipped(refusal.empty() ? hint : refusal, corner + Vec{px(12), ImGui::GetStyle().FramePadding.y},
                 size.x - px(20), refusal.empty() ? theme::text : theme::bad);
}

}  // namespace

void EditController::deselect() {
    drag_.reset();
    picked_.reset();
    following_.reset();
    input_.reset();
    polygon_.clear();
}

std::optional<PickedItem> EditController::selected_item(const AppState& app) const {
    if (!app.has_map()) return std::nullopt;
    if (picked_ && picked_on_ == app.workspace.built()) return picked_;
    const std::optional<RoomRef> room = app.selection.selected;
    if (!room || room->level != app.selection.level) return std::nullopt;
    return PickedItem{.cells = app.dungeon()->room(*room).bounds()};
}

const Lattice* EditController::slots(const AppState& app) const {
    return options.slots_on(app.level());
}

bool EditController::can_resize(const AppState& app, const PickedItem& pick) const {
    return pick.kind == PickedItem::Kind::room && !is_corridor(app, pick) && !slots(app);
}

void EditController::select(AppState& app, const std::optional<PickedItem>& pick) {
    app.selection.selected.reset();
    picked_.reset();
    if (!pick) return;
    const int level = app.selection.level;
    if (pick->kind != PickedItem::Kind::room) {
        picked_ = pick;
        picked_on_ = app.workspace.built();
    } else if (const auto id = room_bounded_by(app.dungeon()->level(level), pick->cells)) {
        app.selection.selected = {level, *id};
    }
}

void EditController::remove_selection(AppState& app) {
    const std::optional<PickedItem> pick = selected_item(app);
    if (!pick || !is_current(app)) return;
    apply(app, removal_of(*pick));
}

void EditController::apply(AppState& app, const Change& change) {
    Workspace& workspace = app.workspace;
    if (workspace.built()->document != workspace.document()) return;
    // The map on show may lack edits made a moment ago, and those may have pushed the level over.
    const int level = app.dungeon()->recipe_level(app.selection.level);
    const Point shown = offset_on_show(app);
    const Point behind = EditOriginOffsets(workspace.recipe().edits).of(level) - shown;
    const size_t settled = workspace.saved_edit_count();

    std::optional<PickedItem> next;
    const std::optional<PickedItem> selected = selected_item(app);
    if (std::holds_alternative<MoveRoom>(change) || std::holds_alternative<ResizeRoom>(change)) {
        next = PickedItem{.cells = cells_of(change)};
    } else if (const auto* move = std::get_if<MoveThing>(&change); move && selected) {
        next = shifted(*selected, move->by);
    } else {
        select(app, std::nullopt);
    }
    following_ = next ? std::optional(shifted(*next, shown * -1)) : std::nullopt;
    Recipe recipe = with_edit(workspace.recipe(), level, moved(change, behind), settled);
    workspace.edit(std::holds_alternative<PaintCorridor>(change) ? with_corridors_reserved(app, recipe) : recipe);
}

Recipe EditController::with_corridors_reserved(const AppState& app, Recipe recipe) const {
    const BuiltDungeon& built = *app.workspace.built();
    const auto unedited =
        !built.unedited && origins && origins->dungeon() == built.dungeon ? origins->unedited() : built.unedited;
    if (!unedited || !recipe.tables.contains(classic::pin_table)) return recipe;
    return classic::with_passages_reserved(std::move(recipe), *unedited);
}

void EditController::press(AppState& app, Vec place, double tolerance) {
    drag_ = EditDrag{.from = place, .again = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
    if (options.mode != EditMode::select) return;
    const std::optional<PickedItem> selected = selected_item(app);
    if (selected && can_resize(app, *selected))
        drag_->drag_handle = drag_handle_at(selected->cells, place, tolerance).value_or(DragHandle{});
    if (drag_->drag_handle != Point{}) {
        drag_->held = selected;
        return;
    }
    const std::optional<PickedItem> pick = pick_at(*app.dungeon(), app.selection.level, place);
    select(app, pick);
    // Corridors run all over a map, so dragging one pans, as dragging the rock does.
    if (pick && !is_corridor(app, *pick)) drag_->held = pick;
}

void EditController::click(AppState& app, Vec place, bool again) {
    const Dungeon& dungeon = *app.dungeon();
    const int level = app.selection.level;
    if (options.mode == EditMode::select) {
        const std::optional<PickedItem> pick = pick_at(dungeon, level, place);
        select(app, pick);
        const bool on_thing = again && pick && pick->kind == PickedItem::Kind::thing;
        if (again && pick && pick->kind == PickedItem::Kind::room)
            input_ = TextInput::start(app.level(), TextTarget::room_name, place);
        if (on_thing && pick->thing == EditableItemKind::object)
            input_ = TextInput::start(app.level(), TextTarget::object_name, place);
        if (on_thing && pick->thing == EditableItemKind::note)
            input_ = TextInput::start(app.level(), TextTarget::note, place);
    }
    if (options.mode == EditMode::label) input_ = TextInput::start(app.level(), TextTarget::room_name, place);
    if (options.mode == EditMode::note) input_ = TextInput::start(app.level(), TextTarget::note, place);
    const auto id = options.mode == EditMode::pin ? room_shown_at(dungeon.level(level), place) : std::nullopt;
    if (!id || !classic::can_pin(dungeon, {level, *id}) || !is_current(app)) return;
    if (origins && origins->dungeon().get() == &dungeon)
        app.workspace.edit(with_pin_and_stock_toggled(app.workspace.recipe(), *origins, {level, *id}));
}

void EditController::show_selection(const AppState& app, const PageView& page_view, double tolerance) const {
    const std::optional<PickedItem> selected = selected_item(app);
    Point drag_handle = drag_ ? drag_->drag_handle : Point{};
    if (selected) mark_pick(page_view, *selected, theme::selection);
    if (selected && can_resize(app, *selected)) {
        draw_resize_handles(page_view, selected->cells);
        if (!drag_ && page_view.pointer())
            drag_handle = drag_handle_at(selected->cells, *page_view.pointer(), tolerance).value_or(DragHandle{});
    }
    if (drag_handle != Point{}) return show_drag_cursor(drag_handle);
    if (drag_ || !page_view.pointer()) return;
    if (const auto pick = pick_at(*app.dungeon(), app.selection.level, *page_view.pointer()))
        mark_pick(page_view, *pick, theme::pointed_at);
}

void EditController::highlight_room(const AppState& app, const PageView& page_view) {
    if (drag_ || !page_view.pointer()) return;
    const Dungeon& dungeon = *app.dungeon();
    const int level = app.selection.level;
    const auto pick = options.mode == EditMode::select ? pick_at(dungeon, level, *page_view.pointer()) : std::nullopt;
    const bool takes_rooms = options.mode == EditMode::label || options.mode == EditMode::surface ||
                             options.mode == EditMode::goal || options.mode == EditMode::pin ||
                             (pick && pick->kind == PickedItem::Kind::room);
    const auto id = takes_rooms ? room_shown_at(dungeon.level(level), *page_view.pointer()) : std::nullopt;
    if (id && app.selection.selected != RoomRef{level, *id})
        pointed_at_.draw(page_view, dungeon, level, {{level, *id}}, theme::pointed_at);
}

void EditController::nudge(AppState& app) {
    Point by{pressed(ImGuiKey_RightArrow) - pressed(ImGuiKey_LeftArrow),
             pressed(ImGuiKey_DownArrow) - pressed(ImGuiKey_UpArrow)};
    const std::optional<PickedItem> selected = by != Point{} && is_current(app) ? selected_item(app) : std::nullopt;
    if (selected && selected->kind == PickedItem::Kind::room && slots(app))
        by = {by.x * slots(app)->slot.x, by.y * slots(app)->slot.y};
    const auto change = selected && !is_corridor(app, *selected) ? move_of(*selected, by) : std::nullopt;
    if (change && why_refused(*app.dungeon(), app.selection.level, *change).empty()) apply(app, *change);
}

void EditController::update_polygon(AppState& app, const PageView& page_view, double tolerance) {
    const bool is_entered = !any_popup_open() && pressed(ImGuiKey_Enter);
    if (!any_popup_open() && pressed(ImGuiKey_Backspace)) polygon_.remove_last();
    polygon_.aim(is_entered ? std::nullopt : page_view.pointer(), options.half_cells, tolerance);
    const bool is_clicked = page_view.pointer() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (is_clicked) select(app, std::nullopt);
    const bool is_finished = (is_clicked && polygon_.click()) || is_entered;

    const std::optional<Change> change = polygon_.polygon();
    const std::string refusal = change ? why_refused(*app.dungeon(), app.selection.level, *change) : "";
    if (change)
        draw_preview(page_view, *app.dungeon(), app.selection.level, *change, refusal.empty(),
                     units_of(app.workspace.view()));
    polygon_.draw_corners(page_view, refusal.empty() ? theme::pointed_at : alarm);
    show_hint(page_view, info_of(options.mode).hint, refusal);
    if (!is_finished || !change || !refusal.empty()) return;
    apply(app, *change);
    polygon_.clear();
}

void EditController::update(AppState& app, PageView& page_view) {
    const std::shared_ptr<const BuiltDungeon> built = app.workspace.built();
    const Dungeon& dungeon = *built->dungeon;
    const int level = app.selection.level;
    const ImGuiIO& io = ImGui::GetIO();
    const Vec place = page_view.drag_pointer();
    const double pixel = 1 / page_view.pixels_per_cell();
    const bool in_dialog = any_popup_open();

    if (following_ && is_current(app))
        select(app, shifted(*std::exchange(following_, std::nullopt), offset_on_show(app)));
    if (page_view.pointer() && !input_ && options.mode != EditMode::polygon &&
        ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        press(app, place, px(8) * pixel);
    if (pressed(ImGuiKey_Escape) && !in_dialog) {
        if (!drag_ && polygon_.empty()) options.mode = EditMode::select;
        deselect();
    }
    if (options.mode == EditMode::polygon) return update_polygon(app, page_view, px(8) * pixel);
    polygon_.clear();
    if (drag_ && ImGui::IsMousePosValid()) drag_->reach(place, options, px(3) * pixel);
    if (options.mode == EditMode::select) {
        if (drag_ && drag_->moved && !drag_->held) page_view.camera.pan(vec(io.MouseDelta));
        if (!in_dialog && !drag_) nudge(app);
        show_selection(app, page_view, px(8) * pixel);
    }

    highlight_room(app, page_view);
    const bool is_pointing = ImGui::IsMousePosValid() && (drag_ || page_view.pointer());
    const auto change = is_pointing ? proposal(options, dungeon, level, place, drag_, io.KeyShift) : std::nullopt;
    const std::string refusal = change ? why_refused(dungeon, level, *change) : "";
    // A pointer that is only passing over the map need not complain, but a click that did nothing is explained.
    const bool is_dragged_out = options.mode == EditMode::room || options.mode == EditMode::corridor;
    const bool has_begun = is_dragged_out ? drag_ && drag_->moved : drag_ || options.brush_width() == 0;
    const bool is_refused = !refusal.empty() && has_begun;
    if (drag_) refused_at_ = is_refused ? std::optional(cell_at(place)) : std::nullopt;
    const bool shows_refusal = is_refused && refused_at_ == cell_at(place);
    if (change) draw_preview(page_view, dungeon, level, *change, !is_refused, units_of(app.workspace.view()));
    if (options.mode == EditMode::note && (input_ || page_view.pointer()))
        box(page_view, cell_rect(input_ ? input_->at() : cell_at(place)), theme::pointed_at);
    std::string_view hint = info_of(options.mode).hint;
    if (options.mode == EditMode::terrain && options.terrain && is_built(*options.terrain))
        hint = options.terrain == TerrainKind::bridge
                   ? "Drag across water, lava or a chasm, the way that the bridge runs."
                   : "Drag out a rectangle on the floor.";
    if (options.mode == EditMode::door && options.passing != DoorDirection::both && options.door != OpeningKind::grate)
        hint = "Click a wall, a corridor or a door, just on the side that it opens from.";
    if (slots(app) && options.mode == EditMode::room) hint = "Click an empty slot to put a room there.";
    if (slots(app) && options.mode == EditMode::select)
        hint = "Drag a room to an empty slot, or an object anywhere. Delete removes.";
    show_hint(page_view, hint, shows_refusal ? refusal : "");

    if (drag_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        const bool is_click = !drag_->moved;
        const bool again = std::exchange(drag_, std::nullopt)->again;
        // A stray click should not leave a room of one cell.
        const bool is_unmatched = is_click && options.mode == EditMode::room && !slots(app);
        if (change && refusal.empty() && !is_unmatched) apply(app, *change);
        if (is_click) click(app, place, again);
    }
    if (!input_ || input_->draw(page_view)) return;
    if (const auto written = std::exchange(input_, std::nullopt)->change(app.level())) apply(app, *written);
}

}  // namespace undercroft::sandbox::edit_tool
