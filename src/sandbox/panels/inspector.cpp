#include "sandbox/panels/inspector.hpp"

#include "base/wording.hpp"
#include "generate/passes/stocking/survey.hpp"
#include "sandbox/panels/widgets.hpp"

namespace undercroft::sandbox {
namespace {

constexpr size_t most_listed = 40;

void say_if_more(size_t count) {
    if (count > most_listed) text(fmt::format("and {} more", with_commas(count - most_listed)), theme::dim);
}

void exit_list(Desk& desk, const std::vector<Exit>& exits) {
    heading(exits.empty() ? "No exits" : "Exits");
    int id = 0;
    for (size_t i = 0; i < std::min(exits.size(), most_listed); ++i) {
        const Exit& exit = exits[i];
        const std::string what = exit.side ? fmt::format("{}: {}", name_of(*exit.side), exit.what) : exit.what;
        paragraph(capitalised(what) + (exit.added ? " (a repair)" : ""), theme::dim);
        ImGui::Indent(px(8));
        if (exit.leads_to.empty()) text("→ " + exit.otherwise);
        for (size_t n = 0; n < std::min(exit.leads_to.size(), most_listed); ++n) {
            const auto door = exit.doors_beyond.find(exit.leads_to[n]);
            room_link(desk, id++, exit.leads_to[n], door == exit.doors_beyond.end() ? "" : door->second);
        }
        say_if_more(exit.leads_to.size());
        ImGui::Unindent(px(8));
    }
    say_if_more(exits.size());
}

void contents(const Level& level, RoomId room) {
    std::map<std::string, int> counts;
    for (const Feature& feature : level.features) {
        if (feature.room != room) continue;
        std::string name = feature.label.empty() ? as_title(feature.kind) : capitalised(feature.label);
        if (is_marker(feature.kind) && !feature.label.empty()) name = as_title(feature.kind) + ": " + feature.label;
        ++counts[with_key(name, feature.key)];
    }
    if (!counts.empty()) heading("Contents");
    for (const auto& [name, count] : counts) paragraph(count > 1 ? fmt::format("{} × {}", name, count) : name);
}

std::string role_of(const Dungeon& dungeon, RoomRef ref) {
    std::string role;
    if (dungeon.start == ref) role = "The start. ";
    if (dungeon.goal == ref) role = "The goal. ";
    if (dungeon.room(ref).added) role += "Added by a repair. ";
    for (const Path& path : dungeon.paths) {
        const auto found = std::ranges::find(path.rooms, ref);
        if (found == path.rooms.end()) continue;
        role += fmt::format("{} path, room {} of {}.", as_title(name_of(path.kind)), found - path.rooms.begin() + 1,
                            path.rooms.size());
    }
    return role;
}

void note_list(const std::string& title, const std::vector<Note>& notes) {
    if (!notes.empty()) heading(title);
    for (size_t i = 0; i < std::min(notes.size(), most_listed); ++i) paragraph(notes[i].message, theme::dim);
    say_if_more(notes.size());
}

}  // namespace

void room_link(Desk& desk, int id, RoomRef ref, const std::string& detail) {
    const bool elsewhere = ref.level != desk.attention.level;
    if (list_row(id, "→ " + room_name(*desk.dungeon(), ref),
                 elsewhere ? fmt::format("level {}", ref.level + 1) : detail))
        desk.attention.go_to(ref);
    if (ImGui::IsItemHovered()) desk.attention.hovering = {ref};
}

bool Inspector::pointer_is_stale(const Attention& attention) {
    const Vec pointer = vec(ImGui::GetIO().MousePos);
    if (std::exchange(selected_, attention.selected) != attention.selected) pointer_at_selection_ = pointer;
    if (pointer_at_selection_ != pointer) pointer_at_selection_.reset();
    return selected_ && pointer_at_selection_;
}

void Inspector::draw(Desk& desk) {
    if (!desk.dungeon()) return;
    const Attention& attention = desk.attention;
    // The inspector's own links light a room too, and must not replace the list they stand in.
    const bool pointed_at = !pointer_is_stale(attention) && attention.hovered.size() == 1 &&
                            !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (const std::optional<RoomRef> ref = pointed_at ? attention.hovered[0] : attention.selected)
        return room(desk, *ref);
    whole(desk);
}

void Inspector::room(Desk& desk, RoomRef ref) {
    const Dungeon& dungeon = *desk.dungeon();
    if (built_ != desk.workspace.built() || described_ != ref) {
        built_ = desk.workspace.built();
        described_ = ref;
        exits_ = exits_of(dungeon, ref);
    }
    const Room& room = dungeon.room(ref);
    paragraph(room.label.empty() ? capitalised(room_name(dungeon, ref)) : room_name(dungeon, ref), theme::text,
              Font::heading);
    paragraph(fmt::format("{}  ·  {} sq ft", describe_size(room),
                          with_commas(std::llround(room.area_in_cells() * cell_feet * cell_feet))));
    if (ref.level != desk.attention.level) text(fmt::format("On level {}", ref.level + 1), theme::accent);
    if (const std::string role = role_of(dungeon, ref); !role.empty()) paragraph(role, theme::dim);
    for (const auto& station : stations_) station->inspect_room(desk, ref);
    exit_list(desk, exits_);
    contents(dungeon.level(ref.level), ref.room);
}

void Inspector::whole(Desk& desk) {
    const Dungeon& dungeon = *desk.dungeon();
    const std::string title = to_text(desk.workspace.view().at("title_text"));
    paragraph(!title.empty() ? title : dungeon.name.empty() ? "Dungeon" : dungeon.name, theme::text, Font::heading);
    text(desk.workspace.built()->extent());
    if (dungeon.level_count() > 0)
        paragraph("Point at a room to see its size and exits. Click to keep it here.", theme::dim);

    const Faults& faults = desk.workspace.built()->faults;
    if (!faults.empty()) heading("Faults");
    for (size_t i = 0; i < std::min(faults.size(), most_listed); ++i) {
        paragraph(faults[i].message, theme::bad);
        if (faults[i].room) room_link(desk, static_cast<int>(i), *faults[i].room);
    }
    say_if_more(faults.size());

    for (const auto& station : stations_) station->inspect_dungeon(desk);
    if (dungeon.recipe.text) return;  // Its notes are in the drawer, where they lead to their places.
    note_list("Notes", dungeon.notes);
    if (dungeon.level_count() > 0) note_list("Notes on this level", dungeon.level(desk.attention.level).notes);
}

}  // namespace undercroft::sandbox
