#pragma once

#include "sandbox/workspace/desk.hpp"

namespace undercroft::sandbox {

/// The left pane: technique, presets, seed and parameters.
class RecipePanel {
public:
    void draw(Desk& desk);

private:
    enum class Tab : uint8_t { map, look };

    void presets(Desk& desk);

    Tab tab_ = Tab::map;
    /// Read each time the list opens.
    std::vector<std::filesystem::path> own_presets_;
};

/// Moves the seed on, wrapping round at either end.
void step_seed(Workspace& workspace, int by);

/// What the title bar and the list of presets call the open document.
std::string document_name(const Workspace& workspace);

}  // namespace undercroft::sandbox
