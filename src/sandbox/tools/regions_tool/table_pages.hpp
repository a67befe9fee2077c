#pragma once

#include "generate/regions/world.hpp"
#include "sandbox/state/app_state.hpp"

namespace undercroft::sandbox::regions_tool {

/// The list of layers, which opens into one layer, and that into one of its keywords.
class LayerPage {
public:
    void draw(AppState& app, const regions::RegionRules& rules);

private:
    void list(AppState& app, const regions::RegionRules& rules);
    void layer_form(AppState& app, const regions::RegionRules& rules, size_t index);
    void keyword_list(AppState& app, const regions::RegionRules& rules, size_t index);
    void keyword_form(AppState& app, const regions::RegionRules& rules, size_t index, size_t number);

    /// Places in the table, so that an entry stays open when it is renamed and when that is undone.
    std::optional<size_t> layer_;
    std::optional<size_t> keyword_;
};

/// The list of designs, which opens into one.
class CatalogPage {
public:
    void draw(AppState& app, const regions::RegionRules& rules);
    void open(size_t design) { design_ = design; }

private:
    void list(AppState& app, const regions::RegionRules& rules);
    void design_form(AppState& app, const regions::RegionRules& rules, size_t index);
    void add(AppState& app, const regions::RegionRules& rules, regions::RoomDesign design);
    /// The rooms of the level on show that took each design.
    const std::vector<RoomRef>& rooms_with(const AppState& app, const std::string& design);

    std::optional<size_t> design_;
    std::string sought_;
    std::pair<std::shared_ptr<const Level>, int> counted_;
    std::map<std::string, std::vector<RoomRef>> rooms_;
};

}  // namespace undercroft::sandbox::regions_tool
