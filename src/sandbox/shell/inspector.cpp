#include "sandbox/shell/inspector.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "generate/passes/stocking/blockages.hpp"
#include "model/terrain_plan.hpp"
#include "render/scene/view.hpp"
#include "sandbox/state/measures.hpp"
#include "sandbox/state/trace.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

void exit_list(AppState& app, const std::vector<Exit>& exits) {
    heading(exits.empty() ? "No exits" : "Exits");
    int id = 0;
    for_first_rows(exits.size(), [&](int i) {
        const Exit& exit = exits[i];
        const std::string what = exit.side ? fmt::format("{}: {}", name_of(*exit.side), exit.what) : exit.what;
        paragraph(capitalised(what) + (exit.added ? " (a repair)" : ""), theme::dim);
        ImGui::Indent(px(8));
        if (exit.leads_to.empty()) text("→ " + exit.otherwise);
        for_first_rows(exit.leads_to.size(), [&](int n) {
            const auto door = exit.doors_beyond.find(exit.leads_to[n]);
            room_link(app, id++, exit.leads_to[n], door == exit.doors_beyond.end() ? "" : door->second);
        });
        ImGui::Unindent(px(8));
    });
}

void contents(const Dungeon& dungeon, RoomRef room) {
    std::map<std::string, int> counts;
    for (const Feature& feature : dungeon.level(room.level).features) {
        // Stocking's own section has these, with their numbers.
        if (feature.room != room.room || (dungeon.adventure && feature.stocked && feature.kind->is_marker())) continue;
        std::string name = feature.label.empty() ? as_title(feature.kind->name) : capitalised(feature.label);
        if (feature.kind->is_marker() && !feature.label.empty())
            name = as_title(feature.kind->name) + ": " + feature.label;
        ++counts[capitalised(with_key(name, feature))];
    }
    if (!counts.empty()) heading("Contents");
    for (const auto& [name, count] : counts) paragraph(count > 1 ? fmt::format("{} × {}", name, count) : name);
}

std::string role_of(const Dungeon& dungeon, RoomRef ref) {
    std::string role;
    if (dungeon.start == ref) role = "The start. ";
    if (dungeon.goal == ref) role += "The goal. ";
    if (const std::string roles = describe_roles(dungeon.room(ref)); !roles.empty()) role += roles + " ";
    if (dungeon.room(ref).added) role += "Added by a repair. ";
    for (const Path& path : dungeon.paths) {
        const auto found = std::ranges::find(path.rooms, ref);
        if (found == path.rooms.end()) continue;
        role += fmt::format("{} path, room {} of {}.", as_title(name_of(path.kind)), found - path.rooms.begin() + 1,
                            path.rooms.size());
    }
    return role;
}

/// "Curved, marble floor, ashlar walls", or whichever of those it has.
std::string construction_of(const Room& room) {
    std::vector<std::string> parts;
    if (room.is_cave()) {
        parts.emplace_back("natural cave");
    } else if (!room.outline.empty()) {
        parts.emplace_back(room.shape ? "curved" : "angled");
    }
    if (room.surfaces.floor) parts.push_back(fmt::format("{} floor", name_of(*room.surfaces.floor)));
    if (room.surfaces.walls) parts.push_back(fmt::format("{} walls", name_of(*room.surfaces.walls)));
    return capitalised(fmt::format("{}", fmt::join(parts, ", ")));
}

std::map<TerrainKind, int64_t> terrain_cells_in(const Level& level, const Room& room) {
    std::map<TerrainKind, int64_t> counts;
    if (level.terrain.empty()) return counts;
    const TerrainPlan terrain(level, room.bounds());
    for (const Rect rect : room.rects) {
        for (const Point at : rect) {
            const TerrainCell cell = terrain.at(at);
            if (cell.kind) ++counts[cell.bridged ? TerrainKind::bridge : *cell.kind];
        }
    }
    return counts;
}

void terrain_list(const std::map<TerrainKind, int64_t>& counts, LengthUnit unit) {
    if (!counts.empty()) heading("Terrain");
    for (const auto& [kind, cells] : counts)
        paragraph(fmt::format("{}, {}", as_title(describe(kind)), describe_area(static_cast<double>(cells), unit)));
}

void note_list(const std::string& title, const std::vector<Note>& notes) {
    if (!notes.empty()) heading(title);
    for_first_rows(notes.size(), [&](int i) { paragraph(notes[i].message, theme::dim); });
}

}  // namespace

void room_link(AppState& app, int id, RoomRef ref, const std::string& detail) {
    const bool elsewhere = ref.level != app.selection.level;
    if (list_row(id, "→ " + room_name(*app.dungeon(), ref),
                 elsewhere ? fmt::format("level {}", ref.level + 1) : detail))
        app.selection.go_to(ref);
    if (ImGui::IsItemHovered()) app.selection.hovering = {ref};
}

bool Inspector::pointer_is_stale(const Selection& selection) {
    const Vec pointer = vec(ImGui::GetIO().MousePos);
    if (std::exchange(selected_, selection.selected) != selection.selected) pointer_at_selection_ = pointer;
    if (pointer_at_selection_ != pointer) pointer_at_selection_.reset();
    return selected_ && pointer_at_selection_;
}

void Inspector::draw(AppState& app) {
    if (!app.dungeon()) return;
    const Selection& selection = app.selection;
    // The inspector's own links light a room too, and must not replace the list they stand in.
    const bool pointed_at = !pointer_is_stale(selection) && selection.hovered.size() == 1 &&
                            !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (const std::optional<RoomRef> ref = pointed_at ? selection.hovered[0] : selection.selected)
        return room(app, *ref);
    whole(app);
}

void Inspector::room(AppState& app, RoomRef ref) {
    const Dungeon& dungeon = *app.dungeon();
    if (built_ != app.workspace.built() || described_ != ref) {
        built_ = app.workspace.built();
        described_ = ref;
        exits_ = exits_of(dungeon, ref);
        terrain_ = terrain_cells_in(dungeon.level(ref.level), dungeon.room(ref));
    }
    const Room& room = dungeon.room(ref);
    paragraph(room.label.empty() ? capitalised(room_name(dungeon, ref)) : room_name(dungeon, ref), theme::text,
              Font::heading);
    const LengthUnit unit = units_of(app.workspace.view());
    const std::string size =
        fmt::format("{}  ·  {}", describe_size(room, unit), describe_area(room.area_in_cells(), unit));
    paragraph(size);
    if (tracing()) trace_item("room size " + size);
    if (const std::string construction = construction_of(room); !construction.empty()) paragraph(construction);
    if (ref.level != app.selection.level) text(fmt::format("On level {}", ref.level + 1), theme::accent);
    if (const std::string role = role_of(dungeon, ref); !role.empty()) paragraph(role, theme::dim);
    for (const auto& tool : tools_) tool->inspect_room(app, ref);
    exit_list(app, exits_);
    terrain_list(terrain_, unit);
    contents(dungeon, ref);
}

void Inspector::whole(AppState& app) {
    const Dungeon& dungeon = *app.dungeon();
    const std::string title = to_text(app.workspace.view().at("title_text"));
    paragraph(!title.empty() ? title : dungeon.name.empty() ? "Dungeon" : dungeon.name, theme::text, Font::heading);
    text(app.workspace.built()->extent());
    if (app.workspace.built()->room_count > 0)
        paragraph("Point at a room to see its size and exits. Click to keep it here.", theme::dim);

    const Faults& faults = app.workspace.built()->faults;
    if (!faults.empty()) heading("Faults");
    for_first_rows(faults.size(), [&](int i) {
        paragraph(faults[i].message, theme::bad);
        if (faults[i].room) room_link(app, i, *faults[i].room);
    });

    for (const auto& tool : tools_) tool->inspect_dungeon(app);
    if (dungeon.recipe.text) return;  // Its notes are in the panel below, where they lead to their places.
    note_list("Notes", dungeon.notes);
    if (dungeon.level_count() > 0) note_list("Notes on this level", dungeon.level(app.selection.level).notes);
}

}  // namespace undercroft::sandbox
