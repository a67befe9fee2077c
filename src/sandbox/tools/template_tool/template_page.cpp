#include "sandbox/tools/template_tool/template_page.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "generate/techniques.hpp"
#include "generate/templates/edit_templates.hpp"
#include "generate/templates/template_floor.hpp"
#include "generate/templates/template_table.hpp"
#include "model/room_graph.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/modal.hpp"
#include "sandbox/widgets/pickers.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::template_tool {
namespace {

using WordList = std::vector<std::string> RoomTemplate::*;

void change_template(AppState& app, size_t index, const std::function<void(WrittenTemplate&)>& change) {
    app.try_edit([&](Recipe& recipe) {
        change_templates(recipe, [&](std::vector<WrittenTemplate>& all) { change(all[index]); });
    });
}

std::string typed_text(const std::string& typed) {
    if (first_bad_byte(typed)) throw Error("That is not valid text. Type it again.");
    return normalised(typed);
}

/// Of the edges where a door can be, the one that the pointer is at or that the arrow keys have led to.
std::optional<Edge> aimed_place(const std::vector<Edge>& places, Vec corner, const Viewport& viewport, bool has_ring) {
    if (has_ring) {
        int& aimed = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("aimed door"));
        const auto count = static_cast<int>(places.size());
        aimed = ((aimed + nudge().x + nudge().y) % count + count) % count;
        return places[aimed];
    }
    if (!ImGui::IsItemHovered()) return std::nullopt;
    const Vec pointer = viewport.to_page(vec(ImGui::GetIO().MousePos) - corner);
    const auto distance = [&](Edge edge) {
        return (vec(edge.start()) + vec(along(edge.side)) * 0.5 - pointer).length();
    };
    const Edge nearest = std::ranges::min(places, {}, distance);
    return distance(nearest) < std::max(1.0, px(14) / viewport.pixels_per_cell) ? std::optional(nearest) : std::nullopt;
}

void door_picker(AppState& app, const RoomTemplate& design, size_t index, TemplatePictures& pictures) {
    const Vec corner = vec(cell_at(cursor()));
    const auto width = static_cast<int>(width_left());
    const int height = std::clamp(width * (design.plan.height + 1) / (design.plan.width + 1), width / 2,
                                  std::max(width / 2, static_cast<int>(px(210))));
    const bool clicked = ImGui::InvisibleButton("template doors", to_imgui(vec(Point{width, height})));
    trace_item("template doors");
    const bool has_ring = tab_stop(StopKind::area, "template doors");
    const Viewport viewport = pictures.draw(design, corner, {width, height});
    if (tracing())
        trace_place("template plan", corner + viewport.to_pixels({}),
                    vec(Point{design.plan.width, design.plan.height}) * viewport.pixels_per_cell);
    if (!has_ring && !ImGui::IsItemHovered()) return;
    const std::vector<Edge> places = door_places(design.plan, design.doors.front().edge.cell);
    for (const Edge place : places) {
        if (std::ranges::count(design.doors, place, &TemplateDoor::edge) > 0) continue;
        const Vec middle = corner + viewport.to_pixels(vec(place.start()) + vec(along(place.side)) * 0.5);
        fill_circle(middle, std::clamp(static_cast<float>(viewport.pixels_per_cell) * 0.12F, px(1), px(3)),
                    theme::accent);
    }
    const std::optional<Edge> aimed = aimed_place(places, corner, viewport, has_ring);
    if (!aimed) return;
    draw_door(*aimed, corner, viewport, theme::pointed_at);
    if (clicked || (has_ring && key_pressed(ImGuiKey_Enter)))
        app.try_edit([&](Recipe& recipe) { toggle_template_door(recipe, index, *aimed); });
}

/// Those that the other templates have, and those that the recipe's graph asks for.
std::vector<std::string> words_in_use(const Recipe& recipe, const std::vector<RoomTemplate>& all, WordList list) {
    const bool are_roles = list == &RoomTemplate::roles;
    std::set<std::string> words;
    if (are_roles) words = {std::string(start_role), std::string(goal_role), "key", "reward"};
    for (const RoomTemplate& design : all) words.insert((design.*list).begin(), (design.*list).end());
    try {
        for (const GraphRoom& room : room_graph_table().read(recipe).rooms) {
            if (are_roles && !room.role.empty()) words.insert(room.role);
            if (!are_roles) words.insert(room.keywords.begin(), room.keywords.end());
        }
    } catch (const Error&) {
        // The workspace reports a mistake in the graph.
    }
    return {words.begin(), words.end()};
}

void word_line(AppState& app, const std::vector<RoomTemplate>& all, size_t index, const std::string& caption,
               WordList list, const std::string& tip) {
    std::vector<std::string> words = all[index].*list;
    const auto options = [&] {
        std::vector<std::string> unused = words_in_use(app.workspace.recipe(), all, list);
        std::erase_if(unused, [&](const std::string& word) { return std::ranges::count(all[index].*list, word) > 0; });
        return unused;
    };
    captioned(caption);
    if (!tag_list("template " + ascii_lower(caption), words, options, tip)) return;
    change_template(app, index, [&](WrittenTemplate& written) {
        std::vector<std::string>& own = written.built.*list;
        own.clear();
        for (const std::string& word : words) {
            if (const std::string lower = ascii_lower(typed_text(word)); std::ranges::count(own, lower) == 0)
                own.push_back(lower);
        }
    });
}

void settings(AppState& app, const std::vector<RoomTemplate>& all, size_t index) {
    const RoomTemplate& design = all[index];
    if (const auto name = entry("template name", design.name, captioned("Name")))
        app.try_edit([&](Recipe& recipe) { rename_template(recipe, index, typed_text(*name)); });
    tooltip("A room of a graph asks for it by this name.");
    if (design.plan.rooms.size() == 1) {
        if (const auto purpose = entry("template purpose", design.plan.rooms[0].purpose, captioned("Purpose"))) {
            change_template(app, index, [&](WrittenTemplate& written) {
                for (auto& legend : written.rooms) legend.second.room.purpose = typed_text(*purpose);
            });
        }
        tooltip(
            "Such as library. Stocking describes the room by it, and furnishes it if it has no objects of its own.");
    }
    word_line(app, all, index, "Keywords", &RoomTemplate::keywords,
              "Add a keyword. A room of a graph may ask for any template that has it.");
    word_line(app, all, index, "Roles", &RoomTemplate::roles,
              "Add a role. A mission or a graph builds its rooms of that role to the template.");
    const auto typed = entry("template weight", std::to_string(design.weight), captioned("Weight"));
    tooltip("How often it is chosen, beside the others. At 0 it is used only by name.");
    if (const auto weight = whole_number(typed, "The weight", 0, heaviest_template, app.notices))
        change_template(app, index,
                        [&](WrittenTemplate& written) { written.built.weight = static_cast<int>(*weight); });
    if (switch_line("template turns", "May be turned and mirrored", design.turns))
        change_template(app, index, [&](WrittenTemplate& written) { written.built.turns = !design.turns; });
    if (switch_line("template repeats", "May come more than once", design.repeats))
        change_template(app, index, [&](WrittenTemplate& written) { written.built.repeats = !design.repeats; });
}

void uses(AppState& app, const RoomTemplate& design) {
    if (!app.has_map() || !offers(app.dungeon()->recipe, Capability::templates)) return;
    const std::vector<RoomRef> rooms = rooms_built_to(app, design.name);
    if (!section("On this map")) return;
    if (rooms.empty())
        paragraph("No room is built to it. A graph asks for one by name, keywords or role, and a mission by role.",
                  theme::dim);
    for_first_rows(rooms.size(), [&](int i) {
        const std::string level = app.dungeon()->level_count() > 1 ? fmt::format("level {}", rooms[i].level + 1) : "";
        if (list_row(i, "→ " + room_name(*app.dungeon(), rooms[i]), level)) app.selection.go_to(rooms[i]);
        if (ImGui::IsItemHovered()) app.selection.hovering = {rooms[i]};
    });
}

}  // namespace

bool can_be_template(const AppState& app, std::optional<RoomRef> room) {
    return room && app.has_map() && app.dungeon()->room(*room).kind == RoomKind::room &&
           app.dungeon()->level(room->level).view == Projection::plan;
}

std::vector<RoomRef> rooms_built_to(const AppState& app, const std::string& name) {
    std::vector<RoomRef> rooms;
    for (int level = 0; app.dungeon() && level < app.dungeon()->level_count(); ++level) {
        for (RoomId id = 0; id < std::ssize(app.dungeon()->level(level).rooms); ++id) {
            const Room& room = app.dungeon()->room({level, id});
            if (is_from_template(room) && room.design == name) rooms.push_back({level, id});
        }
    }
    return rooms;
}

void technique_buttons(AppState& app) {
    if (offers(app.workspace.recipe(), Capability::templates)) return;
    const std::vector<std::string> names = techniques_offering(Capability::templates);
    std::vector<std::string> captions(names.size());
    std::ranges::transform(names, captions.begin(), as_title);
    text("Build with your templates in:", theme::dim);
    if (const auto clicked = segments("use templates in", captions, captions.size(), width_left()))
        app.workspace.switch_technique(names[*clicked]);
}

void template_page(AppState& app, const std::vector<RoomTemplate>& all, size_t index, TemplatePictures& pictures) {
    door_picker(app, all[index], index, pictures);
    paragraph("Click an outer wall to allow a door there, or a door to take it away.", theme::dim);
    settings(app, all, index);
    const std::optional<RoomRef> room = app.selection.selected;
    if (button("redraw template", {Icon::pencil, "Replace with the selected room",
                                   "It takes that room's shape, objects and terrain, and keeps these settings",
                                   Emphasis::plain, can_be_template(app, room), width_left()}) &&
        room)
        app.try_edit(
            [&](Recipe& recipe) { redraw_template(recipe, index, app.dungeon()->level(room->level), room->room); });
    uses(app, all[index]);
    technique_buttons(app);
}

}  // namespace undercroft::sandbox::template_tool
