#include "generate/techniques/regions/record.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "generate/techniques/regions/build.hpp"

namespace undercroft::regions {
namespace {

/// Each step holds a whole level, so a larger world shows each stage only when it is complete.
constexpr int most_rooms_shown_region_by_region = 1000;

std::string caption_of(const Laid& region, const RegionRules& world) {
    const Layer& layer = world.layers[region.layer];
    if (region.loop) return fmt::format("Close a loop with a {}", layer.name);
    if (makes_ways(layer.method)) return fmt::format("Join themes with a {}", layer.name);
    return fmt::format("Lay the {}: {}", layer.name,
                       region.keywords.empty() ? region.name : formula_of(region.keywords));
}

}  // namespace

void record_laying(const Layout& layout, const RegionRules& world, const RunContext& run) {
    const std::vector<Laid>& all = layout.regions;
    const bool small = std::ssize(layout.sites) <= most_rooms_shown_region_by_region;
    std::vector<Laid> shown;
    const auto record = [&](std::string caption) {
        throw_if_stopped(run.stop);
        run.recording->add(std::move(caption), build_level(layout.lattice, shown, world).level);
    };
    for (auto first = all.begin(); first != all.end();) {
        const auto last = std::find_if(first, all.end(), [&](const Laid& region) {
            return region.loop != first->loop || (!region.loop && region.layer != first->layer);
        });
        const int count = static_cast<int>(last - first);
        for (int i = 0; i < count; ++i) {
            shown.push_back(first[i]);
            shown.back().gates.clear();
            if (small ? Recording::wants(i, count) : i + 1 == count) record(caption_of(first[i], world));
        }
        first = last;
    }
    shown = all;
    if (!layout.keys.empty()) record("Lock edges of the environment tree");
}

}  // namespace undercroft::regions
