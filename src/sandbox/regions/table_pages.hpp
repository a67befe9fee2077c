#pragma once

#include "generate/regions/world.hpp"
#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox::overlaps {

/// The list of layers, which opens into one layer, and that into one of its keywords.
class LayerPage {
public:
    void draw(Desk& desk, const regions::RegionRules& world);

private:
    void list(Desk& desk, const regions::RegionRules& world);
    void layer_form(Desk& desk, const regions::RegionRules& world, size_t index);
    void keyword_list(Desk& desk, const regions::RegionRules& world, size_t index);
    void keyword_form(Desk& desk, const regions::RegionRules& world, size_t index, size_t number);

    /// Places in the table, so that an entry stays open when it is renamed and when that is undone.
    std::optional<size_t> layer_;
    std::optional<size_t> keyword_;
};

/// The list of designs, which opens into one.
class CatalogPage {
public:
    void draw(Desk& desk, const regions::RegionRules& world);
    void open(size_t design) { design_ = design; }

private:
    void list(Desk& desk, const regions::RegionRules& world);
    void design_form(Desk& desk, const regions::RegionRules& world, size_t index);
    void add(Desk& desk, const regions::RegionRules& world, regions::RoomDesign design);
    /// The rooms of the level on show that took each design.
    const std::vector<RoomRef>& rooms_with(const Desk& desk, const std::string& design);

    std::optional<size_t> design_;
    std::string sought_;
    std::pair<std::shared_ptr<const Level>, int> counted_;
    std::map<std::string, std::vector<RoomRef>> rooms_;
};

}  // namespace undercroft::sandbox::overlaps
