#version 330 core
// How regions overlap: nested outlines and patterns, flat or lifted onto plates, with the rooms' tints and holes.
// It draws what src/render/overlays/regions draws for an export, at a cost that follows the pixels and not the map.
// The texels' fields are laid out in src/sandbox/tools/regions_tool/overlap_data.hpp. Colours are multiplied by their alpha.

uniform usampler2D planes;  // the tints, the rooms, then each sheet, one after another
uniform usampler2D looks;   // one for each sheet
uniform float sheets;
uniform vec2 texel_size;  // of the target, in pixels: more than 1 where the card limits its size
uniform vec2 slots;   // a plane's size
uniform vec2 slot;    // in cells
uniform vec2 corner;  // the first slot's place
uniform vec2 origin;  // the top left pixel's place
uniform float scale;  // pixels to a cell
uniform float line_width, pattern_period, pattern_width, wash_opacity, pattern_opacity;
uniform vec3 hole_colour, match_colour, paper;
uniform float veil;  // how much of the rooms beneath the sheets is covered with paper

// The exploded view, if there are any plates.
uniform float plates, squash, shear, base, rise, unit;
uniform vec2 plate_low, plate_high, ghost_gap;
uniform vec3 plate_rim, plate_edge, ghost;

out vec4 pixel;

const uint NONE = 0u, WASH = 1u, RISING = 2u, FALLING = 3u, DOTS = 4u, LEVEL = 5u, UPRIGHT = 6u, CROSS = 7u;
const uint SOLID = 0u, DASHED = 1u;
const uint FLOOR = 1u << 16, HOLE = 1u << 17;
const float FAR = 1e6;

// The place on the map that this pixel shows.
struct Spot {
    vec2 place;
    vec2 within;  // its slot
    int index;    // of its slot in a plane, or -1
    mat2 cells;   // how the place moves with the pixel
    vec2 sharp;   // the pixels across one cell, square to an upright line and to a level one
};

Spot spot_at(vec2 place, mat2 cells) {
    vec2 which = floor((place - corner) / slot);
    bool inside = all(greaterThanEqual(which, vec2(0))) && all(lessThan(which, slots));
    int index = inside ? int(which.y) * int(slots.x) + int(which.x) : -1;
    vec2 sharp = 1.0 / vec2(length(vec2(1, 0) * cells), length(vec2(0, 1) * cells));
    return Spot(place, place - corner - which * slot, index, cells, sharp);
}

uint texel_at(int plane, Spot spot) {
    int index = plane * int(slots.x) * int(slots.y) + spot.index;
    int width = textureSize(planes, 0).x;
    return texelFetch(planes, ivec2(index % width, index / width), 0).r;
}

vec4 colour_in(uint texel) { return vec4(uvec4(texel >> 24, texel >> 16, texel >> 8, texel) & 255u) / 255.0; }

void lay(vec3 colour, float opacity) { pixel = mix(pixel, vec4(colour, 1.0), opacity); }

// As with the painter, a line thinner than a pixel is a pixel wide and fainter.
float stroke(float width, float away) {
    width *= scale;
    return clamp(max(width, 1.0) * 0.5 + 0.5 - abs(away), 0.0, 1.0) * min(width, 1.0);
}

float solid(float depth) { return clamp(depth + 0.5, 0.0, 1.0); }

// How many pixels the spot lies inside the upright and the level edges of an outline, inset from these neighbours.
vec2 depths_in(uint edges, Spot spot, vec2 inset) {
    vec2 low = (spot.within - inset) * spot.sharp, high = (slot - spot.within - inset) * spot.sharp;
    // Only the three neighbours round the nearest corner can matter.
    bool east = high.x < low.x, south = high.y < low.y;
    vec2 near = min(low, high);
    bool beside = (edges & (east ? 2u : 8u)) != 0u, beyond = (edges & (south ? 4u : 1u)) != 0u;
    bool across = (edges & (south ? (east ? 128u : 64u) : (east ? 32u : 16u))) != 0u;
    return vec2(beside || (across && near.x >= near.y) ? near.x : FAR, beyond || (across && near.y > near.x) ? near.y : FAR);
}

float depth_in(uint edges, Spot spot, vec2 inset) {
    vec2 depths = depths_in(edges, spot, inset);
    return min(depths.x, depths.y);
}

// Pixels to the nearest of the lines where dot(normal, place) is a multiple of the period.
float from_lines(Spot spot, vec2 normal, float period) {
    return (fract(dot(normal, spot.place) / period + 0.5) - 0.5) * period / length(normal * spot.cells);
}

float pattern_at(uint pattern, Spot spot) {
    if (pattern == NONE) return 0.0;
    if (pattern == WASH || pattern_period * scale * (plates > 0.0 ? 0.6 : 1.0) < 3.5) return wash_opacity;
    float rising = from_lines(spot, vec2(1, 1), pattern_period), falling = from_lines(spot, vec2(1, -1), pattern_period);
    if (pattern == DOTS) {
        vec2 off = (fract(vec2(spot.place.x + spot.place.y, spot.place.x - spot.place.y) / pattern_period + 0.5) - 0.5);
        vec2 pixels = inverse(spot.cells) * vec2(off.x + off.y, off.x - off.y) * pattern_period * 0.5;
        return pattern_opacity * stroke(pattern_width * 3.0, length(pixels));
    }
    float away = pattern == RISING    ? rising
                 : pattern == FALLING ? falling
                 : pattern == CROSS   ? min(abs(rising), abs(falling))
                                      : from_lines(spot, pattern == LEVEL ? vec2(0, 1) : vec2(1, 0), pattern_period);
    return pattern_opacity * stroke(pattern_width, away);
}

float outline_at(uint line, Spot spot, vec2 depths) {
    float depth = min(depths.x, depths.y);
    float period = line_width * (line == DASHED ? 6.0 : 2.0);
    if (line == SOLID || period * scale * (plates > 0.0 ? 0.6 : 1.0) < 2.0) return stroke(line_width, depth);
    bool upright = depths.x < depths.y;
    float along = (upright ? spot.place.y - corner.y : spot.place.x - corner.x) / period;
    float pixels = period * scale * (upright && plates > 0.0 ? length(vec2(shear, squash)) : 1.0);
    float gap = max(0.0, abs(fract(along) - 0.5) - (line == DASHED ? 0.23 : 0.0)) * pixels;
    return stroke(line_width * (line == DASHED ? 1.0 : 1.36), length(vec2(depth, gap)));
}

void lay_sheets(Spot spot, uint plate) {
    for (int sheet = 0; sheet < int(sheets); ++sheet) {
        uint look = texelFetch(looks, ivec2(sheet, 0), 0).r;
        if (look >> 25 != plate) continue;
        uint texel = texel_at(2 + sheet, spot);
        if (texel == 0u) continue;
        vec3 colour = colour_in(texel).rgb;
        float opacity = float(look >> 12 & 255u) / 255.0;
        vec2 depths = depths_in(texel, spot, vec2(float(look & 4095u) / 512.0));
        lay(colour, opacity * solid(min(depths.x, depths.y)) * pattern_at(look >> 20 & 7u, spot));
        lay(colour, opacity * outline_at(look >> 23 & 3u, spot, depths));
    }
}

// How much of the pixel is floor, where a cell may be cut on the diagonal.
float floor_at(uint room, Spot spot) {
    uint cut = room >> 18 & 7u;
    if ((room & FLOOR) == 0u) return 0.0;
    if (cut == 4u) return 1.0;
    float slope = cut == 0u || cut == 3u ? 1.0 - spot.within.x - spot.within.y : spot.within.x - spot.within.y;
    return solid((cut < 2u ? slope : -slope) * 0.7071 * scale);
}

void lay_room(Spot spot, uint room) {
    vec4 tint = colour_in(texel_at(0, spot));
    lay(tint.rgb, tint.a * floor_at(room, spot));
    lay(match_colour, stroke(0.34, depth_in(room >> 8, spot, vec2(0))));
    if ((room & HOLE) != 0u) lay(hole_colour, 0.5 * floor_at(room, spot) * stroke(0.24, from_lines(spot, vec2(1, 1), 1.0)));
    lay(hole_colour, stroke(0.3, depth_in(room, spot, vec2(0))));
}

// Pixels inside the plate, whose near edge is `drop` lower on the page.
float plate_depth(Spot spot, float drop) {
    vec2 place = spot.place - vec2(shear, 1.0) * drop / squash;
    vec2 depths = min(place - plate_low, plate_high - place) * spot.sharp;
    return min(depths.x, depths.y);
}

void lay_plate(Spot spot, uint room) {
    float under = plate_depth(spot, 0.16 * unit), face = plate_depth(spot, 0.0);
    lay(plate_rim, solid(max(under, plate_depth(spot, 0.08 * unit))));
    lay(plate_edge, stroke(0.035 * unit, under));
    lay(paper, solid(face));
    lay(plate_edge, stroke(0.035 * unit, face));
    if (ghost_gap.x >= 0.0 && (room & FLOOR) != 0u)
        lay(ghost, ghost_gap.x > 0.0 ? solid(depth_in(15u, spot, ghost_gap)) : 1.0);
}

// Software OpenGL pays for both sides of a branch, so the map and the plates share one call of each part.
void main() {
    pixel = vec4(0.0);
    vec2 place = origin + gl_FragCoord.xy * texel_size / scale;
    mat2 cells = mat2(1.0 / scale);
    float number = plates > 0.0 ? floor((base + 0.32 * unit - place.y) / rise) : -1.0;
    bool lifted = number >= 0.0 && number < plates;
    if (lifted) {
        float y = plate_high.y - (base - number * rise - place.y) / squash;
        place = vec2(place.x - shear * ((plate_low.y + plate_high.y) * 0.5 - y), y);
        cells = mat2(1.0, 0.0, shear / squash, 1.0 / squash) / scale;
    }
    Spot spot = spot_at(place, cells);
    uint room = spot.index < 0 ? 0u : texel_at(1, spot);
    if (lifted) lay_plate(spot, room);
    if (spot.index < 0) return;
    if ((room & FLOOR) != 0u) lay(paper, veil);
    if (lifted || plates == 0.0) lay_sheets(spot, lifted ? uint(number) + 1u : 0u);
    if (!lifted && room != 0u) lay_room(spot, room);
}
