#pragma once

#include "analysis/link_cells.hpp"
#include "base/random.hpp"
#include "geometry/grid.hpp"
#include "model/object_catalog.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft {

/// Kinds of furniture, by where they stand. Any may be empty.
struct FurniturePlan {
    /// In the middle of the wall furthest from the doors, and to either side of that.
    std::string head;
    std::string flank;
    std::string centre;
    /// In pairs down the length of the room.
    std::string rows;
    std::vector<std::string> walls;
    std::vector<std::string> corners;
};

/// What the rooms of one level hold before anything is placed. The level must not change while this is in use.
struct PlacementContext {
    PlacementContext(const Level& placed_on, const std::vector<Landing>& landings, ObjectCatalog catalog = {});

    const Level& level;
    ObjectCatalog objects;
    ListsByRoom<LinkCells> approaches;
    /// Without earlier stock, which stocking a room again replaces.
    ListsByRoom<const Feature*> features;
    TerrainPlan terrain;
};

/// The one placer of objects. It knows a room cell by cell, and takes a piece only where every door and stair stays
/// clear and the rest of the floor stays in one piece. Its functions differ only in the places that they try.
class RoomPlacer {
public:
    /// What is placed goes on the end of `placed`.
    RoomPlacer(const PlacementContext& context, RoomId id, std::vector<Feature>& placed);

    // Stocking's. Each piece is marked as stocked, and those that return a bool say whether there was space.
    /// `plenty` is a percentage.
    void arrange(const FurniturePlan& furnishing, int plenty, Random random);
    bool raise_pillars();
    bool scatter(std::string_view kind, int size, Random& random);
    /// A monster, a trap or a treasure. It always finds a place.
    void put_marker(std::string_view kind, std::string label, Random random);
    /// Exactly where the feature says.
    bool put_exactly(Feature feature);
    /// For what an earlier placer put in the room.
    void take_note_of(const Feature& feature);

    /// At its kind's own size: packed from one end in a side view, and otherwise at random.
    bool put_anywhere(Feature feature, bool from_east, Random& random);
    /// In a side view, keeps both ends of an empty floor clear, so that pieces of these kinds stand in its middle.
    void centre_on_floor(const std::vector<std::string>& kinds);

    /// For what a text puts where it likes, even in the way: takes the free cells nearest to these. In a crowded room
    /// they shrink to one, then lie in a doorway, and at last are shared.
    Rect take_nearest(Rect wanted);

private:
    /// The bits of a cell. A free one is `floor` alone.
    enum CellUse : uint8_t {
        floor = 1,
        /// It has to be walked round.
        blocked = 2,
        /// Something stands or lies there.
        occupied = 4,
        /// A door or a flight opens on it.
        doorway = 8,
        /// Better left bare: before a door, round stairs or a key.
        spared = 16,
        /// The room's number is written there.
        numbered = 32,
        /// A marker there would touch another picture.
        crowded = 64,
        /// A curved wall cuts into it.
        clipped = 128
    };

    void keep_links_clear();
    void note_outline();
    void note_terrain();
    void spare_label();
    void add_use(Rect cells, CellUse use);
    static bool is_open(unsigned uses) { return (uses & (floor | blocked)) == floor; }
    bool is_walkable(Point cell) const { return is_open(uses_.at(cell)); }
    bool is_rock(Point cell) const { return (uses_.at(cell) & (floor | blocked)) == 0; }
    /// Whether they are all walkable, and have none of these uses.
    bool is_clear_of(Rect cells, unsigned uses) const;
    bool leaves_floor_connected(Rect cells) const;
    /// What lies flat or burns on the ground does not go in water, and nothing hangs over the edge of a ledge.
    bool suits_ground(const ObjectDefinition& object, Rect cells) const;
    bool can_take(Rect cells) const { return is_clear_of(cells, ~unsigned{floor}) && leaves_floor_connected(cells); }
    const ObjectKind& kind_named(std::string_view name) const;
    bool put(std::string_view kind, Rect cells, Side facing);
    void add(std::string_view kind, Rect cells, Side facing);
    std::optional<Rect> place_in_side_view(const ObjectDefinition& object, bool from_east, Random& random) const;
    std::optional<Rect> place_in_plan(Feature& feature, Random& random) const;

    // The steps of `arrange`.
    bool is_wall_behind(Rect cells, Side side) const;
    /// Along its wall, and out from it.
    Point size_of(std::string_view kind) const;
    /// Cells measured from one side of `main_`: so far along it and so far out.
    Rect from_side(Side side, Point offset, Point size) const;
    int length_of(Side side) const { return is_north_south(side) ? main_.w : main_.h; }
    bool put_against(std::string_view kind, Side side, int offset, Point size);
    std::array<Side, 4> quietest_sides(Random& random) const;
    /// Which of the sides took it, or their count if none would.
    size_t put_at_head(const FurniturePlan& furnishing, const std::array<Side, 4>& sides);
    void put_in_centre(std::string_view kind);
    bool put_on_dais(std::string_view kind);
    bool put_in_rows(std::string_view kind, Side head);
    void line_wall(std::string_view kind, Side side, int most);
    void heap_in_corners(const std::vector<std::string>& kinds, int count, Random& random);

    const Level& level_;
    const ObjectCatalog& objects_;
    const TerrainPlan& terrain_;
    RoomId id_;
    const Room& room_;
    std::span<const LinkCells> approaches_;
    std::vector<Feature>& placed_;
    /// The room's largest rectangle, or the middle of a vast one.
    Rect main_;
    Rect label_;
    Grid<uint8_t> uses_;
    bool has_rows_ = false;
    /// The one end that is rounded, which is the place of honour.
    std::optional<Side> apse_;
    /// It is kept for one piece.
    Rect dais_;
    /// Pieces come in runs of one kind, which is then looked up once.
    mutable std::optional<ObjectKind> last_kind_;
};

}  // namespace undercroft
