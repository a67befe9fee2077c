#include "sandbox/exporting/order.hpp"

#include <tuple>

#include "base/files.hpp"
#include "base/wording.hpp"
#include "io/existing_files.hpp"
#include "io/export/map_picture.hpp"
#include "io/export/unused_settings.hpp"
#include "render/page/draw.hpp"
#include "sandbox/state/folder.hpp"

namespace undercroft::sandbox {
namespace {

/// Formats name a setting as the command line does, and the dialog shows its label.
std::string with_labels(std::string message) {
    for (const Param& param : view_params()) {
        const std::string setting = fmt::format("view.{}=", param.name);
        for (size_t at = 0; (at = message.find(setting, at)) != std::string::npos;)
            message.replace(at, setting.size(), param.label + " = ");
    }
    constexpr std::string_view flag = " (--audience gm)";
    if (const size_t at = message.find(flag); at != std::string::npos) message.erase(at, flag.size());
    return message;
}

namespace fs = std::filesystem;

/// A larger dungeon's record takes too long to make for a glance at its first lines.
constexpr int most_rooms_to_quote = 5000;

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
void warn_of_records(Forecast& forecast) {
    std::vector<fs::path> records;
    bool for_table = false;
    for (const Batch& batch : forecast.plan.batches) {
        for_table |= batch.audience != Audiences::gm;
        if (batch.format->content == Content::record) std::ranges::copy(batch.files(), std::back_inserter(records));
    }
    if (for_table && !records.empty())
        forecast.warnings.push_back(
            fmt::format("Keep {} from the players: every secret is there.", names_of_files(records)));
}

/// The text as it has been typed may go back to its file, once the user has said Replace.
bool writes_text_back(const fs::path& file, const Dungeon& dungeon, const ExportOrder& order) {
    return order.input_kind == FileKind::text && ending_of(file) == ".txt" && dungeon.recipe.edits.empty() &&
           order.levels().count() == dungeon.level_count();
}

void add_proofs(std::vector<Proof>& proofs, const Batch& batch) {
    const FormatRequest& commission = *batch.commission;
    const FormatPlan& delivery = batch.delivery;
    if (delivery.files.empty()) return;
    const Proof blank{.dungeon = {batch.commission, &commission.dungeon}, .format = batch.format};
    if (batch.format->content == Content::record) {
        Proof& proof = proofs.emplace_back(blank);
        proof.level = commission.levels.first;
        proof.file_name = delivery.files.front().path.filename().string();
        proof.size = batch.format->name;
        if (commission.dungeon.room_count() <= most_rooms_to_quote) {
            proof.text = [kept = batch.commission, file = delivery.files.front()](const WriteProgress& progress) {
                return file.content(progress);
            };
        }
        return;
    }
    std::map<int, std::vector<const PlannedFile*>> files;
    for (const PlannedFile& file : delivery.files) {
        if (file.level) files[*file.level].push_back(&file);
    }
    const size_t first = proofs.size();
    for (int level = commission.levels.first; level <= commission.levels.last; ++level) {
        const std::vector<const PlannedFile*>& own = files[level];
        const PlannedFile& file = own.empty() ? delivery.files.front() : *own.front();
        Proof& proof = proofs.emplace_back(blank);
        proof.level = level;
        proof.file_name = file.path.filename().string();
        if (own.empty() && commission.levels.count() > 1) proof.file_name += fmt::format(", level {}", level + 1);
        proof.size = own.size() > 1 && !delivery.tile_bounds.empty() ? size_of_tiles(own) : describe_size(file.size);
    }
    for (const TileBounds& piece : delivery.tile_bounds) {
        if (commission.levels.contains(piece.level))
            proofs[first + piece.level - commission.levels.first].tile_bounds.push_back(piece);
    }
}

}  // namespace

bool ExportOrder::operator==(const ExportOrder& other) const {
    const auto asked = [](const ExportOrder& order) {
        return std::tie(order.ticked, order.scope, order.range.first, order.range.last, order.audiences, order.made_for,
                        order.changes, order.folder, order.name);
    };
    return asked(*this) == asked(other);
}

std::vector<const Format*> ExportOrder::chosen_formats() const {
    const Format* typed = format_typed_in(name);
    return typed ? std::vector{typed} : ticked;
}

void ExportOrder::toggle(const Format& format) {
    ticked = chosen_formats();
    if (format_typed_in(name)) name.erase(name.rfind('.'));
    if (std::erase(ticked, &format) == 0) ticked.push_back(&format);
    std::ranges::sort(ticked);
}

LevelScope ExportOrder::chosen_scope() const {
    const bool by_level = std::ranges::count(chosen_formats(), Coverage::level, &Format::coverage) > 0;
    return scope.value_or(by_level ? LevelScope::on_screen : LevelScope::all);
}

LevelRange ExportOrder::levels() const {
    switch (chosen_scope()) {
    case LevelScope::on_screen: return {level_on_screen, level_on_screen};
    case LevelScope::all: return {0, level_count - 1};
    default: return range;
    }
}

Audiences ExportOrder::chosen_audiences(const Values& view) const {
    const std::vector<const Format*> chosen = chosen_formats();
    const auto map =
        std::ranges::find_if(chosen, [](const Format* format) { return format->content != Content::record; });
    const Format& format = map != chosen.end() ? **map : chosen.empty() ? formats().front() : *chosen.front();
    return ExportRequest{.audiences = audiences, .made_for = made_for}.audiences_of(format, view);
}

bool ExportOrder::is_all_for_players(const Values& view) const {
    const ExportRequest asked{.audiences = audiences, .made_for = made_for};
    return std::ranges::all_of(
        chosen_formats(), [&](const Format* format) { return asked.audiences_of(*format, view) == Audiences::player; });
}

void ExportOrder::take(const ExportPreset* preset) {
    changes = preset ? preset->view : Values();
    made_for = preset ? preset->made_for : MadeFor::reading;
    if (made_for == MadeFor::play && audiences == Audiences::gm) audiences.reset();
}

std::vector<const Param*> ExportOrder::settings() const {
    std::vector<const Param*> params;
    const auto offer = [&](std::string_view setting) {
        const Param* param = find_param(view_params(), setting);
        if (param && std::ranges::count(params, param) == 0) params.push_back(param);
    };
    // A PDF's paper would otherwise lie out of sight, below all a picture's settings.
    std::vector<const Format*> chosen = chosen_formats();
    std::stable_partition(chosen.begin(), chosen.end(),
                          [](const Format* format) { return format->coverage == Coverage::dungeon; });
    for (const Format* format : chosen) {
        if (format->content != Content::record) offer("style");
        for (const std::string& setting : format->settings) offer(setting);
    }
    return params;
}

const ExportPreset* ExportOrder::preset(const Values& view) const {
    Values changed = changes;
    changed.insert(view.begin(), view.end());
    return export_preset_matching(changed);
}

ExportRequest ExportOrder::request() const {
    if (name.empty() || name.ends_with('/')) throw UsageError("Type a name for the files.");
    const fs::path stem = typed_path(folder, name);
    ExportRequest request{.levels = levels(), .audiences = audiences, .made_for = made_for};
    if (asks_for_a_format(name)) {
        format_of(name);
        request.paths = {stem};
        return request;
    }
    if (ticked.empty()) throw UsageError("Choose at least one format.");
    for (const Format* format : ticked) request.paths.emplace_back(stem.string() + format->ending);
    return request;
}

Forecast forecast_of(Dungeon dungeon, const ExportOrder& order) {
    for (const auto& [name, value] : order.changes) dungeon.recipe.view[name] = value;
    Forecast forecast;
    try {
        forecast.plan = plan_export(dungeon, order.request());
        for (const Batch& batch : forecast.plan.batches) add_proofs(forecast.proofs, batch);
        forecast.files = forecast.plan.files();
        std::ranges::transform(forecast.plan.warnings(), std::back_inserter(forecast.warnings), with_labels);
        std::ranges::transform(forecast.plan.remarks(), std::back_inserter(forecast.remarks), with_labels);
        if (auto remark = remark_on_files_left_over(forecast.plan)) forecast.remarks.push_back(std::move(*remark));
        for (const Param* param : order.settings()) {
            // Each of these two takes over from the other.
            if (param->name != "pixels_per_cell" && param->name != "dpi")
                forecast.unused[param->name] = why_view_is_unused(*param, dungeon.recipe, forecast.plan);
        }
        warn_of_records(forecast);
        const auto file_lost = file_that_loses(forecast.plan, order.input, order.input_kind);
        if (file_lost && !writes_text_back(*file_lost, dungeon, order))
            throw UsageError("This would replace the open file, {}, by less than it holds. Choose another name.",
                             file_lost->filename().string());
        for (const fs::path& file : forecast.files) {
            require_writable(file);
            std::error_code absent;
            if (fs::exists(file, absent)) forecast.replaced.push_back(file);
        }
    } catch (const Error& error) {
        forecast.refusal = with_labels(error.what());
        forecast.tiles_would_help = dynamic_cast<const NeedsTiles*>(&error) != nullptr;
    }
    if (forecast.proofs.empty() && dungeon.level_count() > 0) {
        const int level = std::min(order.levels().first, dungeon.level_count() - 1);
        const Audience audience =
            order.chosen_audiences(dungeon.recipe.view) == Audiences::player ? Audience::player : Audience::gm;
        dungeon.recipe.view["audience"] = std::string(name_of(audience));
        forecast.proofs.push_back({std::make_shared<const Dungeon>(std::move(dungeon)), level});
    }
    return forecast;
}

}  // namespace undercroft::sandbox
