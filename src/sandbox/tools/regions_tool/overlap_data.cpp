#include "sandbox/tools/regions_tool/overlap_data.hpp"

#include "render/overlays/regions/role_regions.hpp"
#include "render/page/draw.hpp"

namespace undercroft::sandbox::regions_tool {
namespace {

using namespace regions;

constexpr RoomId no_room = -1;

constexpr std::array<Point, 8> neighbours{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

uint32_t rgba(Colour colour) {
    return uint32_t{colour.red} << 24 | uint32_t{colour.green} << 16 | uint32_t{colour.blue} << 8 | colour.alpha;
}

template <class Test>
uint32_t edges_at(Point slot, Test is_edge) {
    uint32_t edges = 0;
    for (size_t i = 0; i < neighbours.size(); ++i) edges |= uint32_t{is_edge(slot + neighbours[i])} << i;
    return edges;
}

class PlaneWriter {
public:
    PlaneWriter(OverlapData& data, const Level& level, int count) : data_(data), level_(level) {
        const Lattice& whole = data.overlap.lattice;
        const int side = data.of.longest_side;
        const auto sampled = [&](int slots) { return (slots + stride_ - 1) / stride_ + 2; };
        while (int64_t{sampled(whole.columns)} * sampled(whole.floors) * count >= int64_t{side} * side) ++stride_;
        const Point slot = whole.slot * stride_;
        data.lattice = {whole.origin - slot, slot, sampled(whole.columns), sampled(whole.floors)};
        slots_ = data.lattice.slots();
        const auto rows = static_cast<int>(slots_.area() * count / side + 1);
        data.planes = Grid<uint32_t>({0, 0, side, rows});
    }

    void put_rooms(const std::vector<Colour>& tints, const std::vector<bool>& holes, const std::vector<bool>& matches) {
        Grid<RoomId>& room_at = data_.room_at = Grid<RoomId>(slots_, no_room);
        Grid<CellCut> cuts(slots_, CellCut::whole);
        for (RoomId id = 0; id < std::ssize(level_.rooms); ++id) {
            for (const Rect& rect : level_.rooms[id].rects) room_at.fill(data_.lattice.slots_of(rect), id);
            for (const HalfCell& half : level_.rooms[id].halves) {
                const Rect slot = data_.lattice.slots_of(cell_rect(half.at));
                room_at.fill(slot, id);
                if (data_.lattice.slot == Point{1, 1}) cuts.fill(slot, half.floor);
            }
        }
        const auto is_in = [](const std::vector<bool>& set, RoomId room) {
            return room != no_room && !set.empty() && set[room];
        };
        for (const Point slot : slots_) {
            const RoomId room = room_at[slot];
            // These outlines straddle the wall, so the slots on both sides of it draw them.
            const auto edges_of = [&](const std::vector<bool>& set) {
                return set.empty() ? 0 : edges_at(slot, [&](Point next) {
                    const RoomId other = room_at.at(next, no_room);
                    return other != room && (is_in(set, room) || is_in(set, other));
                });
            };
            uint32_t& texel = at(1, slot) = edges_of(holes) | edges_of(matches) << field::match_edges;
            if (room == no_room) continue;
            texel |= field::floor | static_cast<uint32_t>(cuts[slot]) << field::cut;
            if (is_in(holes, room)) texel |= field::hole;
            if (!tints.empty()) at(0, slot) = rgba(tints[room]);
        }
    }

    void put_sheet(int number, const RegionOverlaps::RegionGrid& sheet) {
        const auto region_at = [&](Point slot) {
            return sheet.region.at((slot - Point{1, 1}) * stride_, RegionOverlaps::nothing);
        };
        for (const Point slot : slots_) {
            const int region = region_at(slot);
            if (region == RegionOverlaps::nothing) continue;
            Colour colour = data_.overlap.regions[region].colour.faded(0);
            // Even a black region must not read as 0.
            colour.blue = std::max<uint8_t>(colour.blue, 1);
            at(2 + number, slot) = rgba(colour) | edges_at(slot, [&](Point next) { return region_at(next) != region; });
        }
    }

private:
    uint32_t& at(int plane, Point slot) {
        const int index = (plane * slots_.h + slot.y) * slots_.w + slot.x;
        const int side = data_.of.longest_side;
        return data_.planes[{index % side, index / side}];
    }

    OverlapData& data_;
    const Level& level_;
    int stride_ = 1;
    Rect slots_;
};

uint32_t look_of(const OverlapData& data, const RegionOverlaps::RegionGrid& sheet) {
    const RegionOverlaps::LayerLook& layer = data.overlap.layers[sheet.layer];
    int64_t plate = 0;
    if (data.stack) plate = std::ranges::find(data.stack->layers, sheet.layer) - data.stack->layers.begin() + 1;
    return static_cast<uint32_t>(std::min(4095.0, std::round(sheet.inset * 512))) |
           static_cast<uint32_t>(layer.opacity * 255) << field::opacity |
           static_cast<uint32_t>(layer.pattern) << field::pattern | static_cast<uint32_t>(layer.line) << field::line |
           static_cast<uint32_t>(std::min<int64_t>(plate, 127)) << field::plate;
}

void measure_heat(OverlapData& data, const Level& level, const std::vector<int>& counts) {
    data.coolest = data.hottest = counts.empty() ? 1 : std::max(1, std::ranges::max(counts));
    for (size_t id = 0; id < counts.size(); ++id) {
        if (level.rooms[id].kind == RoomKind::room && counts[id] >= 0)
            data.coolest = std::min(data.coolest, counts[id]);
    }
}

}  // namespace

Rect OverlapData::page() const {
    return stack ? stack_page : page_of(*of.dungeon, of.level, without_region_marks(of.view));
}

std::optional<RoomId> OverlapData::room_on_plate(Vec place) const {
    for (int number = 0; stack && number < std::ssize(stack->layers); ++number) {
        const RoomId room = room_at.at(lattice.slot_at(cell_at(stack->unproject(place, number))), no_room);
        if (room != no_room) return room;
    }
    return std::nullopt;
}

OverlapData overlap_data_of(const OverlapRequest& request) {
    const Dungeon& dungeon = *request.dungeon;
    RegionView view = region_view_schema().read(request.view);
    view.picture = picture_on(dungeon.level(request.level), request.view);
    const std::shared_ptr<const Level> viewed = viewed_level(dungeon, request.level, view);
    const Level& level = *viewed;
    OverlapData data{.of = request,
                     .picture = view.picture,
                     .overlap = overlap_of(dungeon, request.level, view),
                     .holes = holes_of(dungeon),
                     .known = known_keywords(dungeon)};
    // As in an export, a level without regions has no marks at all.
    if (level.regions.empty()) return data;
    if (view.picture == RegionPicture::exploded) {
        data.stack_page = data.page();
        data.stack = stack_of(level, data.overlap);
        data.overlap = lifted(std::move(data.overlap), *data.stack);
    }
    if (view.picture == RegionPicture::region_heat) measure_heat(data, level, region_counts(level));
    if (view.picture == RegionPicture::design_heat) measure_heat(data, level, design_counts(dungeon, request.level));

    std::vector<bool> holes;
    if (!data.holes.empty() && (!dungeon.catalog.empty() || view.picture == RegionPicture::holes)) {
        for (const Room& room : level.rooms) holes.push_back(is_hole(room));
    }
    std::vector<bool> matches;
    if (const KeywordQuery query(view.query, data.known); !query.empty()) {
        matches = rooms_matching(level, query);
        data.matches = static_cast<int>(std::ranges::count(matches, true));
    }

    std::vector<RegionOverlaps::RegionGrid> sheets = std::exchange(data.overlap.sheets, {});
    std::erase_if(sheets, [&](const RegionOverlaps::RegionGrid& sheet) {
        return data.overlap.layers[sheet.layer].opacity == 0 || (view.picture != RegionPicture::layers && !data.stack);
    });
    const std::vector<Colour> tints = room_tints(dungeon, request.level, view);
    if (sheets.empty() && tints.empty() && holes.empty() && !data.stack) return data;
    data.sheet_count = static_cast<int>(std::min<size_t>(sheets.size(), data.of.longest_side));
    data.looks = Grid<uint32_t>({0, 0, std::max(1, data.sheet_count), 1});
    PlaneWriter planes(data, level, 2 + data.sheet_count);
    planes.put_rooms(tints, holes, matches);
    for (int number = 0; number < data.sheet_count; ++number) {
        planes.put_sheet(number, sheets[number]);
        data.looks[{number, 0}] = look_of(data, sheets[number]);
    }
    return data;
}

}  // namespace undercroft::sandbox::regions_tool
