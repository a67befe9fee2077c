#include "io/existing_files.hpp"

#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "base/error.hpp"
#include "base/name_parts.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "model/dungeon_json.hpp"
#include "params/limits.hpp"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

/// Whether the name is the stem, then any of -player, a level's number and a tile's place, then the ending.
bool is_named_after(std::string_view name, std::string_view stem, std::string_view ending) {
    static const std::regex between("(-player)?(-[1-9][0-9]{0,6})?(-r[0-9]+c[0-9]+)?");
    if (name.size() < stem.size() + ending.size() || !name.starts_with(stem) || !name.ends_with(ending)) return false;
    return std::regex_match(name.begin() + stem.size(), name.end() - ending.size(), between);
}

bool follows_from_its_recipe(const Dungeon& saved) {
    try {
        Dungeon again = generate(saved.recipe);
        again.recipe = saved.recipe;
        return write_dungeon(again) == write_dungeon(saved);
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

bool would_lose(const fs::path& input, FileKind kind, const fs::path& output, ReopenableContent held) {
    if (!is_same_file(input, output)) return false;
    if (kind == FileKind::text || kind == FileKind::graph || kind == FileKind::imported_map ||
        held == ReopenableContent::nothing)
        return true;
    // Comments are what a preset typed by hand has to lose.
    if (kind == FileKind::preset) return !Json::accept(read_file(output, largest_file));
    return held != ReopenableContent::dungeon;
}

std::optional<fs::path> file_that_loses(const ExportPlan& plan, const fs::path& input, FileKind kind,
                                        const Dungeon* unused_map) {
    for (const ExportBatch& batch : plan.batches) {
        for (const PlannedFile& file : batch.plan.files) {
            if (unused_map && is_same_file(input, file.path) &&
                (unused_map->recipe.text != batch.request->whole().recipe.text ||
                 !follows_from_its_recipe(*unused_map)))
                return file.path;
            if (!would_lose(input, kind, file.path, file.reopens)) continue;
            const bool gives_text_back = kind == FileKind::text && batch.format->content == FormatContent::record &&
                                         file.content() == read_file(file.path, largest_file);
            if (!gives_text_back) return file.path;
        }
    }
    return std::nullopt;
}

std::vector<fs::path> unnamed_files_replaced(const ExportBatch& batch, const ExportRequest& request) {
    std::vector<fs::path> files = batch.files();
    std::erase_if(files, [&](const fs::path& file) {
        return !stamp_of(file) || std::ranges::find(request.paths, file) != request.paths.end();
    });
    return files;
}

std::optional<std::string> remark_on_files_left_over(const ExportPlan& plan) {
    const std::vector<fs::path> planned = plan.files();
    const std::set<fs::path> written(planned.begin(), planned.end());
    std::set<fs::path> left;
    for (const ExportBatch& batch : plan.batches) {
        if (batch.format->content == FormatContent::record) continue;
        const fs::path& asked = batch.request->path;
        const auto [stem, ending] = name_parts_of(asked);
        std::vector<std::string> endings = batch.format->companion_suffixes;
        endings.push_back(ending);
        std::error_code error;
        for (fs::directory_iterator it(asked.parent_path() / ".", error); !error && it != fs::directory_iterator();
             it.increment(error)) {
            const std::string name = it->path().filename().string();
            // Another seed's places had other names.
            const bool is_place = !batch.request->dungeon.places.empty() && !batch.format->holds_places &&
                                  name.starts_with(stem + "-") && name_parts_of(name).ending == ending;
            bool related = is_place;
            for (const std::string& suffix : endings) related = related || is_named_after(name, stem, suffix);
            if (related && !written.contains(asked.parent_path() / name)) left.insert(asked.parent_path() / name);
        }
    }
    if (left.empty()) return std::nullopt;
    return fmt::format("Not part of this export, and left as before: {}.", names_of_files({left.begin(), left.end()}));
}

std::string names_of_files(const std::vector<fs::path>& files) {
    std::vector<std::string> all;
    all.reserve(files.size());
    for (const fs::path& file : files) all.push_back(file.filename().string());
    return listed(all, "and");
}

}  // namespace undercroft
