#include "sandbox/tools/edit_tool/object_picker.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/wording.hpp"
#include "model/object_catalog.hpp"
#include "render/paint/paint.hpp"
#include "render/symbols/symbols.hpp"
#include "sandbox/state/trace.hpp"
#include "sandbox/tools/edit_tool/edit_modes.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::edit_tool {
namespace {

constexpr int tiles_in_a_row = 6;
constexpr int pictures_in_a_row = 16;

Point place_in_sheet(size_t index) {
    return {static_cast<int>(index % pictures_in_a_row), static_cast<int>(index / pictures_in_a_row)};
}

Vec tile_size() {
    return {px(96), px(84)};
}

/// The map's, since the recipe being typed may hold a mistake.
ObjectCatalog objects_of(const AppState& app) {
    return app.has_map() ? ObjectCatalog(app.dungeon()->recipe) : ObjectCatalog();
}

/// The catalog's, and whatever else a technique or a table has put on this level.
std::vector<ObjectKind> object_kinds(const AppState& app) {
    std::vector<ObjectKind> kinds = objects_of(app).all();
    if (app.has_map()) {
        for (const Feature& feature : app.level().features) {
            const auto is_it = [&](const ObjectKind& kind) { return kind->name == feature.kind->name; };
            if (std::ranges::none_of(kinds, is_it)) kinds.push_back(feature.kind);
        }
    }
    // What matters to play stays at the top.
    std::ranges::sort(kinds, {}, [](const ObjectKind& kind) {
        return std::pair(kind->is_scenery() || kind->role == ObjectRole::unknown, kind->name);
    });
    return kinds;
}

}  // namespace

void ObjectPicker::paint_pictures(std::vector<ObjectKind> kinds) {
    if (kinds == kinds_ && picture_side_ == px(56)) return;
    kinds_ = std::move(kinds);
    picture_side_ = px(56);
    const Palette palette;
    Drawing sheet{.page = {0, 0, pictures_in_a_row, place_in_sheet(kinds_.size()).y + 1}, .paper = palette.floor};
    for (size_t i = 0; i < kinds_.size(); ++i) {
        const ObjectKind& kind = kinds_[i];
        const Vec size = vec(Point{kind->width, kind->depth});
        // A key is drawn larger than its cell, to stand out on a map.
        const double scale = kind->role == ObjectRole::key ? 0.42 : 0.8 / std::max(size.x, size.y);
        const Canvas canvas(sheet, centre_of(cell_rect(place_in_sheet(i))), {scale, 0});
        const std::optional<int> key = kind->role == ObjectRole::key ? std::optional(1) : std::nullopt;
        symbols::draw_feature(canvas, palette, {.kind = kind, .key = key}, size * 0.5);
    }
    pictures_.emplace();
    pictures_->load(paint(sheet, viewport_of(sheet.page, static_cast<int>(picture_side_))));
}

std::vector<size_t> ObjectPicker::matches() const {
    const std::string sought = ascii_lower(as_title(typed_));
    const auto place_of = [&](size_t i) { return ascii_lower(as_title(kinds_[i]->name)).find(sought); };
    std::vector<size_t> found(kinds_.size());
    std::iota(found.begin(), found.end(), 0);
    std::erase_if(found, [&](size_t i) { return place_of(i) == std::string::npos; });
    // Enter takes the first, so a whole name comes before a longer one that starts with it.
    if (!sought.empty())
        std::ranges::stable_sort(found, {}, [&](size_t i) { return std::pair(place_of(i), kinds_[i]->name.size()); });
    return found;
}

bool ObjectPicker::tile(size_t index, bool is_chosen) const {
    const std::string name = as_title(kinds_[index]->name);
    const Vec at = cursor();
    const Vec size = tile_size();
    ImGui::PushID(static_cast<int>(index));
    const bool clicked = ImGui::Selectable("", is_chosen, 0, to_imgui(size));
    ImGui::PopID();
    tab_stop(StopKind::button, name);
    if (tracing()) trace_item("row " + name);
    if (!ImGui::IsItemVisible()) return clicked;
    tooltip(name);

    const Vec low = at + Vec{(size.x - picture_side_) / 2, px(5)};
    const Vec sheet = low - vec(place_in_sheet(index)) * picture_side_;
    ImGui::PushClipRect(to_imgui(low), to_imgui(low + Vec{picture_side_, picture_side_}), true);
    draw_texture(*pictures_, sheet, sheet + vec(pictures_->size()));
    ImGui::PopClipRect();
    const double width = std::min<double>(width_of(name) + 1, size.x - px(4));
    draw_clipped(name, {at.x + std::round((size.x - width) / 2), low.y + picture_side_ + px(3)}, width);
    return clicked;
}

void ObjectPicker::draw(const AppState& app, ObjectKind& chosen, float width) {
    // The recipe's own kind may have been changed, renamed or undone.
    if (chosen->role != ObjectRole::unknown) {
        chosen = objects_of(app)[chosen->name];
        if (chosen->role == ObjectRole::unknown) chosen = EditOptions().object;
    }
    const float sheet_width = static_cast<float>(tile_size().x) * tiles_in_a_row + ImGui::GetStyle().ScrollbarSize;
    if (!begin_dropdown("object kind", as_title(chosen->name), width,
                        sheet_width + 2 * ImGui::GetStyle().FramePadding.x))
        return;
    if (ImGui::IsWindowAppearing()) {
        paint_pictures(object_kinds(app));
        typed_.clear();
        ImGui::SetKeyboardFocusHere();
    }
    const bool entered =
        text_box("find object", typed_, sheet_width, ImGuiInputTextFlags_EnterReturnsTrue, "Type to search");
    const std::vector<size_t> found = matches();
    std::optional<size_t> picked;
    if (entered && !found.empty()) picked = found.front();

    ImGui::BeginChild("objects", {sheet_width, std::min(static_cast<float>(tile_size().y) * 3.5F,
                                                        ImGui::GetIO().DisplaySize.y * 0.4F)});
    if (found.empty()) text("No object has that in its name.", theme::dim);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (size_t i = 0; i < found.size(); ++i) {
        if (i % tiles_in_a_row > 0) ImGui::SameLine();
        if (tile(found[i], kinds_[found[i]]->name == chosen->name)) picked = found[i];
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (picked) {
        chosen = kinds_[*picked];
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndCombo();
}

}  // namespace undercroft::sandbox::edit_tool
