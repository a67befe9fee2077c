#include "sandbox/exporting/order.hpp"

#include <tuple>

#include "base/files.hpp"
#include "base/wording.hpp"
#include "drawing/draw.hpp"
#include "formats/existing_files.hpp"
#include "formats/map_picture.hpp"
#include "formats/unused_settings.hpp"
#include "sandbox/workspace/folder.hpp"

namespace undercroft::sandbox {
namespace {

/// Formats name a setting as the command line does, and the dialog shows its label.
std::string with_labels(std::string message) {
    for (const Param& param : view_params()) {
        const std::string setting = fmt::format("view.{}=", param.name);
        for (size_t at = 0; (at = message.find(setting, at)) != std::string::npos;)
            message.replace(at, setting.size(), param.label + " = ");
    }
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

void add_proofs(std::vector<Proof>& proofs, const Batch& batch) {
    const Commission& commission = *batch.commission;
    const Delivery& delivery = batch.delivery;
    if (delivery.files.empty()) return;
    const Proof blank{.dungeon = {batch.commission, &commission.dungeon}, .format = batch.format};
    if (batch.format->content == Content::record) {
        Proof& proof = proofs.emplace_back(blank);
        proof.level = commission.levels.first;
        proof.file_name = delivery.files.front().path.filename().string();
        proof.size = batch.format->name;
        if (commission.dungeon.room_count() <= most_rooms_to_quote) {
            proof.text = [kept = batch.commission, file = delivery.files.front()](const Effort& effort) {
                return file.content(effort);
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
        proof.size = own.size() > 1 && !delivery.pieces.empty() ? size_of_tiles(own) : describe_size(file.size);
    }
    for (const Piece& piece : delivery.pieces) {
        if (commission.levels.contains(piece.level))
            proofs[first + piece.level - commission.levels.first].pieces.push_back(piece);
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
    const auto holds = [&](const auto& setting) {
        const auto changed = changes.find(setting.first);
        return (changed != changes.end() ? changed->second : view.at(setting.first)) == setting.second;
    };
    const auto found = std::ranges::find_if(
        export_presets(), [&](const ExportPreset& one) { return std::ranges::all_of(one.view, holds); });
    return found == export_presets().end() ? nullptr : &*found;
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

std::string names_of_files(std::vector<fs::path> files) {
    if (!files.empty()) files.front() = files.front().filename();
    return describe_files(files);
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
        if (const std::vector<fs::path> left = files_left_over(forecast.plan); !left.empty())
            forecast.remarks.push_back(
                fmt::format("Not part of this export, and left as before: {}.", names_of_files(left)));
        for (const Param* param : order.settings()) {
            // Each of these two takes over from the other.
            if (param->name != "pixels_per_cell" && param->name != "dpi")
                forecast.unused[param->name] = why_view_is_unused(*param, dungeon.recipe, forecast.plan);
        }
        if (const auto file = file_that_loses(forecast.plan, order.input, order.input_kind))
            throw UsageError("This would replace the open file, {}, by less than it holds. Choose another name.",
                             file->filename().string());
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
