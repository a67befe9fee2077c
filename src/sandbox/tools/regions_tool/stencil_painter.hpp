#pragma once

#include "sandbox/state/app_state.hpp"
#include "sandbox/state/stencil.hpp"

#include <optional>
#include <string>
#include <vector>

namespace undercroft::sandbox::regions_tool {

/// A zone's stencil as squares to paint with the pointer or the keys.
class StencilPainter {
public:
    /// Returns the rows when they change. They are never blank.
    std::optional<std::vector<std::string>> draw(const AppState& app, const std::vector<std::string>& rows);

private:
    struct PaintStroke {
        Point last;
        char mark = on_every_level;
    };

    void brush_line(int levels);
    void canvas(Stencil& stencil);
    void stroke_to(Stencil& stencil, Point cell);

    StencilBrush brush_;
    std::optional<PaintStroke> stroke_;
    /// Where the keys paint.
    Point caret_;
};

}  // namespace undercroft::sandbox::regions_tool
