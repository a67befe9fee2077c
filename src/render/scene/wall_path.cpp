#include "render/scene/wall_path.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/vec.hpp"

namespace undercroft {

std::vector<size_t> sharp_corners(const Polyline& line) {
    constexpr double straightest = 0.8;
    std::vector<size_t> corners;
    for (size_t i = line.front() == line.back() ? 0 : 1; i + 1 < line.size(); ++i) {
        const Vec before = line[i] - line[(i == 0 ? line.size() - 1 : i) - 1];
        const Vec after = line[i + 1] - line[i];
        if (before.dot(after) < straightest * before.length() * after.length()) corners.push_back(i);
    }
    return corners;
}

WallPath::WallPath(const Polyline& line) : line_(line), lengths_(line.size()) {
    for (size_t i = 1; i < line.size(); ++i) lengths_[i] = lengths_[i - 1] + (line[i] - line[i - 1]).length();
}

Vec WallPath::place(double along) const {
    if (line_.front() == line_.back()) along -= length() * std::floor(along / length());
    const auto end =
        static_cast<size_t>(std::upper_bound(lengths_.begin() + 1, lengths_.end() - 1, along) - lengths_.begin());
    return line_[end - 1] +
           (line_[end] - line_[end - 1]) * ((along - lengths_[end - 1]) / (lengths_[end] - lengths_[end - 1]));
}

Vec WallPath::onward(double along) const {
    const double reach = std::min(0.25, length() / 4);
    const Vec run = place(along + reach) - place(along - reach);
    return unit_vector(run);
}

}  // namespace undercroft
