#include "generate/techniques/regions/rooms/record.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "generate/techniques/regions/rooms/build_level.hpp"
#include "generate/techniques/regions/rooms/indoor_rooms.hpp"
#include "generate/techniques/regions/rooms/level_regions.hpp"

namespace undercroft::regions {
namespace {

/// Each step holds a whole level, so a larger world shows each stage only when it is complete.
constexpr int most_rooms_shown_region_by_region = 1000;

std::string caption_of(const SlotRegion& region, const RegionRules& rules) {
    const RegionLayer& layer = rules.layers[region.layer];
    if (region.loop) return fmt::format("Close a loop with a {}", layer.name);
    if (makes_connectors(layer.method)) return fmt::format("Join themes with a {}", layer.name);
    return fmt::format("Lay the {}: {}", layer.name,
                       region.keywords.empty() ? region.name : formula_of(region.keywords));
}

}  // namespace

void record_laying(const RegionLayout& layout, const RegionRules& rules, const RunContext& run) {
    const std::vector<SlotRegion> all = regions_laid_on(layout, rules, run.recording->level);
    const bool small = std::ssize(layout.rooms) <= most_rooms_shown_region_by_region;
    std::vector<SlotRegion> shown;
    const auto record = [&](std::string caption) {
        throw_if_stopped(run.stop);
        LatticeLevel slots = build_level(layout.lattice, shown, rules);
        run.recording->add(std::move(caption),
                           rules.setting.is_indoors() ? build_indoors(slots, {}, rules) : std::move(slots.level));
    };
    for (auto first = all.begin(); first != all.end();) {
        const auto last = std::find_if(first, all.end(), [&](const SlotRegion& region) {
            return region.loop != first->loop || (!region.loop && region.layer != first->layer);
        });
        const int count = static_cast<int>(last - first);
        for (int i = 0; i < count; ++i) {
            shown.push_back(first[i]);
            shown.back().locks.clear();
            if (small ? Recording::wants(i, count) : i + 1 == count) record(caption_of(first[i], rules));
        }
        first = last;
    }
    shown = all;
    if (!layout.keys.empty()) record("Lock edges of the environment tree");
}

}  // namespace undercroft::regions
