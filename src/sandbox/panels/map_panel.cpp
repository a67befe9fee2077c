#include "sandbox/panels/map_panel.hpp"

#include "drawing/draw.hpp"
#include "sandbox/panels/grid_key.hpp"
#include "sandbox/panels/widgets.hpp"

namespace undercroft::sandbox {
namespace {

/// With fewer pixels to a cell, pen strokes turn to mud, and the shader shows the map better and sooner.
constexpr double fewest_painted_pixels = 2;

}  // namespace

void MapPanel::draw(Desk& desk, const std::shared_ptr<const Dungeon>& stand_in,
                    const std::function<void(const Canvas&)>& extras) {
    const bool frees_drag = desk.has_map() && !stand_in && std::ranges::any_of(stations_, [&](const auto& station) {
                                return station->left_drag(desk) == LeftDrag::is_free;
                            });
    const LeftDrag left_drag = frees_drag ? LeftDrag::is_free : LeftDrag::pans;
    canvas_.begin("map", left_drag);
    if (!desk.has_map()) {
        canvas_.fill(Palette{}.paper);
        if (desk.dungeon()) canvas_.say("There is no map yet. Type a word below to make a room.", Palette{}.faint);
        rest();
        aim_.reset();
        return canvas_.end();
    }
    aim_camera(desk);
    Subject subject{stand_in ? stand_in : desk.workspace.built()->dungeon, desk.attention.level, desk.workspace.view()};
    if (stand_in) {
        show_level(subject);
    } else if (std::ranges::any_of(stations_,
                                   [&](const auto& station) { return station->replace_map(desk, canvas_); })) {
        rest();
        return canvas_.end();
    } else {
        for (const auto& station : stations_) station->adjust_view(desk, subject.view);
        show_level(subject);
        for (const auto& station : stations_) station->draw_over_map(desk, canvas_);
        point_at_rooms(desk, left_drag);
    }
    extras(canvas_);
    if (view != MapView::finished) grid_key(canvas_.area(), view == MapView::distance ? &grid_.colours() : nullptr);
    canvas_.end();
}

void MapPanel::aim_camera(Desk& desk) {
    const std::shared_ptr<const Built>& built = desk.workspace.built();
    const Dungeon& dungeon = *built->dungeon;
    Camera& camera = canvas_.camera;
    const Aim aim{built->document, desk.attention.level, dungeon.recipe.seed};
    const bool another_map = !aim_ || aim_->document != aim.document || aim_->level != aim.level;
    // A slider leaves the camera alone, so that its effect can be seen. A new seed or text is a new map.
    const bool rewritten = aimed_at_ && aimed_at_->dungeon->recipe.text != dungeon.recipe.text;
    const bool follows =
        built != aimed_at_ && (desk.preferences.keep_fitted || rewritten || (aim_ && aim_->seed != aim.seed));
    if (std::exchange(wants_fit_, false) || another_map || (follows && camera.fitted())) {
        canvas_.fit(dungeon.level(aim.level).sheet(), px(48));
        if (camera.frame().pixels_per_cell >= fewest_painted_pixels)
            canvas_.fit(page_of(dungeon, aim.level, desk.workspace.view()), px(48));
    }
    aim_ = aim;
    aimed_at_ = built;
    if (const auto sought = std::exchange(desk.attention.sought, std::nullopt); sought && sought->level == aim.level) {
        const Rect bounds = dungeon.room(*sought).bounds();
        // In a paragraph of thousands of words, the room under the caret would be a speck.
        const double scale = camera.frame().pixels_per_cell;
        const bool speck = dungeon.recipe.text && scale < fewest_painted_pixels / 2;
        if (speck || !camera.frame().cells().contains(bounds)) camera.look_at(centre_of(bounds));
        if (speck) camera.zoom(2 * fewest_painted_pixels / scale);
    }
}

void MapPanel::show_level(const Subject& subject) {
    if (view != MapView::finished) {
        show_grid(subject, view == MapView::grid ? Colouring::rooms : Colouring::distance);
    } else if (canvas_.camera.frame().pixels_per_cell < fewest_painted_pixels) {
        show_grid(subject, Colouring::paper);
    } else {
        show_finished(subject);
    }
}

void MapPanel::show_finished(const Subject& subject) {
    if (subject != subject_) {
        subject_ = subject;
        painted_.set_subject(
            [subject](const Focus& focus) { return draw_level(*subject.dungeon, subject.level, subject.view, focus); });
    }
    painted_.update(canvas_.camera.frame());
    // When zooming in from the shader's picture, that stays until the painter's is ready.
    if (!painted_.shown() && painted_.busy() && grid_.has_picture()) return show_grid(subject, Colouring::paper);
    grid_.rest();
    canvas_.show(painted_);
}

void MapPanel::show_grid(const Subject& subject, Colouring colouring) {
    const Frame frame = canvas_.camera.frame();
    if (view != MapView::finished || frame.pixels_per_cell < fewest_painted_pixels) painted_.rest();
    if (const Texture* picture = grid_.picture(subject.dungeon, subject.level, colouring, frame))
        return canvas_.show(*picture, frame);
    canvas_.fill(GridView::rock_colour(colouring));
}

void MapPanel::point_at_rooms(Desk& desk, LeftDrag left_drag) {
    Attention& attention = desk.attention;
    const Dungeon& dungeon = *desk.dungeon();
    std::optional<RoomRef> under_pointer;
    if (const auto& pointer = canvas_.pointer()) {
        const std::vector<Room>& rooms = dungeon.level(attention.level).rooms;
        const auto found = std::ranges::find_if(rooms, [&](const Room& room) { return room.holds(cell_at(*pointer)); });
        if (found != rooms.end()) under_pointer = {attention.level, static_cast<RoomId>(found - rooms.begin())};
    }
    if (under_pointer) attention.hovering = {*under_pointer};
    if (canvas_.clicked() && left_drag == LeftDrag::pans) attention.selected = under_pointer;
    if (attention.selected) selected_.draw(canvas_, dungeon, attention.level, {*attention.selected}, theme::selection);
    // A station that has the left button shows for itself what it would take hold of.
    if (left_drag == LeftDrag::is_free && canvas_.pointer()) return;
    if (!attention.selected || attention.hovered != std::vector{*attention.selected})
        hovered_.draw(canvas_, dungeon, attention.level, attention.hovered, theme::pointed_at);
}

}  // namespace undercroft::sandbox
