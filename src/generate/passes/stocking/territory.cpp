#include "generate/passes/stocking/territory.hpp"

#include "analysis/footpath.hpp"
#include "analysis/links.hpp"
#include "generate/common/book.hpp"
#include "model/imported_map.hpp"
#include "model/room_roles.hpp"

namespace undercroft::stocking {
namespace {

constexpr int unclaimed_depth = 18;
constexpr int camp_depth = 40;
constexpr int keepsake_depth = 55;

class TerritoryPlanner {
public:
    TerritoryPlanner(const Dungeon& dungeon, const Random& random)
        : dungeon_(dungeon), links_(dungeon), random_(random) {}

    Territory run(int factions) && {
        measure_depths();
        const std::optional<RoomRef> lair = master_room();
        if (!lair) return std::move(territory_);
        std::map<StoryPart, RoomRef>& placed = territory_.story_rooms;
        if (factions > 0) placed[StoryPart::master] = *lair;
        const bool has_goal = dungeon_.goal && dungeon_.room(*dungeon_.goal).kind == RoomKind::room;
        placed[StoryPart::prize] = has_goal ? *dungeon_.goal : *lair;
        const std::vector<int> from_lair = steps_from(*lair);
        if (factions > 1) placed[StoryPart::rival] = camp_room(from_lair).value_or(*lair);
        placed[StoryPart::keepsake] = keepsake_room().value_or(*lair);
        if (factions > 0) share_out(from_lair);
        return std::move(territory_);
    }

private:
    void measure_depths() {
        const RoomRef start = dungeon_.start.value_or(RoomRef());
        const std::vector<int> steps = dungeon_.start ? links_.explore(start) : std::vector<int>(links_.count());
        int deepest = 1;
        for (const int count : steps) deepest = std::max(deepest, count);
        territory_.rooms.resize(dungeon_.levels.size());
        for (int index = 0; index < dungeon_.level_count(); ++index) {
            const Level& level = dungeon_.level(index);
            territory_.rooms[index].resize(level.rooms.size());
            for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
                const int count = steps[links_.number_of({index, id})];
                int depth = static_cast<int>(int64_t{100} * count / deepest);
                // A room that no link leads to is as deep as it is distant.
                if (count == Links::unreached) {
                    const int apart = manhattan(middle_of(level.rooms[id]), middle_of(dungeon_.room(start)));
                    depth = (100 * index + 130 * apart / (level.width + level.height)) / dungeon_.level_count();
                }
                territory_.rooms[index][id].depth = static_cast<uint8_t>(std::min(depth, 100));
            }
        }
    }

    /// Through any door, as those who live here go.
    std::vector<int> steps_from(RoomRef room) const {
        std::vector<int> steps(links_.count(), Links::unreached);
        std::vector<int> reached{links_.number_of(room)};
        steps[reached[0]] = 0;
        for (size_t i = 0; i < reached.size(); ++i) {
            const int here = reached[i];
            for (const Link& link : links_.links_from(here)) {
                if (steps[link.to] != Links::unreached) continue;
                steps[link.to] = steps[here] + 1;
                reached.push_back(link.to);
            }
        }
        return steps;
    }

    /// The generated room with the highest score, among those that have no part of the story yet.
    template <class Score>
    std::optional<RoomRef> best_room(const Score& score_of) const {
        std::optional<RoomRef> best;
        int best_score = INT32_MIN;
        for (int index = 0; index < dungeon_.level_count(); ++index) {
            for (RoomId id = 0; id < std::ssize(territory_.rooms[index]); ++id) {
                const RoomRef ref{index, id};
                const Room& room = dungeon_.room(ref);
                if (room.kind != RoomKind::room || room.drawn || has_own_story_) continue;
                const int score = score_of(ref, room, territory_.at(ref).depth) - 100'000 * (dungeon_.start == ref);
                const auto is_here = [&](const auto& part) { return part.second == ref; };
                if (score <= best_score || std::ranges::any_of(territory_.story_rooms, is_here)) continue;
                best = ref;
                best_score = score;
            }
        }
        return best;
    }

    int luck(RoomRef ref, StoryPart part, int most) const {
        return random_.fork(links_.number_of(ref), 2 + static_cast<int>(part)).below(most);
    }

    std::optional<RoomRef> master_room() const {
        constexpr int large_enough = 60;
        return best_room([&](RoomRef ref, const Room& room, int depth) {
            if (has_role(room, boss_room_role)) return 1'000'000;
            if (dungeon_.goal == ref) return 500'000;
            if (dungeon_.goal) return depth;
            return 1000 * (depth >= 50) + depth + std::min(large_enough, static_cast<int>(room.area_in_cells()));
        });
    }

    static bool is_cramped(const Room& room) {
        const Rect largest = room.largest_rect();
        return std::min(largest.w, largest.h) < 3;
    }

    /// Part of the way in, roomy, far from the master, and to be met without finding a secret door.
    std::optional<RoomRef> camp_room(const std::vector<int>& from_lair) const {
        const int farthest = std::max(1, std::ranges::max(from_lair));
        const std::vector<int> openly =
            links_.explore(dungeon_.start.value_or(RoomRef()), [](const Link& link) { return link.secret(); });
        return best_room([&](RoomRef ref, const Room& room, int depth) {
            const int apart = static_cast<int>(int64_t{50} * std::max(0, from_lair[links_.number_of(ref)]) / farthest);
            return apart - 2 * std::abs(depth - camp_depth) + std::min(25, static_cast<int>(room.area_in_cells())) +
                   luck(ref, StoryPart::rival, 20) - 40 * is_cramped(room) -
                   150 * (openly[links_.number_of(ref)] == Links::unreached);
        });
    }

    bool is_secret_room(RoomRef ref) const {
        const std::span<const Link> links = links_.links_from(links_.number_of(ref));
        return !links.empty() && std::ranges::all_of(links, &Link::secret);
    }

    /// It rewards a search off the way, and is of use only before the master is met.
    std::optional<RoomRef> keepsake_room() const {
        const int latest = territory_.at(territory_.story_rooms.at(StoryPart::prize)).depth;
        return best_room([&](RoomRef ref, const Room&, int depth) {
            const bool is_dead_end = links_.links_from(links_.number_of(ref)).size() == 1;
            return 100 * (depth < latest) + 30 * is_dead_end + 15 * is_secret_room(ref) -
                   std::abs(depth - keepsake_depth) / 2 + luck(ref, StoryPart::keepsake, 25);
        });
    }

    void share_out(const std::vector<int>& from_lair) {
        const auto camp = territory_.story_rooms.find(StoryPart::rival);
        const std::vector<int> from_camp =
            camp == territory_.story_rooms.end() ? std::vector<int>() : steps_from(camp->second);
        std::vector<std::pair<int, RoomStanding*>> rivals;
        size_t claimed = 0;
        for (int index = 0; index < dungeon_.level_count(); ++index) {
            for (RoomId id = 0; id < std::ssize(territory_.rooms[index]); ++id) {
                RoomStanding& standing = territory_.rooms[index][id];
                const int to_lair = from_lair[links_.number_of({index, id})];
                const int to_camp = from_camp.empty() ? Links::unreached : from_camp[links_.number_of({index, id})];
                const bool is_leaders = to_lair == 0 || to_camp == 0;
                if (!is_leaders && (standing.depth < unclaimed_depth || dungeon_.start == RoomRef{index, id})) continue;
                // The holders are the stronger, and reach further.
                standing.faction =
                    to_camp != Links::unreached && (to_lair == Links::unreached || 3 * to_camp < 2 * to_lair);
                if (dungeon_.room({index, id}).kind != RoomKind::room) continue;
                ++claimed;
                if (standing.faction == 1) rivals.emplace_back(to_camp, &standing);
            }
        }
        // A camp at a crossroads is near to everything, but the rivals never hold the greater part.
        const size_t most = std::max<size_t>(1, claimed / 2);
        if (rivals.size() <= most) return;
        std::ranges::stable_sort(rivals, {}, &std::pair<int, RoomStanding*>::first);
        for (size_t i = most; i < rivals.size(); ++i) rivals[i].second->faction = 0;
    }

    const Dungeon& dungeon_;
    Links links_;
    Random random_;
    Territory territory_;
    /// An imported map is given no second story, and so no master, prize or factions.
    bool has_own_story_ = is_imported(dungeon_.recipe);
};

/// The one that an overlay has made ready for a master, or else the largest.
RoomRef chief_room(const Dungeon& book, int level) {
    const std::vector<Room>& rooms = book.level(level).rooms;
    const auto best = std::ranges::max_element(rooms, {}, [](const Room& room) {
        return std::tuple(room.kind == RoomKind::room && !room.drawn, has_role(room, name_of(DerivedRole::boss_room)),
                          room.area_in_cells());
    });
    return {level, static_cast<RoomId>(best - rooms.begin())};
}

Territory territory_of_book(const Dungeon& book, int factions) {
    // In steps, so that a new paragraph moves few levels to another depth.
    constexpr int depth_step = 10;
    constexpr int rivals_reach = 10;
    const int count = book.level_count();
    const auto level_at = [&](int depth) { return static_cast<int>(int64_t{count} * depth / 100); };
    Territory territory;
    for (int level = 0; level < count; ++level) {
        const int depth = level + 1 == count ? 100 : static_cast<int>(int64_t{100} * level / count);
        RoomStanding& standing = territory.book_levels.emplace_back();
        standing.depth = static_cast<uint8_t>((depth + depth_step / 2) / depth_step * depth_step);
        if (factions > 0 && standing.depth >= unclaimed_depth)
            standing.faction = factions > 1 && std::abs(standing.depth - camp_depth) <= rivals_reach;
    }
    std::map<StoryPart, RoomRef>& placed = territory.story_rooms;
    placed[StoryPart::prize] = chief_room(book, count - 1);
    if (factions > 0) placed[StoryPart::master] = placed[StoryPart::prize];
    if (factions > 1) placed[StoryPart::rival] = chief_room(book, level_at(camp_depth));
    placed[StoryPart::keepsake] = chief_room(book, level_at(keepsake_depth));
    return territory;
}

}  // namespace

Territory territory_of(const Dungeon& dungeon, int factions, const Random& random) {
    return is_book(dungeon) ? territory_of_book(dungeon, factions) : TerritoryPlanner(dungeon, random).run(factions);
}

}  // namespace undercroft::stocking
