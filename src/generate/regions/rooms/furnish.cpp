#include "generate/regions/rooms/furnish.hpp"

#include "base/parallel.hpp"

namespace undercroft::regions {
namespace {

/// By its place, so that a room keeps its furniture when others come and go.
Random stream_of(const Room& room, const Random& random) {
    const Rect bounds = room.bounds();
    return random.fork(bounds.x, bounds.y);
}

/// Knows each design's and keyword's kinds of furniture, which are then looked up once and not for every room.
class RoomFurnisher {
public:
    RoomFurnisher(const PlacementContext& context, const RegionRules& rules,
                  const std::vector<std::optional<int>>& designs, const Random& random)
        : context_(context), rules_(rules), designs_(designs), random_(random), of_design_(rules.designs.size()) {
        for (const RegionLayer& layer : rules.layers) {
            for (const KeywordRule& rule : layer.keywords) {
                if (!rule.furniture.empty()) of_keyword_.emplace_back(rule.keyword, kinds_named(rule.furniture));
            }
        }
        for (const std::optional<int> design : designs) {
            if (design && of_design_[*design].empty())
                of_design_[*design] = kinds_named(rules.designs[*design].furniture);
        }
    }

    /// If all that the designs bring finds a place.
    size_t pieces_of_designs(RoomId first, RoomId end) const {
        size_t count = 0;
        for (RoomId id = first; id < end; ++id) count += designs_[id] ? of_design_[*designs_[id]].size() : 0;
        return count;
    }

    void furnish(RoomId id, std::vector<Feature>& placed) const {
        const Room& room = context_.level.rooms[id];
        if (!designs_[id] || room.drawn) return;
        const ObjectKinds& kinds = of_design_[*designs_[id]];
        const auto applies = [&](const auto& rule) { return has(room.keywords, rule.first); };
        if (kinds.empty() && std::ranges::none_of(of_keyword_, applies)) return;
        RoomPlacer placer(context_, id, placed);
        Random stream = stream_of(room, random_);
        const bool from_east = Random(stream).chance(50);
        const auto put_all = [&](const ObjectKinds& some) {
            for (const ObjectKind& kind : some) placer.put_anywhere({kind}, from_east, stream);
        };
        for (const auto& rule : of_keyword_) {
            if (applies(rule)) put_all(rule.second);
        }
        if (context_.level.view == Projection::side) placer.centre_on_floor(rules_.designs[*designs_[id]].furniture);
        put_all(kinds);
    }

private:
    using ObjectKinds = std::vector<ObjectKind>;

    ObjectKinds kinds_named(const std::vector<std::string>& names) const {
        ObjectKinds kinds;
        kinds.reserve(names.size());
        for (const std::string& name : names) kinds.push_back(context_.objects[name]);
        return kinds;
    }

    const PlacementContext& context_;
    const RegionRules& rules_;
    const std::vector<std::optional<int>>& designs_;
    Random random_;
    std::vector<ObjectKinds> of_design_;
    std::vector<std::pair<std::string_view, ObjectKinds>> of_keyword_;
};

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
    const PlacementContext context(level, landings, ObjectCatalog(recipe));
    const RoomFurnisher furnisher(context, *rules, designs, random);
    const auto rooms = static_cast<RoomId>(level.rooms.size());
    // What keywords bring is a guess: a piece for every other room.
    const auto likely_pieces = [&](RoomId first, RoomId end) {
        return furnisher.pieces_of_designs(first, end) + (end - first) / 2;
    };
    std::vector<Feature> features;
    features.reserve(level.features.size() + likely_pieces(0, rooms));
    features.assign(level.features.begin(), level.features.end());
    // No room's furniture depends on another's. A batch's pieces fit in a processor's cache.
    constexpr RoomId batch_rooms = 256;
    const auto furnish_batch = [&](int64_t batch) {
        const RoomId first = static_cast<RoomId>(batch) * batch_rooms;
        const RoomId end = std::min(rooms, first + batch_rooms);
        std::vector<Feature> placed;
        placed.reserve(likely_pieces(first, end));
        for (RoomId id = first; id < end; ++id) furnisher.furnish(id, placed);
        return placed;
    };
    map_in_order(
        (rooms + batch_rooms - 1) / batch_rooms, 0, 4, furnish_batch, [&](int64_t, std::vector<Feature> placed) {
            features.insert(features.end(), std::move_iterator(placed.begin()), std::move_iterator(placed.end()));
            return true;
        });
    level.features = std::move(features);
}

}  // namespace undercroft::regions
