#include <algorithm>
#include <string>
#include <vector>

#include "base/name_parts.hpp"
#include "io/export/export.hpp"

namespace undercroft {

const std::vector<ExportPreset>& export_presets() {
    const auto on_paper = [](double cells_per_inch) {
        return Values{{"pixels_per_cell", 0},
                      {"dpi", 300},
                      {"cells_per_inch", cells_per_inch},
                      {"one_page", false},
                      {"upload_limit", 0}};
    };
    const auto on_table = [](Values view) {
        fit_for_tabletop(view);
        return view;
    };
    const auto on_screen = [&](int pixels, int upload_limit) {
        return on_table({{"pixels_per_cell", pixels}, {"dpi", 0}, {"upload_limit", upload_limit}});
    };
    constexpr int free_roll20_megabytes = 10;
    const auto for_miniatures = [](Values view) {
        view["style"] = std::string("battlemat");
        // At this scale a note is half a page across.
        view["notes"] = false;
        return view;
    };
    static const std::vector<ExportPreset> all{
        {"page", "Map on paper, 5 squares an inch", on_paper(5)},
        {"page-4", "Map on paper, 4 squares an inch", on_paper(4)},
        {"battlemat", "Battlemat, 1 square an inch", for_miniatures(on_table(on_paper(1))), MapPurpose::play, "", false,
         ".pdf"},
        {"roll20", "Roll20, 70 pixels a square", on_screen(70, free_roll20_megabytes), MapPurpose::play, "", true},
        {"roll20-140", "Roll20, 140 pixels a square", on_screen(140, free_roll20_megabytes), MapPurpose::play, "",
         true},
        {"foundry", "Foundry, 100 pixels a square", on_screen(100, 0), MapPurpose::play, "", true,
         std::string(foundry_ending)},
        {.name = "one-page",
         .caption = "One-page adventure, with its key",
         .view = {{"one_page", true}},
         .ending = ".pdf",
         .audience = ExportAudience::gm},
    };
    return all;
}

std::vector<std::string> export_preset_names() {
    std::vector<std::string> all;
    for (const ExportPreset& preset : export_presets()) all.push_back(preset.name);
    return all;
}

const ExportPreset* export_preset_matching(const Values& view) {
    // A paid account has another limit, and the map is still for the table.
    const auto holds = [&](const auto& setting) {
        return setting.first == "upload_limit" || view.at(setting.first) == setting.second;
    };
    const auto found = std::ranges::find_if(
        export_presets(), [&](const ExportPreset& one) { return std::ranges::all_of(one.view, holds); });
    return found == export_presets().end() ? nullptr : &*found;
}

}  // namespace undercroft
