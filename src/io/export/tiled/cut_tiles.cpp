#include "io/export/tiled/cut_tiles.hpp"

#include <unordered_map>

#include "base/error.hpp"
#include "geometry/flood_fill.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "io/export/tiled/tile_keys.hpp"
#include "io/png/png.hpp"
#include "model/describe.hpp"
#include "model/floor_plan.hpp"
#include "model/passing.hpp"
#include "render/page/audience.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft::tiled {
namespace {

/// The floor around a symbol in its model, in cells.
constexpr int model_margin = 2;
/// With more, the image would be too large, so the tiles have square walls and are shared after all.
constexpr int most_unique_tiles = 8000;

Level model_floor(Point size) {
    const Rect floor = Rect{2 * model_margin, 2 * model_margin, size.x, size.y}.grown(model_margin);
    return {
        .width = floor.right() + model_margin, .height = floor.bottom() + model_margin, .rooms = {{.rects = {floor}}}};
}

/// Clears each pixel that the symbol left as it was. A white door on a white floor is such a pixel too, so only those
/// go that can be reached from the edge.
void cut_out(Picture& picture, const Picture& behind) {
    const Rect all{0, 0, picture.width(), picture.height()};
    const auto clear = [&](Point at, Side = {}) {
        const bool unchanged =
            all.contains(at) && picture.at(at.x, at.y) != 0 && picture.at(at.x, at.y) == behind.at(at.x, at.y);
        if (unchanged) picture.row(at.y)[at.x] = 0;
        return unchanged;
    };
    std::vector<Point> cleared;
    for (const Point pixel : all) {
        if (!all.grown(-1).contains(pixel) && clear(pixel)) cleared.push_back(pixel);
    }
    flood_fill(cleared, clear);
}

/// A battlemat's rock fades over several cells, but a tile knows only its neighbours. So it must be dark by its far
/// side.
void fade_rock(Picture& image, Point place, int pixels, const FloorPlan& plan, Point cell, Colour paper) {
    constexpr double wall_reach = 0.35;
    std::vector<Point> floors;
    for (const Point near : cell_rect({}).grown(1)) {
        if (plan.room_at(cell + near) != FloorPlan::rock) floors.push_back(near);
    }
    for (const Point pixel : Rect{0, 0, pixels, pixels}) {
        const Vec at = centre_of(cell_rect(pixel)) * (1.0 / pixels);
        double depth = 1;
        for (const Point near : floors) {
            const Vec off = at - centre_of(cell_rect(near));
            depth = std::min(depth,
                             Vec{std::max(0.0, std::abs(off.x) - 0.5), std::max(0.0, std::abs(off.y) - 0.5)}.length());
        }
        const double dark = std::max(0.0, depth - wall_reach) / (1 - wall_reach);
        uint32_t& word = image.row(place.y * pixels + pixel.y)[place.x * pixels + pixel.x];
        const Colour faded = mixed(rgb(word & 0xffffff), paper, dark * dark * (3 - 2 * dark));
        word = 0xff000000 | faded.hex();
    }
}

void copy_tile(Picture& from, Point cell, Picture& to, Point place, int pixels) {
    for (int y = 0; y < pixels; ++y) {
        std::copy_n(from.row(cell.y * pixels + y) + static_cast<ptrdiff_t>(cell.x) * pixels, pixels,
                    to.row(place.y * pixels + y) + static_cast<ptrdiff_t>(place.x) * pixels);
    }
}

}  // namespace

CutTiles::CutTiles(const FormatRequest& request, int level)
    : pictured_(without_marks(request.dungeon, {level, level}, request.dungeon.recipe.view)),
      cells_(exported_cells(request.shown.level(level))) {
    // Nothing may reach beyond the next cell, or depend on more than its neighbours.
    Values& view = pictured_.recipe.view;
    view["hatching"] = std::min(request.view.hatching, 55);
    view["hatch_size"] = std::min(request.view.hatch_size, 60);
    view["debris"] = 0;
    view["torchlight"] = 0;

    const Level& whole = request.shown.level(level);
    ground_ = {.width = whole.width, .height = whole.height, .shift = cells_.corner()};
    for (const Room& room : whole.rooms)
        ground_.rooms.push_back({.kind = room.kind,
                                 .surfaces = room.surfaces,
                                 .rects = room.rects,
                                 .halves = room.halves,
                                 .shape = room.shape,
                                 .outline = room.outline});
    ground_.terrain = whole.terrain;
    for (const Opening& opening : whole.openings)
        ground_.openings.push_back({opening.from, opening.to, OpeningKind::open, opening.room, opening.other});
    lay_ground();
    lay_symbols(request, level);
}

void CutTiles::lay_ground() {
    const FloorPlan plan(ground_);
    const TerrainPlan terrain(ground_);
    Grid<uint8_t> unique = unique_cells_of(ground_, cells_);
    if (std::ranges::count(unique.cells(), 1) > most_unique_tiles) {
        unique = {};
        for (Room& room : ground_.rooms) room.outline.clear();
    }
    // A tile of solid rock is best cut from as far as can be from any wall.
    Grid<uint8_t> near_floor(cells_);
    constexpr int farthest = 6;
    for (int reach = farthest; reach > 0; reach -= 2) {
        for (const Room& room : ground_.rooms) {
            for (const Rect rect : room.rects) near_floor.fill(rect.grown(reach), farthest + 1 - reach);
        }
    }
    layers_ = {{"rock", Grid<int>(cells_)}, {"floor", Grid<int>(cells_)}};
    for (CutLayer& layer : layers_) {
        std::unordered_map<uint64_t, int> numbers;
        for (const Point cell : cells_) {
            const RoomId room = plan.room_at(cell);
            if ((room == FloorPlan::rock) != (&layer == &layers_.front())) continue;
            const int next = static_cast<int>(tiles_.size()) + 1;
            // No cell's surroundings set the highest bit.
            const uint64_t key =
                unique.at(cell) ? ~static_cast<uint64_t>(next) : surroundings_of(plan, ground_, terrain.at(cell), cell);
            const auto [known, fresh] = numbers.try_emplace(key, next);
            layer.tiles[cell] = known->second;
            if (!fresh) {
                Point& sample = tiles_[known->second - 1].sample;
                if (near_floor[cell] < near_floor[sample]) sample = cell;
                continue;
            }
            CutTile& tile = tiles_.emplace_back(CutTile{.type = "rock", .sample = cell, .terrain = terrain.at(cell)});
            if (room == FloorPlan::rock) continue;
            tile.type = name_of(ground_.rooms[room].kind);
            for (const Side side : all_sides) {
                if (touches(plan.cell(cell).cut, side) && is_walled(plan, {cell, side})) tile.walls += name_of(side)[0];
            }
        }
    }
}

void CutTiles::lay_symbols(const FormatRequest& request, int level) {
    constexpr Point origin{2 * model_margin, 2 * model_margin};
    for (const Opening& opening : request.shown.level(level).openings) {
        if (opening.kind == OpeningKind::open || opening.width() == 0) continue;
        const bool special = opening.kind == OpeningKind::locked || opening.kind == OpeningKind::barred;
        const OpeningKind kind = special ? OpeningKind::door : opening.kind;
        const DoorMaterial material = special || opening.key ? DoorMaterial::wood : opening.material;
        const Side side = opening.edge(0).side;
        const Point across = step(opposite(side));
        const Point run = along(side) * opening.width();
        const auto model = [&] {
            const Point size = run + across * 2;
            SymbolModel symbol{.without = model_floor(size), .cells = {origin.x, origin.y, size.x, size.y}};
            // Two rooms, with the opening in the wall between.
            Rect& first = symbol.without.rooms[0].rects[0];
            (side == Side::north ? first.h : first.w) /= 2;
            const Rect second = first.moved(across * (model_margin + 1));
            symbol.without.rooms.push_back({.rects = {second}});
            symbol.with = symbol.without;
            Opening gap{origin + across, origin + across + run, OpeningKind::open, 0, 1};
            symbol.without.openings.push_back(gap);
            gap.kind = kind;
            gap.material = material;
            gap.barrier = opening.barrier;
            if (kind != OpeningKind::secret) symbol.with.openings.push_back(gap);
            return symbol;
        };
        lay("doors", opening.edge(0).flipped().cell, std::string(name_of(kind)),
            fmt::format("{},{} {} {}", run.x, run.y, name_of(material), name_of(opening.barrier)), model);
    }
    for (const StairsEnd& end : stairs_on(pictured_, level)) {
        const int size = end.here.size;
        const auto model = [&] {
            const Level floor = model_floor({size, size});
            Stairs alone{end.direction, {{}, origin, size}, {}, end.stairs->door, {}, end.stairs->material};
            alone.barrier = end.stairs->barrier;
            alone.passing = passing_from(end);
            return SymbolModel{floor, floor, {alone}, alone.from.rect()};
        };
        lay("objects", end.here.at, end.stairs->door ? "trapdoor" : "stairs",
            fmt::format(
                "{} {} {} {}", size,
                describe(Stairs{.direction = end.direction, .door = end.stairs->door, .passing = passing_from(end)},
                         end.direction),
                name_of(end.stairs->material), name_of(end.stairs->barrier)),
            model);
    }
    for (const Feature& feature : pictured_.level(level).features) {
        const auto model = [&] {
            const Feature alone{feature.kind, 0, origin, feature.size, feature.facing};
            SymbolModel symbol{model_floor(feature.size), model_floor(feature.size), {}, alone.rect()};
            symbol.with.features.push_back(alone);
            return symbol;
        };
        lay("objects", feature.at, feature.kind->name,
            fmt::format("{}x{} {}", feature.size.x, feature.size.y, feature.facing ? name_of(*feature.facing) : ""),
            model);
    }
}

void CutTiles::lay(const std::string& layer, Point corner, const std::string& type, const std::string& key,
                   const std::function<SymbolModel()>& model) {
    const auto [known, fresh] = symbol_of_.try_emplace(fmt::format("{} {} {}", layer, type, key), symbols_.size());
    if (fresh) {
        symbols_.push_back(model());
        symbols_.back().first_tile = static_cast<int>(tiles_.size()) + 1;
        for (const Point cell : symbols_.back().cells) tiles_.push_back({type, "", cell, known->second});
    }
    const SymbolModel& symbol = symbols_[known->second];
    const Rect cells{corner.x, corner.y, symbol.cells.w, symbol.cells.h};
    // Two doors may share a cell, and then the second goes on a layer of its own.
    constexpr int most_layers = 4;
    for (int turn = 1; turn <= most_layers; ++turn) {
        const std::string name = turn == 1 ? layer : fmt::format("{} {}", layer, turn);
        auto found = std::ranges::find(layers_, name, &CutLayer::name);
        if (found == layers_.end()) found = layers_.insert(found, {name, Grid<int>(cells_)});
        bool taken = false;
        for (const Point cell : cells) taken |= found->tiles.at(cell) != 0;
        if (taken) continue;
        int number = symbol.first_tile;
        for (const Point cell : cells) found->tiles.fill(cell_rect(cell), number++);
        return;
    }
}

Point CutTiles::extent() const {
    const int count = static_cast<int>(tiles_.size());
    const int columns = std::max(8, static_cast<int>(std::ceil(std::sqrt(count))));
    return {columns, std::max(1, (count + columns - 1) / columns)};
}

Drawing CutTiles::drawing_of(const Level& level, const std::vector<Stairs>& stairs, Rect cells, int tile_pixels) const {
    Dungeon alone{.recipe = pictured_.recipe, .stairs = stairs};
    alone.add_level(level);
    return draw_level(alone, 0, alone.recipe.view, {cells, 1.0 * tile_pixels});
}

std::string CutTiles::image(int tile_pixels, const WriteProgress& progress) const {
    const Point size = extent();
    Picture image(size.x * tile_pixels, size.y * tile_pixels);
    std::ranges::fill(image.pixels(), 0);
    // Samples that lie close together are painted together.
    const int patch = std::clamp(3072 / tile_pixels, 1, 48);
    std::map<std::pair<std::optional<size_t>, Point>, std::vector<int>> batches;
    for (int i = 0; i < std::ssize(tiles_); ++i) {
        const CutTile& tile = tiles_[i];
        batches[{tile.symbol, {tile.sample.x / patch, tile.sample.y / patch}}].push_back(i);
    }
    const ViewSettings view = view_schema().read(pictured_.recipe.view);
    const MapStyle& style = style_named(view.style);
    const bool rock_fades = style.textured && !view.transparent;
    const FloorPlan plan(ground_);
    double done = 0;
    for (const auto& [place, batch] : batches) {
        progress.reach(0.9 * done++ / static_cast<double>(batches.size()));
        Rect cells;
        for (const int i : batch) cells = united(cells, cell_rect(tiles_[i].sample));
        const auto painted = [&](const Level& level, const std::vector<Stairs>& stairs) {
            return paint(drawing_of(level, stairs, cells, tile_pixels), viewport_of(cells, tile_pixels), progress.stop);
        };
        const SymbolModel* symbol = place.first ? &symbols_[*place.first] : nullptr;
        Picture picture = symbol ? painted(symbol->with, symbol->stairs) : painted(ground_, {});
        if (symbol) cut_out(picture, painted(symbol->without, {}));
        for (const int i : batch) {
            const Point sample = tiles_[i].sample;
            const Point slot{i % size.x, i / size.x};
            copy_tile(picture, sample - cells.corner(), image, slot, tile_pixels);
            if (rock_fades && !symbol && plan.room_at(sample) == FloorPlan::rock)
                fade_rock(image, slot, tile_pixels, plan, sample, style.palette.paper);
        }
    }
    return encode_png(std::move(image), {}, Opacity::see_through);
}

}  // namespace undercroft::tiled
