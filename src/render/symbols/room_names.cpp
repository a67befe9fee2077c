#include "render/symbols/room_names.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "base/wording.hpp"
#include "geometry/summed_area.hpp"
#include "model/describe.hpp"
#include "model/floor_plan.hpp"
#include "render/marks/bounding_box.hpp"
#include "render/paint/text.hpp"
#include "render/symbols/goal_flag.hpp"
#include "render/symbols/labels.hpp"

namespace undercroft {
namespace {

constexpr double room_name_size = 0.8;
constexpr double room_number_size = 1.1;
/// Floor is searched in squares, this many to a cell's side.
constexpr int squares_per_cell = 4;

/// How bad it is to write over a square.
constexpr uint8_t cost_of_terrain = 3;
constexpr uint8_t cost_of_furniture = 4;
constexpr uint8_t cost_of_sign = 12;
constexpr uint8_t cost_of_wall = 30;

struct FloorMark {
    BoundingBox box;
    uint8_t cost = 0;
};

/// Those whose middles lie in it.
Rect squares_in(BoundingBox box) {
    const Point low = cell_at(box.low * squares_per_cell + Vec{0.5, 0.5});
    const Point high = cell_at(box.high * squares_per_cell + Vec{0.5, 0.5});
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

std::vector<std::vector<FloorMark>> marks_by_room(const Scene& scene) {
    std::vector<std::vector<FloorMark>> marks(scene.level.rooms.size());
    for (const Feature& feature : scene.level.features) {
        BoundingBox box = box_around(feature.centre(), vec(feature.size) * 0.5);
        // A key's symbol is longer than its cell.
        if (feature.key) box = {box.low - Vec{0.2, 0.15}, box.high + Vec{0.4, 0.15}};
        marks[feature.room].push_back(
            {box, feature.key || feature.kind->is_marker() ? cost_of_sign : cost_of_furniture});
    }
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index))
        marks[end.here.room.room].push_back({box_of(end.here.rect()).grown(0.2), cost_of_sign});
    if (const std::optional<Point> flag = symbols::goal_flag_cell(scene.dungeon, scene.level_index)) {
        const BoundingBox cell = box_of(cell_rect(*flag));
        marks[scene.dungeon.goal->room].push_back({{cell.low - Vec{0.2, 0.5}, cell.high + Vec{0.2, 0}}, cost_of_sign});
    }
    for (const Opening& opening : scene.level.openings) {
        const bool has_sign = opening.key || opening.kind == OpeningKind::secret || opening.barrier != Barrier::door;
        const double depth = opening.passing.one_way ? 1.2 : has_sign ? 0.65 : 0.3;
        const Vec middle = vec(opening.from + opening.to) * 0.5;
        const double along = opening.width() / 2.0;
        const FloorMark mark{box_around(middle, opening.from.y == opening.to.y ? Vec{along, depth} : Vec{depth, along}),
                             cost_of_sign};
        marks[opening.room].push_back(mark);
        if (opening.other) marks[*opening.other].push_back(mark);
    }
    return marks;
}

bool is_rim_of_dais(const TerrainPlan& terrain, Point cell) {
    const auto is_dais = [&](Point at) { return terrain.at(at).kind == TerrainKind::dais; };
    return is_dais(cell) && !std::ranges::all_of(all_sides, [&](Side side) { return is_dais(cell + step(side)); });
}

Grid<uint8_t> floor_costs(const Room& room, Rect cells, const TerrainPlan& terrain,
                          const std::vector<FloorMark>& marks) {
    Grid<uint8_t> costs(squares_in(box_of(cells)), cost_of_wall);
    for (const Rect rect : room.rects) {
        for (const Point cell : intersection(rect, cells))
            costs.fill(squares_in(box_of(cell_rect(cell))),
                       is_busy(terrain, room, cell) || is_rim_of_dais(terrain, cell) ? cost_of_terrain : 0);
    }
    for_each_side(room.outline, [&](Segment side) {
        const int steps = 1 + static_cast<int>((side.to - side.from).length() * squares_per_cell);
        for (int i = 0; i < steps; ++i) {
            const Vec on_wall = side.from + (side.to - side.from) * (1.0 * i / steps);
            costs.fill(squares_in(box_around(on_wall, {0.13, 0.13})), cost_of_wall);
        }
    });
    for (const FloorMark& mark : marks) {
        for (const Point square : intersection(squares_in(mark.box), costs.area()))
            costs[square] = std::max(costs[square], mark.cost);
    }
    return costs;
}

/// The same on an isometric page, where what stands on the floor also covers some of the floor behind it.
Grid<uint8_t> isometric_costs(const Grid<uint8_t>& floor) {
    const Viewpoint viewpoint{true};
    Grid<uint8_t> costs(viewpoint.to_page(floor.area()));
    for (const Point square : costs.area()) {
        for (const double height : {0.0, 0.4, 0.8}) {
            const Vec foot = viewpoint.to_floor(centre_of(cell_rect(square)) + Vec{0, height * squares_per_cell});
            costs[square] = std::max(costs[square], floor.at(cell_at(foot), cost_of_wall));
        }
    }
    return costs;
}

/// One way to set a room's number and name, about the origin.
struct NameBlock {
    std::vector<RoomNameLine> lines;
    /// How much worse it reads than the best, as a distance in cells from the room's middle.
    double penalty = 0;
};

NameBlock block_of(std::vector<Text> texts, double scale, double penalty) {
    constexpr double leading = 0.94;
    NameBlock block{.penalty = penalty};
    double height = 0;
    for (Text& text : texts) {
        text.size *= scale;
        text.at.y = height + text.size * leading / 2;
        height += text.size * leading;
        const double reach = text_width(text.text, text.face) * text.size / 2;
        block.lines.push_back({std::move(text), reach});
    }
    for (RoomNameLine& line : block.lines) line.text.at.y -= height / 2;
    return block;
}

/// The number goes over the name, or else before it. Either may be empty.
std::vector<NameBlock> blocks_for(const std::string& number, const std::string& name, double scale) {
    std::vector<NameBlock> blocks;
    const auto add = [&](const std::string& heading, const std::vector<std::string>& lines, double penalty) {
        std::vector<Text> texts;
        if (!heading.empty()) texts.push_back({.text = heading, .size = room_number_size});
        for (const std::string& line : lines) texts.push_back({.text = line, .size = room_name_size});
        for (const double shrunk : {1.0, 0.87, 0.75, 0.64})
            blocks.push_back(block_of(texts, scale * shrunk, penalty + (1 - shrunk) * 14));
    };
    if (name.empty()) {
        add(number, {}, 0);
        return blocks;
    }
    std::vector<std::string> last;
    for (const double width : {10.0, 7.0, 5.2, 4.0, 3.0}) {
        const std::vector<std::string> lines = wrapped(name, Typeface::serif, width, 4);
        std::string joined;
        for (const std::string& line : lines) joined += (joined.empty() ? "" : " ") + line;
        // Only the widest setting may break a word or cut the name short.
        if (lines.empty() || lines == last || (!last.empty() && joined != name)) continue;
        last = lines;
        const double penalty = 0.5 * static_cast<double>(lines.size() - 1);
        add(number, lines, penalty);
        if (number.empty()) continue;
        std::vector<std::string> numbered = lines;
        numbered.front().insert(0, number + ". ");
        add("", numbered, penalty + 2);
    }
    if (blocks.empty()) add(number, {}, 0);
    return blocks;
}

Rect squares_under(const RoomNameLine& line) {
    return squares_in(box_around(line.text.at, {line.reach + 0.26, line.text.size * 0.42 + 0.1}));
}

/// The block and the place that cover least, and then lie nearest the middle. Its penalty counts both.
NameBlock best_placed(const std::vector<NameBlock>& blocks, const Grid<uint8_t>& costs, Vec middle) {
    constexpr double cells_moved_per_cost = 0.4;
    const SummedAreaTable sums(costs);
    const auto covered = [&](Rect squares) {
        const Rect inside = intersection(squares, costs.area());
        if (inside.empty()) return squares.area() * cost_of_wall;
        return sums.sum_in(inside) + (squares.area() - inside.area()) * cost_of_wall;
    };

    std::vector<RoomNameLine> best;
    double least = HUGE_VAL;
    for (const NameBlock& block : blocks) {
        if (block.penalty >= least) continue;
        std::vector<Rect> boxes;
        for (const RoomNameLine& line : block.lines) boxes.push_back(squares_under(line));
        const auto under = [&](size_t line, Point by) {
            return covered({boxes[line].x + by.x, boxes[line].y + by.y, boxes[line].w, boxes[line].h});
        };
        std::optional<Point> place;
        for (const Point corner : costs.area()) {
            const Vec off = vec(corner) * (1.0 / squares_per_cell) - middle;
            // It looks more at home above or below the middle than beside it.
            double cost = block.penalty + std::abs(off.x) + 0.7 * std::abs(off.y);
            for (size_t i = 0; i < boxes.size() && cost < least; ++i)
                cost += cells_moved_per_cost * static_cast<double>(under(i, corner));
            if (cost >= least) continue;
            least = cost;
            place = corner;
        }
        if (!place) continue;
        best = block.lines;
        for (auto& lettering : best) {
            lettering.text.at = lettering.text.at + vec(*place) * (1.0 / squares_per_cell);
            const Vec half{lettering.reach, lettering.text.size * 0.3};
            lettering.is_over_marks = covered(squares_in(box_around(lettering.text.at, half))) > 0;
        }
    }
    return {std::move(best), least};
}

/// In a crowded room the number and the name may each have to find a place of their own.
std::vector<RoomNameLine> lettering_of(const std::string& number, const std::string& name, double scale,
                                       Grid<uint8_t> costs, Vec middle) {
    constexpr double penalty_of_parting = 4;
    NameBlock together = best_placed(blocks_for(number, name, scale), costs, middle);
    if (number.empty() || name.empty() || together.penalty <= penalty_of_parting) return std::move(together.lines);
    NameBlock words = best_placed(blocks_for("", name, scale), costs, middle);
    for (const RoomNameLine& line : words.lines) costs.fill(squares_under(line), cost_of_wall);
    const NameBlock digits = best_placed(blocks_for(number, "", scale), costs, middle);
    if (together.penalty <= words.penalty + digits.penalty + penalty_of_parting) return std::move(together.lines);
    words.lines.insert(words.lines.begin(), digits.lines.begin(), digits.lines.end());
    return std::move(words.lines);
}

/// The name on the rock beside its room, clear of all floor and of other lettering. Empty if it finds no such place.
std::vector<RoomNameLine> lettering_outside(const Scene& scene, const Room& room, const std::string& name, double scale,
                                            const std::vector<FloorMark>& marks,
                                            const std::vector<RoomNameLine>& written) {
    constexpr int farthest = 5;
    constexpr double wall = 0.15;
    const Rect cells = intersection(room.bounds().grown(farthest), scene.level.extent());
    const FloorPlan plan(scene.level, cells, nullptr);
    Grid<uint8_t> costs(squares_in(box_of(cells)));
    for (const Point cell : cells) {
        const RoomId id = plan.room_at(cell);
        if (id == FloorPlan::rock) continue;
        // Beside another room it would seem to be that one's name.
        const bool is_other_room = &scene.level.rooms[id] != &room && scene.level.rooms[id].kind == RoomKind::room;
        costs.fill(squares_in(box_of(cell_rect(cell)).grown(is_other_room ? 0.5 : wall)), cost_of_wall);
    }
    // A flag or a key may reach over the wall.
    for (const FloorMark& mark : marks) costs.fill(squares_in(mark.box.grown(0.2)), cost_of_wall);
    for (const RoomNameLine& line : written) costs.fill(squares_under(line), cost_of_wall);
    std::vector<RoomNameLine> lines = best_placed(blocks_for("", name, scale), costs, centre_of(room.bounds())).lines;
    if (std::ranges::any_of(lines, &RoomNameLine::is_over_marks)) return {};
    for (RoomNameLine& line : lines) line.is_over_marks = line.is_outside = true;
    return lines;
}

}  // namespace

bool has_named_nodes(const Level& level) {
    return level.indoors || std::ranges::any_of(level.rooms, [](const Room& room) {
               return !room.node.empty() && !(room.label.empty() && room.name.empty());
           });
}

bool numbers_all_rooms(const Recipe& recipe, const Values& view) {
    const auto asked = view.find("numbers");
    return recipe.param_is("stock", true) || (asked != view.end() && asked->second == Value(true));
}

std::vector<RoomNameLine> place_room_names(const Scene& scene) {
    constexpr int farthest_from_middle = 9;
    constexpr double smallest_name_pixels = 3;
    const Level& level = scene.level;
    const double scale = scene.view.label_size / 100.0;
    std::vector<RoomNameLine> lines;
    if (scene.area.empty() || room_number_size * scale * scene.pixels_per_cell < smallest_name_pixels) return lines;
    const bool is_numbered = numbers_all_rooms(scene.dungeon.recipe, scene.view_values);
    const TerrainPlan terrain(level, intersection(terrain_bounds(level), scene.area.grown(3 * farthest_from_middle)));
    const std::vector<std::vector<FloorMark>> marks = marks_by_room(scene);
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        const Room& room = level.rooms[id];
        if (!room.bounds().overlaps(scene.area)) continue;
        const std::string name = shortened(given_name(room), 120);
        if (room.kind == RoomKind::corridor && name.empty()) continue;
        const bool has_number = name.empty() || (is_numbered && room.kind == RoomKind::room);
        const Vec whole = centre_of(room.main_bounds());
        const Vec middle = room.holds(cell_at(whole)) ? whole : centre_of(room.largest_rect());
        const Rect cells = intersection(room.bounds(), cell_rect(cell_at(middle)).grown(farthest_from_middle));
        Grid<uint8_t> costs = floor_costs(room, cells, terrain, marks[id]);
        if (scene.viewpoint.isometric) costs = isometric_costs(costs);
        const std::string number = has_number ? std::to_string(id + 1) : "";
        std::vector<RoomNameLine> own = lettering_of(number, name, scale, costs, scene.viewpoint.to_page(middle));
        const bool is_small = std::max(room.bounds().w, room.bounds().h) <= farthest_from_middle;
        if (is_small && !name.empty() && !scene.viewpoint.isometric &&
            std::ranges::any_of(own, &RoomNameLine::is_over_marks)) {
            const auto outside = lettering_outside(scene, room, has_number ? fmt::format("{}. {}", number, name) : name,
                                                   scale, marks[id], lines);
            if (!outside.empty())
                own = has_number ? lettering_of(number, "", scale, costs, middle) : std::vector<RoomNameLine>();
            own.insert(own.end(), outside.begin(), outside.end());
        }
        for (RoomNameLine& line : own) {
            line.text.colour = scene.palette.ink;
            line.text.role = MarkRole::label;
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

void draw_room_names(Drawing& drawing, const Scene& scene) {
    const std::vector<RoomNameLine> lines = place_room_names(scene);
    for (const RoomNameLine& line : lines) {
        if (!line.is_over_marks) continue;
        const Vec half{std::max(0.0, line.reach - (line.is_outside ? 0.2 : 0.3) * line.text.size), 0};
        Canvas(drawing).line(line.text.at - half, line.text.at + half,
                             line.is_outside ? Pen{scene.palette.floor, line.text.size * 1.2}
                                             : Pen{scene.palette.floor.faded(0.82), line.text.size * 0.85});
    }
    for (const RoomNameLine& line : lines) drawing.add(line.text);
}

}  // namespace undercroft
