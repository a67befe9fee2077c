#include "model/imported_map.hpp"

#include <fmt/core.h>

#include "geometry/grid.hpp"

namespace undercroft {
namespace {

FieldDescription required_field(std::string name, std::string help = {}) {
    return {.name = std::move(name), .help = std::move(help), .presence = FieldPresence::required};
}

template <class T>
FieldType<std::vector<T>> imported_list(const FieldType<T>& item) {
    return list_type(item, {.most = most_imported_items});
}

FieldType<Point> imported_cell_type() {
    return point_type(0, widest_import - 1);
}

FieldType<std::vector<Rect>> imported_rects_type(std::string_view advice_if_empty = {}) {
    const auto require_on_map = [](const Field& field, Rect rect) {
        if (!Rect{0, 0, widest_import, widest_import}.contains(rect))
            field.fail(fmt::format("reaches beyond cell {}. Make it smaller.", widest_import - 1));
    };
    return list_type(rect_type(0, widest_import - 1, widest_import).then(require_on_map),
                     {widest_import * widest_import, advice_if_empty});
}

FieldType<ImportedNotes> imported_notes_type() {
    return imported_list(record_type<ImportedNote>(
        UnknownFields::refused(),
        {{&ImportedNote::heading, {.name = "heading"}}, {&ImportedNote::text, required_field("text")}}));
}

FieldType<ImportedRoom> imported_room_type() {
    return record_type<ImportedRoom>(
        UnknownFields::refused(),
        {{&ImportedRoom::rects, imported_rects_type("Give it some floor."), required_field("rects", "Its floor.")},
         {&ImportedRoom::shape, {.name = "shape", .help = "A round room or a polygon is cut from its one rectangle."}},
         {&ImportedRoom::sides,
          whole_type(3, most_polygon_sides),
          {.name = "sides", .only_if = {{"shape", {"polygon"}}}}},
         {&ImportedRoom::label, {.name = "label", .help = "Shown in place of its number."}},
         {&ImportedRoom::is_goal, {.name = "goal"}},
         {&ImportedRoom::summary, {.name = "summary", .help = "The note that stands beside the map."}},
         {&ImportedRoom::notes,
          imported_notes_type(),
          {.name = "notes", .help = "Stocking leaves a room with notes alone."}}});
}

FieldType<ImportedDoor> imported_door_type() {
    return record_type<ImportedDoor>(
        UnknownFields::refused(),
        {{&ImportedDoor::at, imported_cell_type(), required_field("at", "The cell of floor that it has to itself.")},
         {&ImportedDoor::side, required_field("side", "The side of that cell in which it stands.")},
         {&ImportedDoor::kind, {.name = "kind"}},
         {&ImportedDoor::material, {.name = "material"}},
         {&ImportedDoor::locked, {.name = "locked", .help = "Its key, if it has one, is only in the notes."}},
         {&ImportedDoor::trapped, {.name = "trapped"}},
         {&ImportedDoor::notes, imported_notes_type(), {.name = "notes"}}});
}

FieldType<Edge> imported_edge_type(std::string side) {
    return record_type<Edge>(UnknownFields::refused(), {{&Edge::cell, imported_cell_type(), required_field("at")},
                                                        {&Edge::side, required_field(std::move(side))}});
}

FieldType<ImportedStairs> imported_stairs_type() {
    return record_type<ImportedStairs>(UnknownFields::refused(),
                                       {{&ImportedStairs::at, imported_cell_type(), required_field("at")},
                                        {&ImportedStairs::direction, required_field("direction")}});
}

FieldType<ImportedMark> imported_mark_type() {
    return record_type<ImportedMark>(UnknownFields::refused(),
                                     {{&ImportedMark::at, imported_cell_type(), required_field("at")},
                                      {&ImportedMark::letter, required_field("letter")},
                                      {&ImportedMark::text, {.name = "text"}}});
}

void require_sound_floor(const Field& field, const ImportedMap& map) {
    // Rectangles may cover a cell again and again, and the work for a room grows with the box round it.
    int64_t cells_left = int64_t{16} * widest_import * widest_import;
    Rect area;
    for (const ImportedRoom& room : map.rooms) {
        const Rect bounds = Room{.rects = room.rects}.bounds();
        cells_left -= bounds.area();
        area = united(area, bounds);
    }
    for (const std::vector<Rect>* rects : {&map.corridors, &map.water}) {
        for (const Rect rect : *rects) cells_left -= rect.area();
    }
    if (cells_left < 0) field.fail("covers the same cells too many times over. Remove the rectangles that overlap.");
    Grid<uint8_t> taken(area);
    for (size_t index = 0; index < map.rooms.size(); ++index) {
        const ImportedRoom& room = map.rooms[index];
        const auto fail = [&](std::string_view complaint) { field["rooms"].items()[index]["rects"].fail(complaint); };
        if ((room.shape == ImportedShape::round || room.shape == ImportedShape::polygon) && room.rects.size() > 1)
            fail("must be one rectangle for a room of this shape.");
        for (const Rect rect : room.rects) {
            for (const Point at : rect) {
                if (taken[at])
                    fail(fmt::format("has the cell {},{}, which is taken. Rooms may not overlap.", at.x, at.y));
                taken[at] = 1;
            }
        }
    }
}

}  // namespace

const TypedTable<ImportedMap>& imported_map_table() {
    static const TypedTable table(
        record_type<ImportedMap>(
            UnknownFields::refused(),
            {{&ImportedMap::title, {.name = "title"}},
             {&ImportedMap::story, {.name = "story", .help = "The line under the title."}},
             {&ImportedMap::notes, imported_notes_type(), {.name = "notes", .help = "On the whole place."}},
             {&ImportedMap::wanderers,
              imported_list(text_type()),
              {.name = "wanderers", .help = "The wandering monsters, by die roll."}},
             {&ImportedMap::rooms, list_type(imported_room_type(), {most_imported_rooms, "A map needs a room."}),
              required_field("rooms", "In the order of their numbers.")},
             {&ImportedMap::corridors, imported_rects_type(), {.name = "corridors", .help = "The rest of the floor."}},
             {&ImportedMap::natural_corridors,
              {.name = "natural_corridors", .help = "The corridors are cave passages."}},
             {&ImportedMap::doors, imported_list(imported_door_type()), {.name = "doors"}},
             {&ImportedMap::stairs,
              imported_list(imported_stairs_type()),
              {.name = "stairs", .help = "They lead off the map."}},
             {&ImportedMap::entrances,
              imported_list(imported_edge_type("side")),
              {.name = "entrances", .help = "Each is open to the outside."}},
             {&ImportedMap::steps, imported_list(imported_edge_type("rising")), {.name = "steps"}},
             {&ImportedMap::columns,
              imported_list(point_type(0, 100 * widest_import)),
              {.name = "columns", .help = "In hundredths of a cell."}},
             {&ImportedMap::water, imported_rects_type(), {.name = "water"}},
             {&ImportedMap::marks,
              imported_list(imported_mark_type()),
              {.name = "marks", .help = "Letters on the map, which the key explains."}},
             {&ImportedMap::remarks,
              imported_list(text_type()),
              {.name = "remarks", .help = "What was left out of the source, or changed."}}})
            .then(require_sound_floor),
        {.name = "map", .help = "A map that another tool drew."});
    return table;
}

bool is_imported(const Recipe& recipe) {
    return recipe.tables.contains(imported_map_table().name);
}

}  // namespace undercroft
