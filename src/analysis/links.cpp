#include "analysis/links.hpp"

#include <numeric>

#include "analysis/key_search.hpp"

namespace undercroft {

Links::Links(const Dungeon& dungeon) : first_room_{0} {
    for (const LevelEntry& entry : dungeon.levels) {
        first_room_.push_back(first_room_.back() + static_cast<int>(entry.level->rooms.size()));
    }
    const auto each_link = [&](const auto& visit) {
        int passage = 0;
        const auto both_directions = [&](RoomRef a, RoomRef b, const Opening* opening, const Stairs* stairs) {
            visit(number_of(a), Link{number_of(b), passage, opening, stairs, Travel::forwards});
            visit(number_of(b), Link{number_of(a), passage, opening, stairs, Travel::backwards});
            ++passage;
        };
        for (int level = 0; level < dungeon.level_count(); ++level) {
            for (const Opening& opening : dungeon.level(level).openings) {
                if (!opening.is_passable()) continue;
                both_directions({level, opening.room}, {level, *opening.other}, &opening, nullptr);
            }
        }
        for (const Stairs& stairs : dungeon.stairs) {
            if (stairs.to && stairs.door != OpeningKind::grate)
                both_directions(stairs.from.room, stairs.to->room, nullptr, &stairs);
        }
    };
    first_link_.assign(count() + 1, 0);
    each_link([&](int from, const Link&) { ++first_link_[from + 1]; });
    std::partial_sum(first_link_.begin(), first_link_.end(), first_link_.begin());
    links_.resize(first_link_.back());
    std::vector<int> next = first_link_;
    each_link([&](int from, const Link& link) {
        links_[next[from]++] = link;
        has_passing_rules_ |= link.passing().one_way || link.passing().spends;
    });

    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Feature& feature : dungeon.level(level).features) {
            if (feature.is_key()) keys_.emplace_back(number_of({level, feature.room}), *feature.key);
        }
    }
    std::ranges::sort(keys_);
}

RoomRef Links::room_of(int number) const {
    const int level = static_cast<int>(std::ranges::upper_bound(first_room_, number) - first_room_.begin()) - 1;
    return {level, number - first_room_[level]};
}

std::span<const std::pair<int, int>> Links::keys_in(int number) const {
    const auto first = std::ranges::lower_bound(keys_, std::pair(number, INT32_MIN));
    return {first, std::find_if(first, keys_.end(), [&](const auto& key) { return key.first != number; })};
}

std::vector<int> Links::explore(RoomRef start, const LinkFilter& blocked) const {
    BreadthFirstSearch<> search(count());
    search.add_source(number_of(start));
    search_with_keys(*this, search, [&](int from, const Link& link) {
        if (!blocked || !blocked(link)) search.reach_from(from, link.to);
    });
    return search.distances();
}

}  // namespace undercroft
