#include "render/overlays/captions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "model/imported_map.hpp"
#include "render/overlays/note_places.hpp"
#include "render/paint/text.hpp"
#include "render/scene/region_view.hpp"
#include "render/styles/isometric/isometric.hpp"
#include "render/styles/side/side.hpp"
#include "render/styles/view_schema.hpp"
#include "render/symbols/room_names.hpp"

namespace undercroft {
namespace {

constexpr double line_height = 1.22;
constexpr double smallest_text_pixels = 2;

/// Lines of text and the card that they stand on.
struct TextCard {
    std::vector<std::string> lines;
    Typeface face;
    double size;
    double padding;

    Vec extent() const {
        double widest = 0;
        for (const std::string& line : lines) widest = std::max(widest, text_width(line, face));
        return Vec{widest + 2 * padding, static_cast<double>(lines.size()) * line_height + 1.4 * padding} * size;
    }

    void draw(const Canvas& canvas, Vec middle, Align align, Colour fill, Colour ink, std::optional<Pen> pen) const {
        const Vec half = extent() * 0.5;
        const double radius = size * 0.3;
        std::vector<Vec> outline;
        for (int corner = 0; corner < 4; ++corner) {
            const Vec hub{(corner % 3 == 0 ? 1 : -1) * (half.x - radius), (corner < 2 ? 1 : -1) * (half.y - radius)};
            for (int i = 0; i <= 3; ++i)
                outline.push_back(middle + hub + heading((corner + i / 3.0) * std::numbers::pi / 2) * radius);
        }
        canvas.polygon(outline, fill, pen);
        Vec at = middle + Vec{align == Align::left ? padding * size - half.x : 0,
                              (1 - static_cast<double>(lines.size())) * line_height * size / 2};
        for (const std::string& line : lines) {
            canvas.text({line, at, size, ink, face, align});
            at.y += line_height * size;
        }
    }
};

/// Returns the cells that they cover.
std::vector<Rect> draw_manual_captions(Drawing& drawing, const Scene& scene) {
    const double size = 0.95 * scene.view.label_size / 100;
    const Viewpoint viewpoint = scene.viewpoint;
    std::vector<Rect> covered;
    for (const Caption& caption : scene.level.captions) {
        if (caption.stocked) continue;
        // A long note makes a wider card, not a tower.
        const double width = std::clamp(std::sqrt(static_cast<double>(caption.text.size())) * 1.1, 14.0, 32.0);
        const TextCard card{wrapped(caption.text, Typeface::italic, width, 40), Typeface::italic, size, 0.25};
        if (card.lines.empty()) continue;
        const Vec middle = viewpoint.to_page(centre_of(cell_rect(caption.at)));
        covered.push_back(box_around(middle, card.extent() * 0.5).cells());
        if (covered.back().overlaps(viewpoint.to_page(scene.area)))
            card.draw(Canvas(drawing), middle, Align::centre, scene.palette.floor.faded(0.88), scene.palette.ink, {});
    }
    return covered;
}

void draw_notes(Drawing& drawing, const Scene& scene, int most, std::vector<Rect> written) {
    const Level& level = scene.level;
    const std::optional<Level> silhouette =
        scene.viewpoint.isometric ? std::optional(isometric::silhouette_of(level)) : std::nullopt;
    const Level& shapes = silhouette ? *silhouette : level;
    const double unit = text_unit(shapes.extent());
    const double size = 0.72 * unit;
    // A lattice is drawn in a frame, and the names of its floors stand to the west when the layers show.
    if (shapes.lattice && picture_on(scene.level, scene.view_values) == RegionPicture::layers)
        written.push_back({0, 0, level.floor_bounds().x, level.height});
    if (const auto world = level.view == Projection::side ? world_scene_of(scene) : std::nullopt) {
        for (const Rect cells : side::skyline_of(*world)) written.push_back(cells);
    }
    NotePlaces places(shapes, written, unit, has_margins(scene.view) && !level.lattice);
    const Canvas canvas(drawing);
    const Pen pen{scene.palette.ink, 0.035 * unit};
    std::vector<Rect> bounds;
    bounds.reserve(level.rooms.size());
    for (const Room& room : level.rooms) bounds.push_back(room.bounds());
    const auto room_at = [&](Point cell) -> std::optional<RoomId> {
        for (RoomId id = 0; id < std::ssize(bounds); ++id) {
            if (bounds[id].contains(cell) && level.rooms[id].holds(cell)) return id;
        }
        return std::nullopt;
    };
    for (const Caption& caption : level.captions) {
        const std::optional<RoomId> room = caption.stocked ? room_at(caption.at) : std::nullopt;
        if (!room || !places.has_space_near(*room)) continue;
        const TextCard card{wrapped(fmt::format("{}. {}", *room + 1, caption.text), Typeface::serif, 10.5, 6),
                            Typeface::serif, size, 0.55};
        const std::optional<NotePlace> place = places.take(*room, card.extent());
        if (!place) continue;
        drawing.page = united(drawing.page, place->cells);
        if (size * scene.pixels_per_cell >= smallest_text_pixels) {
            canvas.line(place->leader.from, place->leader.to, {scene.palette.floor, pen.width * 3.5});
            canvas.line(place->leader.from, place->leader.to, pen);
            canvas.disc(place->leader.to, std::min(0.09 * unit, 0.2), scene.palette.ink);
            card.draw(canvas, place->middle, Align::left, scene.palette.floor, scene.palette.ink, pen);
        }
        if (--most == 0) return;
    }
}

/// The first corner, this many cells a side, that nothing stands in.
std::optional<Rect> clear_corner(Rect space, int side, const std::vector<Rect>& obstacles) {
    for (const Point far : Rect{0, 0, 2, 2}) {
        const Rect corner{space.x + far.x * (space.w - side), space.y + far.y * (space.h - side), side, side};
        if (std::ranges::none_of(obstacles, [&](Rect obstacle) { return obstacle.overlaps(corner); })) return corner;
    }
    return std::nullopt;
}

Rect number_place(const Level& level, const Room& room, const std::vector<Rect>& obstacles) {
    const Rect largest = room.largest_rect().grown(level.lattice && level.view == Projection::plan ? -1 : 0);
    if (level.view == Projection::side) return cell_rect(largest.corner());
    // One cell is too small to read on a page of large rooms.
    const bool roomy = !level.lattice && room.area_in_cells() >= 36 && std::min(largest.w, largest.h) >= 5;
    if (const auto corner = roomy ? clear_corner(largest, 2, obstacles) : std::nullopt) return *corner;
    return clear_corner(largest, 1, obstacles).value_or(cell_rect(largest.corner()));
}

void draw_numbers(Drawing& drawing, const Scene& scene) {
    const Level& level = scene.level;
    const double size = (level.lattice ? 1.1 : 0.95) * scene.view.label_size / 100;
    const auto worded = [&](const Room& room) { return shows_words(level, room); };
    if (size * scene.pixels_per_cell < 2 * smallest_text_pixels || std::ranges::none_of(level.rooms, worded)) return;
    const Viewpoint viewpoint = scene.viewpoint;
    std::vector<std::vector<Rect>> obstacles(level.rooms.size());
    for (const Feature& feature : level.features) obstacles[feature.room].push_back(feature.rect());
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index))
        obstacles[end.here.room.room].push_back(end.here.rect());
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        if (!worded(level.rooms[id]) || !level.rooms[id].bounds().overlaps(scene.area)) continue;
        const Rect place = number_place(level, level.rooms[id], obstacles[id]);
        const std::string number = std::to_string(id + 1);
        const Canvas canvas(drawing, viewpoint.to_page(centre_of(place)), {size * (place.w + 1) / 2, 0});
        canvas.disc({}, 0.56, scene.palette.ink);
        canvas.text({number, {}, fitted_size(number, Typeface::sans, 0.72, 0.86), scene.palette.floor, Typeface::sans});
    }
}

void draw_captions(Drawing& drawing, const Scene& scene, Legend&) {
    const bool numbered = scene.view.labels && numbers_all_rooms(scene.dungeon.recipe, scene.view_values);
    if (scene.level.captions.empty() && !numbered) return;
    if (picture_on(scene.level, scene.view_values) == RegionPicture::exploded) return;
    if (numbered && !scene.area.empty() && !has_named_nodes(scene.level)) draw_numbers(drawing, scene);
    const CaptionView view = caption_schema().read(scene.view_values);
    const std::vector<Rect> written = draw_manual_captions(drawing, scene);
    if (has_margins(scene.view)) {
        for (const Rect cells : written) drawing.page = united(drawing.page, cells);
    }
    if (view.notes && std::ranges::any_of(scene.level.captions, &Caption::stocked))
        draw_notes(drawing, scene, view.most_notes, written);
}

bool is_stocked(const Recipe& recipe) {
    return recipe.param_is("stock", true);
}

Need needs_stocked_page(const Recipe& recipe) {
    return first_of({need_unless(is_stocked(recipe) || is_imported(recipe), "stock=true"), needs_game_master(recipe)});
}

Need needs_story_line(const Recipe& recipe) {
    return first_of({needs_stocked_page(recipe), needs_title(recipe)});
}

Need needs_notes(const Recipe& recipe) {
    return first_of(
        {needs_stocked_page(recipe), need_unless(caption_schema().read(recipe.view).notes, "view.notes=true")});
}

Need needs_unnumbered_rooms(const Recipe& recipe) {
    return first_of({need_unless(!is_stocked(recipe), "stock=false, since a stocked map has its numbers already"),
                     needs_game_master(recipe),
                     need_unless(view_schema().read(recipe.view).labels, "view.labels=true")});
}

}  // namespace

const Schema<CaptionView>& caption_schema() {
    static const auto schema =
        Schema<CaptionView>()
            .group("Page")
            .add(&CaptionView::story,
                 {.name = "story", .help = "Writes the dungeon's story under its title.", .needs = needs_story_line})
            .add(&CaptionView::notes, {.name = "notes",
                                       .help = "Stands notes on the best rooms in the empty space around the map.",
                                       .needs = needs_stocked_page})
            .add(&CaptionView::most_notes, {.name = "most_notes",
                                            .min = 1,
                                            .max = 40,
                                            .help = "The most notes on a page. One that finds no space is left out.",
                                            .needs = needs_notes})
            .add(&CaptionView::numbers,
                 {.name = "numbers",
                  .label = "Number named rooms",
                  .help = "Rooms that show a word or a name show their number in the key too, as stocked ones do.",
                  .needs = needs_unnumbered_rooms});
    return schema;
}

Overlay captions_overlay() {
    return {.upright = true, .params = caption_schema().params(), .draw = draw_captions};
}

}  // namespace undercroft
