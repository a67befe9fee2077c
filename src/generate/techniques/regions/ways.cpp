#include "generate/techniques/regions/ways.hpp"

#include <set>

#include "geometry/bridges.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::regions {
namespace {

/// Two neighbouring sites of different themes, and a layer that could join them. `side` is east or south.
struct Border {
    int from = 0;
    int to = 0;
    Side side = Side::east;
    int layer = 0;
};

std::vector<Border> shuffled_borders(const Layout& layout, const RegionRules& world, Random& random) {
    std::vector<Border> borders;
    for (const Side side : {Side::east, Side::south}) {
        std::vector<int> layers;
        for (int i = 0; i < std::ssize(world.layers); ++i) {
            if (makes_ways(world.layers[i].method) && !world.layers[i].exit(side).empty()) layers.push_back(i);
        }
        for (int site = 0; site < std::ssize(layout.sites) && !layers.empty(); ++site) {
            const int other = layout.site_at.at(layout.slot_of[site] + step(side), Layout::outside);
            if (other != Layout::outside && layout.node_of[site] != layout.node_of[other])
                borders.push_back({site, other, side, random.pick(layers)});
        }
    }
    random.shuffle(borders);
    return borders;
}

void add_step(Layout& layout, const RegionRules& world, const Border& border, int number) {
    const Layer& layer = world.layers[border.layer];
    layout.passages.push_back({border.from, border.to, static_cast<int>(layout.regions.size()) - 1, number});
    add_once(layout.sites[border.from].keywords, layer.exit(border.side));
    add_once(layout.sites[border.to].keywords, layer.exit(opposite(border.side)));
    Rect& slots = layout.regions.back().slots[0];
    slots = united(slots, united(cell_rect(layout.slot_of[border.from]), cell_rect(layout.slot_of[border.to])));
}

void add_way(Layout& layout, const RegionRules& world, const Border& border) {
    layout.regions.push_back({.layer = border.layer, .slots = {Rect()}});
    add_step(layout, world, border, 0);
}

/// Whether a way of this layer already covers the site. Ways that keep apart are easier to read.
bool is_used(const Layout& layout, const Layer& layer, int site) {
    return std::ranges::any_of(
        layer.exits, [&](const std::string& exit) { return !exit.empty() && has(layout.sites[site].keywords, exit); });
}

bool is_crowded(const Layout& layout, const RegionRules& world, const Border& border) {
    const Layer& layer = world.layers[border.layer];
    return is_used(layout, layer, border.from) || is_used(layout, layer, border.to);
}

std::pair<int, int> nodes_of(const Layout& layout, int a, int b) {
    return std::minmax(layout.node_of[a], layout.node_of[b]);
}

/// A staircase that starts where another ends becomes part of it.
void merge_staircases(Layout& layout, const RegionRules& world) {
    std::vector<int> flights;
    for (int i = 0; i < std::ssize(layout.passages); ++i) {
        const Passage& passage = layout.passages[i];
        if (world.layers[layout.regions[passage.region].layer].method == LayerMethod::staircases &&
            layout.slot_of[passage.from].x == layout.slot_of[passage.to].x) {
            flights.push_back(i);
        }
    }
    std::ranges::sort(flights, {}, [&](int i) { return std::pair(layout.slot_of[layout.passages[i].from], i); });
    for (size_t i = 1; i < flights.size(); ++i) {
        const Passage& above = layout.passages[flights[i - 1]];
        Passage& below = layout.passages[flights[i]];
        Laid& upper = layout.regions[above.region];
        Laid& lower = layout.regions[below.region];
        if (above.to != below.from || above.region == below.region || upper.layer != lower.layer) continue;
        lower.slots.clear();
        below.region = above.region;
        below.step = above.step + 1;
        upper.slots[0].h = below.step + 2;
    }
    std::vector<int> renumbered;
    int kept = 0;
    for (const Laid& region : layout.regions) renumbered.push_back(region.slots.empty() ? -1 : kept++);
    for (Passage& passage : layout.passages) passage.region = renumbered[passage.region];
    std::erase_if(layout.regions, [](const Laid& region) { return region.slots.empty(); });
}

}  // namespace

void lay_staircases(Layout& layout, const RegionRules& world, int layer, int count, Random random) {
    if (world.layers[layer].exit(Side::south).empty()) return;
    const auto node = [&](int site) { return layout.node_of.empty() ? site : layout.node_of[site]; };
    DisjointSets pieces(layout.sites.size());
    for (const Passage& passage : layout.passages) pieces.join(node(passage.from), node(passage.to));
    const std::vector<int> tops = random.shuffled_indices(layout.sites.size());
    for (auto top = tops.begin(); top != tops.end() && count > 0; ++top) {
        if (is_used(layout, world.layers[layer], *top)) continue;
        const int flights = random.between(1, 3);
        for (int flight = 0, site = *top; flight < flights; ++flight) {
            const int below = layout.site_at.at(layout.slot_of[site] + Point{0, 1}, Layout::outside);
            if (below == Layout::outside || is_used(layout, world.layers[layer], below)) break;
            if (!pieces.join(node(site), node(below))) break;
            if (flight == 0) {
                add_way(layout, world, {site, below, Side::south, layer});
                --count;
            } else {
                add_step(layout, world, {site, below, Side::south, layer}, flight);
            }
            site = below;
        }
    }
}

void complete_tree(Layout& layout, const RegionRules& world, Random random) {
    DisjointSets pieces(layout.node_count);
    int apart = layout.node_count;
    const auto join = [&](int a, int b) {
        const bool joined = pieces.join(layout.node_of[a], layout.node_of[b]);
        apart -= joined;
        return joined;
    };
    for (const Passage& passage : layout.passages) join(passage.from, passage.to);
    const std::vector<Border> borders = shuffled_borders(layout, world, random);
    for (const LayerMethod method : {LayerMethod::links, LayerMethod::staircases}) {
        for (const bool fussy : {true, false}) {
            for (auto border = borders.begin(); border != borders.end() && apart > 1; ++border) {
                if (world.layers[border->layer].method != method) continue;
                if (fussy && is_crowded(layout, world, *border)) continue;
                if (join(border->from, border->to)) add_way(layout, world, *border);
            }
        }
    }
    merge_staircases(layout, world);
    if (apart > 1) {
        layout.notes.push_back(
            {"Some themes cannot be joined. Add a layer of links or staircases whose exits lead "
             "north and south, and one whose exits lead west and east."});
    }
}

void choose_locks(Layout& layout, const RegionRules& world, int chance, const Random& random) {
    std::vector<std::pair<int, int>> edges;
    edges.reserve(layout.passages.size());
    for (const Passage& passage : layout.passages) edges.push_back(nodes_of(layout, passage.from, passage.to));
    const std::vector<bool> bridges = find_bridges(layout.node_count, edges);
    for (int i = 0; i < std::ssize(edges); ++i) {
        Passage& passage = layout.passages[i];
        const Layer& layer = world.layers[layout.regions[passage.region].layer];
        passage.locked = bridges[i] && !(layer.locks.empty() && layer.items.empty()) && random.fork(i).chance(chance);
    }
}

void close_loops(Layout& layout, const RegionRules& world, int chance, Random random) {
    if (chance == 0) return;
    DisjointSets unlocked(layout.node_count);
    std::set<std::pair<int, int>> settled;
    for (const Passage& passage : layout.passages) {
        const std::pair<int, int> nodes = nodes_of(layout, passage.from, passage.to);
        settled.insert(nodes);
        if (!passage.locked) unlocked.join(nodes.first, nodes.second);
    }
    for (const Border& border : shuffled_borders(layout, world, random)) {
        const std::pair<int, int> nodes = nodes_of(layout, border.from, border.to);
        // The roll belongs to the pair of themes, so a long border is no likelier than a short one.
        if (!random.fork(nodes.first, nodes.second).chance(chance)) continue;
        if (unlocked.find(nodes.first) != unlocked.find(nodes.second) || is_crowded(layout, world, border)) continue;
        if (!settled.insert(nodes).second) continue;
        add_way(layout, world, border);
        layout.regions.back().loop = true;
    }
}

}  // namespace undercroft::regions
