#pragma once

#include "geometry/grid.hpp"
#include "model/dungeon.hpp"
#include "render/paint/paint.hpp"

namespace undercroft::sandbox {

/// Which cells of a level go into a texture: those of `area`, one texel to each square of `stride` cells.
struct CellWindow {
    Rect area;
    int stride = 1;

    bool operator==(const CellWindow&) const = default;
};

/// The whole level if one texture can hold it, or else enough around the frame.
CellWindow window_on(const Level& level, const Viewport& viewport, int largest_texture);

/// The fields of a texel, as shaders/grid.frag reads them.
namespace texel {

/// The low bits are the room's id plus one. 0 is rock.
inline constexpr int room_bits = 20;
inline constexpr int cut_shift = 20;
inline constexpr int north_shift = 23;
inline constexpr int west_shift = 26;
inline constexpr int thing_shift = 29;

enum class EdgeKind : uint8_t { wall, open, doorway, door, secret, locked, grate };
enum class CellContent : uint8_t { none, stairs, feature, entrance };

}  // namespace texel

/// A level as the grid's shader wants it. The grid's own area starts at (0,0).
Grid<uint32_t> cell_texels(const Dungeon& dungeon, int level, CellWindow window);

/// For the same window: 0 for bare floor, or else 1 + the TerrainKind on top. A single 0 if the level has none.
Grid<uint32_t> terrain_texels(const Level& level, CellWindow window);
Colour terrain_colour(TerrainKind kind);
/// Each that the level has, once.
std::vector<TerrainKind> terrain_kinds_on(const Level& level);

/// The marks on the grid that need a key. The shader is given their colours by these uniforms.
struct GridMark {
    const char* uniform;
    std::string_view caption;
    Colour colour;
};

inline constexpr std::array<GridMark, 6> grid_marks{{{"entrance", "Start", rgb(0x8cff99)},
                                                     {"door", "Door", rgb(0xffb833)},
                                                     {"locked", "Locked or barred", rgb(0xff4040)},
                                                     {"secret", "Secret", rgb(0xf259ff)},
                                                     {"grate", "Grate", rgb(0x66e6ff)},
                                                     {"stairs", "Stairs", rgb(0xf2f2f2)}}};

enum class Colouring : uint8_t { rooms, distance, paper };

struct RoomColours {
    std::vector<Colour> by_room;
    /// The ends of the heat map, in rooms from the start.
    int nearest = 0;
    int farthest = 0;
};

/// By distance, or else a tint for each room.
RoomColours room_colours(const Dungeon& dungeon, int level, Colouring colouring);

/// From 0, cool, to 1, hot. It also runs from dark to light, for eyes that cannot tell the hues apart.
Colour distance_colour(double heat);

}  // namespace undercroft::sandbox
