#include "generate/fill_places.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "base/wording.hpp"
#include "generate/common/long_run.hpp"
#include "generate/edits/apply.hpp"
#include "generate/generate.hpp"
#include "generate/passes/places/places.hpp"
#include "generate/passes/places/quest_order.hpp"
#include "generate/place_edits.hpp"
#include "generate/place_sources.hpp"
#include "generate/regions/rules.hpp"
#include "generate/saved.hpp"
#include "generate/techniques.hpp"
#include "model/describe.hpp"
#include "model/places.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>

namespace undercroft {
namespace {

using places::PlannedPlace;
using places::surroundings_table;

void require_few_places(int64_t count) {
    if (count <= most_places) return;
    throw Error("This world has more than {} places. Lay fewer entrances, in it or in its places.",
                with_commas(most_places));
}

/// The tables are checked before anything is made, but a place that was changed may have any recipe.
void require_within_place_limits(const Dungeon& world) {
    const std::vector<WorldMap> maps = maps_of(world);
    require_few_places(std::ssize(maps) - 1);
    if (std::ranges::none_of(maps, [](const WorldMap& map) { return std::ssize(map.path) > deepest_place; })) return;
    throw Error("Places nest at most {} deep, and one that you changed leads deeper. Give it a recipe without places.",
                deepest_place);
}

void apply_rule(const PlaceSources::Rule& rule, Recipe& recipe) {
    for (const auto& [name, value] : rule.params) {
        if (recipe.params.contains(name)) recipe.params[name] = value;
    }
    for (const auto& [name, table] : rule.tables) {
        if (!reads_table(technique_named(recipe.technique), name)) continue;
        const std::optional<SharedJson> own = recipe.shared_table(name);
        Json merged = own && (**own).is_object() ? **own : Json();
        merged.merge_patch(*table);
        recipe.tables.insert_or_assign(name, SharedJson(std::move(merged)));
    }
}

class PlaceFiller {
public:
    PlaceFiller(Dungeon& dungeon, const RunContext& run)
        : dungeon_(dungeon),
          run_(run),
          sources_(place_sources_of(dungeon.recipe)),
          growth_(places::growth_schema().read(dungeon.recipe.params)),
          planned_(places::plan_places(dungeon, sources_->item_locks)),
          edits_(places::place_edits_table().read(dungeon.recipe)) {
        for (const Place& place : dungeon.places) at_hand_.emplace(place.handle, place.dungeon);
        if (!run.memory) return;
        for (const Place& place : run.memory->places) at_hand_.emplace(place.handle, place.dungeon);
    }

    void run() && {
        // Places within places multiply, so the count is kept as they are made.
        std::atomic<int> own_count = 0;
        inner_run_ = run_;
        inner_run_.recording = nullptr;
        inner_run_.memory = nullptr;
        inner_run_.observer = nullptr;
        if (!inner_run_.places_made) inner_run_.places_made = &own_count;
        require_few_places(*inner_run_.places_made += static_cast<int>(planned_.size()));

        std::vector<Place> made(planned_.size());
        // The largest come last, and are begun first.
        parallel_for(static_cast<int>(made.size()), [&](int turn) {
            const int rank = static_cast<int>(made.size()) - 1 - turn;
            made[rank] = make(rank);
        });
        if (run_.memory) run_.memory->places = made;
        name_apart(made);
        dungeon_.places = std::move(made);
        require_within_place_limits(dungeon_);
        write_notes();
    }

private:
    int between(int first, int last, int rank) const {
        const int steps = static_cast<int>(planned_.size()) - 1;
        return steps == 0 ? last : (first * (steps - rank) + last * rank + steps / 2) / steps;
    }

    /// One with hand edits is a particular map, so it keeps its seed and all that shapes it.
    Recipe rolled_recipe(int rank, const Recipe& source) const {
        const PlannedPlace& place = planned_[rank];
        Recipe recipe = source;
        recipe.view.clear();
        inherit_params(dungeon_.recipe, recipe);
        if (!recipe.edits.empty()) return recipe;
        recipe.seed = static_cast<uint32_t>(Random(dungeon_.recipe.seed, place.stairs->place).below(1'000'000));
        for (const PlaceSources::Rule& rule : sources_->rules) {
            if (rule.query.matches(place.surroundings.keywords)) apply_rule(rule, recipe);
        }
        if (!growth_.grows) return recipe;
        recipe.params["danger"] = between(growth_.first_danger, growth_.last_danger, rank);
        if (const auto resize = technique_named(recipe.technique).aim_at_rooms)
            resize(recipe.params, between(growth_.first_rooms, growth_.last_rooms, rank));
        return recipe;
    }

    Recipe recipe_for(int rank) const {
        const std::string& handle = planned_[rank].stairs->place;
        std::optional<Recipe> edited = edited_recipe(dungeon_.recipe, edits_, handle);
        const auto source = sources_->recipes.find(places::recipe_name_in(handle));
        if (!edited && source == sources_->recipes.end())
            throw Error("No design leads to the place '{}' any more. Generate the world again.", shortened(handle));
        Recipe recipe = edited ? std::move(*edited) : rolled_recipe(rank, source->second);
        places::Surroundings surroundings = planned_[rank].surroundings;
        for (const PlaceSources::Rule& rule : sources_->rules) {
            if (!rule.query.matches(surroundings.keywords)) continue;
            if (rule.surfaces.floor) surroundings.surfaces.floor = rule.surfaces.floor;
            if (rule.surfaces.walls) surroundings.surfaces.walls = rule.surfaces.walls;
        }
        surroundings_table().write(recipe, surroundings);
        return recipe;
    }

    Place make(int rank) const {
        throw_if_stopped(run_.stop);
        const std::string& handle = planned_[rank].stairs->place;
        Recipe recipe = recipe_for(rank);
        for (auto [kept, last] = at_hand_.equal_range(handle); kept != last; ++kept) {
            if (!same_map(kept->second->recipe, recipe)) continue;
            if (kept->second->recipe.view == recipe.view) return {handle, kept->second};
            Dungeon copy = *kept->second;
            copy.recipe.view = std::move(recipe.view);
            return {handle, std::make_shared<const Dungeon>(std::move(copy))};
        }
        const auto [first, end] = at_hand_.equal_range(handle);
        // A saved place must stay as it was saved under new hand edits, whatever its technique makes today.
        const auto unedited = std::find_if(first, end, [&](const auto& kept) {
            return kept.second->recipe.edits.empty() && edits::leads_to(*kept.second, recipe);
        });
        try {
            Dungeon place = unedited == end ? generate(std::move(recipe), inner_run_)
                                            : with_later_edits(*unedited->second, recipe, inner_run_);
            if (!place.start) throw Error("it has no room to enter. Give it one, or name another recipe.");
            return {handle, std::make_shared<const Dungeon>(std::move(place))};
        } catch (const Error& error) {
            throw Error("In the place '{}': {}", shortened(places::recipe_name_in(handle)), error.what());
        }
    }

    /// One with no name takes its entrance's, and one that shares a name takes a number.
    void name_apart(std::vector<Place>& made) const {
        std::set<std::string> taken{dungeon_.name};
        for (size_t rank = 0; rank < made.size(); ++rank) {
            const Dungeon& place = *made[rank].dungeon;
            const Room& entrance = dungeon_.room(planned_[rank].stairs->from.room);
            const std::string wanted = place.name.empty() ? entrance.design.value_or("Place") : place.name;
            std::string name = wanted;
            for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{} {}", wanted, number);
            if (name == place.name) continue;
            Dungeon renamed = place;
            places::Surroundings surroundings = surroundings_table().read(renamed.recipe);
            surroundings.name = renamed.name = std::move(name);
            surroundings_table().write(renamed.recipe, surroundings);
            made[rank].dungeon = std::make_shared<const Dungeon>(std::move(renamed));
        }
    }

    void note(std::string message) {
        dungeon_.notes.push_back({.message = std::move(message), .kind = NoteKind::places});
    }

    void write_notes() {
        std::erase_if(dungeon_.notes, [](const Note& one) { return one.kind == NoteKind::places; });
        for (const std::string& mistake : sources_->mistakes) note(mistake);
        int in_the_open = 0;
        for (const LevelEntry& entry : dungeon_.levels) {
            for (const Feature& feature : entry.level->features)
                in_the_open += feature.is_key() && feature.location == FeatureLocation::here && !feature.outer_key;
        }
        if (in_the_open > 0 && offers(dungeon_.recipe, Capability::world)) {
            note(
                fmt::format("There are more gates than dungeons before them, so {} {} in the open. Lay more entrances, "
                            "or lower locked_chance.",
                            counted(in_the_open, "item"), in_the_open == 1 ? "lies" : "lie"));
        }
        const auto stale = std::ranges::count_if(edits_, [&](const places::PlaceEdit& edit) {
            return edit.seed != dungeon_.recipe.seed || !place_with_handle(dungeon_, edit.handle);
        });
        if (stale > 0) {
            note(
                fmt::format("The changes to {} found no entrance, and are kept in tables.place_edits. Go back to the "
                            "seed and settings that they were made for.",
                            counted(stale, "place")));
        }
    }

    Dungeon& dungeon_;
    const RunContext& run_;
    RunContext inner_run_;
    std::shared_ptr<const PlaceSources> sources_;
    places::GrowthSettings growth_;
    std::vector<PlannedPlace> planned_;
    std::vector<places::PlaceEdit> edits_;
    std::multimap<std::string, std::shared_ptr<const Dungeon>> at_hand_;
};

}  // namespace

void fill_places(Dungeon& dungeon, const RunContext& run) {
    const bool can_make = !dungeon.excerpt && places::names_places(dungeon.recipe);
    if (!can_make && dungeon.places.empty()) return;
    places::mark_stand_ins(dungeon);
    if (can_make) return PlaceFiller(dungeon, run).run();
    // A saved world whose tables no longer give its places keeps those that can still be entered.
    std::erase_if(dungeon.places, [&](const Place& place) { return !stairs_into(dungeon, place); });
}

std::shared_ptr<const Dungeon> with_place_edits_of(std::shared_ptr<const Dungeon> map, const Recipe& wanted,
                                                   const RunContext& run) {
    const std::string& table = places::place_edits_table().name;
    if (!map || map->places.empty() || map->recipe.shared_table(table) == wanted.shared_table(table)) return map;
    Dungeon changed = *map;
    changed.recipe = with_place_edits_from(map->recipe, wanted);
    if (!same_before_edits(changed.recipe, wanted)) return map;
    fill_places(changed, run);
    return std::make_shared<const Dungeon>(std::move(changed));
}

}  // namespace undercroft
