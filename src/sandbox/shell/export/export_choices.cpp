#include "sandbox/shell/export/export_choices.hpp"

#include <tuple>
#include <utility>

#include "base/files.hpp"
#include "base/wording.hpp"
#include "io/existing_files.hpp"
#include "io/export/chosen_maps.hpp"
#include "io/export/picture/picture_formats.hpp"
#include "io/export/unused_settings.hpp"
#include "render/page/draw.hpp"
#include "render/page/place_view.hpp"
#include "render/styles/view_schema.hpp"
#include "sandbox/state/file_names.hpp"

namespace undercroft::sandbox {
namespace {

namespace fs = std::filesystem;

const Format* format_typed_in(const std::string& name) {
    const auto found = std::ranges::find(formats(), ending_of(name), &Format::ending);
    return found == formats().end() ? nullptr : &*found;
}

std::string size_of_tiles(const std::vector<const PlannedFile*>& tiles) {
    const PlannedFile* largest = std::ranges::max(
        tiles, {}, [](const PlannedFile* tile) { return int64_t{tile->size.pixels.x} * tile->size.pixels.y; });
    return fmt::format("{}, the largest {}", counted(std::ssize(tiles), "tile"), describe_size(largest->size));
}

/// One run may write for the players and for the game master, although only one audience is lit.
void warn_of_records(ExportDryRun& dry_run) {
    std::vector<fs::path> records;
    bool for_table = false;
    for (const ExportBatch& batch : dry_run.plan.batches) {
        for_table |= batch.audience != ExportAudience::gm;
        if (batch.format->content == FormatContent::record)
            std::ranges::copy(batch.files(), std::back_inserter(records));
    }
    if (for_table && !records.empty())
        dry_run.warnings.push_back(
            fmt::format("Keep {} from the players: every secret is there.", names_of_files(records)));
}

/// The text as it has been typed may go back to its file, once the user has said Replace.
bool writes_text_back(const fs::path& file, const Dungeon& dungeon, const ExportChoices& choices) {
    return choices.input_kind == FileKind::text && ending_of(file) == ".txt" && dungeon.recipe.edits.empty() &&
           choices.levels().count() == dungeon.level_count();
}

void add_preview_of_record(std::vector<PreviewItem>& previews, const ExportBatch& batch) {
    const FormatRequest& request = *batch.request;
    const PlannedFile& file = batch.plan.files.front();
    PreviewItem& item =
        previews.emplace_back(PreviewItem{.dungeon = {batch.request, &request.dungeon}, .format = batch.format});
    item.level = request.levels.first;
    item.file_name = file.path.filename().string();
    item.size = batch.format->name;
    item.files = std::make_shared<const std::vector<PlannedFile>>(batch.plan.files);
    if (request.dungeon.room_count() <= most_rooms_to_try)
        item.text = [kept = batch.request, file](const WriteProgress& progress) { return file.content(progress); };
}

/// `request` is for one of the batch's maps.
void add_previews(std::vector<PreviewItem>& previews, const ExportBatch& batch, const FormatRequest& request) {
    const FormatPlan& plan = batch.plan;
    const PreviewItem blank{.dungeon = {batch.request, &request.dungeon}, .format = batch.format};
    const bool is_first = &request == batch.request.get();
    std::map<int, std::vector<const PlannedFile*>> files;
    for (const PlannedFile& file : plan.files) {
        if (file.level) files[*file.level].push_back(&file);
    }
    const size_t first = previews.size();
    for (int level = request.levels.first; level <= request.levels.last; ++level) {
        const std::vector<const PlannedFile*>& own = files[level];
        const PlannedFile& file = own.empty() ? plan.files.front() : *own.front();
        PreviewItem& item = previews.emplace_back(blank);
        item.level = level;
        std::vector<PlannedFile> shown;
        for (const PlannedFile* one : own.empty() ? std::vector{&file} : own) shown.push_back(*one);
        item.files = std::make_shared<const std::vector<PlannedFile>>(std::move(shown));
        item.file_name = file.path.filename().string();
        if (!is_first) item.file_name += ", " + request.dungeon.name;
        if (own.empty() && request.levels.count() > 1) item.file_name += fmt::format(", level {}", level + 1);
        item.size = own.size() > 1 && !plan.tile_bounds.empty() ? size_of_tiles(own) : describe_size(file.size);
    }
    for (const TileBounds& piece : plan.tile_bounds) {
        if (is_first && request.levels.contains(piece.level))
            previews[first + piece.level - request.levels.first].tile_bounds.push_back(piece);
    }
}

}  // namespace

std::string with_labels(std::string message) {
    for (const Param& param : view_params()) {
        const std::string setting = fmt::format("view.{}=", param.name);
        for (size_t at = 0; (at = message.find(setting, at)) != std::string::npos;)
            message.replace(at, setting.size(), param.label + " = ");
        const std::string bare = fmt::format("Lower view.{}", param.name);
        if (const size_t at = message.find(bare); at != std::string::npos)
            message.replace(at, bare.size(), "Lower " + param.label);
    }
    constexpr std::string_view flag = " (--audience gm)";
    if (const size_t at = message.find(flag); at != std::string::npos) message.erase(at, flag.size());
    return message;
}

bool ExportChoices::operator==(const ExportChoices& other) const {
    const auto asked = [](const ExportChoices& choices) {
        return std::tie(choices.ticked, choices.scope, choices.range.first, choices.range.last, choices.audiences,
                        choices.made_for, choices.changes, choices.folder, choices.name, choices.whole_world);
    };
    return asked(*this) == asked(other);
}

std::vector<const Format*> ExportChoices::chosen_formats() const {
    const Format* typed = format_typed_in(name);
    return typed ? std::vector{typed} : ticked;
}

void ExportChoices::toggle(const Format& format) {
    ticked = chosen_formats();
    if (format_typed_in(name)) name.erase(name.rfind('.'));
    if (std::erase(ticked, &format) == 0) ticked.push_back(&format);
    std::ranges::sort(ticked);
}

LevelScope ExportChoices::chosen_scope() const {
    const bool by_level = std::ranges::count(chosen_formats(), FileCoverage::level, &Format::coverage) > 0;
    return scope.value_or(by_level ? LevelScope::on_screen : LevelScope::all);
}

LevelRange ExportChoices::levels() const {
    switch (chosen_scope()) {
    case LevelScope::on_screen: return {level_on_screen, level_on_screen};
    case LevelScope::all: return {0, level_count - 1};
    default: return range;
    }
}

ExportAudience ExportChoices::chosen_audiences(const Values& view) const {
    const std::vector<const Format*> chosen = chosen_formats();
    const auto map =
        std::ranges::find_if(chosen, [](const Format* format) { return format->content != FormatContent::record; });
    const Format& format = map != chosen.end() ? **map : chosen.empty() ? formats().front() : *chosen.front();
    return ExportRequest{.audiences = audiences, .made_for = made_for}.audiences_of(format, view);
}

bool ExportChoices::is_all_for_players(const Values& view) const {
    const ExportRequest asked{.audiences = audiences, .made_for = made_for};
    return std::ranges::all_of(chosen_formats(), [&](const Format* format) {
        return asked.audiences_of(*format, view) == ExportAudience::player;
    });
}

void ExportChoices::take(const ExportPreset* preset) {
    const auto only = [](const std::string& ending) { return std::vector{&format_of("x" + ending)}; };
    // A use's own format comes and goes with it, in place of a plain picture. Other formats are the user's choice.
    const std::string brought = !taken ? "" : taken->ending.empty() ? taken->preferred_ending : taken->ending;
    if (!brought.empty() && ticked == only(brought)) ticked = only(".png");
    if (preset && !preset->preferred_ending.empty() && (ticked == only(".png") || ticked == only(".jpg")))
        ticked = only(preset->preferred_ending);
    // A style that the user chose stays.
    Values next = preset ? preset->view : Values();
    if (preset && changes.contains("style") && !(taken && taken->view.contains("style")))
        next.emplace("style", changes.at("style"));
    changes = std::move(next);
    taken = preset;
    made_for = preset ? preset->made_for : MapPurpose::reading;
    if (made_for == MapPurpose::play && audiences == ExportAudience::gm) audiences.reset();
    if (preset && !preset->ending.empty()) ticked = only(preset->ending);
}

void ExportChoices::prefer_small_pictures(const Values& view) {
    Values changed = changes;
    changed.insert(view.begin(), view.end());
    const ExportPreset* use = export_preset_matching(changed);
    const ViewSettings look = view_schema().read(changed);
    const Format* png = &format_of("x.png");
    if (!use || !use->is_uploaded || !style_named(look.style).torchlit || std::erase(ticked, png) == 0) return;
    const Format* compact = &format_of(look.transparent ? "x.webp" : "x.jpg");
    if (std::ranges::count(ticked, compact) == 0) ticked.push_back(compact);
    std::ranges::sort(ticked);
}

std::vector<const Param*> ExportChoices::settings() const {
    std::vector<const Param*> params;
    const auto offer = [&](std::string_view setting) {
        const Param* param = find_param(view_params(), setting);
        if (param && std::ranges::count(params, param) == 0) params.push_back(param);
    };
    // A PDF's paper would otherwise lie out of sight, below all a picture's settings.
    std::vector<const Format*> chosen = chosen_formats();
    std::stable_partition(chosen.begin(), chosen.end(),
                          [](const Format* format) { return format->coverage == FileCoverage::dungeon; });
    for (const Format* format : chosen) {
        if (format->content != FormatContent::record) offer("style");
        for (const std::string& setting : format->settings) offer(setting);
    }
    return params;
}

const ExportPreset* ExportChoices::preset(const Values& view) const {
    Values changed = changes;
    changed.insert(view.begin(), view.end());
    return export_preset_matching(changed);
}

ExportRequest ExportChoices::request() const {
    if (!fs::path(name).has_filename()) throw UsageError("Type a name for the files.");
    const fs::path stem = typed_path(folder, name);
    ExportRequest request{.levels = levels(), .audiences = audiences, .made_for = made_for, .place = place()};
    for (const auto& change : changes) {
        if (!place().empty() && is_per_map(change.first)) request.place_settings.insert(change);
    }
    if (asks_for_a_format(name)) {
        format_of(name);
        request.paths = {stem};
        return request;
    }
    if (ticked.empty()) throw UsageError("Choose at least one format.");
    for (const Format* format : ticked) request.paths.emplace_back(stem.string() + format->ending);
    return request;
}

ExportDryRun dry_run_of(Dungeon world, const ExportChoices& choices) {
    for (const auto& [name, value] : choices.changes) {
        if (choices.place().empty() || !is_per_map(name)) world.recipe.view[name] = value;
    }
    const MapChooser chooser(world, choices.place(), choices.changes);
    const int first_level = std::clamp(choices.levels().first, 0, std::max(0, chooser.level_count() - 1));
    ChosenMap first = chooser.maps_with({first_level, first_level}).front();
    Dungeon& dungeon = first.dungeon;
    ExportDryRun dry_run;
    try {
        dry_run.plan = plan_export(world, choices.request());
        for (const ExportBatch& batch : dry_run.plan.batches) {
            if (batch.plan.files.empty()) continue;
            if (batch.format->content == FormatContent::record) {
                add_preview_of_record(dry_run.previews, batch);
                continue;
            }
            for (const FormatRequest* map : batch.request->maps()) add_previews(dry_run.previews, batch, *map);
        }
        dry_run.files = dry_run.plan.files();
        std::ranges::transform(dry_run.plan.warnings(), std::back_inserter(dry_run.warnings), with_labels);
        std::ranges::transform(dry_run.plan.remarks(), std::back_inserter(dry_run.remarks), with_labels);
        if (auto remark = remark_on_files_left_over(dry_run.plan)) dry_run.remarks.push_back(std::move(*remark));
        for (const Param* param : choices.settings()) {
            // Each of these two takes over from the other.
            if (param->name != "pixels_per_cell" && param->name != "dpi")
                dry_run.unused[param->name] = why_view_is_unused(*param, dungeon.recipe, dry_run.plan);
        }
        warn_of_records(dry_run);
        const auto file_lost = file_that_loses(dry_run.plan, choices.input, choices.input_kind);
        if (file_lost && !writes_text_back(*file_lost, world, choices))
            throw UsageError("This would replace the open file, {}, by less than it holds. Choose another name.",
                             file_lost->filename().string());
        for (const fs::path& file : dry_run.files) {
            require_writable(file);
            std::error_code absent;
            if (fs::exists(file, absent)) dry_run.replaced.push_back(file);
        }
    } catch (const Error& error) {
        dry_run.refusal = with_labels(error.what());
        dry_run.tiles_would_help = dynamic_cast<const PictureTooLarge*>(&error) != nullptr;
    }
    if (dry_run.previews.empty() && dungeon.level_count() > 0) {
        const int level = first.levels.first;
        const Audience audience =
            choices.chosen_audiences(dungeon.recipe.view) == ExportAudience::player ? Audience::player : Audience::gm;
        dungeon.recipe.view["audience"] = std::string(name_of(audience));
        dry_run.previews.push_back({std::make_shared<const Dungeon>(std::move(dungeon)), level});
    }
    return dry_run;
}

}  // namespace undercroft::sandbox
