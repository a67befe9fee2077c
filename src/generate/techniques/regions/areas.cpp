#include "generate/techniques/regions/areas.hpp"

#include "model/floor_plan.hpp"

namespace undercroft::regions {
namespace {

void adopt(Layout& layout, const RegionRules& world, int layer, const std::vector<Claim>& claims) {
    stamp(layout.sites, claims);
    for (const Claim& claim : claims) {
        Laid& region = layout.regions.emplace_back(Laid{layer, claim.keywords});
        std::vector<Point> slots;
        slots.reserve(claim.sites.size());
        for (const int site : claim.sites) slots.push_back(layout.slot_of[site]);
        const KeywordRule* rule = claim.keywords.empty() ? nullptr : world.rule_for(claim.keywords[0]);
        if (!rule || rule->spread != Spread::trail) {
            region.slots = as_rects(std::move(slots));
            continue;
        }
        // A trail's parts stay in order, since that is the course that is drawn.
        for (const Point slot : slots) region.slots.push_back(cell_rect(slot));
    }
}

/// The heights that suit a storey, best first.
std::array<StoreyBand, 3> heights_of(const Lattice& lattice, int row) {
    if (row == lattice.ground) return {StoreyBand::ground, StoreyBand::upper, StoreyBand::below};
    if (row > lattice.ground) {
        const int bottom_rows = std::max(1, (lattice.floors - lattice.ground) / 4);
        return {row >= lattice.floors - bottom_rows ? StoreyBand::bottom : StoreyBand::below, StoreyBand::below,
                StoreyBand::ground};
    }
    return {row < (lattice.ground + 1) / 3 ? StoreyBand::top : StoreyBand::upper, StoreyBand::upper,
            StoreyBand::ground};
}

/// Cuts each unbroken stretch of a storey into runs of about this length.
std::vector<Claim> cut_runs(const Layout& layout, int size, Random& random) {
    std::vector<Claim> runs;
    const int count = static_cast<int>(layout.sites.size());
    for (int site = 0, stretch_end = 0; site < count;) {
        if (site == stretch_end) {
            ++stretch_end;
            while (stretch_end < count && layout.slot_of[stretch_end] == layout.slot_of[stretch_end - 1] + Point{1, 0})
                ++stretch_end;
        }
        const int give = (size + 1) / 3;
        int end = site + random.between(size - give, size + give);
        if (stretch_end - end < (size + 1) / 2) end = stretch_end;
        Claim& run = runs.emplace_back();
        while (site < end) run.sites.push_back(site++);
    }
    return runs;
}

void make_nodes(Layout& layout, const std::vector<Claim>& claims) {
    layout.node_of.resize(layout.sites.size());
    for (const Claim& claim : claims) {
        for (const int site : claim.sites) layout.node_of[site] = layout.node_count;
        ++layout.node_count;
    }
}

}  // namespace

void lay_storeys(Layout& layout, const RegionRules& world, int layer, Random random) {
    const std::vector<KeywordRule>& rules = world.layers[layer].keywords;
    std::vector<Claim> storeys;
    for (int site = 0; site < std::ssize(layout.sites); ++site) {
        const int row = layout.slot_of[site].y;
        if (site > 0 && row == layout.slot_of[site - 1].y) {
            storeys.back().sites.push_back(site);
            continue;
        }
        Claim& storey = storeys.emplace_back(Claim{{site}});
        for (const StoreyBand height : heights_of(layout.lattice, row)) {
            std::vector<int> weights;
            weights.reserve(rules.size());
            for (const KeywordRule& rule : rules) weights.push_back(rule.height == height ? rule.weight : 0);
            if (std::ranges::count(weights, 0) == std::ssize(weights)) continue;
            storey.keywords = {rules[random.weighted(weights)].keyword};
            break;
        }
    }
    adopt(layout, world, layer, storeys);
}

void lay_themes(Layout& layout, const RegionRules& world, int layer, int size, Random random) {
    std::vector<Claim> themes = world.setting.view == Projection::side ? cut_runs(layout, size, random)
                                                                       : grow_blobs(layout.sites, size, random.fork(0));
    choose_themes(themes, layout.sites, world, layer, random.fork(1));
    note_unmet_rules(themes, world.layers[layer], layout.notes);
    make_nodes(layout, themes);
    adopt(layout, world, layer, themes);
}

void find_nodes_without_themes(Layout& layout, Projection view) {
    if (view == Projection::plan) {
        layout.node_of.assign(layout.sites.size(), layout.node_count++);
        return;
    }
    Random unused(0, "whole storeys");
    make_nodes(layout, cut_runs(layout, 2 * layout.lattice.columns, unused));
}

void lay_patches(Layout& layout, const RegionRules& world, int layer, int percent, Random random) {
    const std::vector<Claim> patches = scatter_patches(layout.sites, world, layer, percent, random);
    note_unmet_rules(patches, world.layers[layer], layout.notes);
    adopt(layout, world, layer, patches);
}

}  // namespace undercroft::regions
