#include "sandbox/gl/grid_view.hpp"

#include <fmt/core.h>

#include "render/styles/styles.hpp"

namespace undercroft::sandbox {
namespace {

RoomColours colours_of(const Dungeon& dungeon, int level, const GridView::Look& look) {
    if (look.colouring != Colouring::paper) return room_colours(dungeon, level, look.colouring);
    const DistantColours colours_from_afar = style_named(look.style).from_afar;
    RoomColours colours;
    for (const Room& room : dungeon.level(level).rooms)
        colours.by_room.push_back(room.kind == RoomKind::corridor ? colours_from_afar.corridor
                                                                  : colours_from_afar.room);
    return colours;
}

}  // namespace

const Texture* GridView::picture(const std::shared_ptr<const Dungeon>& dungeon, int level, const Look& look,
                                 const Viewport& viewport) {
    const Rect cells = look.viewpoint.to_floor(viewport.cells());
    const Viewport on_floor = look.viewpoint.isometric ? viewport_of(cells, 1) : viewport;
    const TexelRequest wanted{dungeon, level, look, window_on(dungeon->level(level), on_floor, largest_texture())};
    if (wanted != requested_) {
        requested_ = wanted;
        job_.request([wanted](const std::stop_token&) {
            // It would hide the colours that the heat map is for.
            const Level bare;
            const Level& shown =
                wanted.look.colouring == Colouring::distance ? bare : wanted.dungeon->level(wanted.level);
            return LoadedTexels{wanted,
                                cell_texels(*wanted.dungeon, wanted.level, wanted.window),
                                colours_of(*wanted.dungeon, wanted.level, wanted.look),
                                terrain_texels(shown, wanted.window),
                                terrain_kinds_on(shown),
                                sign_texels(*wanted.dungeon, wanted.level, wanted.window)};
        });
    }
    if (auto outcome = job_.take()) {
        if (!outcome->result) throw Error("{}", outcome->failure);
        loaded_ = std::move(*outcome->result);
        cells_.load(std::exchange(loaded_.texels, {}));
        room_colours_.load(loaded_.colours.by_room);
        terrain_.load(std::exchange(loaded_.terrain, {}));
        signs_.load(std::exchange(loaded_.signs.texels, {}));
        drawn_.reset();
    }
    if (!loaded_.request.dungeon) return nullptr;
    if (drawn_ != viewport) draw(viewport);
    return &pass_->picture();
}

void GridView::suspend() {
    job_.cancel();
    requested_ = {};
    loaded_ = {};
}

Colour GridView::rock_colour(const Look& look) {
    return look.colouring == Colouring::paper ? style_named(look.style).palette.paper : rgb(0x131418);
}

void GridView::draw(const Viewport& viewport) {
    if (!pass_) pass_.emplace("grid.frag");
    const TexelRequest& request = loaded_.request;
    const Look& look = request.look;
    pass_->set("rightward", look.viewpoint.to_floor(Vec{1, 0}));
    pass_->set("downward", look.viewpoint.to_floor(Vec{0, 1}));
    pass_->set("origin", (look.viewpoint.to_floor(viewport.origin) - vec(request.window.area.corner())) *
                             (1.0 / request.window.stride));
    pass_->set("scale", viewport.pixels_per_cell * request.window.stride);
    pass_->set("rock", rock_colour(look));
    pass_->set("ink", look.colouring == Colouring::paper ? style_named(look.style).from_afar.wall : rgb(0xf2efe6));
    for (const GridMark& mark : grid_marks) pass_->set(mark.uniform, mark.colour);
    for (const GridMark& mark : loaded_.signs.marks) pass_->set(mark.uniform, mark.colour);
    for (const TerrainKind kind : loaded_.terrain_kinds)
        pass_->set(fmt::format("terrain_colours[{}]", static_cast<int>(kind)).c_str(), terrain_colour(kind));
    pass_->bind("cells", 0, cells_);
    pass_->bind("room_colours", 1, room_colours_);
    pass_->bind("terrain", 2, terrain_);
    pass_->bind("signs", 3, signs_);
    pass_->draw({viewport.width, viewport.height});
    drawn_ = viewport;
}

}  // namespace undercroft::sandbox
