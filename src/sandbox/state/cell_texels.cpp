#include "sandbox/state/cell_texels.hpp"

#include <bit>
#include <numeric>
#include <set>

#include "analysis/links.hpp"
#include "render/marks/ramp.hpp"

namespace undercroft::sandbox {
namespace {

texel::EdgeKind gap_of(OpeningKind kind) {
    switch (kind) {
    case OpeningKind::open: return texel::EdgeKind::open;
    case OpeningKind::door: return texel::EdgeKind::door;
    case OpeningKind::secret: return texel::EdgeKind::secret;
    case OpeningKind::barred:
    case OpeningKind::locked: return texel::EdgeKind::locked;
    case OpeningKind::grate: return texel::EdgeKind::grate;
    default: return texel::EdgeKind::doorway;
    }
}

template <class Field>
constexpr uint32_t shifted(Field field, int shift) {
    return static_cast<uint32_t>(field) << shift;
}

Rect texels_of(Rect cells, CellWindow window) {
    const Rect local = intersection(cells, window.area).moved(window.area.corner() * -1);
    if (local.empty()) return {};
    return united(cell_rect({local.x / window.stride, local.y / window.stride}),
                  cell_rect({(local.right() - 1) / window.stride, (local.bottom() - 1) / window.stride}));
}

void add_details(Grid<uint32_t>& texels, const Dungeon& dungeon, int index, Point corner) {
    const Level& level = dungeon.level(index);
    const auto set = [&](Rect cells, uint32_t mask, uint32_t bits) {
        for (const Point at : intersection(cells.moved(corner * -1), texels.area()))
            texels[at] = (texels[at] & ~mask) | bits;
    };
    for (const Opening& opening : level.openings) {
        for (int i = 0; i < opening.width(); ++i) {
            const Edge edge = opening.edge(i);
            const int shift = edge.side == Side::north ? texel::north_shift : texel::west_shift;
            set(cell_rect(edge.cell), shifted(7, shift), shifted(gap_of(opening.kind), shift));
        }
    }
    const auto stand = [&](Rect cells, texel::CellContent thing) {
        set(cells, shifted(3, texel::thing_shift), shifted(thing, texel::thing_shift));
    };
    for (const Feature& feature : level.features)
        stand(feature.rect(),
              feature.is(ObjectRole::entrance) ? texel::CellContent::entrance : texel::CellContent::feature);
    for (const StairsEnd& end : stairs_on(dungeon, index)) stand(end.here.rect(), texel::CellContent::stairs);
}

/// For each room, how many rooms a player enters on the way there. A corridor counts as the room before it.
std::vector<int> rooms_from_start(const Dungeon& dungeon, const Links& links) {
    const std::vector<int> distances = links.explore(*dungeon.start);
    std::vector<int> order(distances.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int number) { return distances[number]; });
    std::vector<int> rooms = distances;
    for (const int number : order) {
        if (distances[number] <= 0) continue;
        const bool counts = dungeon.room(links.room_of(number)).kind == RoomKind::room;
        for (const Link& link : links.links_from(number)) {
            if (distances[link.to] == distances[number] - 1)
                rooms[number] = std::min(rooms[number], rooms[link.to] + counts);
        }
    }
    return rooms;
}

RoomColours by_distance(const Dungeon& dungeon, int level) {
    constexpr Colour unreached = rgb(0x4a4a50);
    RoomColours colours{std::vector(dungeon.level(level).rooms.size(), unreached)};
    if (!dungeon.start) return colours;
    const Links links(dungeon);
    const std::vector<int> all = rooms_from_start(dungeon, links);
    const std::span distances(all.data() + links.number_of({level, 0}), colours.by_room.size());
    for (const int distance : distances) colours.farthest = std::max(colours.farthest, distance);
    colours.nearest = colours.farthest;
    for (const int distance : distances) {
        if (distance != Links::unreached) colours.nearest = std::min(colours.nearest, distance);
    }
    const double range = std::max(1, colours.farthest - colours.nearest);
    for (size_t id = 0; id < distances.size(); ++id) {
        if (distances[id] != Links::unreached)
            colours.by_room[id] = distance_colour((distances[id] - colours.nearest) / range);
    }
    return colours;
}

}  // namespace

CellWindow window_on(const Level& level, const Viewport& viewport, int largest_texture) {
    // Rounding out to whole tiles adds up to half as much again.
    const int longest_side =
        static_cast<int>(std::bit_floor(std::min(4096U, static_cast<unsigned>(largest_texture)))) / 2;
    const Rect whole = level.extent().grown(1);
    if (std::max(whole.w, whole.h) <= longest_side) return {whole};
    const Rect seen = viewport.cells();
    int stride = 1;
    while (std::max(seen.w, seen.h) / stride > longest_side) stride *= 2;
    // Whole tiles, so that a small pan needs no new texture.
    const int tile = longest_side / 4 * stride;
    const Point corner{seen.x & -tile, seen.y & -tile};
    const Rect tiles{corner.x, corner.y, (seen.right() - corner.x + tile) & -tile,
                     (seen.bottom() - corner.y + tile) & -tile};
    const Rect area = intersection(tiles, whole);
    return {area.empty() ? cell_rect(whole.corner()) : area, stride};
}

Grid<uint32_t> cell_texels(const Dungeon& dungeon, int level, CellWindow window) {
    const auto to_texels = [&](Rect cells) { return texels_of(cells, window); };
    Grid<uint32_t> texels(to_texels(window.area));
    uint32_t number = 0;
    for (const Room& room : dungeon.level(level).rooms) {
        number = number % ((1U << texel::room_bits) - 1) + 1;
        for (const Rect& rect : room.rects)
            texels.fill(to_texels(rect), number | shifted(CellCut::whole, texel::cut_shift));
        if (window.stride > 1) continue;
        for (const HalfCell& half : room.halves)
            texels.fill(to_texels(cell_rect(half.at)), number | shifted(half.floor, texel::cut_shift));
    }
    if (window.stride == 1) add_details(texels, dungeon, level, window.area.corner());
    return texels;
}

Grid<uint32_t> terrain_texels(const Level& level, CellWindow window) {
    Grid<uint32_t> texels(level.terrain.empty() ? cell_rect({}) : texels_of(window.area, window));
    for (const bool bridges : {false, true}) {
        for (const TerrainPatch& patch : level.terrain) {
            if ((patch.kind == TerrainKind::bridge) != bridges) continue;
            for (const Rect rect : patch.rects)
                texels.fill(texels_of(rect, window), 1 + static_cast<uint32_t>(patch.kind));
        }
    }
    return texels;
}

Colour terrain_colour(TerrainKind kind) {
    constexpr std::array<Colour, names_of(TerrainKind{}).size()> colours{
        rgb(0x7cc8f8), rgb(0x1d4fc4), rgb(0xff6a1a), rgb(0x2a1838), rgb(0x66584a),
        rgb(0xcfc7ac), rgb(0xf0dfa0), rgb(0xb9bfc9), rgb(0xa9682f), rgb(0xd4f0fa)};
    return colours[static_cast<size_t>(kind)];
}

std::vector<TerrainKind> terrain_kinds_on(const Level& level) {
    std::set<TerrainKind> kinds;
    for (const TerrainPatch& patch : level.terrain) kinds.insert(patch.kind);
    return {kinds.begin(), kinds.end()};
}

RoomColours room_colours(const Dungeon& dungeon, int level, Colouring colouring) {
    if (colouring == Colouring::distance) return by_distance(dungeon, level);
    constexpr std::array tints{rgb(0x5f9ea8), rgb(0xc9a25b), rgb(0x8f84c2), rgb(0x7fa96b), rgb(0xc27d72),
                               rgb(0x6b8fc7), rgb(0xb781ab), rgb(0x5aa98d), rgb(0xa9a95f)};
    RoomColours colours;
    size_t count = 0;
    for (const Room& room : dungeon.level(level).rooms) {
        const bool corridor = room.kind == RoomKind::corridor;
        colours.by_room.push_back(corridor ? rgb(0x70737c) : tints[count++ % tints.size()]);
    }
    return colours;
}

Colour distance_colour(double heat) {
    constexpr std::array stops{rgb(0x3b4c9b), rgb(0x8a4a9e), rgb(0xd1557a), rgb(0xf2914a), rgb(0xf7e070)};
    return along_ramp(stops, heat);
}

}  // namespace undercroft::sandbox
