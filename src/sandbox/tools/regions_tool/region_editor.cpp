#include "sandbox/tools/regions_tool/region_editor.hpp"

#include "base/wording.hpp"
#include "generate/edits/apply.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/edit.hpp"
#include "sandbox/widgets/pickers.hpp"
#include "sandbox/widgets/resize_handles.hpp"

namespace undercroft::sandbox::regions_tool {
namespace {

using namespace regions;

/// Regions count from the generated map's corner, which a hand edit may have pushed over.
Lattice lattice_on_show(const AppState& app) {
    Lattice lattice = lattice_of(app.level());
    if (app.level().region_lattice()) return lattice;
    const Dungeon& dungeon = *app.dungeon();
    lattice.origin = edits::EditOriginOffsets(dungeon.recipe.edits).of(dungeon.recipe_level(app.selection.level));
    lattice.columns -= lattice.origin.x;
    lattice.floors -= lattice.origin.y;
    return lattice;
}

/// The layer `drawn` exists whether or not the table lists it.
std::vector<std::string> layers_to_draw_on(const RegionRules& rules) {
    std::vector<std::string> layers;
    for (const RegionLayer& layer : rules.layers) layers.push_back(layer.name);
    if (!rules.layer_named(drawn_layer)) layers.emplace_back(drawn_layer);
    return layers;
}

/// A layer's own keywords come first.
Keywords keywords_for(const RegionRules& rules, std::string_view layer_name) {
    Keywords offered;
    if (const auto layer = rules.layer_named(layer_name)) {
        for (const KeywordRule& rule : rules.layers[*layer].keywords) add_once(offered, rule.keyword);
    }
    for (const std::string& keyword : rules.keywords) add_once(offered, keyword);
    return offered;
}

std::vector<std::string> apart_from(std::vector<std::string> offered, const std::vector<std::string>& taken) {
    std::erase_if(offered, [&](const std::string& item) { return regions::has(taken, item); });
    return offered;
}

bool keyword_tags(const std::string& id, Keywords& keywords, const RegionRules& rules, std::string_view layer) {
    captioned("Keywords");
    const auto options = [&] { return apart_from(keywords_for(rules, layer), keywords); };
    return tag_list(id, keywords, options, "Add a keyword, or coin a new one");
}

Keywords first_keyword_of(const RegionRules& rules, std::string_view layer_name) {
    const auto layer = rules.layer_named(layer_name);
    if (!layer || rules.layers[*layer].keywords.empty()) return {};
    return {rules.layers[*layer].keywords.front().keyword};
}

/// A link's exits and locks follow from where it lies, and are not the user's to list.
Keywords own_keywords(const Region& region, const RegionRules& rules) {
    Keywords keywords = region.parts.empty() ? Keywords() : region.parts.front().keywords;
    const auto layer = rules.layer_named(region.kind);
    return layer && makes_connectors(rules.layers[*layer].method)
               ? apart_from(keywords, rules.layers[*layer].all_keywords())
               : keywords;
}

std::pair<Vec, Vec> on_screen(const PageView& page_view, Rect cells) {
    return {page_view.to_screen(vec(cells.corner())), page_view.to_screen(far_corner(cells))};
}

void draw_selection(const PageView& page_view, const Region* region, Rect bounds) {
    for (size_t i = 0; region && i < region->parts.size(); ++i) {
        const auto [low, high] = on_screen(page_view, region->parts[i].rect);
        fill_box(low, high, rgb(0xffffff).faded(0.3));
    }
    const auto [low, high] = on_screen(page_view, bounds);
    outline_box(low, high, theme::ground, px(4));
    outline_box(low, high, rgb(0xffffff), px(2));
    trace_place("selected region", low, high - low);
    draw_resize_handles(page_view, bounds);
}

}  // namespace

const Region* RegionEditor::selected(const AppState& app) const {
    if (handle_.empty() || !app.has_map() || document_ != app.workspace.document()) return nullptr;
    const auto index = find_region(app.level(), handle_);
    return index ? &app.level().regions[*index] : nullptr;
}

void RegionEditor::page(AppState& app, const RegionRules& rules, const OverlapData& data) {
    ensure_valid_brush(rules);
    paragraph(selected(app) ? "Drag it to move it, or its edge to resize it. Drag elsewhere to add another."
                            : "Drag on the map to add a region, or click to select one. The right button pans.");
    brush_form(rules);
    if (selected(app)) {
        region_form(app, rules, data);
    } else {
        choose_region(app);
        drawn_list(app, rules);
    }
    if (!rules.edits.empty() &&
        button("forget edits", {Icon::undo, "Restore generated regions",
                                "Puts back every generated region that was moved, changed or deleted"}))
        app.try_edit([](Recipe& recipe) { recipe = forget_region_edits(recipe); });
}

/// At first, and when its layer has gone, the brush takes a keyword that the catalog is likely to know.
void RegionEditor::ensure_valid_brush(const RegionRules& rules) {
    if (has(layers_to_draw_on(rules), layer_)) return;
    const auto patches = rules.first_layer(LayerMethod::patches);
    layer_ = patches ? rules.layers[*patches].name : drawn_layer;
    keywords_ = first_keyword_of(rules, layer_);
}

void RegionEditor::brush_form(const RegionRules& rules) {
    heading("New region");
    const std::vector<std::string> layers = layers_to_draw_on(rules);
    const auto row_of = [&](const std::string& layer) { return ListRow{as_title(layer), {}, layer == layer_}; };
    if (const std::string* chosen = dropdown("brush Layer", as_title(layer_), captioned("Layer"), layers, row_of)) {
        layer_ = *chosen;
        keywords_ = first_keyword_of(rules, layer_);
    }
    tooltip("A staircase or a link adds openings, and the zone adds rooms.");
    if (keyword_tags("brush Keywords", keywords_, rules, layer_)) {
        for (const std::string& typed : std::exchange(keywords_, {})) add_once(keywords_, as_keyword(typed));
    }
}

void RegionEditor::region_form(AppState& app, const RegionRules& rules, const OverlapData& data) {
    const Region& region = *selected(app);
    const Rect slots = lattice_on_show(app).slots_of(bounds_of(region));
    heading(fmt::format("{} region, {} × {}", as_title(shortened(region.kind, 16)), slots.w, slots.h));
    ImGui::PushID(handle_.c_str());
    if (const auto name = entry("region Name", region.name, captioned("Name")))
        app.try_edit([&](Recipe& recipe) { recipe = rename_region(recipe, handle_, *name); });
    tooltip("What the map calls it.");
    const auto on_map = find_region(data.of.dungeon->level(data.of.level), handle_);
    const Colour shown = on_map ? data.overlap.regions[*on_map].colour : theme::dim;
    captioned("Colour");
    if (const auto colour = colour_picker("region Colour", region.colour.value_or(shown.hex()), app.notices))
        app.try_edit([&](Recipe& recipe) { recipe = recolour_region(recipe, handle_, *colour); }, current_gesture());
    Keywords keywords = own_keywords(region, rules);
    if (keyword_tags("region Keywords", keywords, rules, region.kind))
        app.try_edit([&](Recipe& recipe) { recipe = set_region_keywords(recipe, handle_, keywords); });
    ImGui::PopID();
    if (button("delete region", {Icon::trash, "Delete", "Delete this region (Delete)"})) delete_selection(app);
    ImGui::SameLine();
    if (button("deselect region", {Icon::check, "Done", "Select no region (Esc)"})) deselect(app);
    paragraph("Click it again for the region beneath.", theme::dim);
}

void RegionEditor::choose_region(const AppState& app) {
    if (!app.has_map() || !begin_dropdown("select region", "Select a region", width_left())) return;
    const std::vector<Region>& all = app.level().regions;
    for_rows_in_sight(all.size(), [&](int row) {
        if (list_row(row, all[row].name, all[row].kind)) handle_ = all[row].handle;
    });
    ImGui::EndCombo();
}

/// This also reaches a region that the map has shrunk away from.
void RegionEditor::drawn_list(AppState& app, const RegionRules& rules) {
    if (rules.drawn.empty() || !app.has_map() || !section("Your regions")) return;
    for_rows_in_sight(rules.drawn.size(), [&](int row) {
        const DrawnRegion& drawn = rules.drawn[row];
        if (button("delete " + drawn.handle(), {Icon::trash, "", "Delete it", Emphasis::quiet}))
            app.try_edit([&](Recipe& recipe) { recipe = delete_region(recipe, drawn.handle()); });
        ImGui::SameLine();
        const bool elsewhere = drawn.level != app.selection.level && drawn.level < app.dungeon()->level_count();
        const std::string place = elsewhere                                  ? fmt::format("level {}", drawn.level + 1)
                                  : find_region(app.level(), drawn.handle()) ? drawn.layer
                                                                             : "off the map";
        const std::string name = drawn.name.empty() ? formula_of(drawn.keywords) : drawn.name;
        const Vec at = text_cursor();
        const float width = width_left();
        if (button("select " + drawn.handle(), {.emphasis = Emphasis::quiet, .width = width})) {
            handle_ = drawn.handle();
            if (elsewhere) app.selection.level = drawn.level;
        }
        draw_with_detail(name.empty() ? as_title(drawn.layer) : name, place, at + Vec{px(4), 0}, width - px(8));
    });
}

void RegionEditor::delete_selection(AppState& app) {
    // The selection stays, so that it comes back with the region on Undo.
    if (selected(app)) app.try_edit([&](Recipe& recipe) { recipe = delete_region(recipe, handle_); });
}

void RegionEditor::deselect(AppState& app) {
    if (!dragging() || !drag_->drag_handle) handle_.clear();
    if (dragging()) app.workspace.edit(*drag_->before, current_gesture());
    drag_.reset();
}

void RegionEditor::update_on_map(AppState& app, const PageView& page_view, const RegionRules& rules) {
    ensure_valid_brush(rules);
    if (std::exchange(document_, app.workspace.document()) != app.workspace.document()) {
        handle_.clear();
        drag_.reset();
    }

    const Lattice lattice = lattice_on_show(app);
    const Vec place = page_view.drag_pointer();
    const Region* region = selected(app);
    std::optional<DragHandle> drag_handle = drag_ ? drag_->drag_handle : std::nullopt;
    if (region && page_view.pointer() && !drag_)
        drag_handle = drag_handle_at(bounds_of(*region), place, px(6) / page_view.pixels_per_cell());
    if (drag_handle) show_drag_cursor(*drag_handle);

    if (page_view.pointer() && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        drag_ = RegionDrag{place, drag_handle, drag_handle && region ? lattice.slots_of(bounds_of(*region)) : Rect()};
    if (drag_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3)) && ImGui::IsMousePosValid())
        follow_drag(app, place);
    if (drag_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (!dragging()) select_at(app, cell_at(drag_->from));
        drag_.reset();
    }

    region = selected(app);
    if (dragging() && !drag_->reached.empty()) {
        draw_selection(page_view, region, lattice.cells_of(drag_->reached));
    } else if (region) {
        draw_selection(page_view, region, bounds_of(*region));
    }
}

void RegionEditor::follow_drag(AppState& app, Vec place) {
    RegionDrag& drag = *drag_;
    if (!drag.before) {
        drag.before = app.workspace.recipe();
        drag.reached = drag.bounds;
    }
    const Lattice lattice = lattice_on_show(app);
    const Vec moved = place - drag.from;
    const Point by = cell_at({moved.x / lattice.slot.x + 0.5, moved.y / lattice.slot.y + 0.5});
    const Rect swept = lattice.slots_of(united(cell_rect(cell_at(drag.from)), cell_rect(cell_at(place))));
    const Rect slots = drag.drag_handle ? dragged(drag.bounds, *drag.drag_handle, by, lattice.slots())
                                        : intersection(swept, lattice.slots());
    if (std::exchange(drag.reached, slots) == slots) return;
    const auto redo_drag = [&](Recipe& recipe) {
        recipe = *drag.before;
        if (slots.empty() || slots == drag.bounds) return;
        if (drag.drag_handle) {
            recipe = place_region(recipe, handle_, slots);
        } else {
            AddedRegion added = add_region(
                recipe, {.layer = layer_, .keywords = keywords_, .rect = slots, .level = app.selection.level});
            handle_ = added.handle;
            recipe = std::move(added.recipe);
        }
    };
    if (!app.try_edit(redo_drag, current_gesture())) drag_.reset();
}

/// Takes the uppermost region that shows there, or the next beneath the one selected.
void RegionEditor::select_at(const AppState& app, Point cell) {
    const RegionView view = region_view_schema().read(app.workspace.view());
    std::vector<std::string> handles;
    for (const Region& region : app.level().regions) {
        const auto covers = [&](const RegionPart& part) { return part.rect.contains(cell); };
        if (std::ranges::any_of(region.parts, covers) && layer_opacity(view, region.kind) > 0)
            handles.push_back(region.handle);
    }
    const auto current = std::ranges::find(handles, handle_);
    handle_ = current == handles.begin() ? "" : *std::prev(current);
}

}  // namespace undercroft::sandbox::regions_tool
