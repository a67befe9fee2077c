#include "generate/edits/drawn_shapes.hpp"

#include <algorithm>
#include <utility>

#include "generate/edits/guides.hpp"
#include "geometry/as_rects.hpp"
#include "geometry/value_noise.hpp"
#include "model/room_cells.hpp"

namespace undercroft::edits {
namespace {

/// Whether the outline holds a whole cell, counted from the nearest corner.
bool is_within(const DrawRoom& draw, Point from_corner) {
    const int64_t w = draw.rect.w;
    const int64_t h = draw.rect.h;
    if (draw.outline == DrawnOutline::square || std::min(w, h) < 3) return true;
    if (draw.outline == DrawnOutline::bevelled)
        return from_corner.x + from_corner.y >= std::max<int64_t>(1, (std::min(w, h) + 1) / 4);
    // The point tested lies a little outside the cell's middle, to leave room for the half cells round the rim.
    const int64_t x = 4 * w - 8 * from_corner.x - 3;
    const int64_t y = 4 * h - 8 * from_corner.y - 3;
    return x * x * h * h + y * y * w * w <= 16 * w * w * h * h;
}

/// A sharp tip may hold a cell that joins no other, and that is left to the rock.
std::vector<Point> main_piece(std::span<const Ring> guides, Rect area) {
    std::vector<std::vector<Point>> pieces = connected_pieces(cells_within(guides, area));
    return pieces.empty() ? std::vector<Point>() : std::move(pieces.front());
}

Room floor_along(std::vector<Ring> guides, Rect area) {
    Room room{.rects = as_rects(main_piece(guides, area))};
    room.guides = std::move(guides);
    return room;
}

Ring clockwise(Ring ring) {
    if (signed_area(ring) < 0) std::ranges::reverse(ring);
    return ring;
}

std::vector<Ring> bands_along(const std::vector<Point>& bends, int width) {
    std::vector<Ring> bands;
    for (size_t i = 1; i < bends.size(); ++i) bands.push_back(band_between(bends[i - 1], bends[i], width));
    if (bands.empty()) bands.push_back(band_between(bends.front(), bends.front(), width));
    return bands;
}

template <class Stroke>
Room brushed_cells(const Stroke& stroke) {
    return {.rects = as_rects(main_piece(bands_along(stroke.bends, stroke.width), cells_of(stroke)))};
}

}  // namespace

std::string fault_of(const DrawPolygon& draw) {
    constexpr size_t largest_tip = 2;
    constexpr auto too_thin = "The shape is too thin to hold a connected floor.";
    const Ring& ring = draw.corners;
    if (ring.size() < 3) return "A polygon needs at least 3 corners.";
    if (crosses_itself(ring)) return ring.size() == 3 ? too_thin : "The shape crosses itself.";
    const auto pieces = connected_pieces(cells_inside({&ring, 1}, cells_of(draw)));
    if (pieces.empty()) return too_thin;
    size_t in_tips = 0;
    for (size_t i = 1; i < pieces.size(); ++i) {
        if (pieces[i].size() > largest_tip) return too_thin;
        in_tips += pieces[i].size();
    }
    // A long spike may hold no cell's middle at all.
    const auto held = static_cast<double>(pieces.front().size());
    return in_tips * 4 > pieces.front().size() || held * 2 < signed_area(clockwise(ring)) ? too_thin : "";
}

Room shape_of(const DrawRoom& draw) {
    const Rect rect = draw.rect;
    if (draw.outline == DrawnOutline::square) return {.rects = {rect}};
    if (draw.outline == DrawnOutline::ellipse) {
        Room round = floor_along({ellipse_in(rect)}, rect);
        round.shape = RoomShape::round;
        return round;
    }
    Room room;
    set_floor(room, rect, [&](Point at) -> std::optional<CellCut> {
        const bool west = at.x - rect.x < rect.right() - 1 - at.x;
        const bool north = at.y - rect.y < rect.bottom() - 1 - at.y;
        const Point in{west ? at.x - rect.x : rect.right() - 1 - at.x,
                       north ? at.y - rect.y : rect.bottom() - 1 - at.y};
        if (is_within(draw, in)) return CellCut::whole;
        if (!is_within(draw, in + Point{1, 0}) || !is_within(draw, in + Point{0, 1})) return std::nullopt;
        return north ? (west ? CellCut::se : CellCut::sw) : (west ? CellCut::ne : CellCut::nw);
    });
    return room;
}

std::vector<Point> track_of(const PaintCorridor& paint) {
    std::vector<Point> track{paint.bends.front()};
    for (const Point bend : paint.bends) {
        for (Point at = track.back(); at != bend; track.push_back(at))
            at += at.x != bend.x ? Point{bend.x > at.x ? 1 : -1, 0} : Point{0, bend.y > at.y ? 1 : -1};
    }
    return track;
}

Room shape_of(const DrawPolygon& draw) {
    return floor_along({clockwise(draw.corners)}, cells_of(draw));
}

Room shape_of(const PaintCorridor& paint) {
    if (paint.diagonal) return floor_along(bands_along(paint.bends, paint.width), cells_of(paint));
    std::vector<Point> cells;
    for (const Point at : track_of(paint)) {
        for (const Point cell : Rect{at.x, at.y, paint.width, paint.width}) cells.push_back(cell);
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return {.rects = as_rects(std::move(cells))};
}

Room shape_of(const PaintCave& paint) {
    const Rect area = cells_of(paint);
    Grid<uint8_t> floor = cells_within(bands_along(paint.bends, paint.width), area);
    if (paint.width > 2) {
        // Bays and buttresses, one cell deep. They go with the stroke, so that its preview is true wherever it lands.
        constexpr ValueNoise noise(0xca7e, 2);
        constexpr int threshold = ValueNoise::highest / 4;
        const Grid<uint8_t> smooth = floor;
        for (const Point at : area) {
            const auto beside = std::ranges::count_if(all_sides, [&](Side side) { return smooth.at(at + step(side)); });
            const int height = noise.at(at - paint.bends.front());
            if (beside > 0 && height > threshold) floor[at] = 1;
            if (beside < 4 && height < -threshold && paint.width > 3) floor[at] = 0;
        }
    }
    return {.rects = as_rects(connected_pieces(std::move(floor)).front()), .shape = RoomShape::cave};
}

Room shape_of(const PaintTerrain& paint) {
    return is_built(paint.terrain) ? Room{.rects = {cells_of(paint)}} : brushed_cells(paint);
}

Room shape_of(const EraseTerrain& erase) {
    return brushed_cells(erase);
}

}  // namespace undercroft::edits
