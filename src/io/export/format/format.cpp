#include "io/export/format/format.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/wording.hpp"
#include "render/page/audience.hpp"

namespace undercroft {

std::filesystem::path with_stem_suffix(const std::filesystem::path& path, std::string_view suffix) {
    return path.parent_path() / fmt::format("{}{}{}", path.stem().string(), suffix, path.extension().string());
}

std::filesystem::path FormatRequest::file_of(int level) const {
    return levels.count() > 1 ? with_stem_suffix(path, fmt::format("-{}", level + 1)) : path;
}

std::filesystem::path FormatRequest::companion(std::string_view suffix) const {
    return path.parent_path() / path.stem().string().append(suffix);
}

void WriteProgress::reach(double share) const {
    throw_if_stopped(stop);
    if (watcher) watcher(share);
}

std::string PlannedFile::content(const WriteProgress& progress) const {
    std::string whole;
    write(progress, [&](std::string_view part) { whole += part; });
    return whole;
}

const Format& format_of(const std::filesystem::path& path) {
    std::vector<std::string> endings;
    for (const Format& format : formats()) {
        if (format.ending == ending_of(path)) return format;
        endings.push_back(format.ending);
    }
    throw UsageError("Cannot tell what to write to {}. End its name with {}.", path.string(), listed(endings));
}

void fit_for_tabletop(Values& view) {
    for (const char* name : {"title", "legend", "scale", "compass", "isometric"}) view[name] = false;
}

Need needs_in_one_picture(const Param& param, const Recipe& recipe) {
    if (param.name == "paper" || param.name == "booklet") return "a .pdf file";
    if (param.name == "tile_pixels") return "a .png file";
    if (param.name == "cells_per_inch") return need_unless(print_schema().read(recipe.view).dpi > 0, "view.dpi");
    return param.unmet_need(recipe);
}

Need needs_in_unmarked_picture(const Param& param, const Recipe& recipe) {
    if (is_for_gm_only(param.name)) return "a picture with the game master's marks, which such a file never has";
    return param.name == "revealed" ? Need() : needs_in_one_picture(param, recipe);
}

}  // namespace undercroft
