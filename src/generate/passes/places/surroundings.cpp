#include "generate/passes/places/places.hpp"

#include "analysis/trace_outline.hpp"
#include "generate/common/barrier_terrain.hpp"
#include "generate/passes/places/lock_sites.hpp"
#include "generate/passes/places/place_tables.hpp"
#include "generate/passes/places/stairs_spot.hpp"
#include "generate/regions/rooms/furnish.hpp"
#include "model/describe.hpp"

#include <algorithm>
#include <set>

namespace undercroft::places {
namespace {

bool has_surroundings(const Recipe& recipe) {
    return recipe.tables.contains(surroundings_table().name);
}

/// The farthest that is in plain sight.
RoomRef farthest_room(const Dungeon& dungeon, const Links& links) {
    std::vector<int> steps = links.explore(*dungeon.start, &Link::secret);
    for (int number = 0; number < links.count(); ++number) {
        if (dungeon.room(links.room_of(number)).kind != RoomKind::room) steps[number] = Links::unreached;
    }
    const auto farthest = std::ranges::max_element(steps);
    return *farthest > 0 ? links.room_of(static_cast<int>(farthest - steps.begin())) : *dungeon.start;
}

/// Works on its own copies of the levels, since the links point into the dungeon's.
class PlaceFitter {
public:
    PlaceFitter(Dungeon& dungeon, Surroundings surroundings)
        : dungeon_(dungeon),
          surroundings_(std::move(surroundings)),
          links_(dungeon),
          random_(dungeon.recipe.seed, "surroundings"),
          landmarks_(dungeon.levels.size()) {
        for (const LevelEntry& entry : dungeon.levels) levels_.push_back(*entry.level);
        for (const auto& [room, key] : links_.keys()) last_key_ = std::max(last_key_, key);
        for (const Link& link : links_.all()) {
            last_key_ = std::max(last_key_, link.key().value_or(0));
            has_no_return_ |= link.passing().one_way && !link.passing().stays_open;
        }
        if (!dungeon.goal) dungeon.goal = farthest_room(dungeon, links_);
    }

    void run() && {
        // The world set that limit, and meant it to be reached.
        std::erase_if(dungeon_.notes, [](const Note& note) { return note.kind == NoteKind::room_limit; });
        // Past a one-way door, a player who came without the item would be trapped.
        if (!has_no_return_) sites_ = lock_sites_of(dungeon_, links_);
        random_.shuffle(sites_);
        for (const OuterKey& key : surroundings_.brought) bring(key);
        for (const OuterKey& key : surroundings_.prizes) award(key);
        if (surroundings_.holds_goal) reward_goal();
        const std::vector<std::vector<Landing>> landings = landings_of(dungeon_);
        for (int index = 0; index < dungeon_.level_count(); ++index) {
            if (!landmarks_[index].empty())
                regions::put_landmarks(levels_[index], landmarks_[index], random_, landings[index]);
            if (locked_levels_.contains(index)) {
                lay_barrier_terrain(levels_[index]);
                trace_outlines(levels_[index]);
            }
            line_rooms(levels_[index]);
        }
        if (has_no_return_) open_way_out(landings[dungeon_.goal->level]);
        for (int index = 0; index < dungeon_.level_count(); ++index)
            dungeon_.levels[index].level = std::make_shared<const Level>(std::move(levels_[index]));
    }

private:
    void add_key(const OuterKey& key, RoomRef room, FeatureLocation location) {
        Feature feature{.kind = "key", .room = room.room, .key = last_key_, .label = key.item};
        feature.key_kind = key.kind;
        feature.location = location;
        feature.outer_key = key.key;
        landmarks_[room.level].push_back(std::move(feature));
    }

    /// At the first site that passes the test.
    template <class Test>
    bool lock(const OuterKey& key, const Test& test) {
        const auto site = std::ranges::find_if(sites_, test);
        if (!key.opens || site == sites_.end()) return false;
        Opening& opening = levels_[site->level].openings[site->opening];
        opening.kind = OpeningKind::locked;
        opening.key = last_key_;
        opening.barrier = *key.opens;
        opening.style = key.opens == Barrier::door ? key.item + " gate" : std::string(describe(*key.opens));
        locked_levels_.insert(site->level);
        sites_.erase(site);
        return true;
    }

    void bring(const OuterKey& key) {
        ++last_key_;
        if (lock(key, &LockSite::guards_goal) || lock(key, [](const LockSite&) { return true; })) {
            add_key(key, *dungeon_.start, FeatureLocation::outside);
        } else {
            --last_key_;
        }
    }

    /// What the prize opens here is a side room, passed on the way in.
    void award(const OuterKey& key) {
        ++last_key_;
        add_key(key, *dungeon_.goal, FeatureLocation::here);
        const auto is_aside = [](const LockSite& site) { return !site.guards_goal && !site.guards_key; };
        if (!lock(key, [&](const LockSite& site) { return is_aside(site) && site.guards_reward; })) lock(key, is_aside);
    }

    void reward_goal() {
        const RoomRef goal = *dungeon_.goal;
        const auto is_its_reward = [&](const Feature& feature) {
            return feature.room == goal.room && feature.is(ObjectRole::reward);
        };
        if (std::ranges::none_of(levels_[goal.level].features, is_its_reward))
            landmarks_[goal.level].push_back({.kind = "reward", .room = goal.room});
    }

    void line_rooms(Level& level) const {
        const RoomSurfaces& wanted = surroundings_.surfaces;
        for (Room& room : level.rooms) {
            if (wanted.floor) room.surfaces.floor = wanted.floor;
            if (wanted.walls) room.surfaces.walls = wanted.walls;
            room.surfaces.drawn |= wanted.floor || wanted.walls;
        }
    }

    /// The prize is of no use to a player who cannot get back.
    void open_way_out(const std::vector<Landing>& landings) {
        const RoomRef goal = *dungeon_.goal;
        const Level before = levels_[goal.level];
        const Point at = spot_for_stairs(levels_[goal.level], {before, landings}, goal.room, random_);
        dungeon_.stairs.push_back(
            {.direction = StairsDirection::up, .from = {goal, at}, .passing = {Travel::forwards}});
    }

    Dungeon& dungeon_;
    Surroundings surroundings_;
    Links links_;
    Random random_;
    std::vector<Level> levels_;
    std::vector<std::vector<Feature>> landmarks_;
    std::vector<LockSite> sites_;
    std::set<int> locked_levels_;
    int last_key_ = 0;
    bool has_no_return_ = false;
};

}  // namespace

GenerationPass surroundings_pass() {
    return {.table_descriptions = {&surroundings_table()},
            .apply =
                [](Dungeon& dungeon, const Technique&, const RunContext&) {
                    if (has_surroundings(dungeon.recipe) && dungeon.start)
                        PlaceFitter(dungeon, surroundings_table().read(dungeon.recipe)).run();
                },
            .needs = [](const Recipe& recipe) { return need_unless(has_surroundings(recipe), "a world round it"); }};
}

GenerationPass naming_pass() {
    return {.apply = [](Dungeon& dungeon, const Technique&, const RunContext&) {
        if (std::string name = surroundings_table().read(dungeon.recipe).name; !name.empty())
            dungeon.name = std::move(name);
    }};
}

Dungeon without_outer_keys(Dungeon place) {
    std::set<int> shared;
    for (const LevelEntry& entry : place.levels) {
        for (const Feature& feature : entry.level->features) {
            if (feature.outer_key && feature.key) shared.insert(*feature.key);
        }
    }
    const auto is_shared = [&](const auto& item) { return item.key && shared.contains(*item.key); };
    for (LevelEntry& entry : place.levels) {
        if (std::ranges::none_of(entry.level->features, is_shared) &&
            std::ranges::none_of(entry.level->openings, is_shared))
            continue;
        Level level = *entry.level;
        std::erase_if(level.features, is_shared);
        for (Opening& opening : level.openings) {
            if (!is_shared(opening)) continue;
            opening.kind = OpeningKind::open;
            opening.key.reset();
        }
        entry.level = std::make_shared<const Level>(std::move(level));
    }
    return place;
}

}  // namespace undercroft::places
