#include "io/export/tabletop/outlines.hpp"

#include <map>

#include "analysis/walls.hpp"

namespace undercroft::tabletop {
namespace {

/// Joins walls end to end, going straight on where there is a choice.
class WallChains {
public:
    explicit WallChains(const std::vector<Wall>& walls) {
        for (const Wall& wall : walls) {
            ends_[wall.from].push_back(wall.to);
            ends_[wall.to].push_back(wall.from);
        }
    }

    std::vector<Polyline> all() && {
        std::vector<Polyline> lines;
        // A line that starts at a loose end is longest. What is left after those is loops.
        for (const bool loose : {true, false}) {
            for (const auto& [corner, others] : ends_) {
                while (loose ? others.size() % 2 == 1 : !others.empty()) lines.push_back(follow(corner));
            }
        }
        return lines;
    }

private:
    Polyline follow(Point at) {
        Polyline line{vec(at)};
        for (Point course; !ends_[at].empty();) {
            const std::vector<Point>& others = ends_[at];
            const auto ahead = std::ranges::find(others, course, [&](Point to) { return step_towards(at, to); });
            const Point to = ahead != others.end() ? *ahead : others.front();
            if (ahead != others.end()) line.pop_back();
            line.push_back(vec(to));
            std::erase(ends_[at], to);
            std::erase(ends_[to], at);
            course = step_towards(at, to);
            at = to;
        }
        return line;
    }

    std::map<Point, std::vector<Point>> ends_;
};

std::vector<Polyline> lines_of(const Level& level) {
    const FloorPlan plan(level);
    return WallChains(walls_of(plan, plan.area())).all();
}

}  // namespace

bool is_door(const Opening& opening) {
    return opening.kind == OpeningKind::door || opening.kind == OpeningKind::barred ||
           opening.kind == OpeningKind::secret || opening.kind == OpeningKind::locked || opening.key;
}

bool is_gap(const Opening& opening) {
    return is_door(opening) || opening.is_passable();
}

std::vector<Polyline> wall_lines(const Level& level, bool (*leaves_gap)(const Opening&)) {
    Level bare;
    for (const Room& room : level.rooms) bare.rooms.push_back({.rects = room.rects, .halves = room.halves});
    std::ranges::copy_if(level.openings, std::back_inserter(bare.openings), leaves_gap);
    return lines_of(bare);
}

Polyline outline_of(const Room& room) {
    // The first line starts at the most westerly corner, which no hole can have.
    std::vector<Polyline> loops = lines_of({.rooms = {{.rects = room.rects, .halves = room.halves}}});
    return loops.empty() ? Polyline() : std::move(loops.front());
}

Rect exported_cells(const Level& level) {
    constexpr int most_blank_cells = 200;
    if (std::max(level.shift.x, level.shift.y) > most_blank_cells) return level.extent();
    return {0, 0, level.width, level.height};
}

}  // namespace undercroft::tabletop
