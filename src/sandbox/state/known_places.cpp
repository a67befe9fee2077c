#include "sandbox/state/known_places.hpp"

#include "base/wording.hpp"
#include "render/page/audience.hpp"
#include "render/page/place_view.hpp"

#include <fmt/core.h>
#include <algorithm>

namespace undercroft::sandbox {
namespace {

class PlaceLister {
public:
    PlaceLister(const Values& world_view, const ChangedPlaces& changed)
        : world_view_(world_view), changed_(changed), for_players_(audience_of(world_view) == Audience::player) {}

    void add(const Dungeon& dungeon, KnownPlace known) {
        const Values view = known.path.empty() ? world_view_ : place_view(world_view_, dungeon.recipe);
        known.name = title_of(dungeon, known.path.empty() ? world_view_ : dungeon.recipe.view);
        if (!for_players_)
            known.detail =
                fmt::format("{}, {}", as_title(dungeon.recipe.technique), counted(dungeon.room_count(), "room"));
        all.push_back(known);

        std::vector<Place> inner = dungeon.places;
        std::erase_if(inner, [&](const Place& place) { return !knows_place(dungeon, place, view); });
        if (for_players_) {
            std::ranges::stable_sort(
                inner, {}, [&](const Place& place) { return title_of(*place.dungeon, place.dungeon->recipe.view); });
        }

        for (const Place& place : inner) {
            KnownPlace next{.path = known.path};
            next.path.push_back(place.handle);
            next.changed = !for_players_ && changed_.contains(next.path);
            add(*place.dungeon, std::move(next));
        }
    }

    std::vector<KnownPlace> all;

private:
    std::string title_of(const Dungeon& dungeon, const Values& view) const {
        const auto typed = view.find("title_text");
        if (typed != view.end() && !to_text(typed->second).empty()) return to_text(typed->second);
        // A text names its dungeon after its first rooms.
        return dungeon.name.empty() || (for_players_ && dungeon.recipe.text) ? "Dungeon" : dungeon.name;
    }

    const Values& world_view_;
    const ChangedPlaces& changed_;
    bool for_players_;
};

}  // namespace

std::vector<KnownPlace> known_places(const Dungeon& world, const Values& view, const ChangedPlaces& changed) {
    PlaceLister lister(view, changed);
    lister.add(world, {});
    return std::move(lister.all);
}

}  // namespace undercroft::sandbox
