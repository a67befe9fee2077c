#pragma once

#include "generate/techniques/mission/layout/occupancy.hpp"
#include "generate/techniques/mission/layout/room_layout.hpp"

namespace undercroft::mission {

/// A plan being drawn up. It keeps a cell of rock round everything, and holds two straight lanes open for ever: the
/// way in, north from the first room, and the way on, from the newest room of its main path. They never point the
/// same way, so far enough along the way on there is room for anything. That is why the layout cannot fail.
class Site {
public:
    explicit Site(Chamber first);

    const Plan& plan() const { return plan_; }
    Plan finish() && { return std::move(plan_); }
    const Chamber& chamber(int index) const { return plan_.chambers[index]; }
    int newest() const { return static_cast<int>(plan_.chambers.size()) - 1; }

    template <class... Piece>
    void add(Piece&&... piece) {
        const size_t before = plan_.footprint.size();
        plan_.add(std::forward<Piece>(piece)...);
        for (size_t i = before; i < plan_.footprint.size(); ++i) ground_.dig(plan_.footprint[i]);
    }

    /// Whether these cells hold no floor and no lane.
    bool is_clear(Rect rect) const {
        return !rect.overlaps(way_in_lane_) && !rect.overlaps(way_on_lane_) && !ground_.any_dug(rect);
    }
    bool has_space_for(Rect floor) const { return is_clear(floor.grown(1)); }
    /// For a straight corridor, which needs rock on both sides but touches floor at its ends.
    bool has_space_for(Rect strip, Side heading) const { return is_clear(with_walls(strip, heading)); }
    bool has_space_outside(const Door& door, int length) const {
        return has_space_for(spanning(door.outside(1), door.outside(length)), door.side);
    }
    /// Bit i is set if these cells are clear when moved i steps this way, for each i below `count`, which is at most
    /// 32. They may be up to 32 deep.
    uint64_t clear_steps(Rect rect, Side heading, int count) const;
    /// How many lines like this one, which lies across the heading, are clear one after another.
    int clear_run(Rect line, Side heading, int most) const;
    int floor_within(Rect rect) const { return ground_.count_dug(rect); }

    const std::optional<Door>& way_on() const { return way_on_; }
    bool could_be_way_on(const Door& door) const;
    void set_way_on(std::optional<Door> door);

    /// All that is needed to take back what was added since.
    struct Mark {
        size_t chambers;
        size_t arms;
        size_t connectors;
        size_t footprint;
        Rect bounds;
        std::optional<Door> way_on;
    };
    Mark mark() const;
    void go_back(const Mark& mark);

    static Rect with_walls(Rect strip, Side heading) {
        const Point wall = along(heading);
        return {strip.x - wall.x, strip.y - wall.y, strip.w + 2 * wall.x, strip.h + 2 * wall.y};
    }

private:
    /// A bit for each row or column, from the north or west, that these cells would sweep and that is not clear.
    uint64_t taken_lines(Rect rect, Side heading, int steps) const;

    Plan plan_;
    Ground ground_;
    std::optional<Door> way_on_;
    Rect way_in_lane_;
    Rect way_on_lane_;
};

}  // namespace undercroft::mission
