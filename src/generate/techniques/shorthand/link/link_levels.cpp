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

/// As if the draft were level 0.
Landing free_landing(const LevelDraft& draft, const std::vector<Landing>& earlier, std::optional<Point> near) {
    const std::span<const Room> words = std::span(draft.level.rooms).first(draft.word_count);
    // A tiny room has no space for stairs, so it counts as farther off.
    const auto distance = [&](const Room& word) {
        const Rect box = word.bounds();
        return manhattan(*near, nearest_in(box, *near)) + (box.area() <= 4 ? 8 : 0);
    };
    const auto room =
        static_cast<RoomId>((near ? std::ranges::min_element(words, {}, distance) : words.end() - 1) - words.begin());
    const Rect box = words[room].bounds();
    return landing(0, room, place_stairs(draft, earlier, room, near.value_or(Point{box.right(), box.bottom()})));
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
            if (drafts_[upper]->word_count > 0 && drafts_[upper + 1]->word_count > 0) link_pair(upper);
            adjustments_[upper + 1].shift = adjustments_[upper].shift + lower_shift_.value_or(Point());
        }
        for (const UnlinkedStairs* end : stairs_of(*drafts_.back(), StairsDirection::down))
            all_.push_back(flight_from(last, *end));
        if (settings_.align == LevelAlignment::stairs) settle_shifts();
        return {std::move(all_), std::move(adjustments_)};
    }

private:
    /// In the room nearest to a cell, or with none in the last room.
    Landing add_landing(int level, std::optional<Point> near) {
        constexpr size_t most_kept = 16;
        std::vector<AddedLanding>& known = drafts_[level]->added_landings;
        std::vector<Landing>& earlier = landings_[level];
        auto found = std::ranges::find_if(
            known, [&](const AddedLanding& one) { return one.near == near && one.earlier == earlier; });
        if (found == known.end()) {
            if (known.size() == most_kept) known.clear();
            found = known.insert(known.end(), {earlier, near, free_landing(*drafts_[level], earlier, near)});
        }
        Landing added = earlier.emplace_back(found->landing);
        added.room.level = level;
        return added;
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
            const Landing top = add_landing(upper, std::nullopt);
            add_flight({.from = top, .to = add_landing(lower, top.at), .added = true});
            adjustments_[upper].added_stairs = true;
        }
        for (const UnlinkedStairs* up : ups) {
            throw_if_stopped(stop_);
            const auto nearest = std::ranges::min_element(
                downs, {}, [&](const UnlinkedStairs* down) { return manhattan(down->rect.corner(), above(*up)); });
            if (nearest == downs.end()) {
                add_flight(flight_from(lower, *up, add_landing(upper, above(*up))));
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
            add_flight(flight_from(upper, *down, add_landing(lower, below(*down))));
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
                               level.rooms[draft.word_count - 1].source, NoteKind::added_stairs});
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
