#include "io/export/chosen_maps.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "render/page/audience.hpp"
#include "render/page/place_view.hpp"
#include "render/styles/view_schema.hpp"

#include <algorithm>

namespace undercroft {
namespace {

std::string list_of_places(const std::vector<WorldMap>& maps, const std::vector<int>& numbers) {
    constexpr size_t most_listed = 12;
    std::vector<std::string> names;
    for (size_t i = 0; i < std::min(numbers.size(), most_listed); ++i)
        names.push_back(fmt::format("{} ({})", numbers[i], shortened(maps[numbers[i]].dungeon->name, 60)));
    if (numbers.size() > most_listed) names.push_back(fmt::format("others up to {}", numbers.back()));
    return listed(names);
}

}  // namespace

MapChooser::MapChooser(const Dungeon& world, const PlacePath& path, const Values& settings)
    : maps_(maps_of(world)), settings_(settings) {
    first_ = static_cast<int>(std::ranges::find(maps_, path, &WorldMap::path) - maps_.begin());
    if (first_ == std::ssize(maps_))
        throw UsageError("This world has no place '{}' any more. Choose another.", shortened(path.back()));
    end_ = first_ + 1;
    while (end_ < std::ssize(maps_) && maps_[end_].path.size() > path.size()) ++end_;
}

int MapChooser::level_count() const {
    return maps_[end_ - 1].levels.last + 1 - maps_[first_].levels.first;
}

Values MapChooser::view_of(int number) const {
    const Values& world_view = maps_.front().dungeon->recipe.view;
    Values view = number == 0 ? world_view : place_view(world_view, maps_[number].dungeon->recipe);
    // A place's own scale bar would push a bare picture off its grid.
    if (number > 0 && !has_margins(view_schema().read(world_view))) view["scale"] = false;
    if (number != first_) return view;
    for (const auto& [name, value] : settings_) view[name] = value;
    return view;
}

std::vector<ChosenMap> MapChooser::maps_with(LevelRange levels) const {
    std::vector<ChosenMap> chosen;
    for (int number = first_; number < end_; ++number) {
        const WorldMap& map = maps_[number];
        const int before = map.levels.first - maps_[first_].levels.first;
        const LevelRange own{std::max(0, levels.first - before),
                             std::min(map.levels.count() - 1, levels.last - before)};
        if (own.count() <= 0 && map_count() > 1) continue;
        chosen.push_back({*map.dungeon, number, own});
        chosen.back().dungeon.recipe.view = view_of(number);
    }
    return chosen;
}

std::vector<ChosenMap> MapChooser::found_by_players(LevelRange levels) const {
    std::vector<Values> views(end_);
    std::vector<uint8_t> is_seen(end_);
    for (int number = first_; number < end_; ++number) {
        views[number] = view_of(number);
        set_audience(views[number], Audience::player);
        const int outer = maps_[number].outer.value_or(0);
        const Dungeon& outside = *maps_[outer].dungeon;
        // Whoever asks for a place by name means the players to have it.
        is_seen[number] = number == first_ ||
                          (is_seen[outer] != 0 &&
                           knows_place(outside, *place_with_handle(outside, maps_[number].path.back()), views[outer]));
    }
    std::vector<ChosenMap> found;
    for (ChosenMap& map : maps_with(levels)) {
        if (is_seen[map.number] == 0) continue;
        std::vector<int> known = known_levels(map.dungeon, views[map.number]);
        std::erase_if(known, [&](int level) { return !map.levels.contains(level); });
        if (known.empty()) continue;
        map.levels = {known.front(), known.back()};
        found.push_back(std::move(map));
    }
    return found;
}

PlacePath place_named(const Dungeon& world, std::string_view name) {
    const std::vector<WorldMap> maps = maps_of(world);
    if (maps.size() == 1) throw UsageError("This dungeon has no places. Leave out --place, or generate realm.");
    const std::string wanted = ascii_lower(name);
    std::vector<int> all;
    std::vector<int> same;
    std::vector<int> alike;
    for (int number = 1; number < std::ssize(maps); ++number) {
        if (wanted == std::to_string(number)) return maps[number].path;
        const std::string own = ascii_lower(maps[number].dungeon->name);
        all.push_back(number);
        if (own == wanted || maps[number].path.back() == name) same.push_back(number);
        if (!wanted.empty() && own.find(wanted) != std::string::npos) alike.push_back(number);
    }
    const std::vector<int>& matches = same.empty() ? alike : same;
    if (matches.size() == 1) return maps[matches.front()].path;
    if (matches.empty())
        throw UsageError("There is no place '{}'. Use --place {}.", shortened(name), list_of_places(maps, all));
    throw UsageError("Several places are called '{}'. Use --place {}.", shortened(name), list_of_places(maps, matches));
}

}  // namespace undercroft
