#pragma once

#include "base/random.hpp"
#include "generate/passes/stocking/survey.hpp"
#include "generate/passes/stocking/theme.hpp"
#include "geometry/grid.hpp"

namespace undercroft::stocking {

/// One room's floor while it is furnished. It takes a piece only where every door and stair stays clear, and the
/// rest of the floor in one piece.
class Floor {
public:
    /// What is put in goes on the end of `placed`.
    Floor(const Level& level, RoomId id, std::span<const Approach> ways, std::span<const Feature* const> present,
          std::vector<Feature>& placed);

    /// `plenty` is a percentage.
    void furnish(const Furnishing& furnishing, int plenty, Random random);
    /// Each of these returns whether there was space.
    bool raise_pillars();
    bool scatter(std::string_view kind, int size, Random& random);
    /// Exactly where the feature says.
    bool put_back(const Feature& feature);
    /// Always finds a place.
    void mark(std::string_view kind, std::string label, Random random);

private:
    /// From `free` on, a cell can be walked over.
    enum class Use : uint8_t { rock, taken, free, spared, way, marked };

    void keep_ways_clear();
    void spare_label();
    void raise(Rect cells, Use use);
    bool can_take(Rect cells) const;
    bool put(std::string_view kind, Rect cells, Side facing);
    bool is_wall_behind(Rect cells, Side side) const;
    /// Along its wall, and out from it.
    Point size_of(std::string_view kind) const;
    /// Cells measured from one side of the room's heart: so far along it and so far out.
    Rect from_side(Side side, Point offset, Point size) const;
    int length_of(Side side) const { return is_north_south(side) ? heart_.w : heart_.h; }
    bool put_against(std::string_view kind, Side side, int offset, Point size);

    std::array<Side, 4> quietest_sides(Random& random) const;
    /// Which of the sides took it, or their count if none would.
    size_t put_at_head(const Furnishing& furnishing, const std::array<Side, 4>& sides);
    void put_in_centre(std::string_view kind);
    bool put_in_rows(std::string_view kind, Side head);
    void line_wall(std::string_view kind, Side side, int most);
    void heap_in_corners(const std::vector<std::string>& kinds, int count, Random& random);

    const Level& level_;
    RoomId id_;
    const Room& room_;
    std::span<const Approach> ways_;
    std::vector<Feature>& placed_;
    Rect heart_;
    Rect label_;
    Grid<Use> uses_;
    bool has_rows_ = false;
};

}  // namespace undercroft::stocking
