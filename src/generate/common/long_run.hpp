#pragma once

#include <any>
#include <typeindex>

#include "generate/common/technique.hpp"

namespace undercroft {

/// What one run leaves for the next, to spare it work. It never changes a result. One run uses it at a time.
struct GeneratorCache {
    std::any kept;
    std::vector<Place> places;
    /// What `map_levels` keeps, by the step and by whether the map had hand edits, and the recipe that it holds for.
    std::map<std::pair<std::type_index, bool>, std::any> level_results;
    Recipe level_results_recipe;
    /// The levels of a book that hand edits changed, by their index.
    std::map<size_t, std::shared_ptr<const Level>> edited_levels;

    /// Unless it differs from the last only in its text, its hand edits or its view.
    void forget_levels_for(const Recipe& recipe) {
        Recipe& last = level_results_recipe;
        if (last.technique == recipe.technique && last.seed == recipe.seed && last.params == recipe.params &&
            last.tables == recipe.tables)
            return;
        level_results.clear();
        edited_levels.clear();
        last = {.technique = recipe.technique, .seed = recipe.seed, .params = recipe.params, .tables = recipe.tables};
    }
};

/// Follows a run that is long enough to keep someone waiting. It is called on the generator's thread.
class ProgressObserver {
public:
    virtual ~ProgressObserver() = default;

    /// The level to make first. It may change during the run.
    virtual int level_in_view() const = 0;
    /// The dungeon so far, before any pass. The level in view is made, and those that are not are empty.
    virtual void show_partial(Dungeon unfinished) = 0;
    virtual void advance(int percent) = 0;
};

}  // namespace undercroft
