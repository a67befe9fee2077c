#include "render/overlays/regions/overlay.hpp"

#include "base/error.hpp"
#include "generate/regions/explain.hpp"
#include "generate/regions/rules.hpp"

#include "render/overlays/regions/exploded.hpp"
#include "render/overlays/regions/marks.hpp"
#include "render/overlays/regions/role_regions.hpp"
#include "render/overlays/regions/room_marker.hpp"
#include "render/styles/make_scene.hpp"

namespace undercroft {
namespace {

using namespace regions;

constexpr size_t most_holes_listed = 8;
constexpr int most_heat_steps = 10;

void verify(const Scene& scene, const RegionView& view, const KeywordQuery& query) {
    if (const auto& mistake = query.mistake()) throw UsageError("view.query: {}", mistake->message);
    verify_layers(view, scene.dungeon.recipe);
}

void add_layer_swatch(Legend& legend, std::string caption, const RegionOverlaps::LayerLook& layer, Colour own) {
    legend.add(std::move(caption), [layer, colour = own.faded(layer.opacity)](const Canvas& canvas) {
        const Vec high{1.2, 0.85};
        const double strength = layer.pattern == FillPattern::wash ? RegionOverlaps::wash_opacity : 0.8;
        draw_pattern(canvas, layer.pattern, high * -1, high, {colour.faded(strength), 0.08}, 0.7);
        const std::array<Vec, 5> corners{{high * -1, {high.x, -high.y}, high, {-high.x, high.y}, high * -1}};
        for (size_t i = 1; i < corners.size(); ++i)
            draw_line(canvas, layer.line, corners[i - 1], corners[i], {colour, 0.17});
    });
}

void add_layers_to_legend(const Level& level, const RegionOverlaps& overlap, Legend& legend) {
    for (int index = 0; index < std::ssize(overlap.layers); ++index) {
        const RegionOverlaps::LayerLook& layer = overlap.layers[index];
        if (layer.count == 0 || layer.opacity == 0) continue;
        if (!layer.lists_regions) {
            add_layer_swatch(legend, as_title(shortened(layer.name)) + " layer", layer, layer.colour);
            continue;
        }
        for (size_t i = 0; i < level.regions.size(); ++i) {
            if (overlap.regions[i].layer == index)
                add_layer_swatch(legend, shortened(level.regions[i].name), layer, overlap.regions[i].colour);
        }
    }
}

/// Pales open country, whose own colours would be taken for marks.
void pale(Drawing& drawing, const Scene& scene) {
    if (!scene.level.lattice || scene.level.view == Projection::side) return;
    Shape veil{{}, scene.palette.floor.faded(0.5)};
    veil.add_rect(intersection(scene.level.extent(), scene.area));
    drawing.add(std::move(veil));
}

void add_swatch(Legend& legend, std::string caption, Colour fill, Pen pen) {
    legend.add(std::move(caption), [=](const Canvas& canvas) { canvas.box({-1.2, -0.85}, {1.2, 0.85}, fill, pen); });
}

void draw_heat_counts(Drawing& drawing, const Scene& scene, const std::vector<int>& counts) {
    const HeatScale scale = heat_scale(scene.level, counts);
    const Viewpoint viewpoint = scene.viewpoint;
    for (RoomId id = 0; id < std::ssize(counts); ++id) {
        const Room& room = scene.level.rooms[id];
        if (room.kind != RoomKind::room || counts[id] < 0) continue;
        const Rect largest = room.largest_rect();
        const double size = std::min(2.0, std::min(largest.w, largest.h) * 0.55);
        if (size * scene.pixels_per_cell < 6 || !largest.overlaps(scene.area)) continue;
        const Colour ink = scale.share(counts[id]) > 0.5 ? rgb(0xffffff) : scene.palette.ink;
        drawing.add(Text{std::to_string(counts[id]), viewpoint.to_page(centre_of(largest)), size, ink, Typeface::sans});
    }
}

void add_heat_to_legend(const Scene& scene, Legend& legend, const std::vector<int>& counts, bool designs) {
    if (counts.empty()) return;
    const HeatScale scale = heat_scale(scene.level, counts);
    const int steps = std::min(scale.most - scale.least, most_heat_steps);
    for (int i = 0; i <= steps; ++i) {
        const int count = scale.least + (scale.most - scale.least) * i / std::max(1, steps);
        add_swatch(
            legend,
            designs ? counted(count, "design") + (count == 1 ? " fits" : " fit") : counted(count, "region") + " deep",
            heat_colour(scale.share(count)), {scene.palette.ink, 0.06});
    }
}

constexpr Pen hole_stripes{hole_colour.faded(0.5), 0.24};

/// Any layer may be striped, in any colour, so stripes alone do not tell a hole. Traps have the red triangle.
void draw_hole_sign(const Canvas& canvas) {
    canvas.box({-0.95, -0.95}, {0.95, 0.95}, hole_colour, Pen{rgb(0xffffff), 0.16});
    canvas.text({"?", {}, 1.7, rgb(0xffffff), Typeface::sans});
}

/// With no catalog at all, bare rooms are no surprise.
bool shows_holes(const Scene& scene, const RegionView& view) {
    return !scene.dungeon.catalog.empty() || view.picture == RegionPicture::holes;
}

void draw_hole_signs(Drawing& drawing, const Scene& scene, const RegionView& view) {
    const bool heat = view.picture == RegionPicture::region_heat || view.picture == RegionPicture::design_heat;
    for (const Room& room : scene.level.rooms) {
        if (!is_hole(room) || !room.bounds().overlaps(scene.area)) continue;
        const Rect largest = room.largest_rect();
        // A figure or a label has the middle, except in a bare slot.
        const bool central = scene.level.lattice && !heat;
        const double size = std::min(1.4, std::min(largest.w, largest.h) * (central ? 0.22 : 0.16));
        if (size * scene.pixels_per_cell < 2) continue;
        const Vec at = central ? centre_of(largest) : vec({largest.right(), largest.y}) + Vec{-1.5, 1.5} * size;
        draw_hole_sign(Canvas(drawing, scene.viewpoint.to_page(at), {size, 0}));
    }
}

void mark_holes(Drawing& drawing, const Scene& scene, Legend& legend, bool marks, bool list_them) {
    const bool any = std::ranges::any_of(scene.level.rooms, is_hole);
    if (any && marks) {
        const RoomMarker marker(scene);
        for (const Room& room : scene.level.rooms) {
            if (!is_hole(room) || !marker.is_in_view(room)) continue;
            marker.stripe(drawing, room, hole_stripes);
            marker.outline(Canvas(drawing), room, {hole_colour, 0.3});
        }
    }
    const auto symbol = [](const Canvas& swatch) {
        draw_pattern(swatch, FillPattern::rising, {-1.1, -0.75}, {1.1, 0.75}, hole_stripes, 1);
        swatch.box({-1.2, -0.85}, {1.2, 0.85}, std::nullopt, Pen{hole_colour, 0.2});
        draw_hole_sign(swatch.at({}, {0.55, 0}));
    };
    if (!list_them) {
        if (any) legend.add("No design fits", symbol);
        return;
    }
    if (!any)
        return add_swatch(legend, "No holes: a design fits every room", scene.palette.floor, {scene.palette.ink, 0.06});
    size_t listed = 0;
    for (const CatalogHole& hole : holes_of(scene.dungeon)) {
        const auto here = std::ranges::count(hole.rooms, scene.level_index, &RoomRef::level);
        if (here == 0 || ++listed > most_holes_listed) continue;
        legend.add(fmt::format("Missing: {} ({})", shortened(formula_of(hole.missing), 80), counted(here, "room")),
                   symbol);
    }
    if (listed > most_holes_listed) legend.add(fmt::format("and {} more", listed - most_holes_listed), symbol);
}

void mark_matches(Drawing& drawing, const Scene& scene, Legend& legend, const RegionView& view,
                  const KeywordQuery& query, bool marks) {
    const std::vector<bool> matching = rooms_matching(scene.level, query);
    const auto count = std::ranges::count(matching, true);
    add_swatch(legend, fmt::format("{} ({})", shortened(view.query, 80), counted(count, "room")), scene.palette.floor,
               {match_colour, 0.3});
    if (!marks) return;
    const RoomMarker marker(scene);
    for (size_t id = 0; id < matching.size(); ++id) {
        const Room& room = scene.level.rooms[id];
        if (matching[id] && marker.is_in_view(room)) marker.outline(Canvas(drawing), room, {match_colour, 0.34});
    }
}

void tint_rooms(Drawing& drawing, const Scene& scene, const RegionView& view) {
    const std::vector<Colour> tints = room_tints(scene.dungeon, scene.level_index, view);
    if (tints.empty()) return;
    const RoomMarker marker(scene);
    for (size_t id = 0; id < tints.size(); ++id) {
        const Room& room = scene.level.rooms[id];
        if (tints[id].alpha > 0 && marker.is_in_view(room)) marker.tint(drawing, room, tints[id]);
    }
}

/// A level without regions shows only what the view asks of its roles.
RegionView view_of(const Scene& scene) {
    RegionView view = region_view_schema().read(scene.view_values);
    view.picture = picture_on(scene.level, scene.view_values);
    return view;
}

Scene with_level(const Scene& scene, const Level& level) {
    return {scene.dungeon, scene.level_index, level,           scene.view_values, scene.view,
            scene.style,   scene.palette,     scene.viewpoint, scene.area,        scene.pixels_per_cell};
}

void draw_region_text(Drawing& drawing, const Scene& plain) {
    const RegionView view = view_of(plain);
    if (plain.level.regions.empty() && !view.roles) return;
    const std::shared_ptr<const Level> viewed = viewed_level(plain.dungeon, plain.level_index, view);
    const Scene scene = with_level(plain, *viewed);
    draw_heat_counts(drawing, scene, heat_counts(scene.dungeon, scene.level_index, view));
    if (shows_holes(scene, view)) draw_hole_signs(drawing, scene, view);
    if (view.picture == RegionPicture::exploded)
        draw_exploded_text(drawing, scene, overlap_of(scene.dungeon, scene.level_index, view), view);
    if (view.picture == RegionPicture::layers && scene.view.labels)
        draw_region_names(drawing, scene, region_looks_of(scene.dungeon, scene.level_index, view));
}

void draw(Drawing& drawing, const Scene& plain, Legend& legend) {
    const RegionView view = view_of(plain);
    const KeywordQuery query =
        view.query.empty() ? KeywordQuery() : KeywordQuery(view.query, known_keywords(plain.dungeon));
    if (plain.level.regions.empty() && !view.roles && query.empty()) return;
    const std::shared_ptr<const Level> viewed = viewed_level(plain.dungeon, plain.level_index, view);
    const Scene scene = with_level(plain, *viewed);
    const bool marks = wants_region_marks(scene.view_values) && !scene.area.empty();
    if (marks && !scene.level.regions.empty()) verify(scene, view, query);
    const size_t first = drawing.marks.size();

    std::optional<RegionOverlaps> overlap;
    if (view.picture == RegionPicture::layers || view.picture == RegionPicture::exploded) {
        const bool needs_sheets = marks || view.picture == RegionPicture::exploded;
        overlap = (needs_sheets ? overlap_of : region_looks_of)(scene.dungeon, scene.level_index, view);
        add_layers_to_legend(scene.level, *overlap, legend);
    }
    if (view.picture == RegionPicture::layers) {
        pale(drawing, scene);
        for (const RegionOverlaps::RegionGrid& sheet : overlap->sheets)
            draw_sheet(drawing, *overlap, sheet, sheet.inset, scene.area, scene.pixels_per_cell);
    }
    if (marks) tint_rooms(drawing, scene, view);
    add_heat_to_legend(scene, legend, heat_counts(scene.dungeon, scene.level_index, view),
                       view.picture == RegionPicture::design_heat);
    if (!query.empty()) mark_matches(drawing, scene, legend, view, query, marks);
    if (shows_holes(scene, view)) mark_holes(drawing, scene, legend, marks, view.picture == RegionPicture::holes);
    if (view.picture == RegionPicture::exploded) draw_exploded(drawing, scene, *overlap, marks);
    drawing.set_role(first, MarkRole::tint);
}

}  // namespace

Overlay regions_overlay() {
    return {.params = region_view_schema().params(), .draw = draw};
}

Overlay region_lettering_overlay() {
    return {.upright = true, .draw = [](Drawing& drawing, const Scene& scene, Legend&) {
                if (wants_region_marks(scene.view_values) && !scene.area.empty()) draw_region_text(drawing, scene);
            }};
}

Drawing draw_region_lettering(const Dungeon& dungeon, int level, const Values& view, const VisibleArea& visible) {
    Scene scene = make_scene(dungeon, level, view, visible);
    scene.area = visible.cells.value_or(scene.level.extent()).grown(3);
    Drawing drawing{.paper = Colour{.alpha = 0}};
    draw_region_text(drawing, scene);
    return drawing;
}

}  // namespace undercroft
