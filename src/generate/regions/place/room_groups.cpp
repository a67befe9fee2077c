#include "generate/regions/place/room_groups.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "geometry/breadth_first.hpp"

namespace undercroft::regions {
namespace {

constexpr int no_index = -1;

bool any_weight(const std::vector<int>& weights) {
    return std::ranges::any_of(weights, [](int weight) { return weight > 0; });
}

/// Seeds that keep their distance give blobs of like size.
std::vector<int> spaced_seeds(const CoverableRooms& rooms, int size, Random& random) {
    // Discs dropped at random jam at about one to every 1/2.2 of the area that each keeps clear.
    const int kept_clear = size < 3 ? size : size * 2;
    std::vector<int> seeds;
    std::vector<bool> near_a_seed(rooms.size());
    BreadthFirstSearch<> search(rooms.size());
    for (const int seed : random.shuffled_indices(rooms.size())) {
        if (near_a_seed[seed] || rooms[seed].corridor) continue;
        seeds.push_back(seed);
        search.restart(seed);
        int cleared = 1;
        while (const auto room = search.next()) {
            near_a_seed[*room] = true;
            for (const int other : rooms[*room].neighbours) {
                if (cleared < kept_clear && search.reach(other)) cleared += !rooms[other].corridor;
            }
        }
    }
    return seeds;
}

class PatchScatterer {
public:
    PatchScatterer(const CoverableRooms& rooms, const RegionRules& rules, int layer, Random random)
        : rooms_(rooms),
          keyword_rules_(rules.layers[layer].keywords),
          conditions_(rules.conditions[layer]),
          random_(random),
          order_(random_.shuffled_indices(rooms.size())),
          taken_(rooms.size()),
          tried_(keyword_rules_.size()),
          laid_(keyword_rules_.size()) {}

    std::vector<RoomGroup> run(int wanted, const NeededPatches& needed) && {
        for (const PatchSite& site : needed.sites) lay_needed(site, needed);
        for (int rule = 0; rule < std::ssize(keyword_rules_); ++rule) {
            for (int i = laid_[rule]; i < keyword_rules_[rule].least; ++i) lay(rule);
        }
        std::vector<int> weights(keyword_rules_.size());
        while (std::ssize(groups_) < wanted) {
            for (size_t i = 0; i < keyword_rules_.size(); ++i) {
                const bool spent = tried_[i] == order_.size() || laid_[i] >= keyword_rules_[i].most.value_or(INT32_MAX);
                weights[i] = spent ? 0 : keyword_rules_[i].weight;
            }
            if (!any_weight(weights)) break;
            lay(random_.weighted(weights));
        }
        return std::move(groups_);
    }

private:
    bool allows(int rule, int room) const {
        return !taken_[room] && (rooms_[room].corridor || conditions_[rule].matches(rooms_[room].keywords));
    }

    void lay_needed(const PatchSite& site, const NeededPatches& needed) {
        const auto lay_in = [&](int room) {
            for (int rule = 0; rule < std::ssize(keyword_rules_); ++rule) {
                const KeywordRule& wanted = keyword_rules_[rule];
                if (laid_[rule] >= wanted.most.value_or(INT32_MAX) || !allows(rule, room) ||
                    !needed.serves(wanted.keyword, room))
                    continue;
                groups_.push_back({grow(rule, room, false), {wanted.keyword}});
                ++laid_[rule];
                return true;
            }
            return false;
        };
        if (lay_in(site.best)) return;
        for (const int room : site.others) {
            if (lay_in(room)) return;
        }
    }

    void lay(int rule) {
        const bool trail = keyword_rules_[rule].spread == PatchSpread::trail;
        while (tried_[rule] < order_.size()) {
            const int seed = order_[tried_[rule]++];
            if (rooms_[seed].corridor || !allows(rule, seed) || (trail && rooms_[seed].edge_distance > 0)) continue;
            groups_.push_back({grow(rule, seed, trail), {keyword_rules_[rule].keyword}});
            ++laid_[rule];
            return;
        }
    }

    /// A trail starts at the edge, and only ever goes on from its last room and away from the edge.
    std::vector<int> grow(int rule, int seed, bool trail) {
        const int size = keyword_rules_[rule].size;
        std::vector<int> grown;
        std::vector<int> frontier{seed};
        for (int left = random_.between(size - size / 3, size + size / 3); left > 0 && !frontier.empty();) {
            const int room = take_any(frontier, random_);
            if (taken_[room]) continue;
            taken_[room] = true;
            grown.push_back(room);
            left -= !rooms_[room].corridor;
            if (trail) frontier.clear();
            for (const int other : rooms_[room].neighbours) {
                const int climb = rooms_[other].edge_distance - rooms_[room].edge_distance;
                if (allows(rule, other)) frontier.insert(frontier.end(), !trail ? 1 : climb > 0 ? 6 : climb + 1, other);
            }
        }
        return grown;
    }

    const CoverableRooms& rooms_;
    const std::vector<KeywordRule>& keyword_rules_;
    const std::vector<KeywordQuery>& conditions_;
    Random random_;
    std::vector<int> order_;
    std::vector<bool> taken_;
    /// For each rule, how far through `order_` it has looked for a seed, and how many patches it has.
    std::vector<size_t> tried_;
    std::vector<int> laid_;
    std::vector<RoomGroup> groups_;
};

}  // namespace

void add_keywords(CoverableRooms& rooms, const std::vector<RoomGroup>& groups) {
    for (const RoomGroup& group : groups) {
        for (const int room : group.rooms) {
            for (const std::string& keyword : group.keywords) add_once(rooms[room].keywords, keyword);
        }
    }
}

std::vector<RoomGroup> grow_blobs(const CoverableRooms& rooms, int size, Random random) {
    struct GrowingBlob {
        int group = 0;
        std::vector<int> frontier;
    };
    std::vector<GrowingBlob> growing;
    for (const int seed : spaced_seeds(rooms, size, random))
        growing.push_back({static_cast<int>(growing.size()), {seed}});
    std::vector<RoomGroup> groups(growing.size());
    std::vector<bool> taken(rooms.size());
    // They take one room each in turn, or the first to get ahead would swallow the space of the rest.
    while (!growing.empty()) {
        for (GrowingBlob& blob : growing) {
            std::erase_if(blob.frontier, [&](int room) { return taken[room]; });
            if (blob.frontier.empty()) continue;
            const int room = take_any(blob.frontier, random);
            taken[room] = true;
            groups[blob.group].rooms.push_back(room);
            blob.frontier.insert(blob.frontier.end(), rooms[room].neighbours.begin(), rooms[room].neighbours.end());
        }
        std::erase_if(growing, [](const GrowingBlob& blob) { return blob.frontier.empty(); });
    }
    return groups;
}

void choose_themes(std::vector<RoomGroup>& groups, const CoverableRooms& rooms, const RegionRules& rules, int layer,
                   Random random) {
    const std::vector<KeywordRule>& keyword_rules = rules.layers[layer].keywords;
    const int rule_count = static_cast<int>(keyword_rules.size());
    std::vector<int> rule_at(rooms.size(), no_index);
    std::vector<int> laid(keyword_rules.size());
    const auto allows = [&](int rule, const RoomGroup& group) {
        const KeywordQuery& condition = rules.conditions[layer][rule];
        return laid[rule] < keyword_rules[rule].most.value_or(INT32_MAX) &&
               std::ranges::all_of(group.rooms, [&](int room) {
                   return rooms[room].corridor || condition.matches(rooms[room].keywords);
               });
    };
    const auto give = [&](int rule, RoomGroup& group) {
        group.keywords = {keyword_rules[rule].keyword};
        ++laid[rule];
        for (const int room : group.rooms) rule_at[room] = rule;
    };

    const std::vector<int> order = random.shuffled_indices(groups.size());
    // A theme that must be there deserves more than one room, if it can have them.
    for (const size_t smallest : {2U, 1U}) {
        for (int rule = 0; rule < rule_count; ++rule) {
            for (auto next = order.begin(); next != order.end() && laid[rule] < keyword_rules[rule].least; ++next) {
                RoomGroup& group = groups[*next];
                if (group.keywords.empty() && group.rooms.size() >= smallest && allows(rule, group)) give(rule, group);
            }
        }
    }
    std::vector<int> weights(keyword_rules.size());
    std::vector<int> unlike;
    for (const int index : order) {
        RoomGroup& group = groups[index];
        if (!group.keywords.empty()) continue;
        // Themes that are still absent count for more, so that a small world is varied too.
        for (int rule = 0; rule < rule_count; ++rule)
            weights[rule] = allows(rule, group) ? keyword_rules[rule].weight * (laid[rule] == 0 ? 4 : 1) : 0;
        unlike = weights;
        for (const int room : group.rooms) {
            for (const int other : rooms[room].neighbours) {
                if (rule_at[other] != no_index) unlike[rule_at[other]] = 0;
            }
        }
        if (any_weight(weights)) give(random.weighted(any_weight(unlike) ? unlike : weights), group);
    }
}

std::vector<RoomGroup> scatter_patches(const CoverableRooms& rooms, const RegionRules& rules, int layer, int percent,
                                       Random random, const NeededPatches& needed) {
    const int64_t room_count = std::ranges::count(rooms, false, &CoverableRoom::corridor);
    const auto wanted = static_cast<int>((room_count * rules.layers[layer].density * percent + 5000) / 10'000);
    return PatchScatterer(rooms, rules, layer, random).run(wanted, needed);
}

void note_unmet_rules(const std::vector<RoomGroup>& groups, const RegionLayer& layer, std::vector<Note>& notes) {
    for (const KeywordRule& rule : layer.keywords) {
        if (rule.least == 0) continue;
        const auto laid =
            std::ranges::count_if(groups, [&](const RoomGroup& group) { return has(group.keywords, rule.keyword); });
        if (laid >= rule.least) continue;
        notes.push_back(
            {fmt::format("{} should have {}, and there was a place for {}. Enlarge the world or loosen its rule.",
                         rule.keyword, counted(rule.least, "region"), laid)});
    }
    const auto bare = std::ranges::count_if(groups, [](const RoomGroup& group) { return group.keywords.empty(); });
    if (bare == 0) return;
    notes.push_back({fmt::format("No keyword of the layer '{}' may lie on {}. Add one, or loosen an `on` or a `most`.",
                                 layer.name, counted(bare, "region"))});
}

}  // namespace undercroft::regions
