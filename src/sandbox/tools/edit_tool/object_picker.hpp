#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sandbox/gl/texture.hpp"
#include "sandbox/state/app_state.hpp"

namespace undercroft::sandbox::edit_tool {

/// A drop-down sheet of pictures, with a search, of every kind of object that the map knows.
class ObjectPicker {
public:
    void draw(const AppState& app, ObjectKind& chosen, float width);

private:
    void paint_pictures(std::vector<ObjectKind> kinds);
    /// True when clicked.
    bool tile(size_t index, bool is_chosen) const;
    std::vector<size_t> matches() const;

    std::vector<ObjectKind> kinds_;
    /// All in one sheet, by the painter that draws the map.
    std::optional<Texture> pictures_;
    float picture_side_ = 0;
    std::string typed_;
};

}  // namespace undercroft::sandbox::edit_tool
