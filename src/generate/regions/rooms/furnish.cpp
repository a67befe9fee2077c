#include "generate/regions/rooms/furnish.hpp"

namespace undercroft::regions {
namespace {

/// By its place, so that a room keeps its furniture when others come and go.
Random stream_of(const Room& room, const Random& random) {
    const Rect bounds = room.bounds();
    return random.fork(bounds.x, bounds.y);
}

}  // namespace

void put_landmarks(Level& level, const std::vector<Feature>& landmarks, const Random& random,
                   const std::vector<Landing>& landings) {
    const PlacementContext context(level, landings);
    std::vector<Feature> placed;
    std::map<RoomId, RoomPlacer> placers;
    for (const Feature& landmark : landmarks) {
        RoomPlacer& placer = placers.try_emplace(landmark.room, context, landmark.room, placed).first->second;
        Random stream = stream_of(level.rooms[landmark.room], random);
        Random own = stream.fork(landmark.key.value_or(0));
        if (placer.put_anywhere(landmark, !landmark.is(ObjectRole::entrance) && stream.chance(50), own)) continue;
        placed.emplace_back(landmark).at = level.rooms[landmark.room].largest_rect().centre();
    }
    level.features.insert(level.features.end(), placed.begin(), placed.end());
}

void furnish(Level& level, const std::vector<Landing>& landings, const Recipe& recipe,
             const std::vector<std::optional<int>>& designs, const Random& random) {
    const std::shared_ptr<const RegionRules> rules = rules_of(recipe);
    std::vector<const KeywordRule*> with_furniture;
    for (const RegionLayer& layer : rules->layers) {
        for (const KeywordRule& rule : layer.keywords) {
            if (!rule.furniture.empty()) with_furniture.push_back(&rule);
        }
    }
    const PlacementContext context(level, landings, ObjectCatalog(recipe));
    std::vector<Feature> features = level.features;
    features.reserve(features.size() + 4 * level.rooms.size());
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        const Room& room = level.rooms[id];
        if (!designs[id] || room.drawn) continue;
        const std::vector<std::string>& kinds = rules->designs[*designs[id]].furniture;
        const auto applies = [&](const KeywordRule* rule) { return has(room.keywords, rule->keyword); };
        if (kinds.empty() && std::ranges::none_of(with_furniture, applies)) continue;
        RoomPlacer placer(context, id, features);
        Random stream = stream_of(room, random);
        const bool from_east = Random(stream).chance(50);
        const auto put_all = [&](const std::vector<std::string>& some) {
            for (const std::string& kind : some) placer.put_anywhere({context.objects[kind]}, from_east, stream);
        };
        for (const KeywordRule* rule : with_furniture) {
            if (applies(rule)) put_all(rule->furniture);
        }
        if (level.view == Projection::side) placer.centre_on_floor(kinds);
        put_all(kinds);
    }
    level.features = std::move(features);
}

}  // namespace undercroft::regions
