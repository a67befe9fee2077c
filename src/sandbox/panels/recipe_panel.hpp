#pragma once

#include "sandbox/panels/station.hpp"

namespace undercroft::sandbox {

/// The left pane: technique, presets, seed and parameters.
class RecipePanel {
public:
    void draw(Desk& desk, const Stations& stations);

private:
    void presets(Desk& desk);

    /// Read each time the list opens.
    std::vector<std::filesystem::path> own_presets_;
};

/// The controls of these parameters, under their groups' headings. `values` is Recipe::params or Recipe::view.
void param_controls(Desk& desk, const std::vector<Param>& params, Values Recipe::*values);

/// Moves the seed on, wrapping round at either end.
void step_seed(Workspace& workspace, int by);

}  // namespace undercroft::sandbox
