#include "sandbox/tools/graph_tool/graph_editor.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <utility>

#include "sandbox/tools/edit_tool/edit_tool.hpp"
#include "sandbox/tools/graph_tool/graph_edits.hpp"
#include "sandbox/tools/graph_tool/graph_forms.hpp"
#include "sandbox/widgets/pane_splitter.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::graph_tool {

void GraphEditor::update(bool is_shown) {
    if (std::exchange(is_shown_, is_shown) && !is_shown) canvas_.suspend();
    if (is_shown) edited_.update();
}

std::vector<GraphEditor::BarCommand> GraphEditor::bar_commands() {
    constexpr int shift = GLFW_MOD_SHIFT;
    const bool is_ready = is_shown_ && edited_.chart();
    const GraphPart part = is_ready ? edited_.selected() : GraphPart();
    const bool has_room = part.room.has_value();
    const bool has_door = part.door.has_value();
    const auto change = [this](const std::function<void(RoomGraph&)>& edit) {
        return [this, edit] { edited_.change(edit); };
    };
    const auto drop_key = [part](RoomGraph& graph) { add_key(graph, *part.room, suggested_key(graph)); };
    const auto toggle_lock = [part](RoomGraph& graph) {
        set_lock(graph, *part.door, graph.doors[*part.door].lock.empty() ? suggested_lock(graph) : "");
    };
    const auto turn = [part](RoomGraph& graph) { next_direction(graph, *part.door); };
    // The edit tools have a selection of their own, for the same key.
    const bool takes_delete = app_.selection.tab != edit_tool::tab_name || canvas_.has_pointer();
    return {
        {{"Add a room", {{'N', shift}}, [this] { canvas_.add_room_nearby(); }, is_ready},
         Icon::plus,
         "Room",
         "Add a room, joined to the selected one"},
        {{"Join to another room", {{'J', shift}}, [this] { canvas_.toggle_joining(); }, has_room, canvas_.is_joining()},
         Icon{0xf0c1},
         "Join",
         "Join the selected room to the next that you click"},
        {{"Drop a key", {{'K', shift}}, change(drop_key), has_room},
         Icon{0xf084},
         "Key",
         "Put a key in the selected room"},
        {{"Lock or unlock", {{'L', shift}}, change(toggle_lock), has_door},
         Icon{0xf023},
         "Lock",
         "Lock or unlock the selected door"},
        {{"Next direction", {{'D', shift}}, change(turn), has_door},
         Icon{0xf178},
         "",
         "Make the selected door one-way, or a shortcut"},
        {{"Remove",
          takes_delete ? std::vector<KeyChord>{{GLFW_KEY_DELETE}, {GLFW_KEY_BACKSPACE}} : std::vector<KeyChord>(),
          [this] { remove_selected(); }, has_room || has_door},
         Icon::trash,
         "",
         "Remove the selected room or door"},
        {{"Arrange like the map", {}, [this] { edited_.arrange(); }, is_ready},
         Icon{0xf0d0},
         "",
         "Arrange the rooms as they lie on the map"}};
}

std::vector<Command> GraphEditor::commands() {
    std::vector<Command> all;
    for (BarCommand& one : bar_commands()) all.push_back(std::move(one.command));
    const bool has_room = is_shown_ && edited_.chart() && edited_.selected().room;
    all.insert(all.begin() + 2, {"Name the room", {{GLFW_KEY_F2}}, [this] { canvas_.wants_name = true; }, has_room});
    return all;
}

void GraphEditor::remove_selected() {
    const GraphPart part = edited_.selected();
    const auto remove = [&](RoomGraph& graph) {
        if (part.room) remove_room(graph, *part.room);
        if (part.door) graph.doors.erase(graph.doors.begin() + *part.door);
    };
    if (edited_.change(remove)) edited_.select({});
}

void GraphEditor::draw_bar() {
    ImGui::SetCursorPos({px(4), px(6)});
    const bool has_captions = width_left() >= px(420);
    ImGui::Dummy({0, 0});
    for (const auto& [command, icon, caption, tip] : bar_commands()) {
        const std::string shortcut = command.chords.empty() ? "" : fmt::format(" ({})", shortcut_of(command));
        if (next_button(command.name, {icon, has_captions ? caption : "", tip + shortcut,
                                       command.checked ? Emphasis::on : Emphasis::quiet, command.enabled}))
            command.run();
    }
    align_right(ImGui::GetFrameHeight() + px(6));
    if (button("fit graph", {Icon::fit, "", "Fit the graph", Emphasis::quiet})) canvas_.fit();
}

void GraphEditor::draw() {
    // The map, which is drawn first, may just have changed the selection or the recipe.
    edited_.update();
    PaneSplitter rows(SplitAxis::y);
    const float hint_height = ImGui::GetTextLineHeight() + px(8);
    rows.pane("graph bar", ImGui::GetFrameHeight() + px(12), [&] { draw_bar(); });
    rows.pane("graph canvas", rows.rest() - hint_height, [&] { canvas_.draw(app_); });
    rows.pane("graph hint", hint_height, [&] {
        draw_clipped(canvas_.hint(), cursor() + Vec{px(10), px(4)}, width_left() - px(14), theme::dim);
    });
}

void GraphEditor::draw_form() {
    if (is_shown_) selection_form(app_, edited_, canvas_.wants_name);
}

}  // namespace undercroft::sandbox::graph_tool
