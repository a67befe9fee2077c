#include "generate/techniques/mission/check/check.hpp"

#include <fmt/core.h>

#include <map>

#include "analysis/path_links.hpp"
#include "base/wording.hpp"

namespace undercroft::mission {
namespace {

class MissionCheck {
public:
    MissionCheck(const Dungeon& dungeon, const Links& links, Faults& faults)
        : dungeon_(dungeon), paths_(dungeon.paths), links_(links), path_links_(dungeon, links), faults_(faults) {}

    void run() {
        const size_t earlier = faults_.size();
        check_critical_path();
        check_membership();
        for (int id = 0; id < std::ssize(paths_); ++id) check_ends(id);
        // The other rules walk along the paths, so those must hang together.
        if (faults_.size() > earlier) return;
        check_depths();
        check_connectors();
        list_keys_and_rewards();
        for (int id = 0; id < std::ssize(paths_); ++id) check_connections(id);
        check_for_shortcuts();
        check_keys_and_rewards();
        check_reachable(dungeon_, links_, ReachableScope::rooms_and_corridors, faults_);
    }

private:
    template <class... Args>
    void fault(std::string rule, std::optional<RoomRef> room, fmt::format_string<Args...> format, Args&&... args) {
        faults_.push_back({std::move(rule), capitalised(fmt::format(format, std::forward<Args>(args)...)), room});
    }
    std::string place(RoomRef room) const { return place_of(dungeon_, room); }
    std::string name(int id) const { return fmt::format("the {} path {}", name_of(paths_[id].kind), id); }

    /// A file written by hand need not set every limit.
    std::optional<int> limit(std::string_view param) const {
        const auto found = dungeon_.recipe.params.find(param);
        const int* value = found == dungeon_.recipe.params.end() ? nullptr : std::get_if<int>(&found->second);
        return value ? std::optional(*value) : std::nullopt;
    }

    void check_critical_path() {
        const auto count = std::ranges::count(paths_, PathKind::critical, &Path::kind);
        if (count != 1) return fault("critical path", {}, "There are {} critical paths, not one.", count);
        const std::vector<RoomRef>& rooms = std::ranges::find(paths_, PathKind::critical, &Path::kind)->rooms;
        if (rooms.size() < 3 || rooms.front() != dungeon_.start || rooms.back() != dungeon_.goal)
            fault("critical path", {}, "The critical path does not lead from the start, by another room, to the goal.");
        if (const auto wanted = limit("critical_rooms"); wanted && *wanted != std::ssize(rooms)) {
            fault("critical_rooms", {}, "The critical path has {}, but critical_rooms is {}.",
                  counted(std::ssize(rooms), "room"), *wanted);
        }
    }

    void check_membership() {
        place_.assign(links_.count(), {-1, 0});
        int total = 0;
        for (int id = 0; id < std::ssize(paths_); ++id) {
            int position = 0;
            for (const RoomRef room : paths_[id].rooms) {
                PathPosition& member = place_[links_.number_of(room)];
                if (member.path >= 0) fault("paths", room, "{} is listed twice in the paths.", place(room));
                member = {id, position++};
                ++total;
            }
        }
        if (const auto most = limit("max_rooms"); most && total > *most)
            fault("max_rooms", {}, "The paths have {}, but max_rooms is {}.", counted(total, "room"), *most);
    }

    /// Where a room comes on a path: -1 where it leaves its parent, and its length where it comes back.
    std::optional<int> position_on(int id, RoomRef room) const {
        const PathPosition member = place_[links_.number_of(room)];
        if (member.path == id) return member.position;
        if (paths_[id].from == room) return -1;
        if (paths_[id].to == room) return static_cast<int>(paths_[id].rooms.size());
        return std::nullopt;
    }

    void check_ends(int id) {
        const Path& path = paths_[id];
        if (path.rooms.empty()) return fault("paths", path.from, "{} has no room.", name(id));
        if (path.to.has_value() != (path.kind == PathKind::detour))
            return fault("detour", path.rooms.back(), "{} {} to its parent.", name(id),
                         path.to ? "is no detour, but comes back" : "never comes back");
        if (path.kind == PathKind::critical) {
            if (path.parent || path.from) fault("critical path", path.from, "The critical path has a parent.");
            return;
        }
        const bool has_parent = path.parent && *path.parent >= 0 && *path.parent < std::ssize(paths_) && path.from;
        const std::optional<int> from = has_parent ? position_on(*path.parent, *path.from) : std::nullopt;
        if (!from) return fault("paths", path.rooms.front(), "{} does not leave from its parent.", name(id));
        if (path.to && position_on(*path.parent, *path.to) != *from + 1)
            fault("detour", path.to, "{} does not come back at the very next room of its parent.", name(id));
    }

    void check_depths() {
        constexpr int deepest_believable = 100;
        const int deepest = limit("max_depth").value_or(deepest_believable);
        for (int id = 0; id < std::ssize(paths_); ++id) {
            int ancestor = id;
            for (int depth = 0; depth < deepest && paths_[ancestor].parent; ++depth)
                ancestor = *paths_[ancestor].parent;
            if (paths_[ancestor].parent)
                fault("max_depth", paths_[id].rooms.front(), "{} is nested more than {} deep.", name(id), deepest);
        }
    }

    void check_connectors() {
        for (int number = 0; number < links_.count(); ++number) {
            if (path_links_.is_on_a_path(number)) continue;
            const RoomRef room = links_.room_of(number);
            if (dungeon_.room(room).kind != RoomKind::corridor) {
                fault("paths", room, "{} is on no path.", place(room));
            } else if (const auto ends = std::ssize(links_.links_from(number)); ends != 2) {
                fault("connector", room, "{} has {}, but a connector has two.", place(room), counted(ends, "way"));
            }
        }
    }

    void list_keys_and_rewards() {
        rewarded_.assign(links_.count(), false);
        for (int level = 0; level < dungeon_.level_count(); ++level) {
            for (const Feature& feature : dungeon_.level(level).features) {
                const RoomRef room{level, feature.room};
                if (feature.is(ObjectRole::reward)) rewarded_[links_.number_of(room)] = true;
                if (feature.is_key()) keys_[*feature.key].found_in.push_back(room);
            }
        }
        for (int id = 0; id < std::ssize(paths_); ++id) {
            const Path& path = paths_[id];
            if (path.kind == PathKind::key && path.key) keys_[*path.key].paths.push_back(id);
            if (path.to) detoured_.emplace_back(*path.from, *path.to);
        }
        std::ranges::sort(detoured_);
    }

    void check_connections(int id) {
        const std::vector<RoomRef> rooms = rooms_along(paths_[id]);
        for (size_t i = 1; i < rooms.size(); ++i) {
            const RoomRef near = rooms[i - 1];
            const RoomRef far = rooms[i];
            planned_.emplace_back(std::min(near, far), std::max(near, far));
            const std::vector<Link> links = path_links_.between(near, far);
            if (links.empty()) {
                fault("links", near, "{} should lead to {}, but the map does not join them.", place(near), place(far));
                continue;
            }
            const bool has_way_round = std::ranges::binary_search(detoured_, std::pair(near, far));
            const bool secret = std::ranges::any_of(links, &Link::secret);
            if (secret != (paths_[id].kind == PathKind::hidden && i == 1)) {
                fault(
                    "secret door", near, "The way from {} to {} {}.", place(near), place(far),
                    secret ? "is secret, but no hidden path starts there" : "starts a hidden path, but is not secret");
            } else if (secret && has_way_round) {
                fault("secret door", near, "A detour goes round the secret door of {}.", place(near));
            }
            for (const Link& link : links) {
                if (link.key()) check_lock(link, near, has_way_round);
            }
        }
    }

    void check_lock(const Link& lock, RoomRef near, bool has_way_round) {
        const int number = *lock.key();
        KeyUsage& key = keys_[number];
        key.has_lock = true;
        key.spending_locks += lock.passing().spends;
        if (key.paths.empty()) {
            fault("lock and key", near, "Lock {} in {} has no path to its key.", number, place(near));
        } else if (std::ranges::none_of(key.paths, [&](int id) { return paths_[id].from == near; })) {
            fault("lock before key", near, "The path to key {} does not start at its lock, in {}.", number,
                  place(near));
        }
        if (has_way_round) fault("no skipping", near, "A detour goes round lock {} in {}.", number, place(near));
    }

    void check_for_shortcuts() {
        std::ranges::sort(planned_);
        for (int number = 0; number < links_.count(); ++number) {
            if (!path_links_.is_on_a_path(number)) continue;
            const RoomRef room = links_.room_of(number);
            std::vector<int> reached;
            for (const Link& link : links_.links_from(number)) {
                const int end = path_links_.follow(link).back().to;
                if (end < number || !path_links_.is_on_a_path(end)) continue;
                const RoomRef other = links_.room_of(end);
                if (!std::ranges::binary_search(planned_, std::pair(room, other))) {
                    fault("links", room, "The map joins {} to {}, but no path does.", place(room), place(other));
                } else if (std::ranges::find(reached, end) != reached.end()) {
                    fault("links", room, "The map joins {} to {} twice.", place(room), place(other));
                }
                reached.push_back(end);
            }
        }
    }

    void check_keys_and_rewards() {
        for (int id = 0; id < std::ssize(paths_); ++id) {
            const Path& path = paths_[id];
            const RoomRef last = path.rooms.back();
            const bool needs_reward = path.kind == PathKind::reward || path.kind == PathKind::hidden ||
                                      (path.kind == PathKind::dead_end && limit("dead_end_chance").value_or(0) == 0);
            if (needs_reward && !rewarded_[links_.number_of(last)])
                fault("reward", last, "{} ends in {} with no reward.", name(id), place(last));
            if (path.kind == PathKind::key && (!path.key || !keys_[*path.key].lies_at(last)))
                fault("lock and key", last, "{} ends in {}, but its key {}.", name(id), place(last),
                      path.key && !keys_[*path.key].found_in.empty() ? "lies elsewhere" : "is missing");
        }
        for (const auto& [number, key] : keys_) {
            if (std::ssize(key.paths) > std::max(1, key.spending_locks))
                fault("lock and key", {}, "Several paths lead to key {}.", number);
            if (key.found_in.empty()) continue;
            const RoomRef room = key.found_in.front();
            if (!key.has_lock) fault("lock and key", room, "Key {} in {} opens nothing.", number, place(room));
        }
    }

    struct PathPosition {
        int path;
        int position;
    };

    struct KeyUsage {
        std::vector<RoomRef> found_in;
        std::vector<int> paths;
        bool has_lock = false;
        int spending_locks = 0;

        /// Small keys share a number, and each has a path of its own.
        bool lies_at(RoomRef end) const {
            return std::ranges::count(found_in, end) == 1 && found_in.size() <= paths.size();
        }
    };

    const Dungeon& dungeon_;
    const std::vector<Path>& paths_;
    const Links& links_;
    const PathLinks path_links_;
    Faults& faults_;
    /// These two are by a room's number.
    std::vector<PathPosition> place_;
    std::vector<bool> rewarded_;
    std::map<int, KeyUsage> keys_;
    std::vector<std::pair<RoomRef, RoomRef>> detoured_;
    std::vector<std::pair<RoomRef, RoomRef>> planned_;
};

}  // namespace

void check_dungeon(const Dungeon& dungeon, const Links& links, Faults& faults) {
    MissionCheck(dungeon, links, faults).run();
}

}  // namespace undercroft::mission
