#version 330 core
// The live grid: floors by colour, terrain, walls, doors and stairs. Its cost follows the pixels, not the map.
// The texels' fields are laid out in src/sandbox/state/cell_texels.hpp.

uniform usampler2D cells;
uniform usampler2D terrain;  // 0 for bare floor, or 1 + an index into terrain_colours
uniform vec3 terrain_colours[10];
uniform usampler2D signs;  // laid out in src/sandbox/state/sign_texels.hpp
uniform vec3 sign_colours[7];
uniform sampler2D room_colours;
uniform vec2 origin;  // the top left pixel's place, in texels
uniform float scale;  // pixels to a texel
uniform vec2 texel_size;  // of the target, in pixels: more than 1 where the card limits its size
uniform vec2 rightward, downward;  // where the picture's axes point on the floor
uniform vec3 rock, ink, entrance, door, locked, secret, grate, stairs;

out vec4 pixel;

const uint NORTH = 1u, EAST = 2u, SOUTH = 4u, WEST = 8u;
const uint WHOLE = 4u;
const uint WALL = 0u, OPEN = 1u, DOORWAY = 2u, DOOR = 3u, SECRET = 4u, LOCKED = 5u, GRATE = 6u;
const uint STAIRS = 1u, FEATURE = 2u, ENTRANCE = 3u;
const uint GOAL = 6u;

uint texel_at(ivec2 cell) {
    bool inside = all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, textureSize(cells, 0)));
    return inside ? texelFetch(cells, cell, 0).r : 0u;
}

uint signs_at(ivec2 cell) {
    bool inside = all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, textureSize(signs, 0)));
    return inside ? texelFetch(signs, cell, 0).r : 0u;
}

uint room_of(uint texel) { return texel & 0xfffffu; }
uint cut_of(uint texel) { return (texel >> 20) & 7u; }

uint room_along(uint texel, uint side) {
    // A hex digit of sides for each cut: nw, ne, sw, se and whole.
    return ((0xf6c39u >> (4u * cut_of(texel))) & side) != 0u ? room_of(texel) : 0u;
}

uint gap_across(uint west, uint east) {
    return room_along(west, EAST) == room_along(east, WEST) ? OPEN : (east >> 26) & 7u;
}

uint gap_down(uint north, uint south) {
    return room_along(north, SOUTH) == room_along(south, NORTH) ? OPEN : (south >> 23) & 7u;
}

float cover(float half_width, float away) { return clamp(half_width - away + 0.5, 0.0, 1.0); }

vec3 with_thing(vec3 colour, uint thing, vec2 within) {
    float from_middle = length(within - 0.5) * scale;
    if (thing == STAIRS) return mix(stairs, colour * 0.3, step(0.5, fract(within.y * 2.0)));
    if (thing == FEATURE) return mix(colour, colour * 0.45, cover(0.26 * scale, from_middle));
    if (thing == ENTRANCE) return mix(colour, entrance, cover(0.42 * scale, from_middle));
    return colour;
}

// `outside` is in cells from the shape's edge.
vec3 with_shape(vec3 colour, uint kind, float outside) {
    colour = mix(colour, rock, cover(0.07 * scale, outside * scale));
    return mix(colour, sign_colours[kind], cover(0.0, outside * scale));
}

// A diamond for a key or a switch, a square for the goal, and a triangle for each arrow.
vec3 with_signs(vec3 colour, uint here, vec2 within) {
    vec2 off = within - 0.5;
    uint thing = here & 7u;
    if (thing != 0u) {
        float outside = thing == GOAL ? max(abs(off.x), abs(off.y)) - 0.38 : (abs(off.x) + abs(off.y) - 0.42) * 0.7071;
        colour = with_shape(colour, thing, outside);
    }
    vec2 heading = vec2(0.0, -1.0);
    for (uint arrows = here >> 9; arrows != 0u; arrows >>= 3) {
        float ahead = dot(off, heading), aside = abs(dot(off, vec2(-heading.y, heading.x)));
        float outside = max(-0.27 - ahead, (ahead - 0.36) * 0.5 + aside * 0.866);
        if ((arrows & 7u) != 0u) colour = with_shape(colour, arrows & 7u, outside);
        heading = vec2(-heading.y, heading.x);
    }
    return colour;
}

vec3 with_gap(vec3 colour, uint gap, uint lock, float away, float along, float wall) {
    if (gap == WALL || gap == OPEN) return colour;
    if (gap == DOORWAY) return mix(colour, ink, 0.35 * cover(0.5, away));
    bool broken = gap == SECRET || gap == GRATE;
    vec3 leaf = gap == DOOR ? door : gap == LOCKED ? locked : gap == SECRET ? secret : grate;
    if (lock != 0u) leaf = sign_colours[lock];
    float half_width = max(wall * 2.2, 1.2);
    colour = mix(colour, rock, cover(half_width + min(1.0, scale * 0.08), away));
    return mix(colour, leaf, cover(half_width, away) * (broken && abs(fract(along * 2.0) - 0.5) > 0.32 ? 0.25 : 1.0));
}

void main() {
    vec2 at = gl_FragCoord.xy * texel_size;
    vec2 place = origin + (rightward * at.x + downward * at.y) / scale;
    ivec2 cell = ivec2(floor(place));
    vec2 within = place - floor(place);
    uint here = texel_at(cell);

    // Only the four cells round the nearest grid corner can put a wall here.
    ivec2 corner = ivec2(floor(place + 0.5));
    uint nw = texel_at(corner + ivec2(-1, -1)), ne = texel_at(corner + ivec2(0, -1));
    uint sw = texel_at(corner + ivec2(-1, 0)), se = texel_at(corner);
    uint above = gap_across(nw, ne), below = gap_across(sw, se);
    uint left = gap_down(nw, sw), right = gap_down(ne, se);
    uint upright = within.y < 0.5 ? below : above;
    uint level = within.x < 0.5 ? right : left;
    vec2 away = abs(place - vec2(corner)) * scale;

    uint cut = cut_of(here);
    float slope = cut == 0u || cut == 3u ? 1.0 - within.x - within.y : within.x - within.y;
    float inward = cut == WHOLE ? 1e6 : (cut < 2u ? slope : -slope) * 0.7071 * scale;

    vec3 colour = rock;
    uint room = room_of(here);
    if (room != 0u && inward > 0.0) {
        int width = textureSize(room_colours, 0).x;
        colour = texelFetch(room_colours, ivec2(int(room - 1u) % width, int(room - 1u) / width), 0).rgb;
        uint lies_here = all(lessThan(cell, textureSize(terrain, 0))) ? texelFetch(terrain, cell, 0).r : 0u;
        if (lies_here != 0u) {
            // Stripes tell terrain from a room of a like colour.
            float stripe = smoothstep(4.0, 10.0, scale) * step(0.7, fract((within.x + within.y) * 2.0));
            colour = mix(terrain_colours[lies_here - 1u], colour, 0.1 + 0.35 * stripe);
        }
        colour *= 1.0 - 0.16 * smoothstep(4.0, 10.0, scale) * cover(0.5, min(away.x, away.y));
        colour = with_thing(colour, (here >> 29) & 3u, within);
        uint signs_here = signs_at(cell);
        if (signs_here != 0u) colour = with_signs(colour, signs_here, within);
    }

    float wall = max(0.6, 0.07 * scale);
    uint upright_lock = upright == LOCKED ? (signs_at(ivec2(corner.x, cell.y)) >> 6) & 7u : 0u;
    uint level_lock = level == LOCKED ? (signs_at(ivec2(cell.x, corner.y)) >> 3) & 7u : 0u;
    vec3 detailed = with_gap(colour, upright, upright_lock, away.x, place.y, wall);
    detailed = with_gap(detailed, level, level_lock, away.y, place.x, wall);
    float solid = room != 0u ? cover(wall, abs(inward)) : 0.0;
    if (upright == WALL) solid = max(solid, cover(wall, away.x));
    if (level == WALL) solid = max(solid, cover(wall, away.y));
    if (above == WALL || below == WALL || left == WALL || right == WALL)
        solid = max(solid, cover(wall, max(away.x, away.y)));
    // Walls thinner than a pixel would only flicker, so they fade out.
    pixel = vec4(mix(colour, mix(detailed, ink, solid), smoothstep(0.8, 2.5, scale)), 1.0);
}
