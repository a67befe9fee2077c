#include "sandbox/viewport/grid_view.hpp"

#include "drawing/palette.hpp"

namespace undercroft::sandbox {

const Texture* GridView::picture(const std::shared_ptr<const Dungeon>& dungeon, int level, Colouring colouring,
                                 const Frame& frame) {
    const Subject wanted{dungeon, level, colouring, window_on(dungeon->level(level), frame)};
    if (wanted != requested_) {
        requested_ = wanted;
        job_.request([wanted](const std::stop_token&) {
            return Sheet{wanted, cell_texels(*wanted.dungeon, wanted.level, wanted.window),
                         room_colours(*wanted.dungeon, wanted.level, wanted.colouring)};
        });
    }
    if (auto outcome = job_.take()) {
        if (!outcome->result) throw Error("{}", outcome->failure);
        loaded_ = std::move(*outcome->result);
        cells_.load(std::exchange(loaded_.texels, {}));
        room_colours_.load(loaded_.colours.by_room);
        drawn_.reset();
    }
    if (!loaded_.subject.dungeon) return nullptr;
    if (drawn_ != frame) draw(frame);
    return &pass_->picture();
}

void GridView::rest() {
    job_.cancel();
    requested_ = {};
    loaded_ = {};
}

Colour GridView::rock_colour(Colouring colouring) {
    return colouring == Colouring::paper ? Palette{}.paper : rgb(0x131418);
}

void GridView::draw(const Frame& frame) {
    if (!pass_) pass_.emplace("grid.frag");
    const Subject& subject = loaded_.subject;
    pass_->set("origin", (frame.origin - vec(subject.window.area.corner())) * (1.0 / subject.window.stride));
    pass_->set("scale", frame.pixels_per_cell * subject.window.stride);
    pass_->set("rock", rock_colour(subject.colouring));
    pass_->set("ink", subject.colouring == Colouring::paper ? Palette{}.ink : rgb(0xf2efe6));
    for (const GridMark& mark : grid_marks) pass_->set(mark.uniform, mark.colour);
    pass_->bind("cells", 0, cells_);
    pass_->bind("room_colours", 1, room_colours_);
    pass_->draw({frame.width, frame.height});
    drawn_ = frame;
}

}  // namespace undercroft::sandbox
