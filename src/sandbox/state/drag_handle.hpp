#pragma once

#include "render/marks/drawing.hpp"

namespace undercroft::sandbox {

/// Where the bounds of a room or a region are held: along each axis -1 for the low edge, 1 for the high one, or else 0.
/// Holding no edge moves the whole.
using DragHandle = Point;

/// The handle at a place, with `reach` to either side of each edge. Empty if the place is clear of the bounds.
inline std::optional<DragHandle> drag_handle_at(Rect bounds, Vec place, double reach) {
    const auto along = [&](double at, int low, int size) -> std::optional<int> {
        // However small they look, their middle must still move them.
        const double inward = std::min(reach, size / 4.0);
        if (at < low - reach || at > low + size + reach) return std::nullopt;
        return at < low + inward ? -1 : at > low + size - inward ? 1 : 0;
    };
    const auto x = along(place.x, bounds.x, bounds.w);
    const auto y = along(place.y, bounds.y, bounds.h);
    return x && y ? std::optional(DragHandle{*x, *y}) : std::nullopt;
}

/// The bounds once the handle has gone this many slots. They keep at least one slot, and stay within the limits.
inline Rect dragged(Rect bounds, DragHandle drag_handle, Point by, Rect limits = Rect{}.grown(INT32_MAX / 4)) {
    bounds = intersection(bounds, limits);
    const auto along = [&](int held, int low, int high, int moved, int least, int most) {
        if (drag_handle == DragHandle{}) {
            moved = std::clamp(moved, least - low, most - high);
            return std::pair(low + moved, high + moved);
        }
        return std::pair(held < 0 ? std::clamp(low + moved, least, high - 1) : low,
                         held > 0 ? std::clamp(high + moved, low + 1, most) : high);
    };
    if (bounds.empty()) return bounds;
    const auto [left, right] = along(drag_handle.x, bounds.x, bounds.right(), by.x, limits.x, limits.right());
    const auto [top, bottom] = along(drag_handle.y, bounds.y, bounds.bottom(), by.y, limits.y, limits.bottom());
    return {left, top, right - left, bottom - top};
}

}  // namespace undercroft::sandbox
