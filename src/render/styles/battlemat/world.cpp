#include "render/styles/battlemat/world.hpp"

#include "render/scene/lights.hpp"
#include "render/styles/battlemat/backdrops.hpp"
#include "render/styles/battlemat/light_grid.hpp"
#include "render/styles/battlemat/symbols.hpp"
#include "render/styles/battlemat/world_terrain.hpp"
#include "render/styles/side/side.hpp"
#include "render/styles/terrain/terrain.hpp"
#include "render/symbols/world_symbols.hpp"

namespace undercroft::battlemat {
namespace {

double area_of(const Shape& shape) {
    return std::abs(signed_area(shape.corners));
}

/// Moves flat marks to a drawing as shapes in relief.
struct ReliefConverter {
    Drawing& drawing;
    const Scene& scene;
    /// The height from which larger things cast a shadow.
    double lift = 0;

    /// What is too small to show its relief stays as it is.
    bool shows(double size) const { return size * scene.pixels_per_cell >= 4; }

    void add(ReliefShape solid, double size) const {
        if (lift > 0 && size > 0.6) {
            ReliefShape shadow{solid.corners, solid.radius, {rgb(0x0a0812).faded(0.3)}, 0, lift};
            for (Vec& corner : shadow.corners) corner = corner + Vec{1.3, 0.5} * lift;
            add_relief(drawing, std::move(shadow));
        }
        add_relief(drawing, std::move(solid));
    }

    /// Its grain runs on into that of its neighbours.
    void face(const Shape& shape, Material material, double spread = 0) const {
        add_relief(drawing, {shape.corners, spread, material});
    }

    void operator()(Shape& shape) const {
        const double size = std::sqrt(area_of(shape));
        if (shape.colour.alpha < 255 || shape.ends.size() != 1 || !shows(size)) return drawing.add(std::move(shape));
        const Material material{
            shape.colour, size > 1.5 ? Grain::land : Grain::stone, 0.06, std::min(0.25, size * 0.22), 0, 0.7};
        add({std::move(shape.corners), 0, material}, size);
    }

    void operator()(Strokes& strokes) const {
        const Pen pen = strokes.pen;
        if (strokes.segments.empty() || pen.colour.alpha < 255 || pen.colour == scene.palette.ink || !shows(pen.width))
            return drawing.add(std::move(strokes));
        // The pieces of a curve would show as beads.
        const auto is_stub = [&](Segment s) { return s.from != s.to && (s.to - s.from).length() < 3 * pen.width; };
        if (pen.width > 0.7 ? strokes.segments[0].from != strokes.segments[0].to
                            : std::ranges::any_of(strokes.segments, is_stub))
            return drawing.add(std::move(strokes));
        for (const Segment& segment : strokes.segments) {
            const Material material{pen.colour, Grain::stone, 0.06, pen.width * 0.4, 0, 0.7};
            if (segment.from == segment.to) {
                add({{segment.from}, pen.width / 2, material}, pen.width);
            } else {
                add_relief(drawing, {{segment.from, segment.to}, pen.width / 2, material});
            }
        }
    }

    void operator()(Text& text) const { drawing.add(std::move(text)); }
    void operator()(RasterLayer& layer) const { drawing.add(std::move(layer)); }
};

std::vector<Mark> marks_of(void (*draw_part)(Drawing&, const WorldScene&), const WorldScene& world) {
    Drawing flat;
    draw_part(flat, world);
    return std::move(flat.marks);
}

struct LitRoom {
    Vec low;
    Vec size;
    std::vector<Light> lights;
};

/// Each room is lit by its own flames, or else by a lamp out of sight, and is darkest in its corners.
void light_rooms(Drawing& drawing, const WorldScene& world) {
    const Vec raised = side::building_frame(drawing).place({});
    Grid<std::vector<Light>> flames(world.slots);
    for (Light light : lights_of(world.scene.dungeon, world.scene.level_index, world.lattice.cells_of(world.slots))) {
        const Point slot = world.lattice.slot_at(cell_at(light.at));
        light.at = light.at + raised;
        light.range += 1.5;
        if (flames.contains(slot)) flames[slot].push_back(light);
    }
    std::vector<LitRoom> rooms;
    for (const Point slot : world.slots) {
        if (!world.is_room(slot)) continue;
        const Rect cells = world.cells(slot);
        if (flames[slot].empty()) flames[slot].push_back({centre_of(cells) + raised, cells.w * 0.75, rgb(0x9a7448)});
        // A wall between two rooms takes their light, and so does a doorway in it.
        const double west = world.is_room(slot + step(Side::west)) ? 0 : side::half_wall;
        const double east = world.is_room(slot + step(Side::east)) ? 0 : side::half_wall;
        rooms.push_back({vec(cells.corner()) + raised + Vec{west, side::slab},
                         {cells.w - west - east, cells.h - side::slab},
                         std::move(flames[slot])});
    }
    const auto torchlight = static_cast<float>(world.scene.view.torchlight) / 100;
    drawing.add(RasterLayer{[torchlight, rooms = std::move(rooms)](const PixelBand& band, const Viewport& viewport) {
        const PixelWindow window = PixelWindow::of(band, viewport);
        const int steps = std::clamp(static_cast<int>(window.scale * 2), 2, LightGrid::most_steps);
        LightGrid tint_grid;
        for (const LitRoom& room : rooms) {
            const PixelWindow part = window.within(room.low, room.low + room.size);
            for (const Point node : part.clip.empty() ? Rect() : Rect{0, 0, steps + 1, steps + 1}) {
                const Vec place = room.low + Vec{room.size.x * node.x, room.size.y * node.y} * (1.0 / steps);
                std::array<float, 3> sum{};
                for (const Light& light : room.lights) {
                    const float strength =
                        flame_strength(std::min(1.0, (place - light.at).length() / light.range)) / 255;
                    sum = {sum[0] + strength * light.colour.red, sum[1] + strength * light.colour.green,
                           sum[2] + strength * light.colour.blue};
                }
                const float kept = (node.y == 0 ? 0.6F : 0.92F) * (node.x % steps == 0 ? 0.85F : 1);
                tint_grid.tints[node.y * (steps + 1) + node.x] = torchlit(sum, torchlight) * kept;
            }
            if (!part.clip.empty()) tint_grid.apply(part, room.low, room.size, steps, {});
        }
    }});
}

}  // namespace

void draw_side_view(Drawing& drawing, const WorldScene& world, Legend& legend) {
    side::add_to_legend(world.scene, legend);
    if (world.scene.area.empty()) return;
    const regions::WorldSettings& setting = world.setting();
    constexpr std::array grains{Grain::masonry, Grain::planks, Grain::stone};
    const Grain fabric = grains[static_cast<size_t>(setting.fabric)];
    if (!setting.scenery || setting.footing == regions::GroundKind::space) {
        side::draw_surroundings(drawing, world);
    } else if (!world.scene.view.transparent) {
        draw_evening(drawing, world);
    }
    const ReliefConverter emboss{drawing, world.scene};
    for (Mark& mark : marks_of(side::draw_roofs, world)) {
        const auto* shape = std::get_if<Shape>(&mark);
        if (!shape || area_of(*shape) < 3) {
            std::visit(emboss, mark);
        } else if (setting.crown == regions::RoofKind::masts) {
            emboss.face(*shape, {shape->colour, Grain::land, 0.03, 0.7, 0, 0.45});
        } else {
            const bool parapet = shape->role == MarkRole::parapet;
            emboss.face(*shape, Material{shape->colour, parapet ? fabric : Grain::shingles, 0.085}.toned(0.82));
        }
    }
    for (Mark& mark : marks_of(side::draw_outer_walls, world)) {
        // The grain has joints of its own.
        if (role_of(mark) == MarkRole::joint) continue;
        if (const auto* shape = std::get_if<Shape>(&mark)) {
            emboss.face(*shape, Material{shape->colour, fabric, 0.095}.toned(0.88));
        } else {
            std::visit(emboss, mark);
        }
    }

    // These are for the reader, so they go on top of the light.
    std::vector<Text> names;
    std::vector<Mark> badges;
    const ReliefConverter furnish{drawing, world.scene, 0.14};
    for (Mark& mark : marks_of(side::draw_interiors, world)) {
        const MarkRole role = role_of(mark);
        if (role == MarkRole::badge) badges.push_back(mark);
        if (role == MarkRole::label) {
            names.push_back(std::get<Text>(mark));
        } else if (role == MarkRole::back_wall) {
            const Shape& wall = std::get<Shape>(mark);
            emboss.face(wall, Material{wall.colour, fabric, 0.05}.toned(0.86));
        } else {
            std::visit(furnish, mark);
        }
    }

    // The picture of the layers needs even light for its colours.
    if (!world.under_layers) light_rooms(drawing, world);
    deepen_side_terrain(drawing, world);
    for (const Feature& feature : world.scene.level.features) {
        const Rect cells = feature.rect();

        if ((feature.is(ObjectRole::key) || feature.is(ObjectRole::reward)) && world.shows(0.36) &&
            cells.overlaps(world.scene.area))
            draw_standing(side::building_frame(drawing).at({centre_of(cells).x, 1.0 * cells.bottom()}),
                          world.scene.palette, feature);
    }
    drawing.add_all(std::move(badges));
    for (Text& name : names) draw_pale_text(drawing, std::move(name));
}

void draw_terrain(Drawing& drawing, const WorldScene& world, Legend& legend) {
    add_terrain_to_legend(world.scene, legend);
    Scene seen = world.scene;
    seen.view.transparent = true;
    Drawing flat;
    if (const auto dry = world_scene_of(seen)) terrain::draw(flat, *dry, legend);
    if (world.scene.area.empty()) return;
    if (!world.scene.view.transparent && world.setting().scenery) {
        draw_ocean(drawing, world);
    } else if (!world.scene.view.transparent) {
        const Rect sheet = world.scene.level.extent();
        Canvas(drawing).box(vec(sheet.corner()), far_corner(sheet), darker(rgb(world.setting().ground), 0.4));
    }
    const ReliefConverter emboss{drawing, world.scene, 0.22};
    for (Mark& mark : flat.marks) {
        if (role_of(mark) == MarkRole::label) {
            drawing.add(std::move(mark));
        } else if (role_of(mark) != MarkRole::land && role_of(mark) != MarkRole::hole) {
            std::visit(emboss, mark);
        } else if (const auto* slot = std::get_if<Shape>(&mark)) {
            // Paper colours are pale. Squaring a channel deepens it.
            const auto deepened = [](uint8_t channel) { return static_cast<uint8_t>(channel * (channel + 200) / 475); };
            const Colour colour{deepened(slot->colour.red), deepened(slot->colour.green), deepened(slot->colour.blue)};
            emboss.face(*slot, {colour, Grain::land, 0.075}, 0.75 / world.scene.pixels_per_cell);
        }
    }
}

}  // namespace undercroft::battlemat
