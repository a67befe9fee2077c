#include "generate/techniques/regions/connect/connectors.hpp"

#include <set>

#include "geometry/bridges.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::regions {
namespace {

/// Two neighbouring rooms of different themes, and a layer that could join them. `side` is east or south.
struct ThemeBorder {
    int from = 0;
    int to = 0;
    Side side = Side::east;
    int layer = 0;
};

/// The room that a connector of this layer would lead to.
int room_beyond(const RegionLayout& layout, const RegionRules& rules, int layer, int room, Side side) {
    if (!joins_levels(rules.layers[layer], rules.setting)) return layout.beside(room, side);
    return side == Side::south ? layout.below(room) : RegionLayout::outside;
}

std::vector<ThemeBorder> shuffled_borders(const RegionLayout& layout, const RegionRules& rules, Random& random) {
    std::vector<ThemeBorder> borders;
    const auto add_borders = [&](Side side, bool between_levels) {
        std::vector<int> layers;
        for (int i = 0; i < std::ssize(rules.layers); ++i) {
            const RegionLayer& layer = rules.layers[i];
            if (makes_connectors(layer.method) && !layer.exit(side).empty() &&
                joins_levels(layer, rules.setting) == between_levels)
                layers.push_back(i);
        }
        for (int room = 0; room < std::ssize(layout.rooms) && !layers.empty(); ++room) {
            const int other = room_beyond(layout, rules, layers[0], room, side);
            if (other != RegionLayout::outside && layout.node_of[room] != layout.node_of[other])
                borders.push_back({room, other, side, random.pick(layers)});
        }
    };
    add_borders(Side::east, false);
    add_borders(Side::south, false);
    add_borders(Side::south, true);
    random.shuffle(borders);
    return borders;
}

void add_step(RegionLayout& layout, const RegionRules& rules, const ThemeBorder& border, int number) {
    const RegionLayer& layer = rules.layers[border.layer];
    layout.crossings.push_back({border.from, border.to, static_cast<int>(layout.regions.size()) - 1, number});
    add_once(layout.rooms[border.from].keywords, layer.exit(border.side));
    add_once(layout.rooms[border.to].keywords, layer.exit(opposite(border.side)));
    Rect& slots = layout.regions.back().slots[0];
    slots = united(slots, cell_rect(layout.slot_of[border.from]));
    // A flight between levels is a region of the upper one.
    if (!joins_levels(layer, rules.setting)) slots = united(slots, cell_rect(layout.slot_of[border.to]));
}

void add_connector(RegionLayout& layout, const RegionRules& rules, const ThemeBorder& border) {
    layout.regions.push_back({.layer = border.layer, .slots = {Rect()}});
    add_step(layout, rules, border, 0);
}

/// Whether a connector of this layer already covers the room. Connectors that keep apart are easier to read.
bool is_used(const RegionLayout& layout, const RegionLayer& layer, int room) {
    return std::ranges::any_of(
        layer.exits, [&](const std::string& exit) { return !exit.empty() && has(layout.rooms[room].keywords, exit); });
}

bool is_crowded(const RegionLayout& layout, const RegionRules& rules, const ThemeBorder& border) {
    const RegionLayer& layer = rules.layers[border.layer];
    return is_used(layout, layer, border.from) || is_used(layout, layer, border.to);
}

std::pair<int, int> nodes_of(const RegionLayout& layout, int a, int b) {
    return std::minmax(layout.node_of[a], layout.node_of[b]);
}

/// A staircase that starts where another ends becomes part of it.
void merge_staircases(RegionLayout& layout, const RegionRules& rules) {
    std::vector<int> flights;
    for (int i = 0; i < std::ssize(layout.crossings); ++i) {
        const ConnectorCrossing& crossing = layout.crossings[i];
        if (rules.layers[layout.regions[crossing.region].layer].method == LayerMethod::staircases &&
            layout.slot_of[crossing.from].x == layout.slot_of[crossing.to].x) {
            flights.push_back(i);
        }
    }
    std::ranges::sort(flights, {}, [&](int i) { return std::pair(layout.slot_of[layout.crossings[i].from], i); });
    for (size_t i = 1; i < flights.size(); ++i) {
        const ConnectorCrossing& above = layout.crossings[flights[i - 1]];
        ConnectorCrossing& below = layout.crossings[flights[i]];
        SlotRegion& upper = layout.regions[above.region];
        SlotRegion& lower = layout.regions[below.region];
        if (above.to != below.from || above.region == below.region || upper.layer != lower.layer) continue;
        lower.slots.clear();
        below.region = above.region;
        below.step = above.step + 1;
        upper.slots[0].h = below.step + 2;
    }
    std::vector<int> renumbered;
    int kept = 0;
    for (const SlotRegion& region : layout.regions) renumbered.push_back(region.slots.empty() ? -1 : kept++);
    for (ConnectorCrossing& crossing : layout.crossings) crossing.region = renumbered[crossing.region];
    std::erase_if(layout.regions, [](const SlotRegion& region) { return region.slots.empty(); });
}

}  // namespace

void lay_staircases(RegionLayout& layout, const RegionRules& rules, int layer, int count, Random random) {
    if (rules.layers[layer].exit(Side::south).empty()) return;
    const auto node = [&](int room) { return layout.node_of.empty() ? room : layout.node_of[room]; };
    DisjointSets pieces(layout.rooms.size());
    for (const ConnectorCrossing& crossing : layout.crossings) pieces.join(node(crossing.from), node(crossing.to));
    const std::vector<int> tops = random.shuffled_indices(layout.rooms.size());
    for (auto top = tops.begin(); top != tops.end() && count > 0; ++top) {
        if (is_used(layout, rules.layers[layer], *top)) continue;
        const int flights = rules.setting.is_indoors() ? 1 : random.between(1, 3);
        for (int flight = 0, room = *top; flight < flights; ++flight) {
            const int below = room_beyond(layout, rules, layer, room, Side::south);
            if (below == RegionLayout::outside || is_used(layout, rules.layers[layer], below)) break;
            if (!pieces.join(node(room), node(below))) break;
            if (flight == 0) {
                add_connector(layout, rules, {room, below, Side::south, layer});
                --count;
            } else {
                add_step(layout, rules, {room, below, Side::south, layer}, flight);
            }
            room = below;
        }
    }
}

void complete_tree(RegionLayout& layout, const RegionRules& rules, Random random) {
    DisjointSets pieces(layout.node_count);
    int apart = layout.node_count;
    const auto join = [&](int a, int b) {
        const bool joined = pieces.join(layout.node_of[a], layout.node_of[b]);
        apart -= joined;
        return joined;
    };
    for (const ConnectorCrossing& crossing : layout.crossings) join(crossing.from, crossing.to);
    const std::vector<ThemeBorder> borders = shuffled_borders(layout, rules, random);
    for (const LayerMethod method : {LayerMethod::links, LayerMethod::staircases}) {
        for (const bool avoid_crowding : {true, false}) {
            for (auto border = borders.begin(); border != borders.end() && apart > 1; ++border) {
                if (rules.layers[border->layer].method != method) continue;
                if (avoid_crowding && is_crowded(layout, rules, *border)) continue;
                if (join(border->from, border->to)) add_connector(layout, rules, *border);
            }
        }
    }
    if (!rules.setting.is_indoors()) merge_staircases(layout, rules);
    if (apart > 1 && rules.setting.is_indoors()) {
        layout.notes.push_back(
            {"Some themes cannot be joined. Indoors, add a layer of links with all four exits, and for "
             "several levels a layer of staircases whose exits lead north and south."});
    } else if (apart > 1) {
        layout.notes.push_back(
            {"Some themes cannot be joined. Add a layer of links or staircases whose exits lead "
             "north and south, and one whose exits lead west and east."});
    }
}

void choose_locks(RegionLayout& layout, const RegionRules& rules, int chance, const Random& random) {
    std::vector<std::pair<int, int>> edges;
    edges.reserve(layout.crossings.size());
    for (const ConnectorCrossing& crossing : layout.crossings)
        edges.push_back(nodes_of(layout, crossing.from, crossing.to));
    const std::vector<bool> bridges = find_bridges(layout.node_count, edges);
    for (int i = 0; i < std::ssize(edges); ++i) {
        ConnectorCrossing& crossing = layout.crossings[i];
        const RegionLayer& layer = rules.layers[layout.regions[crossing.region].layer];
        crossing.locked = bridges[i] && !(layer.locks.empty() && layer.items.empty()) && random.fork(i).chance(chance);
    }
}

void close_loops(RegionLayout& layout, const RegionRules& rules, int chance, Random random) {
    if (chance == 0) return;
    DisjointSets unlocked(layout.node_count);
    std::set<std::pair<int, int>> settled;
    for (const ConnectorCrossing& crossing : layout.crossings) {
        const std::pair<int, int> nodes = nodes_of(layout, crossing.from, crossing.to);
        settled.insert(nodes);
        if (!crossing.locked) unlocked.join(nodes.first, nodes.second);
    }
    for (const ThemeBorder& border : shuffled_borders(layout, rules, random)) {
        const std::pair<int, int> nodes = nodes_of(layout, border.from, border.to);
        // The roll belongs to the pair of themes, so a long border is no likelier than a short one.
        if (!random.fork(nodes.first, nodes.second).chance(chance)) continue;
        if (unlocked.find(nodes.first) != unlocked.find(nodes.second) || is_crowded(layout, rules, border)) continue;
        if (!settled.insert(nodes).second) continue;
        add_connector(layout, rules, border);
        layout.regions.back().loop = true;
    }
}

}  // namespace undercroft::regions
