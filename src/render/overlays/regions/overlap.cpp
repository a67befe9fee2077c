#include "render/overlays/regions/overlap.hpp"

#include "generate/regions/edit.hpp"
#include "generate/regions/rules.hpp"
#include "render/marks/palette.hpp"
#include "render/marks/ramp.hpp"
#include "render/overlays/regions/role_regions.hpp"
#include "render/scene/world_scene.hpp"

namespace undercroft::regions {
namespace {

constexpr Colour dimmed = rgb(0x1c1a26).faded(0.62);

/// A saved file may have regions of a kind that its tables lack.
int layer_of(const Region& region, RegionOverlaps& overlap, const RegionView& view) {
    const auto found = std::ranges::find(overlap.layers, region.kind, &RegionOverlaps::LayerLook::name);
    const int index = static_cast<int>(found - overlap.layers.begin());
    if (found == overlap.layers.end())
        overlap.layers.push_back(
            {region.kind, group_colour(index), FillPattern::dots, LineStyle::solid, layer_opacity(view, region.kind)});
    return index;
}

Colour colour_of(const Region& region, const RegionRules& rules, Colour of_layer) {
    if (region.colour) return rgb(*region.colour);
    const KeywordRule* rule = leading_rule(region, rules);
    return rule && rule->colour ? rgb(*rule->colour) : of_layer;
}

/// On the first sheet of its layer, from `first` on, where nothing is in its way.
void lay_on_a_sheet(RegionOverlaps& overlap, const Region& region, int index, size_t first) {
    const Lattice& lattice = overlap.lattice;
    const auto slots_under = [&](const RegionPart& part) {
        return intersection(lattice.slots_of(part.rect), lattice.slots());
    };
    const auto is_clear = [&](const RegionOverlaps::RegionGrid& sheet) {
        for (const RegionPart& part : region.parts) {
            for (const Point slot : slots_under(part)) {
                if (sheet.region[slot] != RegionOverlaps::nothing) return false;
            }
        }
        return true;
    };
    size_t sheet = first;
    while (sheet < overlap.sheets.size() && !is_clear(overlap.sheets[sheet])) ++sheet;
    if (sheet == overlap.sheets.size())
        overlap.sheets.push_back(
            {overlap.regions[index].layer, 0, Grid<int>(lattice.slots(), RegionOverlaps::nothing)});
    overlap.regions[index].sheet = static_cast<int>(sheet);
    for (const RegionPart& part : region.parts) overlap.sheets[sheet].region.fill(slots_under(part), index);
}

/// The outlines share the rim of a slot between them, and leave its middle clear.
void nest(RegionOverlaps& overlap) {
    const int narrowest = std::min(overlap.lattice.slot.x, overlap.lattice.slot.y);
    const double rim = narrowest > 1 ? narrowest * 0.36 : 0.5;
    const double gap = std::min(narrowest > 1 ? 0.27 : 0.16, rim / static_cast<double>(overlap.sheets.size()));
    overlap.line_width = gap * 0.72;
    if (narrowest == 1) {
        overlap.pattern_period = 0.5;
        overlap.pattern_width = 0.04;
    }
    double inset = narrowest > 1 ? gap / 2 : gap;
    for (RegionOverlaps::RegionGrid& sheet : overlap.sheets) {
        sheet.inset = std::min(inset, narrowest * 0.49);
        inset += gap;
    }
}

std::vector<Colour> heat_tints(const Level& level, const std::vector<int>& counts) {
    const HeatScale scale = heat_scale(level, counts);
    std::vector<Colour> tints;
    tints.reserve(counts.size());
    for (size_t i = 0; i < counts.size(); ++i) {
        const bool counted = counts[i] >= 0 && level.rooms[i].kind == RoomKind::room;
        tints.push_back(heat_colour(scale.share(counts[i])).faded(counted ? 0.8 : 0));
    }
    return tints;
}

}  // namespace

std::vector<int> RegionOverlaps::regions_at(Point cell) const {
    std::vector<int> found;
    for (const RegionGrid& sheet : sheets) {
        const int region = sheet.region.at(lattice.slot_at(cell), nothing);
        if (region != nothing) found.push_back(region);
    }
    std::ranges::sort(found);
    return found;
}

RegionOverlaps region_looks_of(const Dungeon& dungeon, int index, const RegionView& view) {
    const std::shared_ptr<const Level> viewed = viewed_level(dungeon, index, view);
    const Level& level = *viewed;
    const std::shared_ptr<const RegionRules> rules = rules_of(dungeon.recipe);
    RegionOverlaps overlap{.lattice = lattice_of(level)};
    if (!level.region_lattice()) {
        // A file may claim a level far larger than its floor.
        const Rect floor = intersection(level.floor_bounds(), overlap.lattice.slots());
        overlap.lattice = {.origin = floor.corner(), .columns = floor.w, .floors = floor.h};
    }
    for (const RegionLayer& layer : rules->layers) {
        overlap.layers.push_back({.name = layer.name,
                                  .colour = rgb(layer.colour),
                                  .pattern = layer.pattern,
                                  .line = layer.line,
                                  .opacity = layer_opacity(view, layer.name),
                                  .named = layer.method != LayerMethod::zone && !makes_connectors(layer.method)});
    }
    for (size_t i = 0; view.roles && i < names_of(RoleLayer{}).size(); ++i) {
        RegionOverlaps::LayerLook& layer = overlap.layers.emplace_back(look_of(static_cast<RoleLayer>(i)));
        layer.opacity = layer_opacity(view, layer.name);
    }
    for (const Region& region : level.regions) {
        const int layer = layer_of(region, overlap, view);
        ++overlap.layers[layer].count;
        overlap.regions.push_back({layer, 0, colour_of(region, *rules, overlap.layers[layer].colour)});
    }
    return overlap;
}

RegionOverlaps overlap_of(const Dungeon& dungeon, int index, const RegionView& view) {
    const std::shared_ptr<const Level> viewed = viewed_level(dungeon, index, view);
    const Level& level = *viewed;
    RegionOverlaps overlap = region_looks_of(dungeon, index, view);
    for (int layer = 0; layer < std::ssize(overlap.layers); ++layer) {
        const size_t first = overlap.sheets.size();
        for (int i = 0; i < std::ssize(level.regions); ++i) {
            if (overlap.regions[i].layer == layer) lay_on_a_sheet(overlap, level.regions[i], i, first);
        }
    }
    if (!overlap.sheets.empty()) nest(overlap);
    return overlap;
}

std::vector<Colour> room_tints(const Dungeon& dungeon, int index, const RegionView& view) {
    const Level& level = dungeon.level(index);
    std::vector<Colour> tints = heat_tints(level, heat_counts(dungeon, index, view));
    if (view.picture == RegionPicture::holes && std::ranges::any_of(level.rooms, is_hole)) {
        for (const Room& room : level.rooms) tints.push_back(dimmed.faded(is_hole(room) ? 0 : 1));
    }
    const KeywordQuery query = view.query.empty() ? KeywordQuery() : KeywordQuery(view.query, known_keywords(dungeon));
    if (query.empty()) return tints;
    tints.resize(level.rooms.size(), dimmed.faded(0));
    const std::vector<bool> matching = rooms_matching(*viewed_level(dungeon, index, view), query);
    for (size_t i = 0; i < tints.size(); ++i) {
        if (!matching[i]) tints[i] = dimmed;
    }
    return tints;
}

std::vector<int> heat_counts(const Dungeon& dungeon, int level, const RegionView& view) {
    if (view.picture == RegionPicture::region_heat) return region_counts(*viewed_level(dungeon, level, view));
    return view.picture == RegionPicture::design_heat ? design_counts(dungeon, level) : std::vector<int>();
}

HeatScale heat_scale(const Level& level, const std::vector<int>& counts) {
    HeatScale scale{INT32_MAX, 0};
    for (size_t i = 0; i < counts.size(); ++i) {
        if (counts[i] >= 0 && level.rooms[i].kind == RoomKind::room)
            scale = {std::min(scale.least, counts[i]), std::max(scale.most, counts[i])};
    }
    return {std::min(scale.least, scale.most), scale.most};
}

Colour heat_colour(double share) {
    constexpr std::array stops{rgb(0xfff6c4), rgb(0xfdc271), rgb(0xf0764f),
                               rgb(0xb5366f), rgb(0x5f187f), rgb(0x221150)};
    return along_ramp(stops, share);
}

}  // namespace undercroft::regions
