#include "charts/graph/draw_room_graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/wording.hpp"
#include "charts/graph/graph_symbols.hpp"
#include "render/marks/palette.hpp"
#include "render/paint/text.hpp"

namespace undercroft {
namespace {

constexpr Palette chart_colours;

Colour level_colour(int level) {
    constexpr std::array groups{1, 2, 4, 5, 7, 6, 8, 9};
    return group_colour(groups[(level - 1) % groups.size()]);
}

class RoomGraphPainter {
public:
    RoomGraphPainter(Drawing& drawing, const RoomGraphChart& chart, const VisibleArea& focus)
        : canvas_(drawing),
          chart_(chart),
          area_(focus.cells.value_or(drawing.page).grown(6)),
          pixel_(1 / focus.pixels_per_cell),
          has_signs_(focus.pixels_per_cell >= 3),
          has_words_(focus.pixels_per_cell >= 4.5) {}

    void draw_line(int index) const {
        const std::vector<Vec> corners = chart_.route(index);
        for (size_t i = 1; i < corners.size(); ++i) draw_leg(index, {corners[i - 1], corners[i]});
    }

    void draw_leg(int index, Segment line) const {
        if (!shows(line)) return;
        const GraphDoor& door = chart_.graph().doors[index];
        const bool is_faint = climbs(index) || door.kind == OpeningKind::grate;
        const Pen pen{is_faint ? mixed(chart_colours.faint, chart_colours.paper, 0.45) : chart_colours.faint,
                      std::max(pixel_, door.kind == OpeningKind::grate ? 0.1 : 0.22)};
        // A line that runs far out of sight would be thousands of dashes.
        if (door.kind != OpeningKind::secret || !has_signs_ || (line.to - line.from).length() > 500)
            return canvas_.line(line.from, line.to, pen);
        canvas_.dashed(line.from, line.to, pen, 0.75);
    }

    /// In a row along the part of the line that the rooms leave free.
    void draw_door_signs(int index) const {
        if (!has_signs_) return;
        const GraphDoor& door = chart_.graph().doors[index];
        const bool has_bars = door.kind == OpeningKind::grate || door.kind == OpeningKind::barred;
        const bool has_steps = door.kind == OpeningKind::stairs || climbs(index);
        const int count = has_bars + has_steps + !door.lock.empty() + (door.direction != DoorDirection::both);
        if (count == 0) return;
        const std::vector<Vec> corners = chart_.route(index);
        const bool is_bent = corners.size() > 2;
        const Segment line{corners[corners.size() / 2 - 1], corners[corners.size() / 2]};
        if (!shows(line) || line.from == line.to) return;
        const Vec along = unit_vector(line.to - line.from);
        const Vec from = line.from + along * (is_bent ? 0 : taken_by(chart_.ends[index].first, along));
        const Vec to = line.to - along * (is_bent ? 0 : taken_by(chart_.ends[index].second, along * -1));
        const double pitch = std::clamp((to - from).dot(along) / count, 1.0, 1.6);
        Vec next = (from + to) * 0.5 - along * (pitch * (count - 1) / 2);
        const auto frame = [&](Vec across) {
            return canvas_.at(std::exchange(next, next + along * pitch), across * 0.72);
        };

        if (has_steps) draw_steps(frame(along));
        if (has_bars) draw_bars(frame(along), *door.kind);
        if (!door.lock.empty()) {
            const KeyKind kind = chart_.key_kinds.at(door.lock);
            graph_symbols::draw_lock(frame({1, 0}), chart_.mapped.key_numbers.at(door.lock),
                                     kind == KeyKind::small && !door.spends ? KeyKind::plain : kind);
        }
        if (door.direction != DoorDirection::both)
            graph_symbols::draw_direction(frame(along), chart_colours.ink, door.direction == DoorDirection::shortcut);
    }

    void draw_room(int index) const {
        if (!area_.contains(cell_at(chart_.centre(index)))) return;
        const GraphRoom& room = chart_.graph().rooms[index];
        const Canvas here = canvas_.at(chart_.centre(index));
        const double radius = std::max(1.5 * pixel_, chart_.radius(index));
        const bool is_an_end = chart_.role(index) == start_role || chart_.role(index) == goal_role;
        const Colour colour = is_an_end ? group_colour(0) : level_colour(room.level);
        if (!has_signs_) return here.box({-radius, -radius}, {radius, radius}, colour);
        draw_floor(here.at({}, {radius, 0}), room.shape, is_an_end ? colour : lighter(colour, 0.8),
                   {colour, 0.17 / radius});
        if (!has_words_) return;
        // One with a name shows the number that it has on the map.
        const std::vector<RoomRef>& on_map = chart_.mapped.rooms[index];
        if (has_id_inside(room) || !on_map.empty())
            graph_symbols::draw_number(here, has_id_inside(room) ? room.id : std::to_string(on_map.front().room + 1),
                                       1.75, is_an_end ? chart_colours.floor : chart_colours.ink);
        double top = radius + 0.2;
        for (const auto& [words, face] : captions_of(index)) {
            const double size = fitted_size(words, face, face == Typeface::italic ? 1.25 : 0.95, 5.8);
            const double half = text_width(words, face) * size / 2 + 0.1;
            here.box({-half, top}, {half, top + caption_height}, chart_colours.paper.faded(0.9));
            here.text({words, {0, top + caption_height / 2}, size, chart_colours.ink, face});
            top += caption_height;
        }
    }

    void draw_keys(int index) const {
        if (!has_signs_ || !area_.contains(cell_at(chart_.centre(index)))) return;
        const std::vector<std::string>& holds = chart_.graph().rooms[index].holds;
        const int shown = chart_.keys_shown(index);
        for (int key = 0; key < shown; ++key) {
            graph_symbols::draw_key(canvas_.at(chart_.key_place(index, key), {0.72, 0}),
                                    chart_.mapped.key_numbers.at(holds[key]), chart_.key_kinds.at(holds[key]));
        }
        if (std::ssize(holds) > shown)
            canvas_.text({fmt::format("+{}", holds.size() - shown), chart_.key_place(index, shown), 0.9,
                          chart_colours.ink, Typeface::sans});
    }

    /// Over the topmost room of each.
    void draw_level_names() const {
        if (!chart_.has_levels || !has_signs_) return;
        std::map<int, Vec> tops;
        for (int room = 0; room < std::ssize(chart_.graph().rooms); ++room) {
            Vec& top = tops.emplace(chart_.graph().rooms[room].level, chart_.centre(room)).first->second;
            if (chart_.centre(room).y < top.y) top = chart_.centre(room);
        }
        for (const auto& [level, top] : tops)
            canvas_.text({fmt::format("Level {}", level), top - Vec{0, 2.9}, 1.3, darker(level_colour(level), 0.2),
                          Typeface::sans});
    }

private:
    static constexpr double caption_height = 1.05;

    static bool has_id_inside(const GraphRoom& room) {
        return room.id.size() <= 2 ||
               (room.id.size() <= 5 && room.id.find_first_not_of("0123456789.") == std::string::npos);
    }

    std::vector<std::pair<std::string, Typeface>> captions_of(int index) const {
        const GraphRoom& room = chart_.graph().rooms[index];
        std::vector<std::pair<std::string, Typeface>> captions;
        const std::string name = shortened(room.label.empty() && !has_id_inside(room) ? room.id : room.label, 18);
        if (!name.empty()) captions.emplace_back(name, Typeface::sans);
        const std::string role = shortened(chart_.role(index), 14);
        if (!role.empty() && role != ascii_lower(name)) captions.emplace_back(capitalised(role), Typeface::italic);
        return captions;
    }

    /// How much of a line that leaves this way is under the room or its captions.
    double taken_by(int room, Vec way) const {
        const double words =
            way.y > 0.7 && has_words_ ? caption_height * static_cast<double>(captions_of(room).size()) : 0;
        return (chart_.radius(room) + words) / std::max(std::abs(way.x), std::abs(way.y));
    }

    bool shows(Segment line) const {
        return united(cell_rect(cell_at(line.from)), cell_rect(cell_at(line.to))).overlaps(area_);
    }

    bool climbs(int door) const {
        const std::vector<GraphRoom>& rooms = chart_.graph().rooms;
        return rooms[chart_.ends[door].first].level != rooms[chart_.ends[door].second].level;
    }

    static void draw_floor(const Canvas& canvas, std::optional<RoomShape> shape, Colour fill, Pen pen) {
        if (!shape) return canvas.box({-1, -1}, {1, 1}, fill, pen);
        if (shape == RoomShape::round) return canvas.disc({}, 1.05, fill, pen);
        canvas.polygon({{-1.1, -0.3},
                        {-0.75, -0.6},
                        {-0.6, -1.05},
                        {0.05, -0.9},
                        {0.6, -1.1},
                        {0.85, -0.5},
                        {1.15, 0.05},
                        {0.85, 0.45},
                        {0.7, 1},
                        {0, 0.92},
                        {-0.55, 1.1},
                        {-0.85, 0.45}},
                       fill, pen);
    }

    static void draw_steps(const Canvas& canvas) {
        for (const double x : {-0.5, 0.0, 0.5})
            canvas.line({x, x / 2 - 0.6}, {x, 0.6 - x / 2}, {chart_colours.ink, 0.18});
    }

    static void draw_bars(const Canvas& canvas, OpeningKind kind) {
        if (kind == OpeningKind::barred) return canvas.box({-0.2, -0.85}, {0.2, 0.85}, chart_colours.ink);
        canvas.box({-0.7, -0.7}, {0.7, 0.7}, chart_colours.paper);
        for (const double at : {-0.3, 0.3}) {
            canvas.line({at, -0.75}, {at, 0.75}, {chart_colours.ink, 0.16});
            canvas.line({-0.75, at}, {0.75, at}, {chart_colours.ink, 0.16});
        }
    }

    Canvas canvas_;
    const RoomGraphChart& chart_;
    Rect area_;
    double pixel_;
    bool has_signs_;
    bool has_words_;
};

}  // namespace

Drawing draw_room_graph(const RoomGraphChart& chart, const VisibleArea& focus) {
    Drawing drawing{.page = chart.page(), .paper = chart_colours.paper};
    const RoomGraphPainter painter(drawing, chart, focus);
    const auto doors = static_cast<int>(chart.ends.size());
    const auto rooms = static_cast<int>(chart.graph().rooms.size());
    for (int door = 0; door < doors; ++door) painter.draw_line(door);
    painter.draw_level_names();
    for (int room = 0; room < rooms; ++room) painter.draw_room(room);
    for (int door = 0; door < doors; ++door) painter.draw_door_signs(door);
    for (int room = 0; room < rooms; ++room) painter.draw_keys(room);
    return drawing;
}

}  // namespace undercroft
