#include "io/export/format/format.hpp"

#include "base/error.hpp"
#include "base/name_parts.hpp"

namespace undercroft {

std::filesystem::path with_stem_suffix(const std::filesystem::path& path, std::string_view suffix) {
    const NameParts name = name_parts_of(path);
    return path.parent_path() / fmt::format("{}{}{}", name.stem, suffix, name.ending);
}

std::vector<const FormatRequest*> FormatRequest::maps() const {
    std::vector<const FormatRequest*> all{this};
    for (const FormatRequest& map : further_maps) all.push_back(&map);
    return all;
}

std::filesystem::path FormatRequest::file_of(int level) const {
    return levels.count() > 1 ? with_stem_suffix(path, fmt::format("-{}", level + 1)) : path;
}

std::filesystem::path FormatRequest::companion(std::string_view suffix) const {
    return path.parent_path() / name_parts_of(path).stem.append(suffix);
}

void WriteProgress::reach(double share) const {
    throw_if_stopped(stop);
    if (watcher) watcher(share);
}

void WriteProgress::warn(std::string text) const {
    if (notes) notes->warnings.push_back(std::move(text));
}

void WriteProgress::remark(std::string text) const {
    if (notes) notes->remarks.push_back(std::move(text));
}

std::string PlannedFile::content(const WriteProgress& progress) const {
    std::string whole;
    write(progress, [&](std::string_view part) { whole += part; });
    return whole;
}

void fit_for_tabletop(Values& view) {
    for (const char* name : {"title", "legend", "scale", "compass", "isometric"}) view[name] = false;
}

Format record_format(std::string ending, std::string name, FormatPlan (*plan)(const FormatRequest&),
                     std::optional<NeedsByParam> needs) {
    return {.ending = std::move(ending),
            .name = std::move(name),
            .content = FormatContent::record,
            .coverage = FileCoverage::dungeon,
            .plan = plan,
            .needs = std::move(needs)};
}

PlannedFile text_file(std::filesystem::path path, std::string text) {
    return {std::move(path), [text = std::move(text)](const WriteProgress&, const ByteSink& sink) { sink(text); }};
}

}  // namespace undercroft
