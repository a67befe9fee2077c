#include "io/export/pdf/placed_drawing.hpp"

#include "io/export/format/paper.hpp"
#include "render/page/draw.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft {
namespace {

constexpr int usual_dpi = 300;
constexpr int thumbnail_dpi = 150;
/// Textures gain nothing from more, so larger cells are printed at a lower dpi unless one is asked for.
constexpr double usual_most_pixels_per_cell = 300;

void enlarge_room_numbers(Drawing& map, double points_per_cell) {
    constexpr double least_points = 9;
    for (Mark& mark : map.marks) {
        Text* text = std::get_if<Text>(&mark);
        if (text && text->role == MarkRole::label && text->text.find_first_not_of("0123456789") == std::string::npos)
            text->size = std::max(text->size, least_points / points_per_cell);
    }
}

}  // namespace

double pixels_per_cell_in(const PrintSettings& print, const MapPlacement& placement) {
    const double inches = placement.points_per_cell / points_per_inch;
    if (placement.use == MapUse::guide) return thumbnail_dpi * inches;
    return print.dpi > 0 ? print.dpi * inches : std::min(usual_dpi * inches, usual_most_pixels_per_cell);
}

/// A low view.dpi coarsens the textures, and must not take detail from the lines.
Drawing drawing_for(const Dungeon& dungeon, const MapPlacement& placement) {
    const bool is_keyed = placement.use == MapUse::keyed;
    Values view = dungeon.recipe.view;
    // A world's numbers stand on discs, which must grow with them.
    if (is_keyed && dungeon.level(placement.level).lattice) {
        const int legible = std::min(200, static_cast<int>(600 / placement.points_per_cell));
        view["label_size"] = std::max(view_schema().read(view).label_size, legible);
    }
    Drawing drawing =
        draw_level(dungeon, placement.level, view, {.pixels_per_cell = pixels_per_cell_in({}, placement)});
    if (is_keyed) enlarge_room_numbers(drawing, placement.points_per_cell);
    return drawing;
}

}  // namespace undercroft
