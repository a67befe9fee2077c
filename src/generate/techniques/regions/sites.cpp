#include "generate/techniques/regions/sites.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"

namespace undercroft::regions {
namespace {

constexpr int nobody = -1;

int take_any(std::vector<int>& list, Random& random) {
    std::swap(list[random.below(static_cast<int>(list.size()))], list.back());
    const int taken = list.back();
    list.pop_back();
    return taken;
}

bool any_weight(const std::vector<int>& weights) {
    return std::ranges::any_of(weights, [](int weight) { return weight > 0; });
}

/// Seeds that keep their distance give blobs of like size.
std::vector<int> spaced_seeds(const Sites& sites, int size, Random& random) {
    // Discs dropped at random jam at about one to every 1/2.2 of the area that each keeps clear.
    const int kept_clear = size < 3 ? size : size * 2;
    std::vector<int> seeds;
    std::vector<int> cleared_by(sites.size(), nobody);
    std::vector<int> queue;
    for (const int seed : random.shuffled_indices(sites.size())) {
        if (cleared_by[seed] != nobody || sites[seed].corridor) continue;
        seeds.push_back(seed);
        cleared_by[seed] = seed;
        queue = {seed};
        int cleared = 1;
        for (size_t next = 0; next < queue.size(); ++next) {
            for (const int other : sites[queue[next]].neighbours) {
                if (cleared_by[other] == seed || cleared >= kept_clear) continue;
                cleared_by[other] = seed;
                cleared += !sites[other].corridor;
                queue.push_back(other);
            }
        }
    }
    return seeds;
}

class Scatter {
public:
    Scatter(const Sites& sites, const RegionRules& world, int layer, Random random)
        : sites_(sites),
          rules_(world.layers[layer].keywords),
          conditions_(world.conditions[layer]),
          random_(random),
          order_(random_.shuffled_indices(sites.size())),
          taken_(sites.size()),
          tried_(rules_.size()),
          laid_(rules_.size()) {}

    std::vector<Claim> run(int wanted) && {
        for (int rule = 0; rule < std::ssize(rules_); ++rule) {
            for (int i = 0; i < rules_[rule].least; ++i) lay(rule);
        }
        std::vector<int> weights(rules_.size());
        while (std::ssize(claims_) < wanted) {
            for (size_t i = 0; i < rules_.size(); ++i) {
                const bool spent = tried_[i] == order_.size() || laid_[i] >= rules_[i].most.value_or(INT32_MAX);
                weights[i] = spent ? 0 : rules_[i].weight;
            }
            if (!any_weight(weights)) break;
            lay(random_.weighted(weights));
        }
        return std::move(claims_);
    }

private:
    bool allows(int rule, int site) const {
        return !taken_[site] && (sites_[site].corridor || conditions_[rule].matches(sites_[site].keywords));
    }

    void lay(int rule) {
        const bool trail = rules_[rule].spread == Spread::trail;
        while (tried_[rule] < order_.size()) {
            const int seed = order_[tried_[rule]++];
            if (sites_[seed].corridor || !allows(rule, seed) || (trail && sites_[seed].inland > 0)) continue;
            claims_.push_back({grow(rule, seed, trail), {rules_[rule].keyword}});
            ++laid_[rule];
            return;
        }
    }

    /// A trail starts at the edge, and only ever goes on from its last site and away from the edge.
    std::vector<int> grow(int rule, int seed, bool trail) {
        const int size = rules_[rule].size;
        std::vector<int> grown;
        std::vector<int> frontier{seed};
        for (int left = random_.between(size - size / 3, size + size / 3); left > 0 && !frontier.empty();) {
            const int site = take_any(frontier, random_);
            if (taken_[site]) continue;
            taken_[site] = true;
            grown.push_back(site);
            left -= !sites_[site].corridor;
            if (trail) frontier.clear();
            for (const int other : sites_[site].neighbours) {
                const int climb = sites_[other].inland - sites_[site].inland;
                if (allows(rule, other)) frontier.insert(frontier.end(), !trail ? 1 : climb > 0 ? 6 : climb + 1, other);
            }
        }
        return grown;
    }

    const Sites& sites_;
    const std::vector<KeywordRule>& rules_;
    const std::vector<Query>& conditions_;
    Random random_;
    std::vector<int> order_;
    std::vector<bool> taken_;
    /// For each rule, how far through `order_` it has looked for a seed, and how many patches it has.
    std::vector<size_t> tried_;
    std::vector<int> laid_;
    std::vector<Claim> claims_;
};

}  // namespace

void stamp(Sites& sites, const std::vector<Claim>& claims) {
    for (const Claim& claim : claims) {
        for (const int site : claim.sites) {
            for (const std::string& keyword : claim.keywords) add_once(sites[site].keywords, keyword);
        }
    }
}

std::vector<Claim> grow_blobs(const Sites& sites, int size, Random random) {
    struct Growth {
        int claim = 0;
        std::vector<int> frontier;
    };
    std::vector<Growth> growing;
    for (const int seed : spaced_seeds(sites, size, random))
        growing.push_back({static_cast<int>(growing.size()), {seed}});
    std::vector<Claim> claims(growing.size());
    std::vector<bool> taken(sites.size());
    // They take one site each in turn, or the first to get ahead would swallow the space of the rest.
    while (!growing.empty()) {
        for (Growth& growth : growing) {
            std::erase_if(growth.frontier, [&](int site) { return taken[site]; });
            if (growth.frontier.empty()) continue;
            const int site = take_any(growth.frontier, random);
            taken[site] = true;
            claims[growth.claim].sites.push_back(site);
            growth.frontier.insert(growth.frontier.end(), sites[site].neighbours.begin(), sites[site].neighbours.end());
        }
        std::erase_if(growing, [](const Growth& growth) { return growth.frontier.empty(); });
    }
    return claims;
}

void choose_themes(std::vector<Claim>& claims, const Sites& sites, const RegionRules& world, int layer, Random random) {
    const std::vector<KeywordRule>& rules = world.layers[layer].keywords;
    const int rule_count = static_cast<int>(rules.size());
    std::vector<int> rule_at(sites.size(), nobody);
    std::vector<int> laid(rules.size());
    const auto allows = [&](int rule, const Claim& claim) {
        const Query& condition = world.conditions[layer][rule];
        return laid[rule] < rules[rule].most.value_or(INT32_MAX) && std::ranges::all_of(claim.sites, [&](int site) {
                   return sites[site].corridor || condition.matches(sites[site].keywords);
               });
    };
    const auto give = [&](int rule, Claim& claim) {
        claim.keywords = {rules[rule].keyword};
        ++laid[rule];
        for (const int site : claim.sites) rule_at[site] = rule;
    };

    const std::vector<int> order = random.shuffled_indices(claims.size());
    // A theme that must be there deserves more than one room, if it can have them.
    for (const size_t smallest : {2U, 1U}) {
        for (int rule = 0; rule < rule_count; ++rule) {
            for (auto next = order.begin(); next != order.end() && laid[rule] < rules[rule].least; ++next) {
                Claim& claim = claims[*next];
                if (claim.keywords.empty() && claim.sites.size() >= smallest && allows(rule, claim)) give(rule, claim);
            }
        }
    }
    std::vector<int> weights(rules.size());
    std::vector<int> unlike;
    for (const int index : order) {
        Claim& claim = claims[index];
        if (!claim.keywords.empty()) continue;
        // Themes that are still absent count for more, so that a small world is varied too.
        for (int rule = 0; rule < rule_count; ++rule)
            weights[rule] = allows(rule, claim) ? rules[rule].weight * (laid[rule] == 0 ? 4 : 1) : 0;
        unlike = weights;
        for (const int site : claim.sites) {
            for (const int other : sites[site].neighbours) {
                if (rule_at[other] != nobody) unlike[rule_at[other]] = 0;
            }
        }
        if (any_weight(weights)) give(random.weighted(any_weight(unlike) ? unlike : weights), claim);
    }
}

std::vector<Claim> scatter_patches(const Sites& sites, const RegionRules& world, int layer, int percent,
                                   Random random) {
    const int64_t rooms = std::ranges::count(sites, false, &Site::corridor);
    const auto wanted = static_cast<int>((rooms * world.layers[layer].density * percent + 5000) / 10'000);
    return Scatter(sites, world, layer, random).run(wanted);
}

void note_unmet_rules(const std::vector<Claim>& claims, const Layer& layer, std::vector<Note>& notes) {
    for (const KeywordRule& rule : layer.keywords) {
        if (rule.least == 0) continue;
        const auto laid =
            std::ranges::count_if(claims, [&](const Claim& claim) { return has(claim.keywords, rule.keyword); });
        if (laid >= rule.least) continue;
        notes.push_back(
            {fmt::format("{} should have {}, and there was a place for {}. Enlarge the world or loosen its rule.",
                         rule.keyword, counted(rule.least, "region"), laid)});
    }
    const auto bare = std::ranges::count_if(claims, [](const Claim& claim) { return claim.keywords.empty(); });
    if (bare == 0) return;
    notes.push_back({fmt::format("No keyword of the layer '{}' may lie on {}. Add one, or loosen an `on` or a `most`.",
                                 layer.name, counted(bare, "region"))});
}

}  // namespace undercroft::regions
