#include "generate/templates/edit_templates.hpp"

#include <set>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/templates/capture_room.hpp"
#include "generate/templates/template_chooser.hpp"
#include "generate/templates/template_floor.hpp"
#include "generate/templates/template_table.hpp"
#include "generate/templates/write_template.hpp"
#include "model/object_catalog.hpp"
#include "model/room_graph.hpp"

namespace undercroft {
namespace {

void copy_placed_objects(const Recipe& from, Recipe& to) {
    std::set<std::string> placed;
    const auto templates = templates_of(from);
    for (const RoomTemplate& design : *templates) {
        for (const Feature& feature : design.plan.features) placed.insert(feature.kind->name);
    }
    NamedValues<ObjectDefinition> objects = objects_table().read(to);
    const size_t before = objects.size();
    for (const auto& entry : objects) placed.erase(entry.first);
    for (auto& entry : objects_table().read(from)) {
        if (placed.contains(entry.first)) objects.push_back(std::move(entry));
    }
    if (objects.size() > before) objects_table().write(to, objects);
}

}  // namespace

void change_templates(Recipe& recipe, const std::function<void(std::vector<WrittenTemplate>&)>& change) {
    std::vector<WrittenTemplate> all = room_template_table().read(recipe);
    const SharedJson before = room_template_table().write(all);
    change(all);
    // What was typed by hand is not written out afresh for nothing.
    if (room_template_table().write(all) == before) return;
    Recipe changed = recipe;
    changed.tables.erase(room_template_table().name);
    if (!all.empty()) room_template_table().write(changed, all);
    templates_of(changed);
    recipe = std::move(changed);
}

std::string save_as_template(Recipe& recipe, const Level& level, RoomId room) {
    RoomTemplate design = capture_room(level, room);
    const auto others = templates_of(recipe);
    const std::string stem = design.name;
    for (int number = 2; template_named(*others, design.name); ++number)
        design.name = fmt::format("{} {}", stem, number);
    change_templates(recipe, [&](std::vector<WrittenTemplate>& all) { all.push_back(written_form_of(design)); });
    return design.name;
}

void redraw_template(Recipe& recipe, size_t index, const Level& level, RoomId room) {
    change_templates(recipe, [&](std::vector<WrittenTemplate>& all) {
        RoomTemplate design = all[index].built;
        RoomTemplate drawn = capture_room(level, room);
        // A room that was built to it shows only the doors that its map needed.
        const auto same_cells = [](const Level& a, const Level& b) {
            return a.rooms.size() == 1 && a.extent() == b.extent() &&
                   standable_cells(a).cells() == standable_cells(b).cells();
        };
        if (!same_cells(design.plan, drawn.plan)) design.doors = std::move(drawn.doors);
        design.plan = std::move(drawn.plan);
        all[index] = written_form_of(design);
    });
}

void rename_template(Recipe& recipe, size_t index, const std::string& name) {
    const auto all = templates_of(recipe);
    const std::string& old_name = (*all)[index].name;
    if (name == old_name) return;
    if (name.empty()) throw Error("A template needs a name.");
    if (template_named(*all, name))
        throw Error("Another template is called '{}'. Choose another name.", shortened(name));
    RoomGraph graph = room_graph_table().read(recipe);
    change_templates(recipe, [&](std::vector<WrittenTemplate>& written) { written[index].built.name = name; });
    if (std::ranges::count(graph.rooms, old_name, &GraphRoom::template_name) == 0) return;
    for (GraphRoom& room : graph.rooms) {
        if (room.template_name == old_name) room.template_name = name;
    }
    room_graph_table().write(recipe, graph);
}

void toggle_template_door(Recipe& recipe, size_t index, Edge edge) {
    change_templates(recipe, [&](std::vector<WrittenTemplate>& all) {
        const std::vector<TemplateDoor>& doors = all[index].built.doors;
        if (doors.size() == 1 && doors.front().edge == edge)
            throw Error("A template needs one place for a door. Add another first.");
        toggle_door_mark(all[index], edge);
    });
}

size_t copy_templates(const Recipe& from, Recipe& to) {
    const std::vector<WrittenTemplate> copied = room_template_table().read(from);
    if (copied.empty()) return 0;
    Recipe changed = to;
    copy_placed_objects(from, changed);
    change_templates(changed, [&](std::vector<WrittenTemplate>& all) {
        for (const WrittenTemplate& one : copied) {
            const auto same =
                std::ranges::find_if(all, [&](const WrittenTemplate& own) { return own.built.name == one.built.name; });
            if (same == all.end()) {
                all.push_back(one);
            } else {
                *same = one;
            }
        }
    });
    to = std::move(changed);
    return copied.size();
}

size_t copy_templates_from(std::string_view file, const Recipe& from, Recipe& to) {
    try {
        if (templates_of(from)->empty())
            throw Error("it has none. Choose a preset or a dungeon that has the table 'templates'.");
    } catch (const Error& error) {
        throw FileError("Cannot take templates from {}: {}", file, error.what());
    }
    return copy_templates(from, to);
}

}  // namespace undercroft
