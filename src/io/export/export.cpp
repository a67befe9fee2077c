#include "io/export/export.hpp"

#include <mutex>
#include <set>

#include "analysis/players/discovery.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/platform/system.hpp"
#include "base/wording.hpp"
#include "io/export/chosen_maps.hpp"
#include "io/export/format/titles.hpp"
#include "io/export/picture/picture_formats.hpp"
#include "io/export/place_file_names.hpp"
#include "render/page/audience.hpp"
#include "render/page/discovery_params.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

LevelRange levels_to_write(const MapChooser& chooser, const fs::path& path, std::optional<LevelRange> asked) {
    const Format& format = format_of(path);
    const int count = chooser.level_count();
    const LevelRange levels = asked.value_or(LevelRange{0, count - 1});
    if (count == 0 && (asked || format.content != FormatContent::record)) {
        throw Error("There is nothing to write to {}: the dungeon has no levels. Give it a text with a word in it.",
                    path.string());
    }
    if (levels.last >= count) {
        throw UsageError("There is no level {}: the dungeon has {}. Use --level {}{}.", levels.last + 1,
                         counted(count, "level"), count > 1 ? "1 to " : "", count);
    }
    const int files = format.coverage == FileCoverage::level ? count : format.holds_places ? 1 : chooser.map_count();
    if (!asked && files > most_files_unasked && chooser.map_count() > 1) {
        throw UsageError(
            "The world has {} in {}, which would make {} files. Choose some with --place NAME or --level FROM..TO.",
            counted(count, "level"), counted(chooser.map_count() - 1, "place"), with_commas(files));
    }
    if (!asked && files > most_files_unasked) {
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

/// The request for one map, but for its path.
FormatRequest request_for(ChosenMap map, const Format& format, ExportAudience audience) {
    Values& view = map.dungeon.recipe.view;
    const bool keeps_secrets =
        format.content == FormatContent::record || format.content == FormatContent::map_with_secret_walls;
    const Audience viewer = audience == ExportAudience::player ? Audience::player : Audience::gm;
    if (audience_of(view) != viewer) set_audience(view, viewer);
    if (audience == ExportAudience::table && !keeps_secrets) view = table_view(view);
    if (format.adapt_view) format.adapt_view(view);
    FormatRequest request{.shown = as_shown(map.dungeon, map.levels, view),
                          .levels = map.levels,
                          .view = view_schema().read(view),
                          .print = print_schema().read(view),
                          .place = map.number};
    request.dungeon = std::move(map.dungeon);
    return request;
}

/// A format speaks of "level 1", which in a world could be any place's.
std::string about_its_place(const FormatRequest& request, std::string_view sentence) {
    if (request.place == 0 || !request.further_maps.empty()) return std::string(sentence);
    return fmt::format("{}: {}", shortened(request.dungeon.name, 60), sentence);
}

ExportBatch plan_batch(FormatRequest asked, const Format& format, ExportAudience audience) {
    const auto request = std::make_shared<const FormatRequest>(std::move(asked));
    ExportBatch batch{&format, request, {}, audience};
    try {
        batch.plan = format.plan(*request);
    } catch (const PictureTooLarge& error) {
        throw PictureTooLarge("{}", about_its_place(*request, error.what()));
    } catch (const UsageError& error) {
        throw UsageError("{}", about_its_place(*request, error.what()));
    }
    if (request->view.audience != Audience::player) return batch;
    for (const FormatRequest* map : request->maps()) {
        const players::DiscoverySettings discovery = discovery_schema().read(map->dungeon.recipe.view);
        for (const std::string& warning : players::warnings_on_found_places(map->dungeon, discovery))
            batch.plan.warnings.push_back(map == request.get() ? warning : about_its_place(*map, warning));
    }
    return batch;
}

class ExportPlanner {
public:
    ExportPlanner(const Dungeon& dungeon, const ExportRequest& request)
        : chooser_(dungeon, request.place, request.place_settings),
          asked_(request.levels),
          crops_for_players_(request.made_for == MapPurpose::play && !request.audiences) {
        if (dungeon.places.empty()) return;
        const auto world = std::make_shared<Dungeon>(dungeon);
        // It is only ever stored for the game master.
        if (audience_of(world->recipe.view) != Audience::gm) set_audience(world->recipe.view, Audience::gm);
        world_ = world;
    }

    ExportPlan take() && { return std::move(plan_); }

    void add(const fs::path& path, ExportAudience audiences) {
        const LevelRange levels = levels_to_write(chooser_, path, asked_);
        const bool is_record = format_of(path).content == FormatContent::record;
        if (is_record && audiences == ExportAudience::player) refuse_record_to_players(path);
        if (audiences != ExportAudience::player) {
            add_maps(chooser_.maps_with(levels), path, levels,
                     is_record || audiences == ExportAudience::both ? ExportAudience::gm : audiences);
        }
        if (!is_record && (audiences == ExportAudience::player || audiences == ExportAudience::both))
            add_for_players(path, levels, audiences);
    }

private:
    void add_maps(std::vector<ChosenMap> maps, const fs::path& path, LevelRange levels, ExportAudience audience) {
        const Format& format = format_of(path);
        std::vector<FormatRequest> requests;
        for (ChosenMap& map : maps) {
            if (audience == ExportAudience::player && crops_for_players_) map.dungeon.recipe.view["crop"] = true;
            requests.push_back(request_for(std::move(map), format, audience));
            requests.back().path = path;
            requests.back().world = world_;
        }
        if (format.holds_places) {
            FormatRequest first = std::move(requests.front());
            requests.erase(requests.begin());
            first.further_maps = std::move(requests);
            plan_.batches.push_back(plan_batch(std::move(first), format, audience));
            return;
        }
        // Only the maps that this audience gets are named, so that no name hints at another.
        PlaceFileNames names;
        for (FormatRequest& request : requests) {
            if (request.place != chooser_.first_map() && levels.count() > 1)
                request.path = with_stem_suffix(path, "-" + names.next(title_of(request.shown)));
            // Among other files, a lone lower level still has its number.
            if (requests.size() > 1 && format.coverage == FileCoverage::level && request.levels.count() == 1 &&
                request.levels.first > 0)
                request.path = with_stem_suffix(request.path, fmt::format("-{}", request.levels.first + 1));
            plan_.batches.push_back(plan_batch(std::move(request), format, audience));
        }
    }

    /// Not even a blank file may tell players of a level that they have not found.
    void add_for_players(const fs::path& path, LevelRange levels, ExportAudience audiences) {
        std::vector<ChosenMap> found = chooser_.found_by_players(levels);
        if (found.empty() && audiences == ExportAudience::player) refuse_unfound(path, levels);
        int unfound = levels.count();
        for (const ChosenMap& map : found) unfound -= map.levels.count();
        const size_t first = found.empty() ? plan_.batches.size() - 1 : plan_.batches.size();
        if (!found.empty()) {
            add_maps(std::move(found), audiences == ExportAudience::both ? with_stem_suffix(path, "-player") : path,
                     levels, ExportAudience::player);
        }
        if (unfound == 0) return;
        plan_.batches[first].plan.remarks.push_back(
            fmt::format("The players get no map of {} that they have not found.", counted(unfound, "level")));
    }

    [[noreturn]] void refuse_unfound(const fs::path& path, LevelRange levels) const {
        const ChosenMap map = chooser_.maps_with(levels).front();
        if (map.number != chooser_.first_map()) {
            throw UsageError(
                "The players have not found level {}, so there is nothing to write to {}. Use --audience table, or "
                "ask for its place with --place {}.",
                levels.first + 1, path.string(), map.number);
        }
        throw UsageError(
            "The players have not found level {0}, so there is nothing to write to {1}. Use --audience table or "
            "view.revealed=all, or put them in its first room with view.explored={0}:1.",
            levels.first + 1, path.string());
    }

    MapChooser chooser_;
    std::optional<LevelRange> asked_;
    /// Blank space would show where the secret rooms lie. Whoever names an audience may want its map to line up with
    /// another's.
    bool crops_for_players_;
    std::shared_ptr<const Dungeon> world_;
    ExportPlan plan_;
};

void drop_repeated_shared_files(ExportPlan& plan) {
    std::set<fs::path> taken;
    for (ExportBatch& batch : plan.batches) {
        std::erase_if(batch.plan.files, [&](const PlannedFile& file) {
            return file.is_shared && !taken.insert(whole_path(file.path)).second;
        });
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
            if (seen.insert(sentence).second) all.push_back(about_its_place(*batch.request, sentence));
        }
    }
    return all;
}

}  // namespace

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
    ExportPlanner planner(dungeon, request);
    std::set<fs::path> asked;
    for (const fs::path& path : request.paths) {
        if (asked.insert(path).second) planner.add(path, request.audiences_of(format_of(path), dungeon.recipe.view));
    }
    ExportPlan plan = std::move(planner).take();
    drop_repeated_shared_files(plan);
    refuse_clashes(plan);
    return plan;
}

WrittenFile write_planned(const PlannedFile& file, WriteProgress progress, const ByteSink& sink) {
    WrittenFile written{file.path};
    progress.notes = &written.notes;
    file.write(progress, [&](std::string_view part) {
        throw_if_stopped(progress.stop);
        written.bytes += part.size();
        if (sink) sink(part);
    });
    for (std::vector<std::string>* texts : {&written.notes.warnings, &written.notes.remarks}) {
        for (std::string& text : *texts) text = fmt::format("{} {}", file.path.filename().string(), text);
    }
    return written;
}

std::vector<WrittenFile> run_export(const ExportPlan& plan, const std::stop_token& stop, const ExportWatcher& watcher) {
    const std::vector<fs::path> files = plan.files();
    // Better to hear of a bad folder now than after a minute's painting.
    for (const fs::path& file : files) require_writable(file);
    FileSet written;
    std::vector<WrittenFile> results;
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
            results.push_back(write_planned(file, progress, [&](std::string_view part) { written.append(part); }));
            progress.reach(1);
            ++done;
        }
    }
    written.commit();
    return results;
}

}  // namespace undercroft
