#include "base/error.hpp"
#include "generate/techniques/shorthand/furnish/level_draft.hpp"
#include "generate/techniques/shorthand/repair_notes.hpp"

namespace undercroft::shorthand {
namespace {

Landing landing(int level, RoomId room, Rect rect) {
    return {{level, room}, rect.corner(), rect.w};
}

Stairs flight_from(int level, const Stairhead& head, std::optional<Landing> to = {}) {
    Stairs stairs{.direction = head.climb, .from = landing(level, head.room, head.rect), .to = to};
    if (head.door) {
        stairs.door = head.door->door;
        stairs.style = head.door->style;
    }
    return stairs;
}

std::vector<const Stairhead*> heads_of(const Draft& draft, Climb climb) {
    std::vector<const Stairhead*> heads;
    for (const Stairhead& head : draft.stairheads) {
        if (head.climb == climb) heads.push_back(&head);
    }
    return heads;
}

/// Drafts outlive a run, so the landings that linking adds are kept apart from them.
class Linker {
public:
    Linker(const Drafts& drafts, const Settings& settings, const std::stop_token& stop)
        : drafts_(drafts), settings_(settings), stop_(stop), landings_(drafts.size()), ties_(drafts.size()) {}

    Linkage run() && {
        const int last = static_cast<int>(drafts_.size()) - 1;
        all_.reserve(3 * drafts_.size());
        for (const Stairhead* head : heads_of(*drafts_.front(), Climb::up)) all_.push_back(flight_from(0, *head));
        for (int upper = 0; upper < last; ++upper) {
            lower_shift_.reset();
            if (!drafts_[upper]->clutter.empty() && !drafts_[upper + 1]->clutter.empty()) link_pair(upper);
            ties_[upper + 1].shift = ties_[upper].shift + lower_shift_.value_or(Point());
        }
        for (const Stairhead* head : heads_of(*drafts_.back(), Climb::down)) all_.push_back(flight_from(last, *head));
        if (settings_.align == Alignment::stairs) settle_shifts();
        return {std::move(all_), std::move(ties_)};
    }

private:
    Landing land(int level, RoomId room, Point near) {
        Clutter clutter = drafts_[level]->clutter[room];
        for (const Landing& other : landings_[level]) {
            if (other.room.room == room) clutter.things.push_back(other.rect());
        }
        const Rect place = place_stairs(drafts_[level]->level.rooms[room], clutter, near);
        return landings_[level].emplace_back(landing(level, room, place));
    }

    /// A new landing in the room nearest to a cell. A cupboard has no room for stairs, so it counts as farther off.
    Landing arrive(int level, Point near) {
        const std::vector<Clutter>& rooms = drafts_[level]->clutter;
        RoomId best = 0;
        int least = 0;
        for (RoomId room = 0; room < std::ssize(rooms); ++room) {
            const Rect box = rooms[room].bounds;
            const int distance = manhattan(near, nearest_in(box, near)) + (box.area() <= 4 ? 8 : 0);
            if (room > 0 && distance >= least) continue;
            best = room;
            least = distance;
        }
        return land(level, best, near);
    }

    /// The first flight between two levels lines them up, and so decides what is near for the others.
    void add_flight(Stairs stairs) {
        if (!lower_shift_ && settings_.align == Alignment::stairs)
            lower_shift_ = (stairs.from.at - stairs.to->at) * (stairs.direction == Climb::down ? 1 : -1);
        all_.push_back(std::move(stairs));
    }

    Point above(const Stairhead& lower) const { return lower.rect.corner() + lower_shift_.value_or(Point()); }
    Point below(const Stairhead& upper) const { return upper.rect.corner() - lower_shift_.value_or(Point()); }

    /// The flights between a level and the one below, starting with the lower level's first stairs up.
    void link_pair(int upper) {
        const int lower = upper + 1;
        std::vector<const Stairhead*> downs = heads_of(*drafts_[upper], Climb::down);
        const std::vector<const Stairhead*> ups = heads_of(*drafts_[lower], Climb::up);
        if (downs.empty() && ups.empty() && settings_.connect == Connect::repair) {
            const auto last = static_cast<RoomId>(drafts_[upper]->clutter.size()) - 1;
            const Rect box = drafts_[upper]->clutter[last].bounds;
            const Landing top = land(upper, last, {box.right(), box.bottom()});
            add_flight({.from = top, .to = arrive(lower, top.at), .added = true});
            ties_[upper].added_stairs = true;
        }
        for (const Stairhead* up : ups) {
            throw_if_stopped(stop_);
            const auto nearest = std::ranges::min_element(
                downs, {}, [&](const Stairhead* down) { return manhattan(down->rect.corner(), above(*up)); });
            if (nearest == downs.end()) {
                add_flight(flight_from(lower, *up, arrive(upper, above(*up))));
                continue;
            }
            // A flight has one trapdoor at most, and is listed from that end.
            const Stairhead* down = *nearest;
            downs.erase(nearest);
            const bool from_below = up->door && !down->door;
            add_flight(from_below ? flight_from(lower, *up, landing(upper, down->room, down->rect))
                                  : flight_from(upper, *down, landing(lower, up->room, up->rect)));
        }
        for (const Stairhead* down : downs) {
            throw_if_stopped(stop_);
            add_flight(flight_from(upper, *down, arrive(lower, below(*down))));
        }
    }

    /// No level may start north or west of the corner.
    void settle_shifts() {
        Point least;
        for (const Ties& ties : ties_) least = {std::min(least.x, ties.shift.x), std::min(least.y, ties.shift.y)};
        for (Ties& ties : ties_) ties.shift = ties.shift - least;
        for (Stairs& stairs : all_) {
            stairs.from.at += ties_[stairs.from.room.level].shift;
            if (stairs.to) stairs.to->at += ties_[stairs.to->room.level].shift;
        }
    }

    const Drafts& drafts_;
    const Settings& settings_;
    const std::stop_token& stop_;
    std::vector<std::vector<Landing>> landings_;
    std::vector<Ties> ties_;
    std::vector<Stairs> all_;
    /// How far the lower of the pair being linked lies from the upper, once that is settled.
    std::optional<Point> lower_shift_;
};

}  // namespace

Linkage link_levels(const Drafts& drafts, const Settings& settings, const std::stop_token& stop) {
    return Linker(drafts, settings, stop).run();
}

Level tied_level(const Draft& draft, Ties ties) {
    Level level = draft.level;
    if (ties.added_stairs) {
        level.notes.push_back(repair_note("added stairs down from this room, since no letter leads to the next level",
                                          level.rooms[draft.clutter.size() - 1].source));
    }
    level.shift = ties.shift;
    level.move_content(level.shift);
    level.width += level.shift.x;
    level.height += level.shift.y;
    return level;
}

}  // namespace undercroft::shorthand
