#include "io/tiles/class_tiles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/wording.hpp"

namespace undercroft::tiles {
namespace {

PlacedTile turned_clockwise(int id, int quarters) {
    return {id, quarters % 2 == 1, quarters == 1 || quarters == 2, quarters >= 2};
}

Point span_of(const Tileset& tileset, PlacedTile placed) {
    const Point span = tileset.tiles.at(placed.id).span;
    return placed.swap_axes ? Point{span.y, span.x} : span;
}

/// Those that fit best: the largest, and then the ones that need no turning.
std::vector<PlacedTile> best_tiles(const Tileset& tileset, const std::vector<int>& ids, const ClassRequest& request) {
    std::vector<PlacedTile> best;
    std::pair best_rank(0, 0);
    for (const int id : ids) {
        const Tile& tile = tileset.tiles.at(id);
        int quarters = 0;
        if (tile.facing)
            quarters = (static_cast<int>(request.facing.value_or(Side::north)) - static_cast<int>(*tile.facing)) & 3;
        if (request.is_two_sided) quarters %= 2;
        const bool can_turn = tileset.tile_size.x == tileset.tile_size.y || quarters % 2 == 0;
        const PlacedTile placed = turned_clockwise(id, can_turn && request.facing ? quarters : 0);
        const Point span = span_of(tileset, placed);
        const bool fits = span.x <= request.tiles.w && span.y <= request.tiles.h;
        const std::pair rank(fits ? span.x * span.y : -span.x * span.y, quarters != 0 ? 0 : tile.facing ? 2 : 1);
        if (!best.empty() && rank < best_rank) continue;
        if (rank != best_rank) best.clear();
        best_rank = rank;
        best.push_back(placed);
    }
    return best;
}

}  // namespace

const TileChoice& ClassPainter::choice_for(const ClassRequest& request, const char* instead) {
    auto key = std::tuple(request.classes, Point{request.tiles.w, request.tiles.h}, request.facing);
    if (const auto known = choices_.find(key); known != choices_.end()) return known->second;
    const auto found = std::ranges::find_if(
        request.classes, [&](const std::string& name) { return !draft_.names().tiles_of(name).empty(); });
    std::vector<PlacedTile> tiles;
    if (found != request.classes.end()) tiles = best_tiles(draft_.tileset(), draft_.names().tiles_of(*found), request);
    if (found != request.classes.begin()) {
        draft_.report(
            fmt::format("{} ({})", shortened(request.classes.front()), tiles.empty() ? instead : "drawn as " + *found));
    }
    return choices_.try_emplace(std::move(key), draft_.tileset(), tiles).first->second;
}

bool ClassPainter::paint(const ClassRequest& request, const char* instead) {
    if (request.tiles.empty()) return true;
    const TileChoice& choice = choice_for(request, instead);
    if (choice.empty()) return false;
    const Rect area = request.tiles;
    const PlacedTile tile = choice.tiles()[choice.index_at(draft_.random(), area.corner())];
    const Point span = span_of(draft_.tileset(), tile);
    if (!request.fills && !draft_.tileset().tiles.at(tile.id).repeats) {
        const Rect block{area.x + (area.w - span.x) / 2, area.y + (area.h - span.y) / 2, span.x, span.y};
        put_block(tile, block.corner(), block);
        return true;
    }
    for (int y = area.y; y < area.bottom(); y += span.y) {
        for (int x = area.x; x < area.right(); x += span.x) put_block(tile, {x, y}, area);
    }
    return true;
}

void ClassPainter::put_block(PlacedTile first, Point corner, Rect within) {
    const Tileset& tileset = draft_.tileset();
    const Point span = span_of(tileset, first);
    for (const Point at : Rect{0, 0, span.x, span.y}) {
        Point source{first.flip_across ? span.x - 1 - at.x : at.x, first.flip_down ? span.y - 1 - at.y : at.y};
        if (first.swap_axes) std::swap(source.x, source.y);
        PlacedTile part = first;
        part.id += source.y * tileset.columns + source.x;
        if (within.contains(corner + at)) draft_.put(corner + at, draft_.entry_of(part));
    }
}

}  // namespace undercroft::tiles
