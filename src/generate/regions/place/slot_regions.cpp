#include "generate/regions/place/slot_regions.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"

namespace undercroft::regions {
namespace {

/// A connector has a part for each slot, so its size bounds the work.
constexpr int64_t most_slots_in_a_connector = 1000;

std::string title_of(const SlotRegion& region, const RegionRules& rules) {
    return region.keywords.empty() ? as_title(rules.layers[region.layer].name) : keyword_title(region.keywords[0]);
}

/// Rectangles that met still meet, and none shrinks to nothing.
void stretch(SlotRegion& region, Rect to) {
    const Rect from = region.bounds();
    const auto scaled = [](int begin, int end, int old_size, int new_size) {
        const auto at = [&](int64_t offset) { return static_cast<int>((offset * new_size + old_size / 2) / old_size); };
        const int first = std::min(at(begin), new_size - 1);
        return std::pair(first, std::max(1, at(end) - first));
    };
    for (Rect& rect : region.slots) {
        const auto [x, w] = scaled(rect.x - from.x, rect.right() - from.x, from.w, to.w);
        const auto [y, h] = scaled(rect.y - from.y, rect.bottom() - from.y, from.h, to.h);
        rect = {to.x + x, to.y + y, w, h};
    }
}

void apply(const RegionEdit& edit, SlotRegion& region, const RegionRules& rules) {
    if (edit.rect) stretch(region, *edit.rect);
    if (edit.keywords) {
        region.keywords = *edit.keywords;
        region.name = title_of(region, rules);
    }
    if (edit.name) region.name = *edit.name;
    region.colour = edit.colour;
    if (edit.deleted) region.slots.clear();
}

void cut_to(Rect slots, SlotRegion& region, const RegionRules& rules, std::vector<Note>& notes) {
    if (region.slots.empty()) return;
    for (Rect& rect : region.slots) rect = intersection(rect, slots);
    std::erase_if(region.slots, [](Rect rect) { return rect.empty(); });
    if (region.slots.empty()) {
        notes.push_back({fmt::format("The region '{}' lies outside the map, and was left out. Move it or delete it.",
                                     shortened(region.name))});
    } else if (makes_connectors(rules.layers[region.layer].method) &&
               region.bounds().area() > most_slots_in_a_connector) {
        notes.push_back(
            {fmt::format("The staircase or link '{}' covers more than {} slots, and was left out. Make it smaller.",
                         shortened(region.name), with_commas(most_slots_in_a_connector))});
        region.slots.clear();
    }
}

}  // namespace

void name_regions(std::vector<SlotRegion>& regions, const RegionRules& rules, int level, int repeat) {
    for (SlotRegion& region : regions) {
        region.name = title_of(region, rules);
        // Regions of one layer may share their bounds or a first part, but hardly both.
        const Rect bounds = region.bounds();
        region.handle =
            fmt::format("{}:{},{},{}x{}", rules.layers[region.layer].name, bounds.x, bounds.y, bounds.w, bounds.h);
        if (region.slots.size() > 1) region.handle += fmt::format("/{},{}", region.slots[0].x, region.slots[0].y);
        if (level > 0) region.handle += fmt::format("@{}", level);
        if (repeat > 0) region.handle += fmt::format("+{}", repeat);
    }
}

void apply_user_edits(std::vector<SlotRegion>& regions, const RegionRules& rules, int level, Rect slots,
                      std::vector<bool>& applied, std::vector<Note>& notes) {
    std::map<std::string_view, int> edit_of;
    for (int i = 0; i < std::ssize(rules.edits); ++i) edit_of[rules.edits[i].handle] = i;
    for (SlotRegion& region : regions) {
        const auto edit = edit_of.find(region.handle);
        if (edit == edit_of.end()) continue;
        apply(rules.edits[edit->second], region, rules);
        applied[edit->second] = true;
    }
    for (const DrawnRegion& drawn : rules.drawn) {
        if (drawn.level != level) continue;
        SlotRegion region{.layer = *rules.layer_named(drawn.layer),
                          .keywords = drawn.keywords,
                          .slots = {drawn.rect},
                          .handle = drawn.handle(),
                          .colour = drawn.colour};
        region.name = drawn.name.empty() ? title_of(region, rules) : drawn.name;
        regions.push_back(std::move(region));
    }
    for (SlotRegion& region : regions) cut_to(slots, region, rules, notes);
    std::erase_if(regions, [](const SlotRegion& region) { return region.slots.empty(); });
    // Generated regions that come in order need not be sorted again for the sake of a few drawn ones.
    const auto unsorted = std::ranges::is_sorted_until(regions, {}, &SlotRegion::layer);
    std::ranges::stable_sort(unsorted, regions.end(), {}, &SlotRegion::layer);
    std::ranges::inplace_merge(regions, unsorted, {}, &SlotRegion::layer);
}

void note_stale_edits(const std::vector<bool>& applied, std::vector<Note>& notes) {
    const auto stale = std::ranges::count(applied, false);
    if (stale == 0) return;
    notes.push_back(
        {fmt::format("{} in tables.region_edits found no region, since the map has changed. Go back to the "
                     "seed and settings they were made for, or remove them.",
                     counted(stale, "edit"))});
}

Region region_in_cells(const SlotRegion& slot_region, const Lattice& lattice, const RegionRules& rules) {
    Region region{rules.layers[slot_region.layer].name, slot_region.name, {}, slot_region.handle, slot_region.colour};
    region.parts.reserve(slot_region.slots.size());
    for (const Rect& rect : slot_region.slots) region.parts.push_back({lattice.cells_of(rect), slot_region.keywords});
    return region;
}

}  // namespace undercroft::regions
