#pragma once

#include "generate/regions/keywords.hpp"
#include "model/level.hpp"
#include "model/terrain.hpp"
#include "params/table.hpp"

/// The recipe's tables as plain structs. Colours are 0xRRGGBB. docs/regions.md describes every field.
namespace undercroft::regions {

/// How a layer's regions are laid.
enum class LayerMethod : uint8_t { zone, storeys, themes, staircases, links, patches, drawn };
constexpr auto names_of(LayerMethod) {
    return names("zone", "storeys", "themes", "staircases", "links", "patches", "drawn");
}

constexpr bool makes_connectors(LayerMethod method) {
    return method == LayerMethod::staircases || method == LayerMethod::links;
}

enum class ZoneOutline : uint8_t { whole, keep, island, stencil };
constexpr auto names_of(ZoneOutline) {
    return names("whole", "keep", "island", "stencil");
}

/// What becomes of a stencil that is in several pieces.
enum class ZonePieces : uint8_t { largest, all };
constexpr auto names_of(ZonePieces) {
    return names("largest", "all");
}

/// Which storeys a keyword is for.
enum class StoreyBand : uint8_t { top, upper, ground, below, bottom };
constexpr auto names_of(StoreyBand) {
    return names("top", "upper", "ground", "below", "bottom");
}

/// A blob grows in all directions. A trail wanders to the zone's edge.
enum class PatchSpread : uint8_t { blob, trail };
constexpr auto names_of(PatchSpread) {
    return names("blob", "trail");
}

/// What fills a layer's regions. Rising lines are /, falling ones \, and cross is both.
enum class FillPattern : uint8_t { none, wash, rising, falling, dots, level, upright, cross };
constexpr auto names_of(FillPattern) {
    return names("none", "wash", "rising", "falling", "dots", "level", "upright", "cross");
}

enum class LineStyle : uint8_t { solid, dashed, dotted };
constexpr auto names_of(LineStyle) {
    return names("solid", "dashed", "dotted");
}

/// One keyword that a layer can lay.
struct KeywordRule {
    std::string keyword;
    int weight = 1;
    /// Empty means the layer's.
    std::optional<uint32_t> colour;
    /// A query on the keywords of earlier layers, which must hold wherever this one lies.
    std::string on;
    /// How many regions there may be.
    int least = 0;
    std::optional<int> most;
    /// Storeys only.
    StoreyBand height = StoreyBand::upper;
    /// Patches only: how they grow, and to how many rooms.
    PatchSpread spread = PatchSpread::blob;
    int size = 1;
    /// What it adds to each room, whatever the design.
    std::vector<std::string> furniture;
    /// For the look alone: the colour of its walls or its land, what grows there, and whether it is under water.
    std::optional<uint32_t> tint;
    std::vector<std::string> scenery;
    bool water = false;
    /// What it lays on the floor of each room.
    std::optional<TerrainKind> terrain;

    bool operator==(const KeywordRule&) const = default;
};

/// The keyword of a room that is left by each Side. Empty where there is no such exit.
using ExitKeywords = std::array<std::string, 4>;

struct RegionLayer {
    /// The `kind` of its regions.
    std::string name;
    LayerMethod method = LayerMethod::patches;
    uint32_t colour = 0x6a3d9a;
    FillPattern pattern = FillPattern::dots;
    LineStyle line = LineStyle::solid;
    std::vector<KeywordRule> keywords;
    /// Zone only. A stencil is rows of text, stretched over the lattice, in which # is inside.
    ZoneOutline outline = ZoneOutline::whole;
    std::vector<std::string> stencil;
    ZonePieces pieces = ZonePieces::largest;
    /// Its part of the columns, beside the other zones.
    int share = 1;
    /// What the rooms gain that join its pieces to each other and to other zones.
    std::string bridge;
    /// Patches only: how many to every 100 rooms.
    int density = 4;
    /// Staircases and links only.
    ExitKeywords exits;
    /// What the rooms of a locked connector gain. Each lock has its own key, but one item opens every gate that names
    /// it.
    Keywords locks;
    Keywords items;

    bool operator==(const RegionLayer&) const = default;
    const std::string& exit(Side side) const { return exits[static_cast<size_t>(side)]; }
    Keywords all_keywords() const;
};

/// An entry of the catalog.
struct RoomDesign {
    std::string name;
    Keywords keywords;
    /// Layers whose every keyword it carries as well.
    std::vector<std::string> any;
    int weight = 1;
    std::vector<std::string> furniture;
    /// It carries these too. In a room that has none of them it is the last resort.
    Keywords meant_for;
    /// And these. In a room that lacks any of them it is the last resort.
    Keywords needs;
    /// The recipe of the dungeon that its rooms have stairs into: one of the table `recipes`, a technique or a preset.
    std::string place;
    /// It is only for a room that has all these roles, such as GOAL.
    Keywords roles;
    /// Indoors, the entry of the table `templates` that its rooms are built to.
    std::string room_template;

    bool operator==(const RoomDesign&) const = default;
};

/// The layer of a drawn region that names none. It exists whether or not the table lists it.
inline constexpr std::string_view drawn_layer = "drawn";

struct DrawnRegion {
    /// Unique among the drawn regions.
    int number = 0;
    std::string layer;
    std::string name;
    Keywords keywords;
    /// In slots, or in cells over another technique's map.
    Rect rect;
    int level = 0;
    std::optional<uint32_t> colour;

    bool operator==(const DrawnRegion&) const = default;
    std::string handle() const { return "drawn " + std::to_string(number); }
};

/// A change to a generated region.
struct RegionEdit {
    std::string handle;
    /// The bounds that its shape is moved and stretched to.
    std::optional<Rect> rect;
    std::optional<std::string> name;
    std::optional<Keywords> keywords;
    std::optional<uint32_t> colour;
    bool deleted = false;

    bool operator==(const RegionEdit&) const = default;
};

enum class EntranceSide : uint8_t { west, top, south };
constexpr auto names_of(EntranceSide) {
    return names("west", "top", "south");
}

enum class WallMaterial : uint8_t { masonry, planks, metal };
constexpr auto names_of(WallMaterial) {
    return names("masonry", "planks", "metal");
}

enum class GroundKind : uint8_t { earth, water, space };
constexpr auto names_of(GroundKind) {
    return names("earth", "water", "space");
}

enum class Parapet : uint8_t { none, battlements, rail };
constexpr auto names_of(Parapet) {
    return names("none", "battlements", "rail");
}

enum class RoofKind : uint8_t { none, spires, masts };
constexpr auto names_of(RoofKind) {
    return names("none", "spires", "masts");
}

/// The `world` table: how the lattice is seen, and what surrounds it.
struct WorldSettings {
    Projection view = Projection::side;
    Point slot{10, 6};
    /// Cells left clear beside, above and below the lattice.
    int margin = 8;
    int headroom = 11;
    int footroom = 4;
    EntranceSide entrance = EntranceSide::west;
    WallMaterial fabric = WallMaterial::masonry;
    GroundKind footing = GroundKind::earth;
    Parapet parapet = Parapet::battlements;
    RoofKind crown = RoofKind::spires;
    uint32_t sky = 0x8fbcdb;
    uint32_t horizon = 0xf6e7c8;
    /// The earth or the sea.
    uint32_t ground = 0x7b5b40;
    uint32_t wall = 0x9a958c;
    /// Back walls, or land that no keyword tints.
    uint32_t inside = 0xe9dfc9;
    /// Roofs and flags.
    uint32_t trim = 0xa8443a;

    /// For a plan: rooms with walls, doors and corridors, in place of open country.
    bool indoors = false;
    /// Trees, clouds, beaches, stars and the like, which are only for the look.
    bool scenery = true;
    /// Queries that the rooms of the start and of the goal must match.
    std::string start;
    std::string goal;

    bool operator==(const WorldSettings&) const = default;
    bool is_indoors() const { return indoors && view == Projection::plan; }
};

/// Indoors a staircase leads to the next level, and its exits south and north are down and up.
inline bool joins_levels(const RegionLayer& layer, const WorldSettings& setting) {
    return layer.method == LayerMethod::staircases && setting.is_indoors();
}

const TypedTable<WorldSettings>& world_table();
const TypedTable<std::vector<RegionLayer>>& layers_table();
const TypedTable<std::vector<RoomDesign>>& catalog_table();
const TypedTable<std::vector<DrawnRegion>>& drawn_regions_table();
const TypedTable<std::vector<RegionEdit>>& region_edits_table();

}  // namespace undercroft::regions
