#include "render/page/audience.hpp"

#include <mutex>
#include <numeric>

#include "model/passing.hpp"
#include "model/places.hpp"
#include "render/overlays/overlays.hpp"
#include "render/page/margins.hpp"
#include "render/page/visible_level.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft {
namespace {

using namespace players;

/// Set among the parameters of a dungeon that has been made for players, which must not be done to it twice.
constexpr std::string_view is_for_players_flag = "as shown";

/// What has been worked out about one dungeon. Whether a room is hidden depends on every level, which is too much to
/// go through on each repaint of a book.
class PlayerViewCache {
public:
    PlayerViewCache(const Dungeon& dungeon, const DiscoverySettings& discovery)
        : levels_(dungeon.levels.size()),
          stairs_(dungeon.stairs),
          start_(dungeon.start),
          first_(dungeon.recipe_level(0)),
          discovery_(discovery),
          knowledge_(dungeon, discovery) {
        std::ranges::transform(dungeon.levels, levels_.begin(), &LevelEntry::level);
    }

    bool is_about(const Dungeon& dungeon, const DiscoverySettings& discovery) const {
        const auto same = [](const std::weak_ptr<const Level>& level, const LevelEntry& entry) {
            return !level.owner_before(entry.level) && !entry.level.owner_before(level);
        };
        return discovery == discovery_ && dungeon.start == start_ && first_ == dungeon.recipe_level(0) &&
               std::ranges::equal(levels_, dungeon.levels, same) && dungeon.stairs == stairs_;
    }

    const PlayerKnowledge& knowledge() const { return knowledge_; }

    std::shared_ptr<const VisibleLevel> visible_level(const Dungeon& dungeon, int level, const ViewSettings& view) {
        constexpr size_t most_kept = 64;
        const bool cropped = has_margins(view);
        const std::scoped_lock lock(mutex_);
        if (visible_levels_.size() > most_kept) visible_levels_.clear();
        std::shared_ptr<const VisibleLevel>& kept = visible_levels_[{level, cropped}];
        if (!kept)
            kept = std::make_shared<const VisibleLevel>(
                visible_level_of(dungeon, level, knowledge_, discovery_.stubs, cropped));
        return kept;
    }

private:
    std::vector<std::weak_ptr<const Level>> levels_;
    std::vector<Stairs> stairs_;
    std::optional<RoomRef> start_;
    int first_;
    DiscoverySettings discovery_;
    PlayerKnowledge knowledge_;
    std::mutex mutex_;
    std::map<std::pair<int, bool>, std::shared_ptr<const VisibleLevel>> visible_levels_;
};

std::shared_ptr<PlayerViewCache> player_view_cache(const Dungeon& dungeon, const Values& view) {
    const DiscoverySettings discovery = discovery_schema().read(view);
    return dungeon.memo.find_or_make<PlayerViewCache>(
        [&](const PlayerViewCache& kept) { return kept.is_about(dungeon, discovery); },
        [&] { return std::make_shared<PlayerViewCache>(dungeon, discovery); });
}

/// No overlay is for players. What they have found is in the map by now, and must not be applied to it again.
Values players_view(Values view) {
    for (const Overlay& overlay : overlays()) {
        for (const Param& param : overlay.params)
            view[param.name] = param.type == ParamType::flag ? Value(false) : param.initial;
    }
    for (const Param& param : discovery_params()) view[param.name] = param.initial;
    view["picture"] = std::string("map");
    view["labels"] = false;
    view["repairs"] = false;
    return view;
}

/// `seen` is the landing in the players' numbering, if they see it.
template <class Seen>
void add_known_stairs(Dungeon& shown, const Dungeon& dungeon, const PlayerKnowledge& knowledge, Seen seen) {
    for (const Stairs& stairs : dungeon.stairs) {
        std::optional<Landing> from = seen(stairs.from);
        std::optional<Landing> to = stairs.to ? seen(*stairs.to) : std::nullopt;
        if ((!from && !to) || knowledge.conceals(stairs)) continue;
        Stairs plain{from ? stairs.direction : opposite(stairs.direction), from ? *from : *to};
        if (from) plain.to = to;
        plain.barrier = stairs.barrier;
        if (stairs.door) plain.door = stairs.door == OpeningKind::grate ? OpeningKind::grate : OpeningKind::door;
        // Anybody can see that a hole has no steps.
        if (is_drop(stairs))
            plain.passing.one_way = plain.direction == StairsDirection::down ? Travel::forwards : Travel::backwards;
        if (stairs.door == OpeningKind::door && !stairs.key) {
            plain.style = stairs.style;
            plain.material = stairs.material;
        }
        shown.stairs.push_back(std::move(plain));
    }
}

}  // namespace

const std::vector<Param>& discovery_params() {
    return discovery_schema().params();
}

bool is_for_gm_only(std::string_view param) {
    static const Values fixed = players_view({});
    return param == "label_size" || (fixed.contains(param) && !find_param(discovery_params(), param));
}

Dungeon as_shown(const Dungeon& dungeon, LevelRange levels, const Values& view) {
    const ViewSettings look = view_schema().read(view);
    if (look.audience == Audience::gm || dungeon.recipe.params.contains(is_for_players_flag)) {
        Dungeon shown = dungeon;
        shown.recipe.view = look.audience == Audience::gm ? view : players_view(view);
        return shown;
    }
    const std::shared_ptr<PlayerViewCache> cache = player_view_cache(dungeon, view);
    const PlayerKnowledge& knowledge = cache->knowledge();
    // A text names its dungeon after its first rooms.
    Dungeon shown{
        .recipe = dungeon.recipe, .name = dungeon.recipe.text ? "" : dungeon.name, .excerpt = dungeon.excerpt};
    shown.recipe.view = players_view(view);
    shown.recipe.params.emplace(is_for_players_flag, true);

    // The levels below are left out, so that nothing can count them.
    static const auto nothing = std::make_shared<const Level>(Level{.width = 1, .height = 1});
    shown.levels.assign(levels.last + 1, {nothing});
    std::vector<std::shared_ptr<const VisibleLevel>> visible_levels;
    for (int level = levels.first; level <= levels.last; ++level) {
        visible_levels.push_back(cache->visible_level(dungeon, level, look));
        shown.levels[level].level = visible_levels.back()->level;
    }

    const auto seen = [&](Landing landing) -> std::optional<Landing> {
        if (!levels.contains(landing.room.level)) return std::nullopt;
        landing.room.room = visible_levels[landing.room.level - levels.first]->ids[landing.room.room];
        return landing.room.room == VisibleLevel::unseen ? std::nullopt : std::optional(landing);
    };
    add_known_stairs(shown, dungeon, knowledge, seen);
    if (const auto start = dungeon.start ? seen({*dungeon.start}) : std::nullopt) {
        shown.start = start->room;
    } else if (!shown.stairs.empty()) {
        shown.start = shown.stairs.front().from.room;
    }
    return shown;
}

Values table_view(Values view) {
    set_audience(view, Audience::player);
    view["explored"] = std::string("all");
    view["stubs"] = true;
    view["fog"] = false;
    return view;
}

Dungeon without_marks(const Dungeon& dungeon, LevelRange levels, const Values& view) {
    return as_shown(dungeon, levels, audience_of(view) == Audience::gm ? table_view(view) : view);
}

std::vector<int> known_levels(const Dungeon& dungeon, const Values& view) {
    if (audience_of(view) == Audience::player) return player_view_cache(dungeon, view)->knowledge().levels();
    std::vector<int> all(dungeon.levels.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

bool knows_place(const Dungeon& dungeon, const Place& place, const Values& view) {
    if (audience_of(view) == Audience::gm) return true;
    const Stairs* entrance = stairs_into(dungeon, place);
    const std::shared_ptr<PlayerViewCache> cache = player_view_cache(dungeon, view);
    const PlayerKnowledge& knowledge = cache->knowledge();
    return entrance && !knowledge.conceals(*entrance) && knowledge.of(entrance->from.room) == RoomVisibility::lit;
}

std::shared_ptr<const VisibleLevel> level_for_players(const Dungeon& dungeon, int level, const Values& view) {
    return player_view_cache(dungeon, view)->visible_level(dungeon, level, view_schema().read(view));
}

}  // namespace undercroft
