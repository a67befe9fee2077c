#include "generate/techniques/regions/areas/areas.hpp"

#include "generate/techniques/regions/connect/entrance_sites.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::regions {
namespace {

void add_regions(RegionLayout& layout, const RegionRules& rules, int layer, const std::vector<RoomGroup>& groups) {
    add_keywords(layout.rooms, groups);
    for (const RoomGroup& group : groups) {
        SlotRegion& region = layout.regions.emplace_back(SlotRegion{layer, group.keywords});
        std::vector<Point> slots;
        slots.reserve(group.rooms.size());
        for (const int room : group.rooms) slots.push_back(layout.slot_of[room]);
        const KeywordRule* rule = group.keywords.empty() ? nullptr : rules.rule_for(group.keywords[0]);
        if (!rule || rule->spread != PatchSpread::trail) {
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
std::vector<RoomGroup> cut_runs(const RegionLayout& layout, int size, Random& random) {
    std::vector<RoomGroup> runs;
    const int count = static_cast<int>(layout.rooms.size());
    for (int room = 0, stretch_end = 0; room < count;) {
        if (room == stretch_end) {
            ++stretch_end;
            while (stretch_end < count &&
                   layout.slot_of[stretch_end] == layout.slot_of[stretch_end - 1] + Point{1, 0} &&
                   layout.piece_of[stretch_end] == layout.piece_of[stretch_end - 1])
                ++stretch_end;
        }
        const int give = (size + 1) / 3;
        int end = room + random.between(size - give, size + give);
        if (stretch_end - end < (size + 1) / 2) end = stretch_end;
        RoomGroup& run = runs.emplace_back();
        while (room < end) run.rooms.push_back(room++);
    }
    return runs;
}

void make_nodes(RegionLayout& layout, const std::vector<RoomGroup>& groups) {
    layout.node_of.resize(layout.rooms.size());
    for (const RoomGroup& group : groups) {
        for (const int room : group.rooms) layout.node_of[room] = layout.node_count;
        ++layout.node_count;
    }
}

}  // namespace

void lay_storeys(RegionLayout& layout, const RegionRules& rules, int layer, Random random) {
    const std::vector<KeywordRule>& keyword_rules = rules.layers[layer].keywords;
    std::vector<RoomGroup> storeys;
    // Indoors a storey is a level, and the first is on the ground.
    const bool indoors = rules.setting.is_indoors();
    const Lattice stack = indoors ? Lattice{.floors = layout.levels} : layout.lattice;
    const auto row_of = [&](int room) {
        return indoors ? layout.level_of(layout.slot_of[room]) : layout.slot_of[room].y;
    };
    for (int room = 0; room < std::ssize(layout.rooms); ++room) {
        const int row = row_of(room);
        if (room > 0 && row == row_of(room - 1)) {
            storeys.back().rooms.push_back(room);
            continue;
        }
        RoomGroup& storey = storeys.emplace_back(RoomGroup{{room}});
        for (const StoreyBand height : heights_of(stack, row)) {
            std::vector<int> weights;
            weights.reserve(keyword_rules.size());
            for (const KeywordRule& rule : keyword_rules) weights.push_back(rule.height == height ? rule.weight : 0);
            if (std::ranges::count(weights, 0) == std::ssize(weights)) continue;
            storey.keywords = {keyword_rules[random.weighted(weights)].keyword};
            break;
        }
    }
    add_regions(layout, rules, layer, storeys);
}

void lay_themes(RegionLayout& layout, const RegionRules& rules, int layer, int size, Random random) {
    std::vector<RoomGroup> themes = rules.setting.view == Projection::side
                                        ? cut_runs(layout, size, random)
                                        : grow_blobs(layout.rooms, size, random.fork(0));
    choose_themes(themes, layout.rooms, rules, layer, random.fork(1));
    note_unmet_rules(themes, rules.layers[layer], layout.notes);
    make_nodes(layout, themes);
    add_regions(layout, rules, layer, themes);
}

void find_nodes_without_themes(RegionLayout& layout, Projection view) {
    if (view == Projection::plan) {
        for (const Point slot : layout.slot_of) layout.node_of.push_back(layout.level_of(slot));
        layout.node_count = layout.levels;
        return;
    }
    Random unused(0, "whole storeys");
    make_nodes(layout, cut_runs(layout, 2 * layout.lattice.columns, unused));
}

void lay_patches(RegionLayout& layout, const RegionRules& rules, int layer, int percent, Random random) {
    const EntranceSites entrances(layout, rules, random.fork(0));
    const std::vector<RoomGroup> patches =
        scatter_patches(layout.rooms, rules, layer, percent, random, entrances.needed_of(layer));
    note_unmet_rules(patches, rules.layers[layer], layout.notes);
    add_regions(layout, rules, layer, patches);
}

}  // namespace undercroft::regions
