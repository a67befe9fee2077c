#include "io/export/export.hpp"

#include <mutex>
#include <set>

#include "analysis/players/discovery.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/wording.hpp"
#include "render/page/audience.hpp"
#include "render/page/discovery_params.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

LevelRange levels_to_write(const Dungeon& dungeon, const fs::path& path, std::optional<LevelRange> asked) {
    const Format& format = format_of(path);
    const int count = dungeon.level_count();
    const LevelRange levels = asked.value_or(LevelRange{0, count - 1});
    if (count == 0 && (asked || format.content != FormatContent::record)) {
        throw Error("There is nothing to write to {}: the dungeon has no levels. Give it a text with a word in it.",
                    path.string());
    }
    if (levels.last >= count) {
        throw UsageError("There is no level {}: the dungeon has {}. Use --level {}{}.", levels.last + 1,
                         counted(count, "level"), count > 1 ? "1 to " : "", count);
    }
    if (format.coverage == FileCoverage::level && !asked && count > most_files_unasked) {
        throw UsageError("The dungeon has {}, each a file of its own. Choose some with --level N or --level FROM..TO.",
                         counted(count, "level"));
    }
    return levels;
}

void refuse_record_to_players(const fs::path& path) {
    std::vector<std::string> endings;
    for (const Format& format : formats()) {
        if (format.content != FormatContent::record) endings.push_back(format.ending);
    }
    throw UsageError(
        "A {} file tells every secret, so players cannot have {}. Give them {}, or write it for the "
        "game master (--audience gm).",
        ending_of(path), path.filename().string(), listed(endings));
}

/// Not even a blank file may tell players of a level that they have not found.
std::optional<LevelRange> levels_found(const Dungeon& dungeon, LevelRange levels) {
    Values view = dungeon.recipe.view;
    set_audience(view, Audience::player);
    std::vector<int> known = known_levels(dungeon, view);
    std::erase_if(known, [&](int level) { return !levels.contains(level); });
    return known.empty() ? std::nullopt : std::optional(LevelRange{known.front(), known.back()});
}

ExportBatch plan_batch(Dungeon dungeon, const fs::path& path, LevelRange levels, ExportAudience audience) {
    const Format& format = format_of(path);
    Values& view = dungeon.recipe.view;
    const bool keeps_secrets =
        format.content == FormatContent::record || format.content == FormatContent::map_with_secret_walls;
    const Audience viewer = audience == ExportAudience::player ? Audience::player : Audience::gm;
    if (audience_of(view) != viewer) set_audience(view, viewer);
    if (audience == ExportAudience::table && !keeps_secrets) view = table_view(view);
    if (format.adapt_view) format.adapt_view(view);
    auto request = std::make_shared<FormatRequest>(FormatRequest{.shown = as_shown(dungeon, levels, view),
                                                                 .levels = levels,
                                                                 .path = path,
                                                                 .view = view_schema().read(view),
                                                                 .print = print_schema().read(view)});
    request->dungeon = std::move(dungeon);
    ExportBatch batch{&format, request, format.plan(*request), audience};
    if (format.content == FormatContent::record) return batch;
    const Dungeon& whole = request->dungeon;
    if (request->view.audience == Audience::player)
        std::ranges::move(players::warnings_on_found_places(whole, discovery_schema().read(whole.recipe.view)),
                          std::back_inserter(batch.plan.warnings));
    return batch;
}

void add_players_batch(ExportPlan& plan, const Dungeon& dungeon, const fs::path& path, LevelRange levels,
                       ExportAudience audiences) {
    const std::optional<LevelRange> found = levels_found(dungeon, levels);
    if (!found && audiences == ExportAudience::player) {
        throw UsageError(
            "The players have not found level {0}, so there is nothing to write to {1}. Use --audience table or "
            "view.revealed=all, or put them in its first room with view.explored={0}:1.",
            levels.first + 1, path.string());
    }
    const fs::path own = audiences == ExportAudience::both ? with_stem_suffix(path, "-player") : path;
    if (found) plan.batches.push_back(plan_batch(dungeon, own, *found, ExportAudience::player));
    if (const int unfound = levels.count() - (found ? found->count() : 0); unfound > 0) {
        plan.batches.back().plan.remarks.push_back(
            fmt::format("The players get no map of {} that they have not found.", counted(unfound, "level")));
    }
}

void refuse_clashes(const ExportPlan& plan) {
    std::set<fs::path> taken;
    for (const fs::path& file : plan.files()) {
        std::error_code unresolved;
        const fs::path real = fs::weakly_canonical(fs::absolute(file, unresolved), unresolved);
        if (!taken.insert(unresolved ? file.lexically_normal() : real).second)
            throw UsageError("Two of the files would both be {}. Give one of them another name.", file.string());
    }
}

std::vector<std::string> each_once(const ExportPlan& plan, std::vector<std::string> FormatPlan::*list) {
    std::vector<std::string> all;
    std::set<std::string_view> seen;
    for (const ExportBatch& batch : plan.batches) {
        for (const std::string& sentence : batch.plan.*list) {
            if (seen.insert(sentence).second) all.push_back(sentence);
        }
    }
    return all;
}

}  // namespace

const std::vector<ExportPreset>& export_presets() {
    const auto on_paper = [](double cells_per_inch) {
        return Values{{"pixels_per_cell", 0}, {"dpi", 300}, {"cells_per_inch", cells_per_inch}};
    };
    const auto on_table = [](Values view) {
        fit_for_tabletop(view);
        return view;
    };
    const auto on_screen = [&](int pixels) { return on_table({{"pixels_per_cell", pixels}, {"dpi", 0}}); };
    const auto for_miniatures = [](Values view) {
        view["style"] = std::string("battlemat");
        // At this scale a note is half a page across.
        view["notes"] = false;
        return view;
    };
    static const std::vector<ExportPreset> all{
        {"page", "One-page map, 5 squares an inch", on_paper(5)},
        {"page-4", "One-page map, 4 squares an inch", on_paper(4)},
        {"battlemat", "Battlemat, 1 square an inch", for_miniatures(on_table(on_paper(1))), MapPurpose::play},
        {"roll20", "Roll20, 70 pixels a square", on_screen(70), MapPurpose::play},
        {"roll20-140", "Roll20, 140 pixels a square", on_screen(140), MapPurpose::play},
        {"foundry", "Foundry, 100 pixels a square", on_screen(100), MapPurpose::play},
    };
    return all;
}

std::vector<std::string> export_preset_names() {
    std::vector<std::string> all;
    for (const ExportPreset& preset : export_presets()) all.push_back(preset.name);
    return all;
}

const ExportPreset* export_preset_matching(const Values& view) {
    const auto holds = [&](const auto& setting) { return view.at(setting.first) == setting.second; };
    const auto found = std::ranges::find_if(
        export_presets(), [&](const ExportPreset& one) { return std::ranges::all_of(one.view, holds); });
    return found == export_presets().end() ? nullptr : &*found;
}

std::vector<fs::path> ExportBatch::files() const {
    std::vector<fs::path> all;
    for (const PlannedFile& file : plan.files) all.push_back(file.path);
    return all;
}

std::vector<fs::path> ExportPlan::files() const {
    std::vector<fs::path> all;
    for (const ExportBatch& batch : batches) std::ranges::copy(batch.files(), std::back_inserter(all));
    return all;
}

std::vector<std::string> ExportPlan::warnings() const {
    return each_once(*this, &FormatPlan::warnings);
}

std::vector<std::string> ExportPlan::remarks() const {
    return each_once(*this, &FormatPlan::remarks);
}

ExportAudience ExportRequest::audiences_of(const Format& format, const Values& view) const {
    if (audiences) return *audiences;
    if (made_for == MapPurpose::reading)
        return audience_of(view) == Audience::player ? ExportAudience::player : ExportAudience::gm;
    if (format.content == FormatContent::record) return ExportAudience::gm;
    return format.content == FormatContent::picture ? ExportAudience::player : ExportAudience::table;
}

ExportPlan plan_export(const Dungeon& dungeon, const ExportRequest& request) {
    ExportPlan plan;
    std::set<fs::path> asked;
    for (const fs::path& path : request.paths) {
        if (!asked.insert(path).second) continue;
        const LevelRange levels = levels_to_write(dungeon, path, request.levels);
        const ExportAudience audiences = request.audiences_of(format_of(path), dungeon.recipe.view);
        if (format_of(path).content == FormatContent::record) {
            if (audiences == ExportAudience::player) refuse_record_to_players(path);
            plan.batches.push_back(plan_batch(dungeon, path, levels, ExportAudience::gm));
            continue;
        }
        if (audiences != ExportAudience::player)
            plan.batches.push_back(
                plan_batch(dungeon, path, levels, audiences == ExportAudience::both ? ExportAudience::gm : audiences));
        if (audiences == ExportAudience::player || audiences == ExportAudience::both)
            add_players_batch(plan, dungeon, path, levels, audiences);
    }
    refuse_clashes(plan);
    return plan;
}

void run_export(const ExportPlan& plan, const std::stop_token& stop, const ExportWatcher& watcher) {
    const std::vector<fs::path> files = plan.files();
    // Better to hear of a bad folder now than after a minute's painting.
    for (const fs::path& file : files) require_writable(file);
    FileSet written;
    std::mutex mutex;
    double furthest = 0;
    double done = 0;
    for (const ExportBatch& batch : plan.batches) {
        for (const PlannedFile& file : batch.plan.files) {
            const WriteProgress progress{stop, [&](double share) {
                                             const std::scoped_lock lock(mutex);
                                             furthest =
                                                 std::max(furthest, (done + share) / static_cast<double>(files.size()));
                                             if (watcher) watcher(file.path, furthest);
                                         }};
            progress.reach(0);
            written.add(file.path, {});
            file.write(progress, [&](std::string_view part) { written.append(part); });
            progress.reach(1);
            ++done;
        }
    }
    written.commit();
}

std::string describe_files(const std::vector<fs::path>& files) {
    const auto name = [&](size_t i) { return (i == 0 ? files[i] : files[i].filename()).string(); };
    std::vector<std::string> parts;
    for (size_t first = 0, end = 0; first < files.size(); first = end) {
        while (end < files.size() && files[end].extension() == files[first].extension()) ++end;
        if (end - first <= 2) end = first + 1;
        parts.push_back(end - first == 1 ? name(first) : fmt::format("{} to {}", name(first), name(end - 1)));
    }
    // Tiled's maps and tilesets take turns.
    if (parts.size() > 6) parts = {name(0), name(1), "others"};
    return (parts.size() < files.size() ? counted(std::ssize(files), "file") + ", " : "") + listed(parts, "and");
}

std::string describe_size(const FileSize& size) {
    std::string words;
    if (size.pixels.x > 0)
        words += fmt::format(", {} × {} pixels", with_commas(size.pixels.x), with_commas(size.pixels.y));
    const auto tenths = [](double inches) { return std::round(inches * 10) / 10; };
    if (size.inches.x > 0) words += fmt::format(", {:g} × {:g} inches", tenths(size.inches.x), tenths(size.inches.y));
    if (size.pages > 0) words += ", " + counted(size.pages, "page");
    return words.erase(0, 2);
}

}  // namespace undercroft
