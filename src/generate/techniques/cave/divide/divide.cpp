#include "generate/techniques/cave/divide/divide.hpp"

#include "geometry/as_rects.hpp"
#include "geometry/flood_fill.hpp"

namespace undercroft::cave {
namespace {

/// Edges in a row, with floor on both sides and rock at each end.
struct CaveCut {
    /// On a north or west side.
    Edge first;
    int width = 0;

    Edge edge(int index) const { return {first.cell + along(first.side) * index, first.side}; }
};

class CaveDivider {
public:
    explicit CaveDivider(const CaveFloor& floor)
        : floor_(floor), marks_(floor.cells.area()), rooms_(floor.cells.area(), unclaimed) {}

    /// Near each end of a long passage, or else once, where it is narrowest.
    void cut_passage(std::span<const Point> track, bool is_dead_end) {
        constexpr int shortest_corridor = 7;
        const auto is_passage = [&](Point at) { return floor_.cells[at] == CaveCell::passage; };
        const auto length = static_cast<int>(track.size());
        const auto first = static_cast<int>(std::ranges::find_if(track, is_passage) - track.begin());
        const int end =
            length - static_cast<int>(std::find_if(track.rbegin(), track.rend(), is_passage) - track.rbegin());
        if (end - first >= shortest_corridor) {
            cut_narrowest(track, first, first + 2);
            if (!is_dead_end) cut_narrowest(track, end, end - 2);
        } else if (!is_dead_end) {
            cut_narrowest(track, first < end ? first - 1 : length / 4, first < end ? end + 1 : length * 3 / 4);
        }
    }

    Level rooms_of(const CaveNetwork& network) {
        Level level{.width = floor_.cells.area().w, .height = floor_.cells.area().h};
        for (const Chamber& chamber : network.chambers) claim(chamber.centre, RoomKind::room, level);
        for (const CaveCut& cut : cuts_) {
            const Edge edge = cut.first;
            claim(edge.cell, RoomKind::corridor, level);
            claim(edge.flipped().cell, RoomKind::corridor, level);
            const RoomId near = rooms_[edge.cell];
            const RoomId far = rooms_[edge.flipped().cell];
            // A cut that can be walked round parts nothing.
            if (near != far)
                level.openings.push_back(
                    {edge.cell, cut.edge(cut.width).cell, OpeningKind::open, std::min(near, far), std::max(near, far)});
        }
        for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
            cells_.clear();
            for (const Point at : bounds_[id]) {
                if (rooms_[at] == id) cells_.push_back(at);
            }
            level.rooms[id].rects = as_rects(cells_);
        }
        return level;
    }

private:
    static constexpr RoomId unclaimed = -1;
    /// The bits of a cell: those of its sides that are cut, and whether it lies beside any cut.
    static constexpr uint8_t beside_cut = 16;

    static uint8_t bit_of(Side side) { return 1U << static_cast<unsigned>(side); }

    bool is_crossing(Edge edge) const { return floor_.has(edge.cell) && floor_.has(edge.flipped().cell); }

    /// Nothing if it would come near another.
    [[gnu::flatten]] std::optional<CaveCut> cut_through(Edge edge) const {
        if (edge.side == Side::south || edge.side == Side::east) edge = edge.flipped();
        CaveCut cut{edge};
        while (is_crossing(cut.edge(-1))) cut.first = cut.edge(-1);
        for (; is_crossing(cut.edge(cut.width)); ++cut.width) {
            const Edge next = cut.edge(cut.width);
            if (((marks_[next.cell] | marks_[next.flipped().cell]) & beside_cut) != 0) return std::nullopt;
        }
        return cut.width > 0 ? std::optional(cut) : std::nullopt;
    }

    /// Both walls must pass through its ends, which shows least where they run straight past.
    int cost_of(const CaveCut& cut) const {
        const auto is_corner = [&](Edge past) { return floor_.has(past.cell) || floor_.has(past.flipped().cell); };
        return 2 * cut.width + is_corner(cut.edge(-1)) + is_corner(cut.edge(cut.width));
    }

    /// Of the steps into the track's cells `from` to `to`, in that order.
    void cut_narrowest(std::span<const Point> track, int from, int to) {
        std::optional<CaveCut> best;
        for (int taken = 0; taken <= std::abs(to - from); ++taken) {
            const int i = from + (to > from ? taken : -taken);
            if (i < 1 || i >= std::ssize(track) || !is_crossing({track[i], side_of(track[i - 1] - track[i])})) continue;
            const std::optional<CaveCut> cut = cut_through({track[i], side_of(track[i - 1] - track[i])});
            if (cut && (!best || cost_of(*cut) < cost_of(*best))) best = cut;
        }
        if (!best) return;
        cuts_.push_back(*best);
        for (int i = 0; i < best->width; ++i) {
            for (const Edge edge : {best->edge(i), best->edge(i).flipped()})
                marks_[edge.cell] |= bit_of(edge.side) | beside_cut;
        }
    }

    [[gnu::flatten]] void claim(Point first, RoomKind kind, Level& level) {
        if (rooms_[first] != unclaimed) return;
        const auto id = static_cast<RoomId>(level.rooms.size());
        level.rooms.push_back({.kind = kind, .shape = RoomShape::cave});
        Rect& bounds = bounds_.emplace_back(cell_rect(first));
        rooms_[first] = id;
        cells_.assign(1, first);
        flood_fill(cells_, [&](Point at, Side heading) {
            if (rooms_[at] != unclaimed || !floor_.has(at) || (marks_[at] & bit_of(opposite(heading))) != 0)
                return false;
            rooms_[at] = id;
            if (!bounds.contains(at)) bounds = united(bounds, cell_rect(at));
            return true;
        });
    }

    const CaveFloor& floor_;
    Grid<uint8_t> marks_;
    Grid<RoomId> rooms_;
    std::vector<CaveCut> cuts_;
    std::vector<Rect> bounds_;
    std::vector<Point> cells_;
};

}  // namespace

Level divide_into_rooms(const CaveNetwork& network, const CaveFloor& floor) {
    CaveDivider divider(floor);
    for (size_t i = 0; i < network.passages.size(); ++i) divider.cut_passage(floor.tracks[i], !network.passages[i].to);
    return divider.rooms_of(network);
}

}  // namespace undercroft::cave
