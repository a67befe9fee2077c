#include "sandbox/panels/map_panel.hpp"

#include "generate/edits/plot.hpp"
#include "render/page/audience.hpp"
#include "render/page/draw.hpp"
#include "render/page/margins.hpp"
#include "render/paint/strokes.hpp"
#include "sandbox/panels/grid_key.hpp"
#include "sandbox/panels/widgets.hpp"

namespace undercroft::sandbox {
namespace {

/// With fewer pixels to a cell, pen strokes turn to mud, and the shader shows the map better and sooner.
constexpr double fewest_painted_pixels = 2;

/// The usual sign for a picture's clear parts.
void lay_on_chequers(Drawing& drawing) {
    const auto lay = [](const Band& band, const Viewport&) {
        for (int y = 0; y < band.height; ++y) {
            uint32_t* row = band.pixels + static_cast<size_t>(y) * band.width;
            for (int x = 0; x < band.width; ++x) row[x] = ((x ^ (y + band.top)) & 16) == 0 ? 0xfffafafa : 0xffebebeb;
        }
    };
    drawing.paper = rgb(0xf2f2f2);
    drawing.marks.insert(drawing.marks.begin(), RasterLayer{lay});
}

}  // namespace

void MapPanel::draw(Desk& desk, const std::shared_ptr<const Dungeon>& stand_in,
                    const std::function<void(const PageView&)>& extras) {
    const bool frees_drag = desk.has_map() && !stand_in && std::ranges::any_of(stations_, [&](const auto& station) {
                                return station->left_drag(desk) == LeftDrag::is_free;
                            });
    const LeftDrag left_drag = frees_drag ? LeftDrag::is_free : LeftDrag::pans;
    if (!desk.has_map()) {
        canvas_.begin("map", left_drag);
        canvas_.fill(Palette{}.paper);
        if (desk.dungeon()) canvas_.say("There is no map yet. Type a word below to make a room.", Palette{}.faint);
        rest();
        aim_.reset();
        return canvas_.end();
    }
    Subject subject{stand_in ? stand_in : desk.workspace.built()->dungeon, desk.attention.level, desk.workspace.view()};
    // The grid and the distances are for reading a layout, and are always flat.
    if (view != MapView::finished) subject.view["isometric"] = false;
    for (const auto& station : stations_) {
        if (!stand_in) station->adjust_view(desk, subject.view);
    }
    turn_to(viewpoint_of(desk.dungeon()->level(subject.level), subject.view));
    canvas_.begin("map", left_drag);
    aim_camera(desk, subject.view);
    screen_secrets(subject);
    if (stand_in) {
        show_level(subject);
    } else if (std::ranges::any_of(stations_,
                                   [&](const auto& station) { return station->replace_map(desk, canvas_); })) {
        rest();
        return canvas_.end();
    } else {
        show_level(subject);
        for (const auto& station : stations_) station->draw_over_map(desk, canvas_);
        // A click on stairs has just changed the level, which the players' dungeon may not hold yet.
        if (desk.attention.level == subject.level) point_at_rooms(desk, left_drag);
    }
    extras(canvas_);
    if (view != MapView::finished) grid_key(canvas_.area(), view == MapView::distance ? &grid_.colours() : nullptr);
    canvas_.end();
}

void MapPanel::turn_to(Viewpoint viewpoint) {
    const Viewpoint before = std::exchange(canvas_.viewpoint, viewpoint);
    if (before == viewpoint) return;
    Camera& camera = canvas_.camera;
    if (camera.fitted()) return fit();
    const Viewport frame = camera.frame();
    camera.look_at(viewpoint.to_page(before.to_floor(frame.to_page(vec(Point{frame.width, frame.height}) * 0.5))));
}

void MapPanel::screen_secrets(const Subject& subject) {
    if (subject != screening_) {
        const bool was_screened =
            view_schema().read(std::exchange(screening_, subject).view).audience == Audience::player;
        if (view_schema().read(subject.view).audience == Audience::gm) {
            screen_.cancel();
            seen_ = {subject, subject.dungeon};
            return;
        }
        if (!was_screened) grid_.rest();
        if (!was_screened || seen_.of.level != subject.level) seen_ = {};
        screen_.request([subject](const std::stop_token&) {
            return Seen{subject, std::make_shared<const Dungeon>(
                                     as_shown(*subject.dungeon, {subject.level, subject.level}, subject.view))};
        });
    }
    // The painter meets any mistake too, and names it.
    if (auto outcome = screen_.take()) seen_ = std::move(outcome->result).value_or(Seen{});
    // A late answer about another level may not even hold this one.
    if (seen_.of.level != subject.level) seen_ = {};
}

void MapPanel::fit_level(const Dungeon& dungeon, int level, const Values& shown_view) {
    const auto paintable = [&] { return canvas_.camera.frame().pixels_per_cell >= fewest_painted_pixels; };
    const Rect sheet = sheet_of(dungeon.level(level), canvas_.viewpoint);
    canvas_.fit(sheet, px(48));
    if (paintable() && has_margins(view_schema().read(shown_view)))
        canvas_.fit(page_of(dungeon, level, shown_view), px(48));
    // The finished map without its title and key is worth more than an outline with room for them.
    const bool cramped = !paintable();
    if (cramped) canvas_.fit(sheet, px(48));
    fit_ = Fit{dungeon.recipe.params, canvas_.camera.frame(), cramped};
}

bool MapPanel::has_outgrown_fit(const Dungeon& dungeon) {
    if (!fit_) return false;
    const Viewport now = canvas_.camera.frame();
    const Viewport before = std::exchange(fit_->frame, now);
    const bool resized = now.width != before.width || now.height != before.height;
    if (!canvas_.camera.fitted() || (!resized && now.pixels_per_cell != before.pixels_per_cell)) {
        fit_.reset();
        return false;
    }
    if (resized && (fit_->cramped || now.pixels_per_cell < fewest_painted_pixels)) return true;
    // Over a dock the pane is a strip, which a map soon leaves. It is fitted again when the slider is let go.
    return std::ranges::any_of(stations_, [](const auto& station) { return station->dock() == Dock::under_map; }) &&
           !ImGui::IsMouseDown(ImGuiMouseButton_Left) && fit_->params != dungeon.recipe.params;
}

void MapPanel::aim_camera(Desk& desk, const Values& shown_view) {
    const std::shared_ptr<const Built>& built = desk.workspace.built();
    const Dungeon& dungeon = *built->dungeon;
    Camera& camera = canvas_.camera;
    const Aim aim{built->document, desk.attention.level, dungeon.recipe.seed};
    const bool another_map = !aim_ || aim_->document != aim.document || aim_->level != aim.level;
    // A slider leaves the camera alone, so that its effect can be seen. A new seed or text is a new map.
    const bool rewritten = aimed_at_ && aimed_at_->dungeon->recipe.text != dungeon.recipe.text;
    const bool follows =
        built != aimed_at_ && (desk.preferences.keep_fitted || rewritten || (aim_ && aim_->seed != aim.seed));
    if (std::exchange(wants_fit_, false) || another_map || (follows && camera.fitted()) || has_outgrown_fit(dungeon))
        fit_level(dungeon, aim.level, shown_view);
    aim_ = aim;
    aimed_at_ = built;
    if (const auto sought = std::exchange(desk.attention.sought, std::nullopt); sought && sought->level == aim.level) {
        const Rect bounds = canvas_.viewpoint.to_page(dungeon.room(*sought).bounds());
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
        painted_.set_subject([subject](const VisibleArea& focus) {
            Drawing drawing = draw_level(*subject.dungeon, subject.level, subject.view, focus);
            if (drawing.paper.alpha == 0) lay_on_chequers(drawing);
            return drawing;
        });
    }
    painted_.update(canvas_.camera.frame());
    // When zooming in from the shader's picture, that stays until the painter's is ready.
    if (!painted_.shown() && painted_.busy() && grid_.has_picture()) return show_grid(subject, Colouring::paper);
    grid_.rest();
    canvas_.show(painted_);
}

void MapPanel::show_grid(const Subject& subject, Colouring colouring) {
    const Viewport frame = canvas_.camera.frame();
    if (view != MapView::finished || frame.pixels_per_cell < fewest_painted_pixels) painted_.rest();
    const GridView::Look look{colouring, view_schema().read(subject.view).style, canvas_.viewpoint};
    if (const Texture* picture = seen_.dungeon ? grid_.picture(seen_.dungeon, subject.level, look, frame) : nullptr)
        return canvas_.show(*picture, frame);
    canvas_.fill(GridView::rock_colour(look));
}

void MapPanel::point_at_rooms(Desk& desk, LeftDrag left_drag) {
    Attention& attention = desk.attention;
    const Dungeon& dungeon = *desk.dungeon();
    std::optional<RoomRef> under_pointer;
    if (const auto& pointer = canvas_.pointer(); pointer && seen_.dungeon) {
        const auto room = edits::room_at(dungeon.level(attention.level), cell_at(*pointer));
        if (room && (seen_.dungeon.get() == &dungeon ||
                     edits::room_at(seen_.dungeon->level(attention.level), cell_at(*pointer))))
            under_pointer = {attention.level, *room};
    }
    if (under_pointer) attention.hovering = {*under_pointer};
    if (canvas_.clicked() && left_drag == LeftDrag::pans) attention.selected = under_pointer;
    if (attention.selected) light(selected_, desk, {*attention.selected}, theme::selection);
    // A station that has the left button shows for itself what it would take hold of.
    if (left_drag == LeftDrag::is_free && canvas_.pointer()) return;
    if (attention.selected && attention.hovered == std::vector{*attention.selected}) return;
    // The usual blue would be lost on a blue map.
    const bool on_blue = view == MapView::finished && desk.workspace.view().at("style") == Value(std::string("blue"));
    light(hovered_, desk, attention.hovered, on_blue ? rgb(0x12c48b) : theme::pointed_at);
}

/// The players' rooms have numbers of their own, so they are matched by their floor.
void MapPanel::light(RoomLight& light, const Desk& desk, const std::vector<RoomRef>& rooms, Colour colour) {
    const int level = desk.attention.level;
    if (seen_.dungeon.get() == desk.dungeon()) return light.draw(canvas_, *seen_.dungeon, level, rooms, colour);
    if (!seen_.dungeon) return;
    const std::vector<Room>& known = seen_.dungeon->level(level).rooms;
    std::vector<RoomRef> shown;
    for (const RoomRef ref : rooms) {
        for (RoomId id = 0; ref.level == level && id < std::ssize(known); ++id) {
            if (!known[id].rects.empty() && desk.dungeon()->room(ref).holds(known[id].rects[0].corner()))
                shown.push_back({level, id});
        }
    }
    light.draw(canvas_, *seen_.dungeon, level, shown, colour);
}

}  // namespace undercroft::sandbox
