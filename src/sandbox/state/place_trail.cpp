#include "sandbox/state/place_trail.hpp"

#include "base/error.hpp"
#include "generate/place_edits.hpp"
#include "render/page/place_view.hpp"

#include <utility>

namespace undercroft::sandbox {

PlaceTrail::PlaceTrail(const Recipe& world, const Dungeon& built, std::span<const std::string> wanted) {
    const Dungeon* outer = &built;
    for (const std::string& handle : wanted) {
        const Place* place = place_with_handle(*outer, handle);
        if (!place) break;
        try {
            const Recipe& around = recipes_.empty() ? world : recipes_.back();
            recipes_.push_back(edited_place(around, *place).value_or(place->dungeon->recipe));
        } catch (const Error&) {
            // Making the world meets the same mistake, and names it.
            break;
        }
        path_.push_back(handle);
        outer = place->dungeon.get();
    }
    if (!is_inside()) return;
    shown_ = recipes_.back();
    shown_.view = place_view(world.view, shown_);
}

Recipe PlaceTrail::world_with(Recipe world, Recipe changed) const {
    for (const auto& [name, value] : std::exchange(changed.view, recipes_.back().view)) {
        if (shown_.view.at(name) != value) (is_per_map(name) ? changed.view : world.view)[name] = value;
    }
    if (changed == recipes_.back()) return world;
    return folded(std::move(world), std::move(changed), path_.size());
}

Recipe PlaceTrail::world_without_changes(Recipe world, const std::optional<Recipe>& original) const {
    if (original) {
        const Recipe& now = recipes_.back();
        Recipe reset = *original;
        reset.view = now.view;
        if (reset.seed == now.seed && reset.technique == now.technique &&
            now.shared_table(places::place_edits_table().name))
            reset = with_place_edits_from(std::move(reset), now);
        if (reset != *original) return folded(std::move(world), std::move(reset), path_.size());
    }
    const size_t outer = path_.size() - 1;
    if (outer == 0) return without_place_edit(std::move(world), path_.back());
    return folded(std::move(world), without_place_edit(recipes_[outer - 1], path_.back()), outer);
}

Recipe PlaceTrail::folded(Recipe world, Recipe inner, size_t depth) const {
    for (; depth > 1; --depth) inner = with_place_edited(recipes_[depth - 2], path_[depth - 1], inner);
    return with_place_edited(std::move(world), path_.front(), inner);
}

}  // namespace undercroft::sandbox
