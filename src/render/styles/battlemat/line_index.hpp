#pragma once

#include <span>
#include <utility>
#include <vector>

#include "geometry/grid.hpp"
#include "geometry/vec.hpp"
#include "render/paint/simd.hpp"

namespace undercroft::battlemat {

/// A list of numbers for each cell. It is free until something is added.
class CellLists {
public:
    explicit CellLists(Rect cells) : cells_(cells) {}

    void add(Point cell, int number) {
        if (entries_.empty()) first_ = Grid<int>(cells_, none);
        entries_.push_back({number, std::exchange(first_[cell], static_cast<int>(entries_.size()))});
    }

    template <class Visit>
    void for_each(Point cell, const Visit& visit) const {
        for (int entry = first_.at(cell, none); entry != none; entry = entries_[entry].next)
            visit(entries_[entry].number);
    }

private:
    static constexpr int none = -1;

    struct ListEntry {
        int number;
        int next;
    };

    Rect cells_;
    Grid<int> first_;
    std::vector<ListEntry> entries_;
};

/// A line that distances are measured to. One that bounds a polygon has that polygon's id, which is above 0.
struct BorderLine : Segment {
    int polygon = 0;
};

/// How four places lie to some lines.
struct LineOffsets {
    Float4 distance;
    /// From the nearest point of a line to each place.
    Float4 x, y;
    /// The exclusive or of the polygons whose lines lie between the anchor and each place.
    Int4 crossed;
};

/// Lines filed by the cells that they come near, and measured to from one cell at a time.
class LineIndex {
public:
    /// The lines must outlive it.
    LineIndex(std::span<const BorderLine> lines, Rect cells, double reach);

    /// Takes the lines within reach of a cell, or only those of one polygon. False if there are none.
    bool select(Point cell, Vec anchor = {0.5, 0.5}, int polygon = 0);

    /// Places and the anchor count from the selected cell's corner.
    LineOffsets offsets(Float4 x, Float4 y) const {
        x -= anchor_x_;
        y -= anchor_y_;
        LineOffsets found{splat(1e6F), {}, {}, {}};
        for (const NearLine& line : near_) {
            const Float4 off_x = x - line.x;
            const Float4 off_y = y - line.y;
            const Float4 share = clamped((off_x * line.dx + off_y * line.dy) * line.inverse);
            const Float4 away_x = off_x - line.dx * share;
            const Float4 away_y = off_y - line.dy * share;
            const Float4 squared = away_x * away_x + away_y * away_y;
            const Int4 nearer = squared < found.distance;
            found.x = nearer ? away_x : found.x;
            found.y = nearer ? away_y : found.y;
            found.distance = min4(found.distance, squared);
            if (line.polygon == 0) continue;
            const Int4 between_ends = (x * line.y > y * line.x) ^ (x * line.end_y > y * line.end_x);
            const Int4 beyond = (off_x * line.dy > off_y * line.dx) ^ line.anchor_side;
            found.crossed ^= between_ends & beyond & line.polygon;
        }
        found.distance = sqrt4(found.distance) + 1e-7F;
        return found;
    }

    template <class Visit>
    void for_each_polygon(const Visit& visit) const {
        for (const NearLine& line : near_) visit(line.polygon);
    }

private:
    /// Counted from the anchor.
    struct NearLine {
        float x, y, end_x, end_y, dx, dy, inverse;
        int polygon;
        /// As a comparison of vectors gives it.
        int anchor_side;
    };

    std::span<const BorderLine> lines_;
    CellLists lists_;
    std::vector<NearLine> near_;
    float anchor_x_ = 0;
    float anchor_y_ = 0;
};

}  // namespace undercroft::battlemat
