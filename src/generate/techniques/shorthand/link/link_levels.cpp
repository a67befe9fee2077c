#include "generate/techniques/shorthand/link/link_levels.hpp"

#include "base/error.hpp"

namespace undercroft::shorthand {
namespace {

Landing landing(int level, RoomId room, Rect rect) {
    return {{level, room}, rect.corner(), rect.w};
}

Stairs flight_from(int level, const UnlinkedStairs& end, std::optional<Landing> to = {}) {
    Stairs stairs{.direction = end.climb, .from = landing(level, end.room, end.rect), .to = to};
    if (end.door) {
        stairs.door = end.door->door;
        stairs.style = end.door->style;
        stairs.material = end.door->material;
    }
    return stairs;
}

std::vector<const UnlinkedStairs*> stairs_of(const LevelDraft& draft, StairsDirection climb) {
    std::vector<const UnlinkedStairs*> ends;
    for (const UnlinkedStairs& end : draft.unlinked_stairs) {
        if (end.climb == climb) ends.push_back(&end);
    }
    return ends;
}

/// Drafts outlive a run, so the landings that linking adds are kept apart from them.
class LevelLinker {
public:
    LevelLinker(const LevelDrafts& drafts, const ShorthandSettings& settings, const std::stop_token& stop)
        : drafts_(drafts), settings_(settings), stop_(stop), landings_(drafts.size()), adjustments_(drafts.size()) {}

    StairLinks run() && {
        const int last = static_cast<int>(drafts_.size()) - 1;
        all_.reserve(3 * drafts_.size());
        for (const UnlinkedStairs* end : stairs_of(*drafts_.front(), StairsDirection::up))
            all_.push_back(flight_from(0, *end));
        for (int upper = 0; upper < last; ++upper) {
            lower_shift_.reset();
            if (!drafts_[upper]->word_bounds.empty() && !drafts_[upper + 1]->word_bounds.empty()) link_pair(upper);
            adjustments_[upper + 1].shift = adjustments_[upper].shift + lower_shift_.value_or(Point());
        }
        for (const UnlinkedStairs* end : stairs_of(*drafts_.back(), StairsDirection::down))
            all_.push_back(flight_from(last, *end));
        if (settings_.align == LevelAlignment::stairs) settle_shifts();
        return {std::move(all_), std::move(adjustments_)};
    }

private:
    Landing add_landing(int level, RoomId room, Point near) {
        const Rect place = place_stairs(*drafts_[level], landings_[level], room, near);
        return landings_[level].emplace_back(landing(level, room, place));
    }

    /// A new landing in the room nearest to a cell. A tiny room has no space for stairs, so it counts as farther off.
    Landing add_landing_near(int level, Point near) {
        const std::vector<Rect>& rooms = drafts_[level]->word_bounds;
        const auto nearest = std::ranges::min_element(
            rooms, {}, [&](Rect box) { return manhattan(near, nearest_in(box, near)) + (box.area() <= 4 ? 8 : 0); });
        return add_landing(level, static_cast<RoomId>(nearest - rooms.begin()), near);
    }

    /// The first flight between two levels lines them up, and so decides what is near for the others.
    void add_flight(Stairs stairs) {
        if (!lower_shift_ && settings_.align == LevelAlignment::stairs)
            lower_shift_ = (stairs.from.at - stairs.to->at) * (stairs.direction == StairsDirection::down ? 1 : -1);
        all_.push_back(std::move(stairs));
    }

    Point above(const UnlinkedStairs& lower) const { return lower.rect.corner() + lower_shift_.value_or(Point()); }
    Point below(const UnlinkedStairs& upper) const { return upper.rect.corner() - lower_shift_.value_or(Point()); }

    /// The flights between a level and the one below, starting with the lower level's first stairs up.
    void link_pair(int upper) {
        const int lower = upper + 1;
        std::vector<const UnlinkedStairs*> downs = stairs_of(*drafts_[upper], StairsDirection::down);
        const std::vector<const UnlinkedStairs*> ups = stairs_of(*drafts_[lower], StairsDirection::up);
        if (downs.empty() && ups.empty() && settings_.connect == ConnectMode::repair) {
            const auto last = static_cast<RoomId>(drafts_[upper]->word_bounds.size()) - 1;
            const Rect box = drafts_[upper]->word_bounds[last];
            const Landing top = add_landing(upper, last, {box.right(), box.bottom()});
            add_flight({.from = top, .to = add_landing_near(lower, top.at), .added = true});
            adjustments_[upper].added_stairs = true;
        }
        for (const UnlinkedStairs* up : ups) {
            throw_if_stopped(stop_);
            const auto nearest = std::ranges::min_element(
                downs, {}, [&](const UnlinkedStairs* down) { return manhattan(down->rect.corner(), above(*up)); });
            if (nearest == downs.end()) {
                add_flight(flight_from(lower, *up, add_landing_near(upper, above(*up))));
                continue;
            }
            // A flight has one trapdoor at most, and is listed from that end.
            const UnlinkedStairs* down = *nearest;
            downs.erase(nearest);
            const bool from_below = up->door && !down->door;
            add_flight(from_below ? flight_from(lower, *up, landing(upper, down->room, down->rect))
                                  : flight_from(upper, *down, landing(lower, up->room, up->rect)));
        }
        for (const UnlinkedStairs* down : downs) {
            throw_if_stopped(stop_);
            add_flight(flight_from(upper, *down, add_landing_near(lower, below(*down))));
        }
    }

    /// No level may start north or west of the corner.
    void settle_shifts() {
        Point least;
        for (const LevelAdjustment& adjustment : adjustments_)
            least = {std::min(least.x, adjustment.shift.x), std::min(least.y, adjustment.shift.y)};
        for (LevelAdjustment& adjustment : adjustments_) adjustment.shift = adjustment.shift - least;
        for (Stairs& stairs : all_) {
            stairs.from.at += adjustments_[stairs.from.room.level].shift;
            if (stairs.to) stairs.to->at += adjustments_[stairs.to->room.level].shift;
        }
    }

    const LevelDrafts& drafts_;
    const ShorthandSettings& settings_;
    const std::stop_token& stop_;
    std::vector<std::vector<Landing>> landings_;
    std::vector<LevelAdjustment> adjustments_;
    std::vector<Stairs> all_;
    /// How far the lower of the pair being linked lies from the upper, once that is settled.
    std::optional<Point> lower_shift_;
};

}  // namespace

StairLinks link_levels(const LevelDrafts& drafts, const ShorthandSettings& settings, const std::stop_token& stop) {
    return LevelLinker(drafts, settings, stop).run();
}

Level adjusted_level(const LevelDraft& draft, LevelAdjustment adjustment) {
    Level level = draft.level;
    if (adjustment.added_stairs) {
        level.notes.push_back({"A repair added stairs down from this room, since no letter leads to the next level.",
                               level.rooms[draft.word_bounds.size() - 1].source, NoteKind::added_stairs});
    }
    return shifted(std::move(level), adjustment.shift);
}

Level shifted(Level level, Point shift) {
    level.shift = shift;
    level.move_content(shift);
    level.width += shift.x;
    level.height += shift.y;
    return level;
}

}  // namespace undercroft::shorthand
