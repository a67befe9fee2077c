#include <array>
#include <cmath>
#include <mutex>
#include <optional>

#include "render/marks/clipping.hpp"
#include "render/styles/battlemat/paving_pattern.hpp"
#include "render/styles/battlemat/textures.hpp"

namespace undercroft::battlemat {
namespace {

Material tinged(Material material, Colour towards, Random& random) {
    material.colour = mixed(material.colour, towards, random.real(0, 1));
    return material;
}

void lay_flagstones(PavingPattern& paving, Random& random) {
    const Material stone{rgb(0x948e82), Grain::stone, 0.06, 0.055, 0.006, 0.8};
    constexpr double round = 0.025;
    constexpr double inset = round + 0.013;
    for (const Point cell : PavingPattern::cells) {
        const bool turned = random.chance(50);
        const auto slab = [&](Vec low, Vec high) {
            std::vector<Vec> corners = box_corners(low, high, inset);
            for (Vec& corner : corners) {
                const Vec stray{random.real(-0.01, 0.01), random.real(-0.01, 0.01)};
                corner = vec(cell) + (turned ? Vec{corner.y, corner.x} : corner) + stray;
            }
            const Material material = tinged(stone, rgb(0x868886), random);
            if (!random.chance(9)) return paving.add({corners, round, material}, random, 0.08);
            const Vec crack = heading(random.real(0, 6.3));
            const Vec through = (corners[0] + corners[2]) * 0.5 + crack * random.real(0, 0.12);
            for (const double side : {-1.0, 1.0}) {
                ReliefShape part{cut_along(corners, through - crack * (side * (round + 0.004)), crack * -side), round,
                                 material};
                if (!part.corners.empty()) paving.add(std::move(part), random, 0.03);
            }
        };
        const double split = random.real(0.38, 0.62);
        const int pattern = random.below(10);
        if (pattern < 2) {
            slab({0, 0}, {1, 1});
            continue;
        }
        for (const bool first : {true, false}) {
            const double top = first ? 0 : split;
            const double bottom = first ? split : 1;
            const double cross = random.chance(60) ? random.real(0.35, 0.65) : 1;
            slab({0, top}, {cross, bottom});
            if (cross < 1) slab({cross, top}, {1, bottom});
        }
    }
}

void lay_boards(PavingPattern& paving, Random& random) {
    const Material board{rgb(0x94744f), Grain::wood, 0.11, 0.025, 0, 0.8};
    constexpr double width = 0.25;
    for (int row = 0; row < PavingPattern::period / width; ++row) {
        const int first = random.below(PavingPattern::period);
        for (int done = 0; done < PavingPattern::period;) {
            const int length = std::min(random.between(2, 4), PavingPattern::period - done);
            const Vec low{1.0 * first + done, row * width};
            paving.add(
                {box_corners(low, low + Vec{1.0 * length, width}, 0.008), 0, tinged(board, rgb(0x836850), random)},
                random, 0.1);
            for (const double x : {0.07, length - 0.07}) {
                for (const double y : {0.07, 0.18}) paving.add({{low + Vec{x, y}}, 0.011, {rgb(0x3a2c22)}}, random, 0);
            }
            done += length;
        }
    }
}

/// Clay octagons, with a glazed lozenge where four meet.
void lay_tiles(PavingPattern& paving, Random& random) {
    const Material clay{rgb(0x9c705a), Grain::stone, 0.04, 0.03, 0.002};
    const Material glaze{rgb(0x3f6b6c), Grain::stone, 0.04, 0.03};
    for (const Point half : Rect{0, 0, 2 * PavingPattern::period, 2 * PavingPattern::period}) {
        const Vec corner = vec(half) * 0.5;
        ReliefShape octagon{.material = tinged(clay, rgb(0xa08268), random)};
        ReliefShape lozenge{.material = glaze};
        for (const Side side : all_sides) {
            const Vec out = vec(step(side));
            for (const double by : {-0.15, 0.15})
                octagon.corners.push_back(corner + Vec{0.25, 0.25} + out * 0.24 + out.turned() * by);
            lozenge.corners.push_back(corner + out * 0.082);
        }
        paving.add(std::move(octagon), random, 0.07);
        paving.add(std::move(lozenge), random, 0.15);
    }
}

void lay_marble(PavingPattern& paving, Random& random) {
    for (const Point cell : PavingPattern::cells) {
        const Material material = (cell.x + cell.y) % 2 == 0 ? Material{rgb(0xbdbab2), Grain::marble, 0.07, 0.02}
                                                             : Material{rgb(0x7d8a88), Grain::marble, -0.09, 0.02};
        const Vec along = heading(random.real(0, 6.3));
        paving.add({box_corners(vec(cell), vec(cell) + Vec{1, 1}, 0.007), 0, material, 0, 0, along}, random, 0.03);
    }
}

/// Each stone takes the ground nearest to a scattered point. Where a point is left out its neighbours grow.
void pack_stones(PavingPattern& paving, Random& random, int across, int left_out, double gap, double round,
                 Material stone, Colour towards) {
    const double spacing = 1.0 * PavingPattern::period / across;
    const Random scatter = random.fork(across);
    const auto site = [&](Point at) -> std::optional<Vec> {
        Random own = scatter.fork((at.x + across) % across, (at.y + across) % across);
        if (own.chance(left_out)) return std::nullopt;
        return (vec(at) + Vec{own.real(0.1, 0.9), own.real(0.1, 0.9)}) * spacing;
    };
    for (const Point at : Rect{0, 0, across, across}) {
        const std::optional<Vec> middle = site(at);
        if (!middle) continue;
        const Vec reach{1.5 * spacing, 1.5 * spacing};
        ReliefShape piece{box_corners(*middle - reach, *middle + reach), round, tinged(stone, towards, random)};
        for (const Point near : cell_rect(at).grown(left_out > 0 ? 3 : 2)) {
            const std::optional<Vec> other = site(near);
            if (!other || near == at) continue;
            const Vec apart = *other - *middle;
            piece.corners =
                cut_along(piece.corners, *middle + apart * (0.5 - (gap + round) / apart.length()), apart * -1);
        }
        piece.material.bevel *= random.real(0.6, 1.3);
        if (!piece.corners.empty()) paving.add(std::move(piece), random, 0.15);
    }
}

Vec anywhere(Random& random) {
    return {random.real(0, PavingPattern::period), random.real(0, PavingPattern::period)};
}

void strew_pebbles(PavingPattern& paving, Random& random, int count, double largest, Colour colour) {
    for (int i = 0; i < count; ++i) {
        const Vec at = anywhere(random);
        const double share = random.real(0.45, 1);
        const double size = largest * share * share * share;
        const Vec length = heading(random.real(0, 6.3)) * (size * 0.7);
        const Vec fall = Vec{0.3, 0.4} * size;
        paving.add({{at + fall, at + length + fall}, size, {rgb(0x140c08).faded(0.45)}, 0, size * 0.6}, random, 0);
        paving.add({{at, at + length}, size, {colour, Grain::stone, 0.06, size * 0.8, size * 0.1}}, random, 0.2);
    }
}

/// An uneven patch, longer than it is wide.
std::vector<Vec> patch_at(Vec middle, double radius, Random& random) {
    const Vec along = heading(random.real(0, 6.3));
    std::vector<Vec> corners(7);
    for (size_t i = 0; i < corners.size(); ++i) {
        const Vec out = heading(0.9 * static_cast<double>(i)) * (radius * random.real(0.65, 1.1));
        corners[i] = middle + along * out.x + along.turned() * (0.62 * out.y);
    }
    return corners;
}

void add_stains(PavingPattern& paving, Random& random, int count, Colour colour) {
    for (int i = 0; i < count; ++i) {
        const Vec at = anywhere(random);
        paving.add({{at, at + heading(random.real(0, 6.3)) * 0.8}, random.real(0.2, 0.6), {colour}, 0, 0.55}, random,
                   0.1);
    }
}

/// Worn shelves and hollows, with cracks and grit.
void lay_bare_rock(PavingPattern& paving, Random& random) {
    for (int i = 0; i < 46; ++i) {
        const Material shelf{paving.bed.colour, Grain::bedrock, 0.065, 0.08, 0.03, i % 4 == 0 ? -0.7 : 0.85};
        const Vec at = anywhere(random);
        paving.add({patch_at(at, random.real(0.3, 1.1), random), 0.04, shelf}, random, 0.05);
    }
    add_stains(paving, random, 14, rgb(0x55493c).faded(0.2));
    add_stains(paving, random, 10, rgb(0x8c969c).faded(0.22));
    for (int i = 0; i < 22; ++i) {
        Vec at = anywhere(random);
        const double way = random.real(0, 6.3);
        for (int piece = 0; piece < 8; ++piece) {
            const Vec next = at + heading(way + random.real(-0.8, 0.8)) * random.real(0.1, 0.24);
            paving.add({{at, next}, 0.013 - 0.0028 * std::abs(piece - 3.5), {rgb(0x3e3730).faded(0.7)}}, random, 0);
            at = next;
        }
    }
    strew_pebbles(paving, random, 260, 0.06, rgb(0x9c958a));
}

/// Trodden, with water standing in its hollows.
void lay_mud(PavingPattern& paving, Random& random) {
    add_stains(paving, random, 26, rgb(0x2e2114).faded(0.26));
    add_stains(paving, random, 12, rgb(0x9a8260).faded(0.22));
    for (int i = 0; i < 9; ++i) {
        const Vec start = anywhere(random);
        const Vec way = heading(random.real(0, 6.3));
        for (int stride = 0; stride < 6; ++stride) {
            const Vec at = start + way * (0.3 * stride) + way.turned() * (0.14 * (stride % 2));
            paving.add({{at, at + way * 0.08}, 0.036, {rgb(0x4e3c2b).faded(0.6), Grain::none, 0, 0.03, 0, -1.2}},
                       random, 0.1);
        }
    }
    for (int i = 0; i < 20; ++i) {
        const Vec at = anywhere(random);
        const std::vector<Vec> puddle = patch_at(at, random.real(0.08, 0.34), random);
        paving.add({puddle, 0.2, {rgb(0x2e2114).faded(0.5)}, 0, 0.16}, random, 0);
        paving.add({puddle, 0.12, {rgb(0x545450).faded(0.85), Grain::water, 0.06, 0.05, 0.02, -1.1}}, random, 0.08);
    }
    strew_pebbles(paving, random, 110, 0.05, rgb(0x84765f));
}

PavingPattern paved(FloorType floor) {
    Random random(0, name_of(floor));
    PavingPattern paving;
    const auto start = [&](Material bed, uint32_t from_afar) { paving = {bed, rgb(from_afar)}; };
    switch (floor) {
    case FloorType::flagstone:
        start({rgb(0x4a453f)}, 0x8c887f);
        lay_flagstones(paving, random);
        break;
    case FloorType::wood:
        start({rgb(0x3a2819)}, 0x8d6944);
        lay_boards(paving, random);
        break;
    case FloorType::rock:
        start({rgb(0x9c9282), Grain::bedrock, 0.075}, 0x988e7e);
        lay_bare_rock(paving, random);
        break;
    case FloorType::mud:
        start({rgb(0x755e47), Grain::bedrock, 0.085}, 0x6e5842);
        lay_mud(paving, random);
        break;
    case FloorType::earth:
        start({rgb(0x806c55), Grain::soil, 0.085}, 0x806c55);
        strew_pebbles(paving, random, 700, 0.06, rgb(0x948672));
        break;
    case FloorType::tile:
        start({rgb(0x6b5a4a)}, 0x90705a);
        lay_tiles(paving, random);
        break;
    case FloorType::cobble:
        start({rgb(0x4d453a)}, 0x7f7b72);
        pack_stones(paving, random, 44, 0, 0.008, 0.05, {rgb(0x9b9283), Grain::stone, 0.05, 0.08, 0, 0.8},
                    rgb(0x878b8e));
        break;
    case FloorType::marble:
        start({rgb(0x55524c)}, 0xa0a49d);
        lay_marble(paving, random);
        break;
    case FloorType::sand:
        start({rgb(0xb5a27c), Grain::sand, 0.045}, 0xb5a27c);
        strew_pebbles(paving, random, 90, 0.045, rgb(0xa8977a));
        break;
    }
    return paving;
}

enum class Bedrock : uint8_t { stone, soil, ice };

PavingPattern paved(Bedrock bedrock) {
    Random random(0, "bedrock");
    if (bedrock == Bedrock::soil) {
        PavingPattern paving{{rgb(0x4e3a29), Grain::soil, 0.13}, rgb(0x4e3a29)};
        strew_pebbles(paving, random, 420, 0.17, rgb(0x62564a));
        return paving;
    }
    const bool ice = bedrock == Bedrock::ice;
    PavingPattern paving{{rgb(ice ? 0x1b3850 : 0x16151a)}, rgb(ice ? 0x41698a : 0x403e42)};
    const Material material = ice ? Material{rgb(0x4b7a9e), Grain::marble, -0.1, 0.2, 0.004, 0.9}
                                  : Material{rgb(0x504c4c), Grain::stone, 0.12, 0.2, 0.016, 1.25};
    pack_stones(paving, random, ice ? 12 : 16, 28, 0.018, ice ? 0 : 0.05, material, rgb(ice ? 0x4f7090 : 0x464851));
    return paving;
}

/// Each is built when it is first wanted.
template <size_t Count, class Kind>
const PavingPattern& kept_paving(Kind kind) {
    static std::array<std::once_flag, Count> built;
    static std::array<PavingPattern, Count> pavings;
    const auto index = static_cast<size_t>(kind);
    std::call_once(built[index], [&] { pavings[index] = paved(kind); });
    return pavings[index];
}

}  // namespace

const PavingPattern& paving_of(FloorType floor) {
    return kept_paving<names_of(FloorType{}).size()>(floor);
}

const PavingPattern& paving_of(WallStyle walls) {
    return kept_paving<3>(walls == WallStyle::ice     ? Bedrock::ice
                          : walls == WallStyle::earth ? Bedrock::soil
                                                      : Bedrock::stone);
}

Colour colour_of(const PavingPattern& paving) {
    return paving.from_afar;
}

}  // namespace undercroft::battlemat
