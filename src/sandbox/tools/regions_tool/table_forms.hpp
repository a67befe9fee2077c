#pragma once

#include "generate/regions/rules.hpp"
#include "sandbox/tools/regions_tool/stencil_painter.hpp"
#include "sandbox/widgets/table_form.hpp"

namespace undercroft::sandbox::regions_tool {

/// A form for one of the tables of regions. It is drawn only while `rules` holds those of the recipe.
class RegionTableForm : public TableForm {
public:
    RegionTableForm(const TableDescription& described, std::string noun,
                    const std::shared_ptr<const regions::RegionRules>& current)
        : TableForm(described, std::move(noun)), rules(current) {}

protected:
    std::optional<SharedJson> built_in(const Recipe& recipe) const override;

    const std::shared_ptr<const regions::RegionRules>& rules;
};

/// The layers and their keywords. Whatever names one of them follows when it is renamed or deleted.
class LayersForm : public RegionTableForm {
public:
    explicit LayersForm(const std::shared_ptr<const regions::RegionRules>& current)
        : RegionTableForm(regions::layers_table(), "layer", current) {}

private:
    void apply(Recipe& recipe, const TableEdit& edit) const override;
    std::optional<SharedJson> new_item(const TablePath& list) const override;
    bool draw_row(AppState& app, const TablePath& item, const std::string& title, const std::string& detail) override;
    bool draw_field(AppState& app, const TableNode& node, const std::string& id, float column) override;

    StencilPainter painter_;
};

/// The table `world`, under the size of the lattice and the outline of the first zone.
class WorldForm : public RegionTableForm {
public:
    explicit WorldForm(const std::shared_ptr<const regions::RegionRules>& current)
        : RegionTableForm(regions::world_table(), {}, current) {}

private:
    void apply(Recipe& recipe, const TableEdit& edit) const override;
    void draw_header(AppState& app, const TablePath& page) override;

    StencilPainter painter_;
};

/// The designs, each of which lights the rooms that took it.
class CatalogForm : public RegionTableForm {
public:
    explicit CatalogForm(const std::shared_ptr<const regions::RegionRules>& current)
        : RegionTableForm(regions::catalog_table(), "design", current) {}

private:
    void apply(Recipe& recipe, const TableEdit& edit) const override;
    bool draw_row(AppState& app, const TablePath& item, const std::string& title, const std::string& detail) override;
    std::optional<SharedJson> new_item(const TablePath& list) const override;
    void draw_footer(AppState& app, const TablePath& page) override;
    /// The rooms of the level on show that took a design.
    const std::vector<RoomRef>& rooms_with(const AppState& app, const std::string& design);

    std::pair<std::shared_ptr<const Level>, int> counted_;
    std::map<std::string, std::vector<RoomRef>> rooms_;
};

}  // namespace undercroft::sandbox::regions_tool
