#include "sandbox/shell/map_panel.hpp"

#include "generate/edits/apply.hpp"
#include "generate/edits/lookup.hpp"
#include "generate/graph_recipe.hpp"
#include "generate/techniques.hpp"
#include "render/marks/contrast.hpp"
#include "render/page/audience.hpp"
#include "render/page/draw.hpp"
#include "render/page/margins.hpp"
#include "render/styles/make_scene.hpp"
#include "render/styles/styles.hpp"
#include "render/styles/view_schema.hpp"
#include "sandbox/shell/grid_key.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

/// With fewer pixels to a cell, pen strokes turn to mud, and the shader shows the map better and sooner.
constexpr double fewest_painted_pixels = 2;

/// Rules the paper under a drawing, as far as the eye can see.
void add_squares(Drawing& drawing, Rect cells, double pixels_per_cell) {
    if (pixels_per_cell < 6) return;
    const Colour blue = is_dark(drawing.paper) ? rgb(0xffffff).faded(0.14) : rgb(0x4a86b8).faded(0.28);
    Strokes lines{{blue, 1 / pixels_per_cell}};
    for (int x = cells.x; x <= cells.right(); ++x)
        lines.segments.push_back({vec(Point{x, cells.y}), vec(Point{x, cells.bottom()})});
    for (int y = cells.y; y <= cells.bottom(); ++y)
        lines.segments.push_back({vec(Point{cells.x, y}), vec(Point{cells.right(), y})});
    drawing.marks.insert(drawing.marks.begin(), std::move(lines));
}

Point edit_offset_of(const Dungeon& dungeon, int level) {
    return edits::EditOriginOffsets(dungeon.recipe.edits).of(dungeon.recipe_level(level));
}

}  // namespace

void MapPanel::draw(AppState& app, const std::shared_ptr<const Dungeon>& replacement,
                    const std::function<void(const PageView&)>& extras) {
    const bool frees_drag = app.has_map() && !replacement && std::ranges::any_of(tools_, [&](const auto& tool) {
                                return tool->left_drag(app) == LeftDrag::is_free;
                            });
    const bool in_tiles = view == MapView::tiles;
    const LeftDrag left_drag = frees_drag && !in_tiles ? LeftDrag::is_free : LeftDrag::pans;
    if (!app.has_map()) {
        page_view_.begin("map", left_drag);
        page_view_.fill(Palette{}.paper);
        if (app.dungeon()) page_view_.say("There is no map yet. Type a word below to make a room.", Palette{}.faint);
        suspend();
        target_.reset();
        return page_view_.end();
    }
    ShownLevel shown_level{replacement ? replacement : app.workspace.built()->dungeon, app.selection.level,
                           app.workspace.view()};
    // The grid and the distances are for reading a layout, and are always flat.
    if (view != MapView::finished) shown_level.view["isometric"] = false;
    for (const auto& tool : tools_) {
        if (!replacement) tool->adjust_view(app, shown_level.view);
    }
    follow_tile_view();
    turn_to(viewpoint_of(app.dungeon()->level(shown_level.level), shown_level.view));
    page_view_.begin("map", left_drag);
    aim_camera(app, shown_level.view);
    hide_secrets(shown_level);
    show_level(app, shown_level);
    if (frees_drag && in_tiles && tiles_.failure().empty())
        page_view_.banner("Tiles cannot be drawn on. Choose Map, or press 1, to edit.", theme::accent);
    if (!replacement && (!in_tiles || page_view_.tile_page)) {
        for (const auto& tool : tools_) {
            if (!in_tiles || tool->works_on_tiles()) tool->draw_over_map(app, page_view_);
        }
        // A click on stairs has just changed the level, which the players' dungeon may not hold yet.
        if (app.selection.level == shown_level.level) point_at_rooms(app, left_drag);
    }
    extras(page_view_);
    if (view == MapView::grid || view == MapView::distance)
        grid_key(page_view_.area(), view == MapView::distance ? &grid_.colours() : nullptr, grid_.terrain_kinds(),
                 grid_.sign_marks());
    page_view_.end();
}

/// A tile map has a page of its own, so the camera must move to keep the same place in sight.
void MapPanel::follow_tile_view() {
    if (std::exchange(showed_tiles_, view == MapView::tiles) == (view == MapView::tiles)) return;
    Camera& camera = page_view_.camera;
    if (camera.fitted()) {
        fit();
    } else if (page_view_.tile_page) {
        camera.look_at(page_view_.to_floor(camera.centre()));
    }
    page_view_.tile_page.reset();
    suspend();
}

void MapPanel::turn_to(Viewpoint viewpoint) {
    const Viewpoint before = std::exchange(page_view_.viewpoint, viewpoint);
    if (before == viewpoint) return;
    Camera& camera = page_view_.camera;
    if (camera.fitted()) return fit();
    const Viewport viewport = camera.viewport();
    camera.look_at(
        viewpoint.to_page(before.to_floor(viewport.to_page(vec(Point{viewport.width, viewport.height}) * 0.5))));
}

void MapPanel::hide_secrets(const ShownLevel& shown_level) {
    if (shown_level != filtered_level_) {
        const bool was_for_players =
            view_schema().read(std::exchange(filtered_level_, shown_level).view).audience == Audience::player;
        if (view_schema().read(shown_level.view).audience == Audience::gm) {
            secrets_job_.cancel();
            visible_ = {shown_level, shown_level.dungeon};
            return;
        }
        if (!was_for_players) grid_.suspend();
        if (!was_for_players || visible_.of.level != shown_level.level) visible_ = {};
        secrets_job_.request([shown_level](const std::stop_token&) {
            return VisibleDungeon{shown_level,
                                  std::make_shared<const Dungeon>(as_shown(
                                      *shown_level.dungeon, {shown_level.level, shown_level.level}, shown_level.view))};
        });
    }
    // The painter meets any mistake too, and names it.
    if (auto outcome = secrets_job_.take()) visible_ = std::move(outcome->result).value_or(VisibleDungeon{});
    // A late answer about another level may not even hold this one.
    if (visible_.of.level != shown_level.level) visible_ = {};
}

void MapPanel::fit_level(const Dungeon& dungeon, int level, const Values& shown_view) {
    if (view == MapView::tiles) {
        fit_.reset();
        tiles_.fit();
        return page_view_.fit(page_view_.tile_page ? page_view_.tile_page->bounds() : dungeon.level(level).extent(),
                              px(64));
    }
    const auto paintable = [&] { return page_view_.pixels_per_cell() >= fewest_painted_pixels; };
    const Rect sheet = sheet_of(dungeon.level(level), page_view_.viewpoint);
    page_view_.fit(sheet, px(48));
    if (paintable() && has_margins(view_schema().read(shown_view)))
        page_view_.fit(page_of(dungeon, level, shown_view), px(48));
    // The finished map without its title and key is worth more than an outline with room for them.
    const bool cramped = !paintable();
    if (cramped) page_view_.fit(sheet, px(48));
    fit_ = CameraFit{dungeon.recipe.params, shown_view, page_view_.camera.viewport(), cramped};
}

bool MapPanel::has_outgrown_fit(const Dungeon& dungeon, int level, const Values& shown_view) {
    if (!fit_) return false;
    const Viewport now = page_view_.camera.viewport();
    const Viewport before = std::exchange(fit_->viewport, now);
    const bool resized = now.width != before.width || now.height != before.height;
    if (!page_view_.camera.fitted() || (!resized && now.pixels_per_cell != before.pixels_per_cell)) {
        fit_.reset();
        return false;
    }
    if (resized && (fit_->cramped || now.pixels_per_cell < fewest_painted_pixels)) return true;
    // Another look or audience may have a larger page.
    if (!fit_->cramped && !ImGui::IsMouseDown(ImGuiMouseButton_Left) && fit_->view != shown_view) {
        fit_->view = shown_view;
        if (has_margins(view_schema().read(shown_view)) && !now.cells().contains(page_of(dungeon, level, shown_view)))
            return true;
    }
    // Over a dock the pane is a strip, which a map soon leaves. It is fitted again when the slider is let go.
    return std::ranges::any_of(tools_, [](const auto& tool) { return tool->dock() == DockPlacement::under_map; }) &&
           !ImGui::IsMouseDown(ImGuiMouseButton_Left) && fit_->params != dungeon.recipe.params;
}

/// An edit beyond the north or west edge pushes the level over, which should not show.
void MapPanel::keep_in_place(Point push) {
    if (push == Point{}) return;
    const Vec on_page = page_view_.viewpoint.to_page(vec(push));
    page_view_.camera.pan(on_page * -page_view_.pixels_per_cell());
    painted_.move_picture(on_page);
}

/// A changed graph stays where it was on screen, unless that would leave part of a fitted map out of sight.
void MapPanel::follow_changed_graph(const Dungeon& before, const Dungeon& after, int level) {
    if (!offers(after.recipe, Capability::room_graph) || level >= before.level_count() ||
        before.recipe.seed != after.recipe.seed || before.recipe.params != after.recipe.params ||
        before.recipe.edits != after.recipe.edits)
        return;
    const Point shift = common_shift(before.level(level), after.level(level));
    if (!page_view_.camera.fitted()) return keep_in_place(shift);
    const Rect floor = page_view_.viewpoint.to_page(after.level(level).floor_bounds());
    if (shift != Point{} || !page_view_.camera.viewport().cells().contains(floor)) fit();
}

void MapPanel::aim_camera(AppState& app, const Values& shown_view) {
    const std::shared_ptr<const BuiltDungeon>& built = app.workspace.built();
    const Dungeon& dungeon = *built->dungeon;
    Camera& camera = page_view_.camera;
    const CameraTarget target{built->document, app.selection.level, dungeon.recipe.seed};
    const bool another_map = !target_ || target_->document != target.document || target_->level != target.level;
    // A slider leaves the camera alone, so that its effect can be seen. A new seed or text is a new map.
    const bool rewritten = targeted_build_ && targeted_build_->dungeon->recipe.text != dungeon.recipe.text;
    const bool follows = built != targeted_build_ &&
                         (app.preferences.keep_fitted ||
                          std::ranges::any_of(tools_, [&](const auto& tool) { return tool->keeps_map_fitted(app); }) ||
                          rewritten || (target_ && target_->seed != target.seed));
    if (!another_map && built != targeted_build_)
        keep_in_place(edit_offset_of(dungeon, target.level) - edit_offset_of(*targeted_build_->dungeon, target.level));
    if (!another_map && built != targeted_build_)
        follow_changed_graph(*targeted_build_->dungeon, dungeon, target.level);
    if (std::exchange(wants_fit_, false) || another_map || (follows && camera.fitted()) ||
        has_outgrown_fit(dungeon, target.level, shown_view))
        fit_level(dungeon, target.level, shown_view);
    target_ = target;
    targeted_build_ = built;
    if (const auto sought = std::exchange(app.selection.sought, std::nullopt);
        sought && sought->level == target.level) {
        const Rect cells = dungeon.room(*sought).bounds();
        const Rect bounds =
            page_view_.tile_page
                ? BoundingBox{page_view_.to_page(vec(cells.corner())), page_view_.to_page(far_corner(cells))}.cells()
                : page_view_.viewpoint.to_page(cells);
        // In a paragraph of thousands of words, the room under the caret would be a speck.
        const double scale = camera.viewport().pixels_per_cell;
        const bool speck = dungeon.recipe.text && scale < fewest_painted_pixels / 2;
        if (speck || !camera.viewport().cells().contains(bounds)) camera.look_at(centre_of(bounds));
        if (speck) camera.zoom(2 * fewest_painted_pixels / scale);
    }
}

void MapPanel::show_level(AppState& app, const ShownLevel& shown_level) {
    if (view == MapView::tiles) {
        tiles_.show(app, page_view_, visible_.dungeon, shown_level.level,
                    visible_.dungeon ? visible_.of.view : shown_level.view);
    } else if (view != MapView::finished) {
        show_grid(shown_level, view == MapView::grid ? Colouring::rooms : Colouring::distance);
    } else if (page_view_.pixels_per_cell() < fewest_painted_pixels) {
        show_grid(shown_level, Colouring::paper);
    } else {
        show_finished(shown_level);
    }
}

void MapPanel::show_finished(const ShownLevel& shown_level) {
    if (shown_level != painted_level_) {
        painted_level_ = shown_level;
        painted_.set_subject([shown_level](const VisibleArea& focus) {
            Drawing drawing = draw_level(*shown_level.dungeon, shown_level.level, shown_level.view, focus);
            if (offers(shown_level.dungeon->recipe, Capability::blank_paper) &&
                !view_schema().read(shown_level.view).isometric && focus.cells)
                add_squares(drawing, *focus.cells, focus.pixels_per_cell);
            show_transparency(drawing);
            return drawing;
        });
    }
    painted_.update(page_view_.camera.viewport());
    // When zooming in from the shader's picture, that stays until the painter's is ready.
    if (!painted_.shown() && painted_.busy() && grid_.has_picture()) return show_grid(shown_level, Colouring::paper);
    grid_.suspend();
    page_view_.show(painted_);
}

void MapPanel::show_grid(const ShownLevel& shown_level, Colouring colouring) {
    const Viewport viewport = page_view_.camera.viewport();
    if (view != MapView::finished || viewport.pixels_per_cell < fewest_painted_pixels) painted_.suspend();
    const GridView::Look look{colouring, view_schema().read(shown_level.view).style, page_view_.viewpoint};
    if (const Texture* picture =
            visible_.dungeon ? grid_.picture(visible_.dungeon, shown_level.level, look, viewport) : nullptr)
        return page_view_.show(*picture, viewport);
    page_view_.fill(GridView::rock_colour(look));
}

void MapPanel::point_at_rooms(AppState& app, LeftDrag left_drag) {
    Selection& selection = app.selection;
    const Dungeon& dungeon = *app.dungeon();
    std::optional<RoomRef> under_pointer;
    if (const auto& pointer = page_view_.pointer(); pointer && visible_.dungeon) {
        const auto room = edits::room_shown_at(dungeon.level(selection.level), *pointer);
        if (room && (visible_.dungeon.get() == &dungeon ||
                     edits::room_shown_at(visible_.dungeon->level(selection.level), *pointer)))
            under_pointer = {selection.level, *room};
    }
    if (under_pointer) selection.hovering = {*under_pointer};
    if (page_view_.clicked() && left_drag == LeftDrag::pans) selection.selected = under_pointer;
    if (selection.selected) light(selected_, app, {*selection.selected}, theme::selection);
    // A tool that has the left button shows for itself what it would take hold of.
    if (left_drag == LeftDrag::is_free && page_view_.pointer()) return;
    if (selection.selected && selection.hovered == std::vector{*selection.selected}) return;
    const MapStyle& style = style_named(std::get<std::string>(app.workspace.view().at("style")));
    light(hovered_, app, selection.hovered,
          view == MapView::finished && style.highlight ? *style.highlight : theme::pointed_at);
}

/// The players' rooms have numbers of their own, so they are matched by their floor.
void MapPanel::light(RoomHighlight& light, const AppState& app, const std::vector<RoomRef>& rooms, Colour colour) {
    const int level = app.selection.level;
    if (visible_.dungeon.get() == app.dungeon()) return light.draw(page_view_, *visible_.dungeon, level, rooms, colour);
    if (!visible_.dungeon) return;
    const std::vector<Room>& known = visible_.dungeon->level(level).rooms;
    std::vector<RoomRef> shown;
    for (const RoomRef ref : rooms) {
        for (RoomId id = 0; ref.level == level && id < std::ssize(known); ++id) {
            if (!known[id].rects.empty() && app.dungeon()->room(ref).holds(known[id].rects[0].corner()))
                shown.push_back({level, id});
        }
    }
    light.draw(page_view_, *visible_.dungeon, level, shown, colour);
}

}  // namespace undercroft::sandbox
