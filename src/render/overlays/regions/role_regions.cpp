#include "render/overlays/regions/role_regions.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <tuple>

#include "generate/passes/roles/roles.hpp"
#include "generate/regions/roles/store_roles.hpp"
#include "model/room_cells.hpp"
#include "render/marks/palette.hpp"

namespace undercroft::regions {
namespace {

struct RoleLook {
    RoleLayer layer;
    uint32_t colour;
    /// Its place among the layer's regions.
    int order = 0;
};

RoleLook look_of_role(const std::string& role) {
    // In the order of DerivedRole.
    constexpr std::array<std::pair<RoleLayer, uint32_t>, names_of(DerivedRole{}).size()> derived{{
        {RoleLayer::quest, 0x1b8049},
        {RoleLayer::quest, 0x8c1c13},
        {RoleLayer::quest, 0xc2337f},
        {RoleLayer::quest, 0xb07d00},
        {RoleLayer::route, 0x006d4f},
        {RoleLayer::route, 0x4d4d4d},
        {RoleLayer::shape, 0x00808a},
        {RoleLayer::shape, 0x99602a},
        {RoleLayer::shape, 0x1f3a93},
        {RoleLayer::shape, 0x7f8f1e},
        {RoleLayer::route, 0xd55e00},
        {RoleLayer::depth, 0x555555},
        {RoleLayer::depth, 0x4b2e9e},
        {RoleLayer::depth, 0x2b9fd9},
        {RoleLayer::depth, 0xe6c229},
    }};
    if (const std::optional<int> key = key_of_area(role)) return {RoleLayer::key_area, key_colour(*key).hex(), *key};
    const std::optional<DerivedRole> known = derived_role_named(role);
    if (!known) return {RoleLayer::quest, 0x0060a8, static_cast<int>(derived.size())};
    const auto [layer, colour] = derived.at(static_cast<size_t>(*known));
    return {layer, colour, layer == RoleLayer::depth ? -static_cast<int>(*known) : static_cast<int>(*known)};
}

void add_role_regions(Level& level) {
    // A region to each role, but to each room in the quest's layer, so that each has its name on the map.
    std::map<std::tuple<RoleLayer, int, std::string, RoomId>, Region> in_order;
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        const Room& room = level.rooms[id];
        if (room.kind != RoomKind::room) continue;
        for (const std::string& role : room.roles) {
            const RoleLook look = look_of_role(role);
            Region& region = in_order[{look.layer, look.order, role, look.layer == RoleLayer::quest ? id : 0}];
            if (region.kind.empty())
                region = {std::string(name_of(look.layer)), keyword_title(role), {}, {}, look.colour};
            for (const Rect cells : cells_of(room)) region.parts.push_back({cells, {role}});
        }
    }
    for (auto& entry : in_order) level.regions.push_back(std::move(entry.second));
}

/// A dungeon's roles, and the level last asked for.
class ViewedLevels {
public:
    explicit ViewedLevels(const Dungeon& dungeon)
        : stairs_(dungeon.stairs), start_(dungeon.start), goal_(dungeon.goal) {
        for (const LevelEntry& entry : dungeon.levels) levels_.push_back(entry.level);
    }

    bool is_about(const Dungeon& dungeon) const {
        const auto is_same = [](const std::weak_ptr<const Level>& kept, const LevelEntry& entry) {
            return !kept.owner_before(entry.level) && !entry.level.owner_before(kept);
        };
        return std::equal(levels_.begin(), levels_.end(), dungeon.levels.begin(), dungeon.levels.end(), is_same) &&
               stairs_ == dungeon.stairs && start_ == dungeon.start && goal_ == dungeon.goal;
    }

    std::shared_ptr<const Level> level(const Dungeon& dungeon, int index, bool has_stored_roles, bool with_regions) {
        const std::scoped_lock lock(mutex_);
        if (last_ && last_asked_ == std::pair(index, with_regions)) return last_;
        Level copy = dungeon.level(index);
        if (!has_stored_roles) {
            if (roles_.empty()) roles_ = roles::roles_of(dungeon);
            store_roles(copy, roles_[index]);
        }
        if (with_regions) add_role_regions(copy);
        last_asked_ = {index, with_regions};
        return last_ = std::make_shared<const Level>(std::move(copy));
    }

private:
    std::vector<std::weak_ptr<const Level>> levels_;
    std::vector<Stairs> stairs_;
    std::optional<RoomRef> start_;
    std::optional<RoomRef> goal_;
    std::mutex mutex_;
    DungeonRoles roles_;
    std::pair<int, bool> last_asked_;
    std::shared_ptr<const Level> last_;
};

}  // namespace

std::shared_ptr<const Level> viewed_level(const Dungeon& dungeon, int level, const RegionView& view) {
    const std::shared_ptr<const Level>& own = dungeon.levels[level].level;
    if (!view.roles && view.query.empty()) return own;
    const bool has_stored_roles = has_regions(dungeon.recipe) && std::ranges::any_of(own->rooms, has_derived_roles);
    if (!view.roles && has_stored_roles) return own;
    const auto kept =
        dungeon.memo.find_or_make<ViewedLevels>([&](const ViewedLevels& levels) { return levels.is_about(dungeon); },
                                                [&] { return std::make_shared<ViewedLevels>(dungeon); });
    return kept->level(dungeon, level, has_stored_roles, view.roles);
}

RegionOverlaps::LayerLook look_of(RoleLayer layer) {
    const auto look = [&](uint32_t colour, FillPattern pattern, LineStyle line, bool named) {
        return RegionOverlaps::LayerLook{.name = std::string(name_of(layer)),
                                         .colour = rgb(colour),
                                         .pattern = pattern,
                                         .line = line,
                                         .named = named,
                                         .lists_regions = layer != RoleLayer::key_area};
    };
    switch (layer) {
    case RoleLayer::depth: return look(0x2b9fd9, FillPattern::wash, LineStyle::solid, false);
    case RoleLayer::key_area: return look(0xb07d00, FillPattern::none, LineStyle::dashed, true);
    case RoleLayer::route: return look(0xd55e00, FillPattern::falling, LineStyle::solid, false);
    case RoleLayer::shape: return look(0x00808a, FillPattern::none, LineStyle::dotted, false);
    default: return look(0xc2337f, FillPattern::dots, LineStyle::solid, true);
    }
}

}  // namespace undercroft::regions
