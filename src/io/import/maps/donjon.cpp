#include "io/import/maps/donjon.hpp"

#include <fmt/core.h>

#include <bit>
#include <map>
#include <nlohmann/json.hpp>

#include "base/wording.hpp"
#include "geometry/as_rects.hpp"
#include "geometry/grid.hpp"
#include "io/import/maps/donjon_notes.hpp"
#include "params/limits.hpp"

namespace undercroft {
namespace {

/// The masks that a file's `cell_bit` names.
struct CellBits {
    explicit CellBits(const Field& names)
        : room(required(names["room"])), corridor(required(names["corridor"])), room_id(required(names["room_id"])) {
        for (auto [name, mask] :
             {std::pair("arch", &arch), std::pair("door", &door), std::pair("locked", &locked),
              std::pair("trapped", &trapped), std::pair("secret", &secret), std::pair("portcullis", &portcullis),
              std::pair("stair_down", &stair_down), std::pair("stair_up", &stair_up)}) {
            if (const auto field = names.find(name)) *mask = required(*field);
        }
    }

    static uint32_t required(const Field& mask) { return static_cast<uint32_t>(mask.wide_integer(1, UINT32_MAX)); }
    uint32_t any_door() const { return arch | door | locked | trapped | secret | portcullis; }
    uint32_t floor() const { return room | corridor | any_door(); }

    uint32_t room, corridor, room_id;
    uint32_t arch = 0, door = 0, locked = 0, trapped = 0, secret = 0, portcullis = 0, stair_down = 0, stair_up = 0;
};

class DonjonReader {
public:
    explicit DonjonReader(const Field& file) : file_(file), bits_(file["cell_bit"]) {}

    ImportedMap read() && {
        unread_.note_others(file_, "",
                            {"cell_bit", "cells", "rooms", "settings", "details", "stairs", "egress",
                             "corridor_features", "wandering_monsters"});
        unread_.note_others(file_["cell_bit"], "cell_bit.",
                            {"nothing", "block", "room", "corridor", "perimeter", "aperture", "room_id", "arch", "door",
                             "locked", "trapped", "secret", "portcullis", "stair_down", "stair_up", "label"});
        const std::optional<Field> settings = file_.find("settings");
        if (const auto bleed = settings ? settings->find("bleed") : std::nullopt)
            bleed_ = bleed->integer(0, widest_import);
        read_cells();
        read_rooms();
        for (const Field& stairs : imported_items(file_, "stairs")) read_stairs(stairs);
        for (const Field& egress : imported_items(file_, "egress")) read_egress(egress);
        if (!map_.entrances.empty())
            map_.remarks.emplace_back(
                "Each egress became a way in at the end of its passage. Its type and depth were left out.");
        if (const auto features = file_.find("corridor_features")) {
            for (const auto& [letter, feature] : features->members()) read_corridor_feature(letter, feature);
        }
        map_.remarks.emplace_back(
            "donjon's squares are 10 feet, and each became one cell of 5. For its true size, set square_cells to 2.");
        read_donjon_background(file_, map_);
        if (std::ranges::any_of(map_.doors, &ImportedDoor::locked))
            map_.remarks.emplace_back(
                "donjon gives its locked doors no keys, so none was put on the map. They are picked or forced.");
        unread_.add_remark_to(map_);
        return std::move(map_);
    }

private:
    bool has(Point at, uint32_t mask) const { return (cells_.at(at) & mask) != 0; }

    /// The marks of corridor features have the bleed in them already, and all else lacks it.
    Point floor_cell_in(const Field& field, int bleed) const {
        const Point at{field["col"].integer(-widest_import, widest_import) + bleed,
                       field["row"].integer(-widest_import, widest_import) + bleed};
        if (!has(at, bits_.floor())) field.fail("is not on the floor that 'cells' gives. Check its row and col.");
        return at;
    }

    void read_cells() {
        const std::vector<Field> rows = items_within(file_["cells"], {widest_import, "Export the map again."});
        const size_t width = items_within(rows.front(), {widest_import, "Export the map again."}).size();
        cells_ = Grid<uint32_t>({0, 0, static_cast<int>(width), static_cast<int>(rows.size())});
        for (int y = 0; y < std::ssize(rows); ++y) {
            int x = 0;
            // A label's top bit makes the word negative where it was saved as signed.
            for (const Field& cell : rows[y].items(width))
                cells_[{x++, y}] = static_cast<uint32_t>(cell.wide_integer(INT32_MIN, UINT32_MAX));
        }
        std::vector<Point> corridors;
        for (const Point at : cells_.area()) {
            if (has(at, bits_.any_door())) {
                add_door(at);
            } else if (has(at, bits_.room)) {
                room_cells_[(cells_[at] & bits_.room_id) >> std::countr_zero(bits_.room_id)].push_back(at);
            } else if (has(at, bits_.corridor)) {
                corridors.push_back(at);
            }
            if (has(at, bits_.stair_up | bits_.stair_down))
                map_.stairs.push_back({at, has(at, bits_.stair_up) ? StairsDirection::up : StairsDirection::down});
            if (std::max(std::ssize(map_.doors), std::ssize(map_.stairs)) > most_imported_items)
                file_["cells"].fail(
                    fmt::format("has more than {} doors or stairs. Split the map.", with_commas(most_imported_items)));
        }
        map_.corridors = as_rects(std::move(corridors));
    }

    /// It stands against a room, or else across its passage.
    void add_door(Point at) {
        const auto fitness = [&](Side side) {
            return 4 * has(at + step(side), bits_.room) + 2 * has(at + step(side), bits_.floor()) +
                   has(at - step(side), bits_.floor());
        };
        door_at_[at] = map_.doors.size();
        map_.doors.push_back({.at = at,
                              .side = std::ranges::max(all_sides, {}, fitness),
                              .kind = has(at, bits_.secret)       ? ImportedDoorKind::secret
                                      : has(at, bits_.portcullis) ? ImportedDoorKind::portcullis
                                      : has(at, bits_.arch)       ? ImportedDoorKind::archway
                                                                  : ImportedDoorKind::door,
                              .locked = has(at, bits_.locked),
                              .trapped = has(at, bits_.trapped)});
    }

    void read_rooms() {
        std::vector<std::string> numbers;
        for (const Field& field : items_within(file_["rooms"], {.most = most_imported_rooms})) {
            if (field.is_null()) continue;
            const int id = field["id"].integer(1, INT32_MAX);
            ImportedRoom room = room_of(field);
            const auto cells = room_cells_.extract(static_cast<uint32_t>(id));
            if (!cells) {
                // One cave may be dug wholly over another.
                if (room.shape != ImportedShape::cave)
                    field["id"].fail("is on no cell in 'cells', or is used twice. Check both.");
                for (const ImportedNote& note : room.notes)
                    map_.notes.push_back({fmt::format("Room {}, {}", id, ascii_lower(note.heading)), note.text});
                map_.remarks.push_back(fmt::format(
                    "Room {} has no floor of its own, so its notes are with those on the whole place.", id));
                continue;
            }
            room.rects = as_rects(std::move(cells.mapped()));
            if (room.rects.size() > 1 && room.shape != ImportedShape::cave) room.shape = ImportedShape::plain;
            map_.natural_corridors |= room.shape == ImportedShape::cave;
            map_.rooms.push_back(std::move(room));
            numbers.push_back(std::to_string(id));
        }
        if (!room_cells_.empty())
            file_["rooms"].fail(fmt::format("has no room with the id {}, which 'cells' uses. Export the map again.",
                                            room_cells_.begin()->first));
        if (map_.rooms.empty()) file_["rooms"].fail("has no room. Export the map again.");
        order_rooms(map_, numbers);
    }

    /// All but its floor. Its bounds and sizes only repeat what the cells say.
    ImportedRoom room_of(const Field& field) {
        unread_.note_others(field, "rooms[].",
                            {"id", "row", "col", "north", "south", "west", "east", "width", "height", "area", "size",
                             "shape", "polygon", "doors", "contents", "composite", "blocks", "cells", "offset"});
        ImportedRoom room;
        const std::string shape = field.text_or("shape", "square");
        if (field.find("composite")) {
            room.shape = ImportedShape::cave;
        } else if (shape == "circle") {
            room.shape = ImportedShape::round;
        } else if (shape == "polygon") {
            room.shape = ImportedShape::polygon;
            room.sides = field["polygon"].integer(3, most_polygon_sides);
        } else if (shape != "square") {
            map_.remarks.push_back(
                fmt::format("Room {} was left square, since the shape '{}' is unknown to this release.",
                            shortened(prose_of(field["id"])), shortened(shape)));
        }
        if (const auto contents = field.find("contents")) read_donjon_contents(*contents, room, unread_);
        const std::optional<Field> doors = field.find("doors");
        if (!doors || doors->json().empty()) return room;
        for (const auto& [wall, list] : doors->members()) {
            for (const Field& listed : list.items()) read_listed_door(listed);
        }
        return room;
    }

    void read_listed_door(const Field& listed) {
        constexpr size_t most_notes_on_door = 12;
        unread_.note_others(listed, "rooms[].doors[].", {"row", "col", "type", "desc", "out_id", "trap", "secret"});
        const auto found = door_at_.find(floor_cell_in(listed, bleed_));
        if (found == door_at_.end()) listed.fail("is not a door in 'cells'. Check its row and col.");
        ImportedDoor& door = map_.doors[found->second];
        read_donjon_door_texts(listed, door);
        if (door.notes.size() > most_notes_on_door) listed.fail("is listed too many times. Remove the repeats.");
    }

    /// The cells have them too, as a rule.
    void read_stairs(const Field& field) {
        unread_.note_others(field, "stairs[].", {"row", "col", "key", "dir"});
        const Point at = floor_cell_in(field, bleed_);
        const auto direction = field["key"].choice<StairsDirection>();
        if (has(at, bits_.stair_up | bits_.stair_down)) return;
        if (std::ssize(map_.stairs) >= most_imported_items) field.fail("is one flight too many. Remove some.");
        map_.stairs.push_back({at, direction});
    }

    /// The way in is where its passage ends.
    void read_egress(const Field& field) {
        unread_.note_others(field, "egress[].", {"row", "col", "dir", "depth", "type", "room_id"});
        Edge end{floor_cell_in(field, bleed_), field["dir"].choice<Side>()};
        while (has(end.flipped().cell, bits_.floor())) end.cell = end.flipped().cell;
        map_.entrances.push_back(end);
    }

    void read_corridor_feature(const std::string& letter, const Field& field) {
        unread_.note_others(field, "corridor_features[].", {"key", "summary", "detail", "marks"});
        std::string text = prose_in(field, "detail");
        if (const std::string summary = prose_in(field, "summary"); text.find(summary) == std::string::npos)
            text = text.empty() ? summary : fmt::format("{}. {}", summary, text);
        const std::vector<Field> marks = imported_items(field, "marks");
        if (marks.empty()) map_.notes.push_back({"Corridor feature " + letter, text});
        for (const Field& mark : marks) {
            unread_.note_others(mark, "corridor_features[].marks[].", {"row", "col"});
            // Each mark holds the words again.
            marked_bytes_ += text.size() + letter.size();
            if (std::ssize(map_.marks) >= most_imported_items || marked_bytes_ > largest_text)
                mark.fail("is one mark too many. Remove some.");
            map_.marks.push_back({floor_cell_in(mark, 0), letter, text});
        }
    }

    const Field& file_;
    CellBits bits_;
    int bleed_ = 0;
    Grid<uint32_t> cells_;
    ImportedMap map_;
    UnreadFields unread_;
    /// By id, until the list of rooms has taken them.
    std::map<uint32_t, std::vector<Point>> room_cells_;
    std::map<Point, size_t> door_at_;
    size_t marked_bytes_ = 0;
};

}  // namespace

ImportedMap read_donjon(const Field& file) {
    return DonjonReader(file).read();
}

}  // namespace undercroft
