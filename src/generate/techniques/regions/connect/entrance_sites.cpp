#include "generate/techniques/regions/connect/entrance_sites.hpp"

#include "generate/regions/rooms/choose_designs.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

namespace undercroft::regions {

EntranceSites::EntranceSites(const RegionLayout& layout, const RegionRules& rules, Random random)
    : layout_(layout), rules_(rules) {
    if (rules.places.empty() || layout.keys_before.empty()) return;
    const auto keys_before = [&](int room) { return layout.keys_before[layout.node_of[room]]; };
    rooms_ = random.shuffled_indices(layout.rooms.size());
    std::erase(rooms_, layout.room_at[layout.start]);
    std::ranges::stable_sort(rooms_, std::greater(), keys_before);
    // The start itself is the last resort.
    rooms_.push_back(layout.room_at[layout.start]);
    const auto add_site = [&](Point slot) {
        const int keys_found = static_cast<int>(sites_.size());
        const auto first = std::ranges::lower_bound(rooms_, keys_found, std::greater(), keys_before);
        sites_.push_back({layout.room_at[slot], {first, rooms_.end()}});
    };
    for (const PlacedKey& key : layout.keys) add_site(key.slot);
    if (!layout.goal) return;
    add_site(*layout.goal);
    if (layout.suits_goal.empty()) return;
    std::ranges::copy_if(sites_.back().others, std::back_inserter(goal_rooms_),
                         [&](int room) { return layout.suits_goal[room]; });
    sites_.back().others = goal_rooms_;
}

NeededPatches EntranceSites::needed_of(int layer) const {
    const auto marks_entrance = [&](const KeywordRule& rule) {
        return std::ranges::any_of(rules_.designs, [&](const RoomDesign& design) {
            return !design.place.empty() && (has(design.keywords, rule.keyword) ||
                                             has(design.meant_for, rule.keyword) || has(design.needs, rule.keyword));
        });
    };
    if (sites_.empty() || std::ranges::none_of(rules_.layers[layer].keywords, marks_entrance)) return {};
    NeededPatches needed{sites_, [this](const std::string& keyword, int room) {
                             Keywords keywords = layout_.rooms[room].keywords;
                             if (can_be_entrance(keywords, rules_)) return false;
                             keywords.push_back(keyword);
                             return can_be_entrance(keywords, rules_);
                         }};
    std::erase_if(needed.sites,
                  [&](const PatchSite& site) { return can_be_entrance(layout_.rooms[site.best].keywords, rules_); });
    return needed;
}

void EntranceSites::move_prizes(RegionLayout& layout) const {
    std::vector<bool> is_free;
    for (size_t room = 0; room < layout.rooms.size() && !sites_.empty(); ++room)
        is_free.push_back(can_be_entrance(layout.rooms[room].keywords, rules_));
    for (size_t index = 0; index < sites_.size(); ++index) {
        const PatchSite& site = sites_[index];
        const auto other = std::ranges::find_if(site.others, [&](int room) { return is_free[room]; });
        if (!is_free[site.best] && other == site.others.end()) continue;
        const int room = is_free[site.best] ? site.best : *other;
        is_free[room] = false;
        if (index < layout.keys.size()) {
            layout.keys[index].slot = layout.slot_of[room];
        } else {
            layout.goal = layout.slot_of[room];
        }
    }
}

}  // namespace undercroft::regions
