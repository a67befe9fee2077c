#include "sandbox/editing/hand.hpp"

#include "generate/edits/plot.hpp"
#include "generate/techniques/classic/passages.hpp"
#include "generate/techniques/classic/pins.hpp"
#include "sandbox/editing/marks.hpp"
#include "sandbox/editing/pinning.hpp"
#include "sandbox/editing/tab.hpp"
#include "sandbox/panels/keyboard.hpp"
#include "sandbox/panels/widgets.hpp"

namespace undercroft::sandbox::edit_tools {
namespace {

using namespace edits;

/// The last stop is the map's canvas.
bool pressed(ImGuiKey key) {
    return !is_typing() && !ring_is_elsewhere() && key_pressed(key);
}

/// Whether the map on show is the recipe's. An edit that names a room by its bounds needs it to be.
bool is_current(const Desk& desk) {
    return desk.workspace.built()->document == desk.workspace.document() &&
           same_map(desk.dungeon()->recipe, desk.workspace.recipe());
}

Point offset_on_show(const Desk& desk) {
    return Offsets(desk.dungeon()->recipe.edits).of(desk.dungeon()->recipe_level(desk.attention.level));
}

Pick shifted(Pick pick, Point by) {
    pick.cells = pick.cells.moved(by);
    pick.edge.cell += by;
    return pick;
}

bool is_corridor(const Desk& desk, const Pick& pick) {
    const Level& level = desk.dungeon()->level(desk.attention.level);
    const auto id = pick.sort == Pick::Sort::room ? room_bounded_by(level, pick.cells) : std::nullopt;
    return id && level.rooms[*id].kind == RoomKind::corridor;
}

void show_hint(const PageView& page_view, std::string_view words, Colour colour) {
    const Rect area = page_view.area();
    const Vec corner = vec(area.corner());
    const Vec size{static_cast<double>(area.w), ImGui::GetFrameHeight()};
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), to_imgui(corner + size), packed(theme::raised));
    draw_clipped(words, corner + Vec{px(12), ImGui::GetStyle().FramePadding.y}, size.x - px(20), colour);
}

ImGuiMouseCursor cursor_for(Point grip) {
    if (grip.x == 0) return ImGuiMouseCursor_ResizeNS;
    if (grip.y == 0) return ImGuiMouseCursor_ResizeEW;
    // GLFW 3.3 has no slanting arrows.
    return ImGuiMouseCursor_Hand;
}

}  // namespace

void Hand::let_go() {
    drag_.reset();
    picked_.reset();
    following_.reset();
    writing_.reset();
}

std::optional<Pick> Hand::selection(const Desk& desk) const {
    if (!desk.has_map()) return std::nullopt;
    if (picked_ && picked_on_ == desk.workspace.built()) return picked_;
    const std::optional<RoomRef> room = desk.attention.selected;
    if (!room || room->level != desk.attention.level) return std::nullopt;
    return Pick{.cells = desk.dungeon()->room(*room).bounds()};
}

const Lattice* Hand::slots(const Desk& desk) const {
    return kit.slots_on(desk.dungeon()->level(desk.attention.level));
}

bool Hand::can_resize(const Desk& desk, const Pick& pick) const {
    return pick.sort == Pick::Sort::room && !is_corridor(desk, pick) && !slots(desk);
}

void Hand::select(Desk& desk, const std::optional<Pick>& pick) {
    desk.attention.selected.reset();
    picked_.reset();
    if (!pick) return;
    const int level = desk.attention.level;
    if (pick->sort != Pick::Sort::room) {
        picked_ = pick;
        picked_on_ = desk.workspace.built();
    } else if (const auto id = room_bounded_by(desk.dungeon()->level(level), pick->cells)) {
        desk.attention.selected = {level, *id};
    }
}

void Hand::remove_selection(Desk& desk) {
    const std::optional<Pick> pick = selection(desk);
    if (!pick || !is_current(desk)) return;
    make(desk, removal_of(*pick));
}

void Hand::make(Desk& desk, const Change& change) {
    Workspace& workspace = desk.workspace;
    if (workspace.built()->document != workspace.document()) return;
    // The map on show may lack edits made a moment ago, and those may have pushed the level over.
    const int level = desk.dungeon()->recipe_level(desk.attention.level);
    const Point shown = offset_on_show(desk);
    const Point behind = Offsets(workspace.recipe().edits).of(level) - shown;
    const size_t settled = workspace.origin().content.dungeon ? workspace.origin().content.recipe.edits.size() : 0;

    std::optional<Pick> next;
    const std::optional<Pick> selected = selection(desk);
    if (std::holds_alternative<MoveRoom>(change) || std::holds_alternative<ResizeRoom>(change)) {
        next = Pick{.cells = cells_of(change)};
    } else if (const auto* move = std::get_if<MoveThing>(&change); move && selected) {
        next = shifted(*selected, move->by);
    } else {
        select(desk, std::nullopt);
    }
    following_ = next ? std::optional(shifted(*next, shown * -1)) : std::nullopt;
    Recipe recipe = with_edit(workspace.recipe(), level, moved(change, behind), settled);
    workspace.edit(std::holds_alternative<PaintCorridor>(change) ? with_corridors_reserved(desk, recipe) : recipe);
}

Recipe Hand::with_corridors_reserved(const Desk& desk, Recipe recipe) const {
    const Built& built = *desk.workspace.built();
    const auto unedited =
        !built.unedited && origins && origins->dungeon() == built.dungeon ? origins->unedited() : built.unedited;
    if (!unedited || !recipe.tables.contains(classic::pin_table)) return recipe;
    return classic::with_passages_reserved(std::move(recipe), *unedited);
}

void Hand::press(Desk& desk, Vec place, double tolerance) {
    drag_ = Drag{.from = place, .again = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
    if (kit.tool != Tool::select) return;
    const std::optional<Pick> selected = selection(desk);
    if (selected && can_resize(desk, *selected))
        drag_->grip = grip_at(selected->cells, place, tolerance).value_or(Grip{});
    if (drag_->grip != Point{}) {
        drag_->held = selected;
        return;
    }
    const std::optional<Pick> pick = pick_at(*desk.dungeon(), desk.attention.level, place);
    select(desk, pick);
    // Corridors run all over a map, so dragging one pans, as dragging the rock does.
    if (pick && !is_corridor(desk, *pick)) drag_->held = pick;
}

void Hand::click(Desk& desk, Vec place, bool again) {
    const Dungeon& dungeon = *desk.dungeon();
    const int level = desk.attention.level;
    if (kit.tool == Tool::select) {
        const std::optional<Pick> pick = pick_at(dungeon, level, place);
        select(desk, pick);
        const bool on_thing = again && pick && pick->sort == Pick::Sort::thing;
        if (again && pick && pick->sort == Pick::Sort::room) start_writing(desk, Words::room_name, place);
        if (on_thing && pick->thing == Thing::object) start_writing(desk, Words::object_name, place);
        if (on_thing && pick->thing == Thing::note) start_writing(desk, Words::note, place);
    }
    if (kit.tool == Tool::label) start_writing(desk, Words::room_name, place);
    if (kit.tool == Tool::note) start_writing(desk, Words::note, place);
    const auto id = kit.tool == Tool::pin ? room_at(dungeon.level(level), cell_at(place)) : std::nullopt;
    if (!id || !classic::can_pin(dungeon, {level, *id}) || !is_current(desk)) return;
    if (origins && origins->dungeon().get() == &dungeon)
        desk.workspace.edit(with_pin_and_stock_toggled(desk.workspace.recipe(), *origins, {level, *id}));
}

void Hand::show_selection(const Desk& desk, const PageView& page_view, double tolerance) const {
    const std::optional<Pick> selected = selection(desk);
    Point grip = drag_ ? drag_->grip : Point{};
    if (selected) mark_pick(page_view, *selected, theme::selection);
    if (selected && can_resize(desk, *selected)) {
        draw_handles(page_view, selected->cells);
        if (!drag_ && page_view.pointer())
            grip = grip_at(selected->cells, *page_view.pointer(), tolerance).value_or(Grip{});
    }
    if (grip != Point{}) return ImGui::SetMouseCursor(cursor_for(grip));
    if (drag_ || !page_view.pointer()) return;
    if (const auto pick = pick_at(*desk.dungeon(), desk.attention.level, *page_view.pointer()))
        mark_pick(page_view, *pick, theme::pointed_at);
}

void Hand::light_room(const Desk& desk, const PageView& page_view) {
    if (drag_ || !page_view.pointer()) return;
    const Dungeon& dungeon = *desk.dungeon();
    const int level = desk.attention.level;
    const auto pick = kit.tool == Tool::select ? pick_at(dungeon, level, *page_view.pointer()) : std::nullopt;
    const bool takes_rooms =
        kit.tool == Tool::label || kit.tool == Tool::pin || (pick && pick->sort == Pick::Sort::room);
    const auto id = takes_rooms ? room_at(dungeon.level(level), cell_at(*page_view.pointer())) : std::nullopt;
    if (id && desk.attention.selected != RoomRef{level, *id})
        pointed_at_.draw(page_view, dungeon, level, {{level, *id}}, theme::pointed_at);
}

void Hand::nudge(Desk& desk) {
    Point by{pressed(ImGuiKey_RightArrow) - pressed(ImGuiKey_LeftArrow),
             pressed(ImGuiKey_DownArrow) - pressed(ImGuiKey_UpArrow)};
    const std::optional<Pick> selected = by != Point{} && is_current(desk) ? selection(desk) : std::nullopt;
    if (selected && selected->sort == Pick::Sort::room && slots(desk))
        by = {by.x * slots(desk)->slot.x, by.y * slots(desk)->slot.y};
    const auto change = selected && !is_corridor(desk, *selected) ? move_of(*selected, by) : std::nullopt;
    if (change && objection(*desk.dungeon(), desk.attention.level, *change).empty()) make(desk, *change);
}

void Hand::start_writing(const Desk& desk, Words words, Vec place) {
    const Level& level = desk.dungeon()->level(desk.attention.level);
    Writing writing{words, cell_at(place)};
    if (words == Words::object_name) {
        writing.text = topmost_object(level, writing.at)->label;
    } else if (words == Words::note) {
        if (const Caption* note = note_at(level, place)) writing = {words, note->at, note->text};
    } else if (const auto id = room_at(level, writing.at)) {
        writing.text = level.rooms[*id].name;
    } else {
        return;
    }
    writing_ = std::move(writing);
    ImGui::OpenPopup("writing");
}

void Hand::write(Desk& desk, const PageView& page_view) {
    if (!writing_) return;
    const float width = px(320);
    const Rect area = page_view.area();
    const Vec at = vec(page_view.to_screen(centre_of(cell_rect(writing_->at))));
    ImGui::SetNextWindowPos(
        to_imgui({std::max<double>(area.x, std::min<double>(at.x - width / 2, area.right() - width - px(24))),
                  std::min<double>(at.y + px(14), area.bottom() - px(80))}));
    bool done = !ImGui::BeginPopup("writing");
    if (!done) {
        constexpr std::array captions{"The room's name", "The object's name", "Note"};
        text(fmt::format("{}. Enter keeps it, Esc leaves it.", captions[static_cast<size_t>(writing_->words)]),
             theme::dim);
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        done = text_box("words", writing_->text, width, sent_by_enter);
        const bool dropped = key_pressed(ImGuiKey_Escape);
        if (done || dropped) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
        if (dropped) return writing_.reset();
    }
    // A click elsewhere keeps the words too.
    if (!done) return;
    const Writing writing = *std::exchange(writing_, std::nullopt);
    const Level& level = desk.dungeon()->level(desk.attention.level);
    if (writing.words == Words::object_name) {
        const Feature* object = topmost_object(level, writing.at);
        if (object && object->label != writing.text) make(desk, NameObject{object->kind, writing.at, writing.text});
        return;
    }
    if (writing.words == Words::room_name) {
        const auto id = room_at(level, writing.at);
        if (id && level.rooms[*id].name != writing.text) make(desk, NameRoom{writing.at, writing.text});
        return;
    }
    const auto old = std::ranges::find_if(level.captions,
                                          [&](const Caption& note) { return !note.stocked && note.at == writing.at; });
    if (writing.text == (old == level.captions.end() ? "" : old->text)) return;
    make(desk,
         writing.text.empty() ? Change(RemoveThing{Thing::note, writing.at}) : WriteNote{writing.at, writing.text});
}

void Hand::work(Desk& desk, PageView& page_view) {
    const std::shared_ptr<const Built> built = desk.workspace.built();
    const Dungeon& dungeon = *built->dungeon;
    const int level = desk.attention.level;
    const ImGuiIO& io = ImGui::GetIO();
    const Viewport frame = page_view.camera.frame();
    const Vec place = frame.to_page(vec(io.MousePos) - vec(page_view.area().corner()));
    const double pixel = 1 / frame.pixels_per_cell;
    const bool in_dialog = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);

    if (following_ && is_current(desk))
        select(desk, shifted(*std::exchange(following_, std::nullopt), offset_on_show(desk)));
    if (page_view.pointer() && !writing_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        press(desk, place, px(8) * pixel);
    if (pressed(ImGuiKey_Escape) && !in_dialog) {
        if (!drag_) kit.tool = Tool::select;
        let_go();
    }
    if (drag_ && ImGui::IsMousePosValid()) drag_->reach(place, kit, px(3) * pixel);
    if (kit.tool == Tool::select) {
        if (drag_ && drag_->moved && !drag_->held) page_view.camera.pan(vec(io.MouseDelta));
        if (!in_dialog && !drag_) nudge(desk);
        show_selection(desk, page_view, px(8) * pixel);
    }

    light_room(desk, page_view);
    const bool is_pointing = ImGui::IsMousePosValid() && (drag_ || page_view.pointer());
    const auto change = is_pointing ? proposal(kit, dungeon, level, place, drag_, io.KeyShift) : std::nullopt;
    const std::string refusal = change ? objection(dungeon, level, *change) : "";
    // A tool that is only passing over the map need not complain, but a click that did nothing is explained.
    const bool is_refused = !refusal.empty() && (kit.tool != Tool::corridor || (drag_ && drag_->moved));
    if (drag_) refused_at_ = is_refused ? std::optional(cell_at(place)) : std::nullopt;
    const bool complains = is_refused && refused_at_ == cell_at(place);
    if (change) draw_preview(page_view, dungeon, level, *change, !is_refused);
    if (kit.tool == Tool::note && (writing_ || page_view.pointer()))
        box(page_view, cell_rect(writing_ ? writing_->at : cell_at(place)), theme::pointed_at);
    std::string_view hint = look_of(kit.tool).hint;
    if (slots(desk) && kit.tool == Tool::room) hint = "Click an empty slot to put a room there.";
    if (slots(desk) && kit.tool == Tool::select)
        hint = "Drag a room to an empty slot, or an object anywhere. Delete removes.";
    show_hint(page_view, complains ? refusal : hint, complains ? theme::bad : theme::text);

    if (drag_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        const bool is_click = !drag_->moved;
        const bool again = std::exchange(drag_, std::nullopt)->again;
        // A stray click should not leave a room of one cell.
        const bool is_stray = is_click && kit.tool == Tool::room && !slots(desk);
        if (change && refusal.empty() && !is_stray) make(desk, *change);
        if (is_click) click(desk, place, again);
    }
    write(desk, page_view);
}

}  // namespace undercroft::sandbox::edit_tools
