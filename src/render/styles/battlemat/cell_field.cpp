#include "render/styles/battlemat/cell_field.hpp"

#include <algorithm>

namespace undercroft::battlemat {

CellLattice::CellLattice(int sides) : steps(sides) {
    for (int node = 0; node < count; ++node) {
        const Point at{node % (steps + 1), node / (steps + 1)};
        x.all[node] = static_cast<float>(0.002 + 0.996 * at.x / steps);
        y.all[node] = static_cast<float>(0.0023 + 0.9951 * at.y / steps);
    }
}

float CellField::deepest() const {
    const int count = (steps_ + 1) * (steps_ + 1);
    return *std::max_element(depths_.all.begin(), depths_.all.begin() + count);
}

void CellField::spread_rows(const PixelWindow& part, Point cell, int row) {
    const int groups = (part.clip.w + lanes - 1) / lanes;
    upper_.resize(groups);
    lower_.resize(groups);
    for (int i = 0; i < groups * lanes; ++i) {
        const LatticePosition across = lattice_position(part.place_of(part.clip.x + i, 0).x - cell.x, steps_);
        const auto spread = [&](FieldSample& sample, int node) {
            sample.depth[i % lanes] = depths_[node] + (depths_[node + 1] - depths_[node]) * across.share;
            sample.slope[i % lanes] = slopes_[node] + (slopes_[node + 1] - slopes_[node]) * across.share;
        };
        spread(upper_[i / lanes], row * (steps_ + 1) + across.index);
        spread(lower_[i / lanes], (row + 1) * (steps_ + 1) + across.index);
    }
}

}  // namespace undercroft::battlemat
