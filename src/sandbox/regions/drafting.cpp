#include "sandbox/regions/drafting.hpp"

#include "base/wording.hpp"
#include "generate/edits/apply.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/edit.hpp"
#include "sandbox/regions/form.hpp"

namespace undercroft::sandbox::overlaps {
namespace {

using namespace regions;

const Level& level_of(const Desk& desk) {
    return desk.dungeon()->level(desk.attention.level);
}

/// Regions count from the generated map's corner, which a hand edit may have pushed over.
Lattice lattice_on_show(const Desk& desk) {
    Lattice lattice = lattice_of(level_of(desk));
    if (level_of(desk).lattice) return lattice;
    const Dungeon& dungeon = *desk.dungeon();
    lattice.origin = edits::Offsets(dungeon.recipe.edits).of(dungeon.recipe_level(desk.attention.level));
    lattice.columns -= lattice.origin.x;
    lattice.floors -= lattice.origin.y;
    return lattice;
}

/// The layer `drawn` exists whether or not the table lists it.
std::vector<std::string> layers_to_draw_on(const RegionRules& world) {
    std::vector<std::string> layers;
    for (const Layer& layer : world.layers) layers.push_back(layer.name);
    if (!world.layer_named(drawn_layer)) layers.emplace_back(drawn_layer);
    return layers;
}

/// A layer's own keywords come first.
Keywords keywords_for(const RegionRules& world, std::string_view layer_name) {
    Keywords offered;
    if (const auto layer = world.layer_named(layer_name)) {
        for (const KeywordRule& rule : world.layers[*layer].keywords) add_once(offered, rule.keyword);
    }
    for (const std::string& keyword : world.keywords) add_once(offered, keyword);
    return offered;
}

Keywords first_keyword_of(const RegionRules& world, std::string_view layer_name) {
    const auto layer = world.layer_named(layer_name);
    if (!layer || world.layers[*layer].keywords.empty()) return {};
    return {world.layers[*layer].keywords.front().keyword};
}

/// A way's exits and locks follow from where it lies, and are not the user's to list.
Keywords own_keywords(const Region& region, const RegionRules& world) {
    Keywords keywords = region.parts.empty() ? Keywords() : region.parts.front().keywords;
    const auto layer = world.layer_named(region.kind);
    return layer && makes_ways(world.layers[*layer].method) ? apart_from(keywords, world.layers[*layer].all_keywords())
                                                            : keywords;
}

ImGuiMouseCursor cursor_for(Grip grip) {
    if (grip == Grip{}) return ImGuiMouseCursor_ResizeAll;
    if (grip.x == 0 || grip.y == 0) return grip.x == 0 ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW;
    return grip.x == grip.y ? ImGuiMouseCursor_ResizeNWSE : ImGuiMouseCursor_ResizeNESW;
}

std::pair<ImVec2, ImVec2> on_screen(const PageView& page_view, Rect cells) {
    return {page_view.to_screen(vec(cells.corner())), page_view.to_screen(vec(Point{cells.right(), cells.bottom()}))};
}

void draw_selection(const PageView& page_view, const Region* region, Rect bounds) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (size_t i = 0; region && i < region->parts.size(); ++i) {
        const auto [low, high] = on_screen(page_view, region->parts[i].rect);
        list.AddRectFilled(low, high, packed(rgb(0xffffff).faded(0.3)));
    }
    const auto [low, high] = on_screen(page_view, bounds);
    list.AddRect(low, high, packed(theme::ground), 0, 0, px(4));
    list.AddRect(low, high, packed(rgb(0xffffff)), 0, 0, px(2));
    const Vec size = vec(high) - vec(low);
    trace_place("selected region", low, to_imgui(size));
    for (const Point handle : Rect{0, 0, 3, 3}) {
        if (handle == Point{1, 1}) continue;
        const Vec at = vec(low) + Vec{size.x * handle.x / 2, size.y * handle.y / 2};
        list.AddCircleFilled(to_imgui(at), px(5.5), packed(theme::ground));
        list.AddCircleFilled(to_imgui(at), px(4), packed(rgb(0xffffff)));
    }
}

}  // namespace

const Region* Drafting::selected(const Desk& desk) const {
    if (handle_.empty() || !desk.has_map() || document_ != desk.workspace.document()) return nullptr;
    const auto index = find_region(level_of(desk), handle_);
    return index ? &level_of(desk).regions[*index] : nullptr;
}

void Drafting::page(Desk& desk, const RegionRules& world, const Survey& survey) {
    vet_brush(world);
    paragraph(selected(desk) ? "Drag it to move it, or its edge to resize it. Drag elsewhere to add another."
                             : "Drag on the map to add a region, or click to select one. The right button pans.");
    brush_form(desk, world);
    if (selected(desk)) {
        region_form(desk, world, survey);
    } else {
        choose_region(desk);
        drawn_list(desk, world);
    }
    if (!world.edits.empty() &&
        button("forget edits", {Icon::undo, "Restore generated regions",
                                "Puts back every generated region that was moved, changed or deleted"}))
        attempt(desk, forget_region_edits);
}

/// At first, and when its layer has gone, the brush takes a keyword that the catalog is likely to know.
void Drafting::vet_brush(const RegionRules& world) {
    if (has(layers_to_draw_on(world), layer_)) return;
    const auto patches = world.first_layer(LayerMethod::patches);
    layer_ = patches ? world.layers[*patches].name : drawn_layer;
    keywords_ = first_keyword_of(world, layer_);
}

void Drafting::brush_form(Desk& desk, const RegionRules& world) {
    heading("New region");
    Form form("brush", desk.notices);
    const std::vector<std::string> layers = layers_to_draw_on(world);
    auto index = static_cast<size_t>(std::ranges::find(layers, layer_) - layers.begin());
    if (form.one_of("Layer", index, layers, "A staircase or a link opens ways, and the zone adds rooms.")) {
        layer_ = layers[index];
        keywords_ = first_keyword_of(world, layer_);
    }
    if (form.list("Keywords", keywords_, apart_from(keywords_for(world, layer_), keywords_),
                  "Add a keyword, or coin a new one")) {
        for (const std::string& typed : std::exchange(keywords_, {})) add_once(keywords_, as_keyword(typed));
    }
}

void Drafting::region_form(Desk& desk, const RegionRules& world, const Survey& survey) {
    const Region& region = *selected(desk);
    const Rect slots = lattice_on_show(desk).slots_of(bounds_of(region));
    heading(fmt::format("{} region, {} × {}", as_title(shortened(region.kind, 16)), slots.w, slots.h));
    ImGui::PushID(handle_.c_str());
    Form form("region", desk.notices);
    if (std::string name = region.name; form.words("Name", name, "What the map calls it."))
        attempt(desk, [&](Recipe recipe) { return rename_region(std::move(recipe), handle_, name); });
    const auto surveyed = find_region(survey.of.dungeon->level(survey.of.level), handle_);
    const Colour shown = surveyed ? survey.overlap.regions[*surveyed].colour : theme::dim;
    if (auto colour = region.colour; form.colour("Colour", colour, shown.hex()))
        attempt(desk, [&](Recipe recipe) { return recolour_region(std::move(recipe), handle_, *colour); });
    Keywords keywords = own_keywords(region, world);
    if (form.list("Keywords", keywords, apart_from(keywords_for(world, region.kind), keywords),
                  "Add a keyword, or coin a new one"))
        attempt(desk, [&](Recipe recipe) { return reword_region(std::move(recipe), handle_, keywords); });
    ImGui::PopID();
    if (button("delete region", {Icon::trash, "Delete", "Delete this region (Delete)"})) delete_selection(desk);
    ImGui::SameLine();
    if (button("deselect region", {Icon::check, "Done", "Select no region (Esc)"})) let_go(desk);
    paragraph("Click it again for the region beneath.", theme::dim);
}

void Drafting::choose_region(const Desk& desk) {
    if (!desk.has_map() || !begin_dropdown("select region", "Select a region", ImGui::GetContentRegionAvail().x))
        return;
    const std::vector<Region>& all = level_of(desk).regions;
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(all.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            if (list_row(row, all[row].name, all[row].kind)) handle_ = all[row].handle;
        }
    }
    ImGui::EndCombo();
}

/// This also reaches a region that the map has shrunk away from.
void Drafting::drawn_list(Desk& desk, const RegionRules& world) {
    if (world.drawn.empty() || !desk.has_map() || !section("Your regions")) return;
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(world.drawn.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const DrawnRegion& drawn = world.drawn[row];
            if (button(("delete " + drawn.handle()).c_str(), {Icon::trash, "", "Delete it", Emphasis::quiet}))
                attempt(desk, [&](Recipe recipe) { return delete_region(std::move(recipe), drawn.handle()); });
            ImGui::SameLine();
            const bool elsewhere = drawn.level != desk.attention.level && drawn.level < desk.dungeon()->level_count();
            const std::string place = elsewhere ? fmt::format("level {}", drawn.level + 1)
                                      : find_region(level_of(desk), drawn.handle()) ? drawn.layer
                                                                                    : "off the map";
            const std::string name = drawn.name.empty() ? formula_of(drawn.keywords) : drawn.name;
            const Vec at = vec(ImGui::GetCursorScreenPos()) + Vec{0, ImGui::GetStyle().FramePadding.y};
            const float width = std::max(1.0F, ImGui::GetContentRegionAvail().x);
            if (button(("select " + drawn.handle()).c_str(), {.emphasis = Emphasis::quiet, .width = width})) {
                handle_ = drawn.handle();
                if (elsewhere) desk.attention.level = drawn.level;
            }
            const float place_width = std::min(width_of(place), width / 2);
            draw_clipped(name.empty() ? as_title(drawn.layer) : name, at + Vec{px(4), 0}, width - place_width - px(14));
            draw_clipped(place, at + Vec{width - place_width - px(4), 0}, place_width, theme::dim);
        }
    }
}

void Drafting::delete_selection(Desk& desk) {
    // The selection stays, so that it comes back with the region on Undo.
    if (selected(desk)) attempt(desk, [&](Recipe recipe) { return delete_region(std::move(recipe), handle_); });
}

void Drafting::let_go(Desk& desk) {
    if (!dragging() || !drag_->grip) handle_.clear();
    if (dragging()) desk.workspace.edit(*drag_->before, current_gesture());
    drag_.reset();
}

void Drafting::work_on_map(Desk& desk, const PageView& page_view, const RegionRules& world) {
    vet_brush(world);
    if (std::exchange(document_, desk.workspace.document()) != desk.workspace.document()) {
        handle_.clear();
        drag_.reset();
    }
    const Viewport frame = page_view.camera.frame();
    const Lattice lattice = lattice_on_show(desk);
    const Vec place = frame.to_page(vec(ImGui::GetIO().MousePos) - vec(page_view.area().corner()));
    const Region* region = selected(desk);
    std::optional<Grip> grip = drag_ ? drag_->grip : std::nullopt;
    if (region && page_view.pointer() && !drag_)
        grip = grip_at(bounds_of(*region), place, px(6) / frame.pixels_per_cell);
    if (grip) ImGui::SetMouseCursor(cursor_for(*grip));

    if (page_view.pointer() && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        drag_ = Drag{place, grip, grip && region ? lattice.slots_of(bounds_of(*region)) : Rect()};
    if (drag_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3)) && ImGui::IsMousePosValid())
        follow_drag(desk, place);
    if (drag_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (!dragging()) select_at(desk, cell_at(drag_->from));
        drag_.reset();
    }

    region = selected(desk);
    if (dragging() && !drag_->reached.empty()) {
        draw_selection(page_view, region, lattice.cells_of(drag_->reached));
    } else if (region) {
        draw_selection(page_view, region, bounds_of(*region));
    }
}

void Drafting::follow_drag(Desk& desk, Vec place) {
    Drag& drag = *drag_;
    if (!drag.before) {
        drag.before = desk.workspace.recipe();
        drag.reached = drag.bounds;
    }
    const Lattice lattice = lattice_on_show(desk);
    const Vec moved = place - drag.from;
    const Point by = cell_at({moved.x / lattice.slot.x + 0.5, moved.y / lattice.slot.y + 0.5});
    const Rect swept = lattice.slots_of(united(cell_rect(cell_at(drag.from)), cell_rect(cell_at(place))));
    const Rect slots =
        drag.grip ? dragged(drag.bounds, *drag.grip, by, lattice.slots()) : intersection(swept, lattice.slots());
    if (std::exchange(drag.reached, slots) == slots) return;
    const bool made = attempt(desk, [&](const Recipe&) {
        if (slots.empty() || slots == drag.bounds) return *drag.before;
        if (drag.grip) return place_region(*drag.before, handle_, slots);
        AddedRegion added = add_region(
            *drag.before, {.layer = layer_, .keywords = keywords_, .rect = slots, .level = desk.attention.level});
        handle_ = added.handle;
        return added.recipe;
    });
    if (!made) drag_.reset();
}

/// Takes the uppermost region that shows there, or the next beneath the one selected.
void Drafting::select_at(const Desk& desk, Point cell) {
    const RegionView view = region_view_schema().read(desk.workspace.view());
    std::vector<std::string> handles;
    for (const Region& region : level_of(desk).regions) {
        const auto covers = [&](const RegionPart& part) { return part.rect.contains(cell); };
        if (std::ranges::any_of(region.parts, covers) && layer_opacity(view, region.kind) > 0)
            handles.push_back(region.handle);
    }
    const auto current = std::ranges::find(handles, handle_);
    handle_ = current == handles.begin() ? "" : *std::prev(current);
}

}  // namespace undercroft::sandbox::overlaps
