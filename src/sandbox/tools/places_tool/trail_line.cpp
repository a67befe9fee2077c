#include "base/wording.hpp"
#include "sandbox/tools/places_tool/places_tool.hpp"
#include "sandbox/widgets/draw.hpp"
#include "sandbox/widgets/widgets.hpp"

#include <algorithm>

namespace undercroft::sandbox::places_tool {
namespace {

void place_rows(AppState& app, const std::vector<KnownPlace>& all) {
    for_rows_in_sight(all.size(), [&](int row) {
        const KnownPlace& place = all[row];
        const std::string indent(4 * place.path.size(), ' ');
        if (list_row(row, indent + place.name + (place.changed ? " •" : ""), place.detail,
                     place.path == app.workspace.place()))
            app.go_to_place(place.path);
    });
}

}  // namespace

void trail_line(AppState& app, PlaceList& places) {
    const std::vector<KnownPlace>& all = places.of(app.workspace);
    const PlacePath here = app.workspace.place();
    const KnownPlace* current = places.find(app.workspace, here);
    const bool changed = current && current->changed;
    const float list_width = px(92);
    const float reset_width = changed ? px(150) : 0;
    const float space = width_left() - list_width - reset_width - px(16);
    const float widest_name = std::max(px(40), space / static_cast<float>(here.size() + 1) - px(16));

    for (size_t depth = 0; depth <= here.size(); ++depth) {
        const PlacePath path(here.begin(), here.begin() + static_cast<ptrdiff_t>(depth));
        const KnownPlace* place = places.find(app.workspace, path);
        if (!place) break;
        if (depth > 0) {
            text(glyph(Icon::next), theme::dim);
            ImGui::SameLine(0, px(4));
        }
        const bool is_last = depth == here.size();
        if (button(fmt::format("trail {}", depth), {.label = place->name,
                                                    .tip = is_last ? place->detail : "Go back to " + place->name,
                                                    .emphasis = is_last ? Emphasis::on : Emphasis::quiet,
                                                    .width = std::min(widest_name, width_of(place->name) + px(20))}))
            app.go_to_place(path);
        ImGui::SameLine(0, px(4));
    }

    ImGui::Dummy({0, 0});
    align_right(list_width + reset_width + px(8));
    if (changed) {
        if (button("reset place", {Icon::undo, "Changed: reset",
                                   "Make this place as the world does. Its title and the players' progress stay",
                                   Emphasis::plain, true, reset_width - px(4)}))
            app.workspace.reset_place();
        ImGui::SameLine(0, px(4));
    }
    if (!begin_dropdown("places", "Places", list_width, px(460))) return;
    place_rows(app, all);
    ImGui::EndCombo();
}

}  // namespace undercroft::sandbox::places_tool
