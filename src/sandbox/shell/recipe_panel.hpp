#pragma once

#include "sandbox/tools/tool.hpp"

namespace undercroft::sandbox {

/// The left pane: technique, presets, seed and parameters.
class RecipePanel {
public:
    void draw(AppState& app, const Tools& tools);

private:
    void presets(AppState& app);

    /// Read each time the list opens.
    std::vector<std::filesystem::path> own_presets_;
};

}  // namespace undercroft::sandbox
