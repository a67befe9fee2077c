#include "io/import/maps/watabou.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "geometry/as_rects.hpp"
#include "geometry/grid.hpp"
#include "io/import/maps/map_source.hpp"

namespace undercroft {
namespace {

/// In the order of the numbers that the file gives them.
enum class WatabouDoor : uint8_t {
    empty,
    door,
    archway,
    way_in,
    portcullis,
    double_door,
    secret,
    barred,
    way_down,
    steps
};

constexpr int furthest_watabou_cell = 1'000'000;

class WatabouReader {
public:
    explicit WatabouReader(const Field& file) : file_(file) {}

    ImportedMap read() && {
        unread_.note_others(file_, "", {"version", "title", "story", "rects", "doors", "notes", "columns", "water"});
        map_.title = prose_in(file_, "title");
        map_.story = prose_in(file_, "story");
        read_rects();
        for (const Field& note : imported_items(file_, "notes")) read_note(note);
        for (const Field& door : imported_items(file_, "doors")) read_door(door);
        for (const Field& column : imported_items(file_, "columns")) read_column(column);
        read_water();
        share_out_rects();
        if (std::ranges::any_of(map_.doors, &ImportedDoor::locked))
            map_.remarks.emplace_back(
                "The double door is locked. Its keys are only words in the notes, so none was put on the map.");
        unread_.add_remark_to(map_);
        return std::move(map_);
    }

private:
    static constexpr int no_rect = -1;

    static Point cell_in(const Field& field) {
        return {field["x"].integer(-furthest_watabou_cell, furthest_watabou_cell),
                field["y"].integer(-furthest_watabou_cell, furthest_watabou_cell)};
    }

    Vec place_in(const Field& field) const {
        const auto number = [](const Field& value) {
            try {
                return std::get<double>(
                    accept({.min = -furthest_watabou_cell, .max = furthest_watabou_cell, .type = ParamType::real},
                           value.value()));
            } catch (const Error&) {
                value.fail(fmt::format("must be a number from -{0} to {0}.", furthest_watabou_cell));
            }
        };
        return Vec{number(field["x"]), number(field["y"])} - vec(origin_);
    }

    void read_rects() {
        const std::vector<Field> fields = items_within(file_["rects"], {most_imported_items, "Export the map again."});
        Rect bounds;
        for (const Field& field : fields) {
            unread_.note_others(field, "rects[].", {"x", "y", "w", "h", "rotunda", "ending"});
            const Point corner = cell_in(field);
            const Rect rect{corner.x, corner.y, field["w"].integer(1, widest_import),
                            field["h"].integer(1, widest_import)};
            bounds = united(bounds, rect);
            if (std::max(bounds.w, bounds.h) > widest_import)
                field.fail(fmt::format("makes the map more than {} cells across. Check its x and y.",
                                       with_commas(widest_import)));
            rects_.push_back({.rects = {rect},
                              .shape = field.flag_or("rotunda", false) ? ImportedShape::round : ImportedShape::plain,
                              .is_goal = field.flag_or("ending", false)});
        }
        origin_ = bounds.corner();
        numbers_.resize(rects_.size());
        rect_at_ = Grid<int>({0, 0, bounds.w, bounds.h}, no_rect);
        for (int index = 0; index < std::ssize(rects_); ++index) {
            Rect& rect = rects_[index].rects[0];
            rect = rect.moved(Point{} - origin_);
            // Some exports list a cell twice.
            if (const int twin = rect_at_[rect.corner()]; twin != no_rect && rects_[twin].rects[0] == rect) continue;
            for (const Point at : rect) {
                if (rect_at_[at] != no_rect)
                    fields[index].fail(fmt::format("overlaps rects[{}]. Check its place and size.", rect_at_[at]));
                rect_at_[at] = index;
            }
        }
    }

    void read_note(const Field& note) {
        unread_.note_others(note, "notes[].", {"text", "ref", "pos"});
        unread_.note_others(note["pos"], "notes[].pos.", {"x", "y"});
        const std::string text = prose_of(note["text"]);
        const std::string number = prose_in(note, "ref");
        const Point at = cell_at(place_in(note["pos"]));
        const int index = rect_at_.at(at, no_rect);
        if (index == no_rect || !rects_[index].notes.empty()) {
            // The source lets a note be dragged anywhere.
            map_.marks.push_back({nearest_in(rect_at_.area(), at), number.empty() ? "*" : number, text});
            return;
        }
        rects_[index].summary = text;
        rects_[index].notes.push_back({"", text});
        numbers_[index] = number;
    }

    void read_door(const Field& field) {
        unread_.note_others(field, "doors[].", {"x", "y", "dir", "type"});
        unread_.note_others(field["dir"], "doors[].dir.", {"x", "y"});
        const Point at = cell_in(field) - origin_;
        if (rect_at_.at(at, no_rect) == no_rect)
            field.fail("is not on the floor: no rect has its cell. Check its x and y.");
        const Point heading = cell_in(field["dir"]);
        if (manhattan(heading, {}) != 1) field["dir"].fail(R"(must be one step, such as {"x": 0, "y": -1}.)");
        const Side onward = side_of(heading);
        // Against a room's wall, and the nearer one where there are two.
        const auto is_room_on = [&](Side side) { return is_room(rect_at_.at(at + step(side), no_rect)); };
        ImportedDoor door{at, is_room_on(onward) && !is_room_on(opposite(onward)) ? onward : opposite(onward)};
        const int type = field["type"].integer(0, INT32_MAX);
        if (type > static_cast<int>(WatabouDoor::steps)) {
            if (unknown_types_.insert(type).second)
                map_.remarks.push_back(
                    fmt::format("Doors of type {} are unknown to this release, and became plain doors.", type));
            return map_.doors.push_back(door);
        }
        switch (static_cast<WatabouDoor>(type)) {
        case WatabouDoor::empty: return;
        case WatabouDoor::way_in:
            // The one at the origin is the front entrance, and the first stairs up are the start.
            map_.stairs.insert(at + origin_ == Point{} ? map_.stairs.begin() : map_.stairs.end(),
                               {at, StairsDirection::up});
            return;
        case WatabouDoor::way_down: return map_.stairs.push_back({at, StairsDirection::down});
        case WatabouDoor::steps: return map_.steps.push_back({at, opposite(onward)});
        case WatabouDoor::door: break;
        case WatabouDoor::archway: door.kind = ImportedDoorKind::archway; break;
        case WatabouDoor::portcullis: door.kind = ImportedDoorKind::portcullis; break;
        case WatabouDoor::double_door: door.locked = true; break;
        case WatabouDoor::secret: door = {at, opposite(onward), ImportedDoorKind::secret}; break;
        case WatabouDoor::barred: door = {at, opposite(onward), ImportedDoorKind::barred}; break;
        }
        map_.doors.push_back(door);
    }

    void read_column(const Field& field) {
        unread_.note_others(field, "columns[].", {"x", "y"});
        const Vec place = place_in(field);
        if (!rect_at_.contains(cell_at(place))) field.fail("lies outside the map. Check its x and y.");
        map_.columns.push_back(cell_at(place * 100 + Vec{0.5, 0.5}));
    }

    void read_water() {
        std::set<Point> cells;
        int in_rock = 0;
        for (const Field& field : imported_items(file_, "water")) {
            unread_.note_others(field, "water[].", {"x", "y"});
            const Point at = cell_in(field) - origin_;
            if (rect_at_.at(at, no_rect) == no_rect) {
                ++in_rock;
            } else {
                cells.insert(at);
            }
        }
        map_.water = as_rects({cells.begin(), cells.end()});
        if (in_rock > 0)
            map_.remarks.push_back(
                fmt::format("The water was cut back to the floor, by {} in the walls.", counted(in_rock, "cell")));
    }

    /// The file tells rooms from corridors only by their width. One that has a note needs a number in any case.
    bool is_room(int index) const {
        if (index == no_rect) return false;
        const ImportedRoom& rect = rects_[index];
        return std::min(rect.rects[0].w, rect.rects[0].h) > 1 || rect.is_goal || !rect.notes.empty();
    }

    void share_out_rects() {
        std::vector<std::string> numbers;
        for (int index = 0; index < std::ssize(rects_); ++index) {
            const Rect rect = rects_[index].rects[0];
            if (rect_at_[rect.corner()] != index) continue;
            if (!is_room(index)) {
                map_.corridors.push_back(rect);
                continue;
            }
            map_.rooms.push_back(rects_[index]);
            numbers.push_back(numbers_[index]);
        }
        if (map_.rooms.empty()) file_["rects"].fail("has no room: each is only one cell wide. Export the map again.");
        if (std::ssize(map_.rooms) > most_imported_rooms)
            file_["rects"].fail(
                fmt::format("has more than {} rooms. Split the map.", with_commas(most_imported_rooms)));
        order_rooms(map_, numbers);
    }

    const Field& file_;
    ImportedMap map_;
    UnreadFields unread_;
    Point origin_;
    /// Every rect as if it were a room, and the number of its note.
    std::vector<ImportedRoom> rects_;
    std::vector<std::string> numbers_;
    Grid<int> rect_at_;
    std::set<int> unknown_types_;
};

}  // namespace

ImportedMap read_watabou(const Field& file) {
    return WatabouReader(file).read();
}

}  // namespace undercroft
