#include "base/error.hpp"
#include "generate/shorthand/draft.hpp"

namespace undercroft::shorthand {
namespace {

Landing landing(int level, RoomId room, Rect rect) {
    return {{level, room}, rect.corner(), rect.w};
}

Stairs flight_from(int level, const Stairhead& head) {
    Stairs stairs{.direction = head.climb, .from = landing(level, head.room, head.rect)};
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

/// A new landing in the room nearest to a cell. A cupboard has no room for stairs, so it counts as farther off.
Landing arrive(Draft& draft, int level, Point near) {
    RoomId best = 0;
    int least = 0;
    for (RoomId room = 0; room < std::ssize(draft.clutter); ++room) {
        const Rect box = draft.level.rooms[room].bounds();
        const Point inside{std::clamp(near.x, box.x, box.right() - 1), std::clamp(near.y, box.y, box.bottom() - 1)};
        const int distance = manhattan(near, inside) + (box.area() <= 4 ? 8 : 0);
        if (room > 0 && distance >= least) continue;
        best = room;
        least = distance;
    }
    return landing(level, best, place_stairs(draft, best, near));
}

/// The flights between a level and the one below, starting with the lower level's first stairs up.
void link_pair(std::vector<Draft>& drafts, int upper, Connect connect, std::vector<Stairs>& all,
               const std::stop_token& stop) {
    const int lower = upper + 1;
    std::vector<const Stairhead*> downs = heads_of(drafts[upper], Climb::down);
    const std::vector<const Stairhead*> ups = heads_of(drafts[lower], Climb::up);
    if (downs.empty() && ups.empty() && connect == Connect::repair) {
        const auto last = static_cast<RoomId>(drafts[upper].clutter.size()) - 1;
        const Rect box = drafts[upper].level.rooms[last].bounds();
        const Rect place = place_stairs(drafts[upper], last, {box.right(), box.bottom()});
        all.push_back(
            {.from = landing(upper, last, place), .to = arrive(drafts[lower], lower, place.corner()), .added = true});
        drafts[upper].level.notes.push_back(
            {"A repair added stairs down from this room, since no letter leads to the next level.",
             drafts[upper].level.rooms[last].source});
    }
    for (const Stairhead* up : ups) {
        throw_if_stopped(stop);
        const auto nearest = std::ranges::min_element(
            downs, {}, [&](const Stairhead* down) { return manhattan(down->rect.corner(), up->rect.corner()); });
        if (nearest == downs.end()) {
            all.push_back(flight_from(lower, *up));
            all.back().to = arrive(drafts[upper], upper, up->rect.corner());
            continue;
        }
        // A flight has one trapdoor at most, and is listed from that end.
        const Stairhead* down = *nearest;
        downs.erase(nearest);
        const bool from_below = up->door && !down->door;
        all.push_back(from_below ? flight_from(lower, *up) : flight_from(upper, *down));
        all.back().to = from_below ? landing(upper, down->room, down->rect) : landing(lower, up->room, up->rect);
    }
    for (const Stairhead* down : downs) {
        throw_if_stopped(stop);
        all.push_back(flight_from(upper, *down));
        all.back().to = arrive(drafts[lower], lower, down->rect.corner());
    }
}

void shift_levels(std::vector<Draft>& drafts, std::vector<Stairs>& all, std::vector<Point> shifts) {
    Point least;
    for (const Point shift : shifts) least = {std::min(least.x, shift.x), std::min(least.y, shift.y)};
    for (size_t i = 0; i < drafts.size(); ++i) {
        Level& level = drafts[i].level;
        level.shift = shifts[i] = shifts[i] - least;
        level.move_content(level.shift);
        level.width += level.shift.x;
        level.height += level.shift.y;
    }
    for (Stairs& stairs : all) {
        stairs.from.at += shifts[stairs.from.room.level];
        if (stairs.to) stairs.to->at += shifts[stairs.to->room.level];
    }
}

}  // namespace

std::vector<Stairs> link_levels(std::vector<Draft>& drafts, const Settings& settings, const std::stop_token& stop) {
    const int last = static_cast<int>(drafts.size()) - 1;
    std::vector<Stairs> all;
    std::vector<Point> shifts(drafts.size());
    for (const Stairhead* head : heads_of(drafts.front(), Climb::up)) all.push_back(flight_from(0, *head));
    for (int upper = 0; upper < last; ++upper) {
        const size_t first = all.size();
        link_pair(drafts, upper, settings.connect, all, stop);
        shifts[upper + 1] = shifts[upper];
        if (first == all.size()) continue;
        const Stairs& stairs = all[first];
        shifts[upper + 1] += (stairs.from.at - stairs.to->at) * (stairs.direction == Climb::down ? 1 : -1);
    }
    for (const Stairhead* head : heads_of(drafts.back(), Climb::down)) all.push_back(flight_from(last, *head));
    if (settings.align == Alignment::stairs) shift_levels(drafts, all, std::move(shifts));
    return all;
}

}  // namespace undercroft::shorthand
