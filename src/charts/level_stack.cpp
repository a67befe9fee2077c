#include "charts/level_stack.hpp"

#include "render/paint/text.hpp"

namespace undercroft {
namespace {

constexpr double deepest_plate = 42;
/// How far east a plate leans for each unit of its depth.
constexpr double lean = 0.7;
constexpr double number_size = 12;
/// More would only fill the same pixels again.
constexpr size_t most_rooms_on_a_plate = 4000;

/// Carries a level's cells to its plate.
class LevelProjection {
public:
    LevelProjection(const Dungeon& dungeon, double left, double width)
        : dungeon_(dungeon), left_(left), width_(std::max(1.0, width - deepest_plate * lean)) {
        // A few very wide levels must not make specks of the rest, so the widest tenth are squeezed.
        std::vector<int> widths{1};
        for (const LevelEntry& entry : dungeon.levels) widths.push_back(entry.level->width);
        const auto usual = widths.end() - 1 - dungeon.level_count() / 10;
        std::ranges::nth_element(widths, usual);
        usual_width_ = std::max(1, *usual);
    }

    Vec place(int index, Vec cell) const {
        const Rect sheet = dungeon_.level(index).extent();
        const double across = width_ / std::max(usual_width_, sheet.right());
        const double down = std::min(across * 0.6, deepest_plate / std::max(1, sheet.h));
        const double y = (cell.y - sheet.y - sheet.h / 2.0) * down;
        return {left_ + cell.x * across + (deepest_plate / 2 - y) * lean, (index + 0.5) * stack_band + y};
    }

    void add(Shape& shape, int index, Rect rect, Vec by = {}) const {
        const auto corner = [&](int x, int y) { return place(index, vec({x, y})) + by; };
        shape.add({corner(rect.x, rect.y), corner(rect.right(), rect.y), corner(rect.right(), rect.bottom()),
                   corner(rect.x, rect.bottom())});
    }

private:
    const Dungeon& dungeon_;
    double left_;
    double width_;
    int usual_width_ = 1;
};

void draw_plate(Drawing& drawing, const LevelProjection& projection, const Level& level, int index,
                const StackColours& colours) {
    Shape edge{{}, mixed(colours.plate, colours.paper, 0.55)};
    Shape plate{{}, colours.plate};
    Shape corridors{{}, colours.corridor};
    Shape rooms{{}, colours.room};
    projection.add(edge, index, level.extent(), {0, 3});
    projection.add(plate, index, level.extent());
    for (size_t i = 0; i < level.rooms.size(); i += level.rooms.size() / most_rooms_on_a_plate + 1) {
        const Room& room = level.rooms[i];
        for (const Rect rect : room.rects) projection.add(room.kind == RoomKind::room ? rooms : corridors, index, rect);
    }
    for (Shape* shape : {&edge, &plate, &corridors, &rooms}) drawing.add(std::move(*shape));
}

void draw_flight(const Canvas& canvas, const LevelProjection& projection, const Stairs& stairs,
                 const StackColours& colours) {
    const auto end_of = [&](const Landing& landing) {
        return projection.place(landing.room.level, centre_of(landing.rect()));
    };
    const Pen pen{stairs.added ? colours.added_stairs : colours.stairs, 1.4};
    const Vec from = end_of(stairs.from);
    canvas.disc(from, 2, pen.colour);
    if (!stairs.to)
        return canvas.arrow(from, from + Vec{0, stairs.direction == StairsDirection::up ? -11.0 : 11.0}, pen, 4);
    const Vec to = end_of(*stairs.to);
    canvas.disc(to, 2, pen.colour);
    if (stairs.added) return canvas.dashed(from, to, pen, 6);
    canvas.line(from, to, pen);
}

}  // namespace

Drawing draw_level_stack(const Dungeon& dungeon, int width, const StackColours& colours, const VisibleArea& focus) {
    Drawing drawing{.page = {0, 0, width, dungeon.level_count() * stack_band}, .paper = colours.paper};
    const Rect seen = focus.cells.value_or(drawing.page);
    const LevelRange shown{std::max(0, seen.y / stack_band),
                           std::min(dungeon.level_count() - 1, (seen.bottom() - 1) / stack_band)};
    const double gutter = 12 + text_width(std::to_string(dungeon.level_count()), Typeface::sans) * number_size;
    const LevelProjection projection(dungeon, gutter + 4, width - gutter - 12);
    for (int index = shown.first; index <= shown.last; ++index) {
        draw_plate(drawing, projection, dungeon.level(index), index, colours);
        drawing.add(Text{std::to_string(index + 1),
                         {gutter, (index + 0.5) * stack_band},
                         number_size,
                         colours.number,
                         Typeface::sans,
                         Align::right});
    }
    for (const Stairs& stairs : dungeon.stairs) {
        const int one = stairs.from.room.level;
        const int other = stairs.to ? stairs.to->room.level : one;
        if (std::max(one, other) >= shown.first && std::min(one, other) <= shown.last)
            draw_flight(Canvas(drawing), projection, stairs, colours);
    }
    return drawing;
}

}  // namespace undercroft
