#pragma once

#include <optional>

#include "model/terrain_plan.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::battlemat {

/// Stairs and features, which the light falls on.
void draw_contents(Drawing& drawing, const Scene& scene, const TerrainPlan& terrain);
/// Doors and the like, which stand in the walls.
void draw_openings(Drawing& drawing, const Scene& scene);
/// What is for the reader and not in the room: numbered locks and keys, secrets, monsters and traps.
void draw_tokens(Drawing& drawing, const Scene& scene);

/// An entry for each kind of those.
void add_to_legend(const Scene& scene, Legend& legend);
void add_terrain_to_legend(const Scene& scene, Legend& legend);

/// A flight, a trapdoor or an opening. The frames are those of render/symbols/symbols.hpp.
void draw_stairs(const Canvas& canvas, const Stairs& stairs, StairsDirection direction);
void draw_opening(const Canvas& canvas, const Scene& scene, const Opening& opening, double half);
/// What bars it, where that is no door.
std::optional<Barrier> barrier_in(const Opening& opening);
/// In an opening's frame. A chasm and a flood lie in the ground, and the rest stand on it.
void draw_barrier_ground(const Canvas& canvas, Barrier barrier, double half);
void draw_barrier(const Canvas& canvas, Barrier barrier, double half);
void draw_secret_token(const Canvas& canvas, double radius);

/// One object by itself, within `half` of the origin.
void draw_object(const Canvas& canvas, const Feature& feature, Vec half);
/// A key or a switch, about a cell long.
void draw_key(const Canvas& canvas, int key, KeyKind kind);

/// Pale letters on a soft shadow, which read on any floor.
void draw_pale_text(Drawing& drawing, Text text);

}  // namespace undercroft::battlemat
