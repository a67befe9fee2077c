#include "sandbox/tools/graph_tool/graph_forms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/templates/template_table.hpp"
#include "sandbox/tools/graph_tool/graph_edits.hpp"
#include "sandbox/tools/graph_tool/graph_words.hpp"
#include "sandbox/widgets/pickers.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::graph_tool {
namespace {

constexpr std::string_view no_word = "None";

/// Sets captioned controls in two columns, if the pane is wide enough.
class FormColumns {
public:
    /// Returns the control's width.
    float next(std::string_view caption) {
        const bool is_second = is_wide_ && std::exchange(has_first_, !has_first_);
        const float start = left_ + (is_second ? column_ + px(12) : 0);
        if (is_second) ImGui::SameLine(start);
        ImGui::AlignTextToFramePadding();
        text(caption, theme::dim);
        ImGui::SameLine(start + px(caption_width));
        return std::max(px(24), column_ - px(caption_width));
    }

    float whole_line(std::string_view caption) {
        has_first_ = false;
        return captioned(caption, caption_width + 100.0 * left_ / px(100));
    }

private:
    static constexpr double caption_width = 72;

    float left_ = ImGui::GetCursorPosX();
    bool is_wide_ = width_left() >= px(370);
    float column_ = is_wide_ ? (width_left() - px(12)) / 2 : width_left();
    bool has_first_ = false;
};

/// A list of words that takes new ones too. Choosing none gives an empty one.
std::optional<std::string> word_choice(const std::string& id, const std::string& word, float width,
                                       const OptionSource& options) {
    if (!begin_dropdown(id, word.empty() ? no_word : word, width, px(244))) return std::nullopt;
    std::vector<std::string> all = options();
    if (!word.empty()) all.emplace(all.begin(), no_word);
    const std::optional<std::string> picked = search_list("find " + id, std::move(all), true, word);
    ImGui::EndCombo();
    return picked == no_word ? "" : picked;
}

/// True when one is chosen. `unset` is the caption of having none.
template <class Enum>
bool optional_choice(const std::string& id, std::optional<Enum>& value, float width, const std::string& unset,
                     std::vector<std::string> choices = all_names<Enum>()) {
    choices.insert(choices.begin(), unset);
    const std::string current = value ? std::string(name_of(*value)) : unset;
    const std::string* chosen = dropdown(id, as_title(current), width, choices, [&](const std::string& choice) {
        return ListRow{as_title(choice), {}, choice == current};
    });
    if (chosen) value = named<Enum>(*chosen);
    return chosen != nullptr;
}

std::vector<RoomTemplate> sound_templates(const Recipe& recipe) {
    try {
        return *templates_of(recipe);
    } catch (const Error&) {
        // The generator meets the same mistake, and the status line names it.
        return {};
    }
}

std::vector<std::string> template_names(const Recipe& recipe) {
    std::vector<std::string> all;
    for (const RoomTemplate& design : sound_templates(recipe)) all.push_back(design.name);
    return all;
}

std::vector<std::string> template_keywords(const Recipe& recipe) {
    std::set<std::string> all;
    for (const RoomTemplate& design : sound_templates(recipe))
        all.insert(design.keywords.begin(), design.keywords.end());
    return {all.begin(), all.end()};
}

std::vector<std::string> role_choices(const RoomGraph& graph) {
    std::vector<std::string> roles{std::string(start_role), std::string(goal_role), "boss", "reward", "shop"};
    for (const GraphRoom& room : graph.rooms) {
        if (!room.role.empty() && std::ranges::count(roles, room.role) == 0) roles.push_back(room.role);
    }
    return roles;
}

void room_fields(AppState& app, EditedGraph& edited, const RoomGraph& graph, int index, bool& wants_name) {
    GraphRoom room = graph.rooms[index];
    const Recipe& recipe = app.workspace.recipe();
    FormColumns columns;
    const float name_width = columns.next("Name");
    focus_next_if(wants_name);
    const bool is_typed = text_box("room name", room.label, name_width, ImGuiInputTextFlags_AutoSelectAll, "Unnamed");
    const auto role = word_choice("room role", room.role, columns.next("Role"), [&] { return role_choices(graph); });
    tooltip("Start, goal, or any word. Without them the first room starts, and the furthest is the goal.");
    optional_choice("room size", room.size, columns.next("Size"), "any");
    optional_choice("room shape", room.shape, columns.next("Shape"), "any");
    const auto level = entry("room level", std::to_string(room.level), columns.next("Level"));
    room.level =
        static_cast<int>(whole_number(level, "A level", 1, most_graph_levels, app.notices).value_or(room.level));
    tooltip("Its level, from 1. A door to another level becomes stairs.");
    room.template_name = word_choice("room template", room.template_name, columns.next("Template"), [&] {
                             return template_names(recipe);
                         }).value_or(room.template_name);
    tooltip("One of your own rooms, by name.");
    columns.whole_line("Keywords");
    tag_list(
        "room keywords", room.keywords, [&] { return template_keywords(recipe); },
        "Build it to any template that has all of these keywords");
    columns.whole_line("Keys");
    tag_list(
        "room keys", room.holds, [&] { return key_name_choices(graph); },
        "Put a key here. A name with the word boss, switch or lever makes it that kind.");

    if (role) edited.change([&](RoomGraph& changed) { set_role(changed, index, *role); });
    if (room == graph.rooms[index]) return;
    edited.change(
        [&](RoomGraph& changed) {
            changed.rooms[index] = room;
            changed.rooms[index].holds.clear();
            for (const std::string& key : room.holds) add_key(changed, index, key);
        },
        is_typed ? current_gesture() : UndoGroup::none);
}

/// These reach a door, and make one, without a pointer.
void room_doors(EditedGraph& edited, const RoomGraphChart& chart, int room) {
    const RoomGraph& graph = chart.graph();
    FormColumns columns;
    if (begin_dropdown("room doors", "Choose one", columns.next("Doors"), px(320))) {
        for (int door = 0; door < std::ssize(chart.ends); ++door) {
            const auto [from, to] = chart.ends[door];
            if ((from == room || to == room) && list_row(door, "To " + title_of(graph.rooms[from == room ? to : from]),
                                                         describe_door(graph.doors[door])))
                edited.select({.door = door});
        }
        ImGui::EndCombo();
    }
    if (!begin_dropdown("join to", "Choose a room", columns.next("Join to"), px(200))) return;
    for (int other = 0; other < std::ssize(graph.rooms); ++other) {
        if (other != room && list_row(other, title_of(graph.rooms[other])))
            edited.change([&](RoomGraph& changed) { join_rooms(changed, room, other); });
    }
    ImGui::EndCombo();
}

void door_fields(EditedGraph& edited, const RoomGraphChart& chart, int index) {
    const RoomGraph& graph = chart.graph();
    GraphDoor door = graph.doors[index];
    FormColumns columns;
    optional_choice("door kind", door.kind, columns.next("Kind"), "any", graph_door_kinds());
    const auto lock =
        word_choice("door lock", door.lock, columns.next("Lock"), [&] { return key_name_choices(graph); });
    tooltip("The name of the key that opens it.");
    if (!door.lock.empty()) {
        optional_choice("door barrier", door.barrier, columns.next("Barrier"), "as its key suggests");
        tooltip("What stands in the way until the key is brought.");
    }
    const float width = columns.whole_line("Leads") - ImGui::GetFrameHeight() - px(2);
    choose_segment("door direction", {"Both ways", "One way", "Shortcut"}, door.direction, width);
    tooltip("A shortcut is one-way until it has been passed, and then works both ways.");
    if (next_button("reverse door",
                    {.icon = Icon{0xf0ec}, .tip = "Turn it round", .enabled = door.direction != DoorDirection::both}))
        reverse_door(door);
    if (!door.lock.empty() && switch_line("door spends", "Opening it uses up the key", door.spends))
        door.spends = !door.spends;

    if (lock) edited.change([&](RoomGraph& changed) { set_lock(changed, index, *lock); });
    if (door != graph.doors[index]) edited.change([&](RoomGraph& changed) { changed.doors[index] = door; });
}

}  // namespace

void selection_form(AppState& app, EditedGraph& edited, bool& wants_name) {
    // A change replaces the chart while this one is still being read.
    const std::shared_ptr<const RoomGraphChart> chart = edited.chart();
    const GraphPart part = edited.selected();
    if (!chart || part == GraphPart()) return;
    const RoomGraph& graph = chart->graph();
    if (part.room) {
        // What is half typed for one room must not go to the next.
        ImGui::PushID(*part.room);
        room_fields(app, edited, graph, *part.room, wants_name);
        room_doors(edited, *chart, *part.room);
        ImGui::PopID();
    } else {
        const auto [from, to] = chart->ends[*part.door];
        const bool is_two_way = graph.doors[*part.door].direction == DoorDirection::both;
        paragraph(
            fmt::format("{}  {}  {}", title_of(graph.rooms[from]), is_two_way ? "–" : "→", title_of(graph.rooms[to])),
            theme::text, Font::strong);
        door_fields(edited, *chart, *part.door);
    }
    ImGui::Separator();
}

}  // namespace undercroft::sandbox::graph_tool
