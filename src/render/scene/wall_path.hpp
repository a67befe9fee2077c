#pragma once

#include <vector>

#include "geometry/polygons.hpp"

namespace undercroft {

/// The corners at which a wall turns rather than curves, in order. The first of a closed line may be one.
std::vector<size_t> sharp_corners(const Polyline& line);

/// Finds places by how far along a wall they lie. Beyond its ends a closed one goes round again, and another straight
/// on.
class WallPath {
public:
    /// The line must have some length, and outlive it.
    explicit WallPath(const Polyline& line);

    double length() const { return lengths_.back(); }
    double length_to(size_t corner) const { return lengths_[corner]; }
    Vec place(double along) const;
    /// Of length 1. It turns smoothly through the corners.
    Vec onward(double along) const;

private:
    const Polyline& line_;
    /// From the start to each corner.
    std::vector<double> lengths_;
};

}  // namespace undercroft
