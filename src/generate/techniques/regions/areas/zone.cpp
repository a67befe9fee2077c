#include "generate/techniques/regions/areas/zone.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "generate/techniques/regions/areas/zone_bridges.hpp"
#include "generate/techniques/regions/areas/zone_outline.hpp"
#include "generate/techniques/regions/layout/entrance.hpp"
#include "geometry/as_rects.hpp"
#include "geometry/breadth_first.hpp"
#include "geometry/flood_fill.hpp"

namespace undercroft::regions {
namespace {

std::vector<std::vector<Point>> pieces_in(ZoneMask unvisited) {
    const auto visit = [&](Point at) { return unvisited.at(at) != 0 && std::exchange(unvisited[at], 0) != 0; };
    std::vector<std::vector<Point>> pieces;
    for (const Point at : unvisited.area()) {
        if (unvisited[at] != 0) pieces.push_back(connected_cells(at, visit));
    }
    return pieces;
}

/// The columns of each zone, from the west, with an empty one between. Those that find none are left off.
std::vector<Rect> strips_of(std::span<const RegionLayer> zones, const Lattice& lattice) {
    zones = zones.first(std::min<size_t>(zones.size(), (lattice.columns + 1) / 2));
    int shares = 0;
    for (const RegionLayer& zone : zones) shares += zone.share;
    int zones_left = static_cast<int>(zones.size());
    int columns = lattice.columns - (zones_left - 1);
    std::vector<Rect> strips;
    for (const RegionLayer& zone : zones) {
        const int width = std::clamp((2 * columns * zone.share + shares) / (2 * shares), 1, columns - --zones_left);
        strips.push_back({strips.empty() ? 0 : strips.back().right() + 1, 0, width, lattice.floors});
        columns -= width;
        shares -= zone.share;
    }
    return strips;
}

Keywords keywords_of_zone(RegionLayer zone) {
    zone.bridge.clear();
    return zone.all_keywords();
}

class ZoneBuilder {
public:
    ZoneBuilder(RegionLayout& layout, const RegionRules& rules, const Random& random)
        : layout_(layout),
          rules_(rules),
          random_(random),
          zones_(rules.layers.data(), std::ranges::count(rules.layers, LayerMethod::zone, &RegionLayer::method)),
          strips_(strips_of(zones_, layout.lattice)) {}

    void run() {
        const Lattice& lattice = layout_.lattice;
        if (strips_.size() < zones_.size()) {
            layout_.notes.push_back(
                {fmt::format("The zone '{}' was left out, since {} zones need {} columns. Raise columns.",
                             shortened(zones_[strips_.size()].name), zones_.size(), 2 * zones_.size() - 1)});
        }
        const Point middle{lattice.columns / 2,
                           rules_.setting.view == Projection::side ? lattice.ground : lattice.floors / 2};
        piece_at_ = Grid<int>({0, 0, lattice.columns, layout_.corner_of(layout_.levels).y - 1}, RegionLayout::outside);
        std::vector<ZonePiece> above;
        for (int level = 0; level < layout_.levels; ++level) {
            std::vector<ZonePiece> pieces = pieces_on(level);
            bridge_pieces(pieces, lattice.slots(), middle);
            // There is always a world, and stairs need a room above and below.
            if (level == 0 && pieces.empty()) pieces.push_back({0, keywords_of_zone(zones_[0]), {Point()}});
            if (level == 0 || lies_under_a_room(pieces, level)) above = std::move(pieces);
            for (const ZonePiece& piece : above) add(piece, layout_.corner_of(level));
        }
        make_rooms();
    }

private:
    std::vector<ZonePiece> pieces_on(int level) {
        std::vector<ZonePiece> pieces;
        if (zones_.empty()) {
            pieces.emplace_back();
            for (const Point slot : layout_.lattice.slots()) pieces[0].slots.push_back(slot);
        }
        for (int layer = 0; layer < std::ssize(strips_); ++layer) {
            const RegionLayer& zone = zones_[layer];
            Lattice strip = layout_.lattice;
            strip.columns = strips_[layer].w;
            std::optional<int> indoor_level;
            if (rules_.setting.is_indoors()) indoor_level = level;
            std::vector<std::vector<Point>> found =
                pieces_in(mask_of(zone, strip, indoor_level, layer == 0 ? random_ : random_.fork(layer, -1)));
            const bool keeps_all = zone.outline == ZoneOutline::stencil && zone.pieces == ZonePieces::all;
            if (!keeps_all) keep_largest(found, layer);
            std::ranges::sort(found, {}, [](const std::vector<Point>& slots) { return std::ranges::min(slots); });
            const Keywords keywords = keywords_of_zone(zone);
            for (size_t i = 0; i < found.size(); ++i) {
                for (Point& slot : found[i]) slot += strips_[layer].corner();
                pieces.push_back({layer, keywords, std::move(found[i])});
                if (keeps_all && !keywords.empty()) pieces.back().keywords = {keywords[i % keywords.size()]};
            }
        }
        return pieces;
    }

    void keep_largest(std::vector<std::vector<Point>>& pieces, int layer) {
        if (pieces.size() < 2) return;
        std::iter_swap(pieces.begin(),
                       std::ranges::max_element(pieces, {}, [](const auto& slots) { return slots.size(); }));
        int64_t dropped = 0;
        for (; pieces.size() > 1; pieces.pop_back()) dropped += std::ssize(pieces.back());
        if (zones_[layer].outline != ZoneOutline::stencil) return;
        const Note note{fmt::format(
            "tables.layers[{}].stencil is in several pieces at this size. Only the largest is kept, and {} dropped. "
            "Set its pieces to all, join them side to side, or raise columns and floors.",
            layer, counted(dropped, "slot") + (dropped == 1 ? " is" : " are"))};
        if (std::ranges::count(layout_.notes, note) == 0) layout_.notes.push_back(note);
    }

    bool lies_under_a_room(const std::vector<ZonePiece>& pieces, int level) const {
        const auto is_covered = [&](Point slot) {
            return piece_at_[slot + layout_.corner_of(level - 1)] != RegionLayout::outside;
        };
        return std::ranges::any_of(
            pieces, [&](const ZonePiece& piece) { return std::ranges::any_of(piece.slots, is_covered); });
    }

    void add(ZonePiece piece, Point corner) {
        const std::string bridge = zones_.empty() ? "" : zones_[piece.layer].bridge;
        if (bridge.empty()) {
            piece.slots.insert(piece.slots.end(), piece.bridges.begin(), piece.bridges.end());
            piece.bridges.clear();
        }
        for (std::vector<Point>* slots : {&piece.slots, &piece.bridges}) {
            if (slots == &piece.bridges && !has(piece.keywords, bridge))
                piece.keywords.insert(piece.keywords.begin(), bridge);
            for (Point& slot : *slots) piece_at_[slot += corner] = piece_count_;
            if (!zones_.empty() && !slots->empty())
                layout_.regions.push_back({piece.layer, piece.keywords, as_rects(std::move(*slots))});
        }
        ++piece_count_;
    }

    void make_rooms() {
        layout_.room_at = Grid<int>(piece_at_.area(), RegionLayout::outside);
        for (const Point slot : piece_at_.area()) {
            if (piece_at_[slot] == RegionLayout::outside) continue;
            layout_.room_at[slot] = static_cast<int>(layout_.slot_of.size());
            layout_.slot_of.push_back(slot);
            layout_.piece_of.push_back(piece_at_[slot]);
        }
        layout_.rooms.resize(layout_.slot_of.size());
        for (const SlotRegion& region : layout_.regions) {
            for (const Rect& rect : region.slots) {
                for (const Point slot : rect) layout_.rooms[layout_.room_at[slot]].keywords = region.keywords;
            }
        }
    }

    RegionLayout& layout_;
    const RegionRules& rules_;
    Random random_;
    /// They come before all other layers.
    std::span<const RegionLayer> zones_;
    std::vector<Rect> strips_;
    Grid<int> piece_at_;
    int piece_count_ = 0;
};

/// Within one piece, so that no theme or patch grows from one zone into another.
void find_neighbours(RegionLayout& layout) {
    CoverableRooms& rooms = layout.rooms;
    std::vector<int> on_the_edge;
    for (int room = 0; room < std::ssize(rooms); ++room) {
        std::vector<int>& neighbours = rooms[room].neighbours;
        neighbours.reserve(all_sides.size());
        for (const Side side : all_sides) {
            const int other = layout.beside(room, side);
            if (other != RegionLayout::outside && layout.piece_of[other] == layout.piece_of[room])
                neighbours.push_back(other);
        }
        if (neighbours.size() < all_sides.size()) on_the_edge.push_back(room);
    }
    const auto search = search_from(
        on_the_edge, rooms.size(), [&](int room) -> auto& { return rooms[room].neighbours; });
    for (const int room : search.order()) rooms[room].edge_distance = search.distance(room);
}

}  // namespace

RegionLayout lay_zone(const RegionRules& rules, const RegionsSettings& settings, const Random& random) {
    const WorldSettings& setting = rules.setting;
    const int below = std::min(settings.floors - 1, (settings.floors * settings.cellars + 50) / 100);
    const int ground = settings.floors - 1 - (setting.view == Projection::side ? below : 0);
    RegionLayout layout{
        .lattice = {{setting.margin, setting.headroom}, setting.slot, settings.columns, settings.floors, ground},
        .levels = setting.is_indoors() ? settings.levels : 1};
    ZoneBuilder(layout, rules, random).run();
    find_neighbours(layout);
    layout.start = entrance_among(layout.slot_of, layout, setting.entrance);
    return layout;
}

}  // namespace undercroft::regions
