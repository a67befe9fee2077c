#include "sandbox/shell/export/export_dialog.hpp"

#include <GLFW/glfw3.h>

#include <set>
#include <tuple>

#include "base/wording.hpp"
#include "io/export/picture/picture_formats.hpp"
#include "render/styles/view_schema.hpp"
#include "sandbox/shell/export/export_form.hpp"
#include "sandbox/state/file_names.hpp"
#include "sandbox/widgets/modal.hpp"

namespace undercroft::sandbox {
namespace {

bool was_pressed(const std::vector<KeyChord>& pressed, int key) {
    return std::ranges::count(pressed, KeyChord{key}) > 0;
}

std::string describe_by_name(std::vector<std::filesystem::path> files) {
    if (!files.empty()) files.front() = files.front().filename();
    return describe_files(files);
}

}  // namespace

void ExportDialog::ask(const Format& suited) {
    left_with_[std::exchange(suited_, &suited)] = {choices_, view_};
    std::tie(choices_, view_) =
        left_with_.try_emplace(&suited, ExportChoices{.ticked = {&suited}}, Values()).first->second;
    // What has since been changed on the map itself outranks what was chosen here.
    const Values before = std::exchange(view_, app_.workspace.recipe().view);
    const auto differs = [&](const std::string& name) { return before.empty() || before.at(name) != view_.at(name); };
    std::erase_if(choices_.changes, [&](const auto& change) { return differs(change.first); });
    const bool players_map = view_schema().read(view_).audience == Audience::player;
    const ExportPreset* preset = choices_.preset(view_);
    if (preset || choices_.changes.empty()) choices_.made_for = preset ? preset->made_for : MapPurpose::reading;
    // Secrets go on the table only if that is asked for each time.
    if (differs("audience") || choices_.audiences == ExportAudience::gm) choices_.audiences.reset();
    if (players_map) choices_.audiences = ExportAudience::player;
    choices_.input = app_.workspace.origin().file;
    choices_.input_kind = app_.workspace.origin().content.kind;
    choices_.place_on_screen = app_.workspace.built()->path;
    choices_.whole_world = false;
    count_levels();
    choices_.folder = typed_path(app_.working_folder, ".");
    choices_.name = suggested_ = "";
    source_ = app_.workspace.world_source();
    preview_index_ = 0;
    browsing_ = keys_are_taken_ = false;
    open_ = name_wants_focus_ = true;
}

void ExportDialog::count_levels() {
    const Dungeon& wanted = choices_.whole_world ? *app_.workspace.built_world()->dungeon : *app_.dungeon();
    const std::vector<WorldMap> maps = maps_of(wanted);
    const auto shown = std::ranges::find(maps, choices_.place_on_screen, &WorldMap::path);
    choices_.has_places = maps.size() > 1;
    choices_.level_count = maps.back().levels.last + 1;
    choices_.level_on_screen =
        app_.selection.level + (choices_.whole_world && shown != maps.end() ? shown->levels.first : 0);
    choices_.range = {choices_.level_on_screen, choices_.level_on_screen};
    choices_.scope.reset();
    if (choices_.whole_world) choices_.scope = LevelScope::all;
}

void ExportDialog::close() {
    open_ = false;
    job_.cancel();
    preview_.suspend();
    size_meter_.stop();
    dry_run_ = {};
    dry_run_for_.reset();
    source_ = nullptr;
}

/// A file of the level on screen says which that is. A name that the user has typed is left alone.
void ExportDialog::suggest_name() {
    if (choices_.name != suggested_) return;
    // Players read the name too. "Level 1" would tell of a second, and a text is named after its first rooms.
    const ExportAudience audiences = choices_.chosen_audiences(view_);
    const bool for_players = audiences != ExportAudience::gm;
    const bool one_of_several =
        choices_.chosen_scope() == LevelScope::on_screen &&
        (for_players ? choices_.level_on_screen > 0 : choices_.whole_world || app_.dungeon()->level_count() > 1);
    const std::string stem = choices_.whole_world ? app_.world_stem()
                             : for_players && app_.workspace.recipe().text
                                 ? file_stem_for(to_text(view_.at("title_text")))
                                 : app_.suggested_stem();
    choices_.name = suggested_ = stem + (one_of_several ? fmt::format("-level-{}", choices_.level_on_screen + 1) : "") +
                                 (choices_.is_all_for_players(view_) ? "-player" : "");
}

void ExportDialog::request_dry_run() {
    dry_run_for_ = choices_;
    job_.cancel();
    job_.request([source = source_, choices = choices_](const std::stop_token& stop) {
        const auto dungeon = std::make_shared<const Dungeon>(source(stop));
        return DryRunResult{dungeon, dry_run_of(*dungeon, choices)};
    });
}

bool ExportDialog::take_dry_run() {
    auto outcome = job_.take();
    if (!outcome) return false;
    const Format* in_view = dry_run_.previews.empty() ? nullptr : dry_run_.previews[preview_index_].format;
    std::set<const Format*> shown;
    for (const PreviewItem& item : dry_run_.previews) shown.insert(item.format);
    dry_run_ = outcome->result ? std::move(outcome->result->dry_run) : ExportDryRun{.refusal = outcome->failure};
    if (outcome->result) source_ = [dungeon = outcome->result->dungeon](const std::stop_token&) { return *dungeon; };
    preview_index_ = std::min(preview_index_, std::max<size_t>(1, dry_run_.previews.size()) - 1);
    // A format that has just been turned on comes into view, and otherwise the same one stays.
    const std::vector<PreviewItem>& previews = dry_run_.previews;
    auto wanted = std::ranges::find_if(previews, [&](const PreviewItem& one) { return !shown.contains(one.format); });
    if (wanted == previews.end() && !previews.empty() && previews[preview_index_].format != in_view)
        wanted = std::ranges::find(previews, in_view, &PreviewItem::format);
    if (wanted != previews.end()) preview_index_ = wanted - previews.begin();
    if (!dry_run_.refusal.empty()) {
        trace("export refused: " + dry_run_.refusal);
        stage_ = ConfirmStage::choosing;
    }
    if (stage_ == ConfirmStage::checking && !dry_run_.replaced.empty()) stage_ = ConfirmStage::warned;
    if (stage_ != ConfirmStage::checking && stage_ != ConfirmStage::replacing) return false;
    app_.working_folder = dry_run_.files.front().parent_path();
    app_.file_actions.export_files(std::move(dry_run_.plan));
    return true;
}

void ExportDialog::draw(const std::vector<KeyChord>& pressed) {
    if (!begin_modal("export dialog", "Export", 1160)) return;
    suggest_name();
    const std::vector<KeyChord> keys =
        ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId) ? std::vector<KeyChord>() : pressed;

    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(146), px(160), px(680));
    const float form_width = std::min(px(440), width_left() * 0.55F);
    ImGui::BeginChild("left", {-form_width - px(6), height}, false, no_scrolling);
    if (browsing_) {
        preview_.suspend();
        if (const auto picked = folders_.draw(choices_.name, ImGui::GetContentRegionAvail().y - px(78)))
            choices_.name = picked->path.filename().string();
        choices_.folder = folders_.folder();
    } else {
        preview_pane(keys);
    }
    notes_pane();
    ImGui::EndChild();
    ImGui::SameLine();
    begin_pane("form", {0, height});
    const bool was_whole_world = choices_.whole_world;
    export_form(choices_, view_, dry_run_, errors_);
    if (choices_.whole_world != was_whole_world) {
        view_ = choices_.whole_world ? app_.workspace.world_recipe().view : app_.workspace.recipe().view;
        count_levels();
    }
    const bool list_is_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    ImGui::EndChild();

    bool go_ahead = destination();
    const bool name_is_active = ImGui::IsItemActive();
    go_ahead |= !keys_are_taken_ && (was_pressed(keys, GLFW_KEY_ENTER) || was_pressed(keys, GLFW_KEY_KP_ENTER));
    const DialogAnswer answer =
        dialog_buttons(stage_ == ConfirmStage::warned ? "Replace" : "Export", dry_run_.refusal.empty());
    const bool cancelled = answer == DialogAnswer::cancel || (!keys_are_taken_ && escape_pressed());
    go_ahead |= answer == DialogAnswer::confirm;
    keys_are_taken_ = list_is_open || (ImGui::IsAnyItemActive() && !name_is_active);

    suggest_name();
    const bool changed = dry_run_for_ != choices_;
    if (changed) {
        stage_ = ConfirmStage::choosing;
        errors_ = {};
    }
    if (go_ahead && stage_ != ConfirmStage::replacing)
        stage_ = stage_ == ConfirmStage::warned ? ConfirmStage::replacing : ConfirmStage::checking;
    if (changed || go_ahead) request_dry_run();
    if (cancelled || take_dry_run()) close();
    end_modal(open_);
}

void ExportDialog::preview_pane(const std::vector<KeyChord>& pressed) {
    const size_t count = dry_run_.previews.size();
    const float below = 2 * ImGui::GetStyle().ItemSpacing.y + ImGui::GetFrameHeight() + px(66);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(theme::ground));
    ImGui::BeginChild("preview", {0, -below}, false, no_scrolling);
    ImGui::PopStyleColor();
    if (count > 0) preview_.draw(dry_run_.previews[preview_index_]);
    ImGui::EndChild();

    if (count > 1) {
        if (button("previous file", {Icon::previous, "", "The one before (Page Up)"}) ||
            was_pressed(pressed, GLFW_KEY_PAGE_UP))
            preview_index_ = (preview_index_ + count - 1) % count;
        if (next_button("next file", {Icon::next, "", "The next one (Page Down)"}) ||
            was_pressed(pressed, GLFW_KEY_PAGE_DOWN))
            preview_index_ = (preview_index_ + 1) % count;
        ImGui::SameLine();
        text(fmt::format("{} of {}", preview_index_ + 1, count), theme::dim);
        ImGui::SameLine(0, px(12));
    }
    const Vec at = text_cursor();
    const float width = width_left();
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    if (count == 0) return;
    const PreviewItem& item = dry_run_.previews[preview_index_];
    if (tracing()) trace_item("preview " + item.file_name + " is " + item.size);
    size_meter_.update(item);
    const std::string& bytes = size_meter_.size();
    const std::string size = item.size + (item.size.empty() || bytes.empty() ? "" : ", ") + bytes;
    const float size_width = std::min(width, width_of(size));
    draw_clipped(size, at + Vec{width - size_width, 0}, size_width + 1);
    if (width - size_width > px(48)) draw_clipped(item.file_name, at, width - size_width - px(16));
}

void ExportDialog::notes_pane() {
    ImGui::BeginChild("notes");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
    for (const Notice& error : errors_.all()) paragraph(error.message, theme::bad);
    if (dry_run_.tiles_would_help) {
        if (button("use tiles", {.label = "Cut into tiles", .emphasis = Emphasis::primary}))
            choices_.changes["tile_pixels"] = usual_tile_pixels;
        ImGui::SameLine();
    }
    if (!dry_run_.refusal.empty()) {
        paragraph(dry_run_.refusal, theme::bad);
    } else if (stage_ == ConfirmStage::warned || stage_ == ConfirmStage::replacing) {
        paragraph(
            fmt::format("This would replace {}. Choose Replace, or another name.", describe_by_name(dry_run_.replaced)),
            theme::accent);
    } else {
        for (const std::string& warning : size_meter_.notes().warnings) paragraph(warning, theme::accent);
        for (const std::string& remark : size_meter_.notes().remarks) paragraph(remark, theme::dim);
        for (const std::string& warning : dry_run_.warnings) paragraph(warning, theme::accent);
        const std::string files = fmt::format("Writes {}.", describe_by_name(dry_run_.files));
        if (dry_run_.files.size() > 1)
            paragraph(files, dry_run_.files.size() > most_files_unasked ? theme::accent : theme::dim);
        for (const std::string& remark : dry_run_.remarks) paragraph(remark, theme::dim);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

bool ExportDialog::destination() {
    const float spare = std::max(px(120), width_left() - px(400));
    captioned("Folder", 72);
    const auto typed = entry("folder", choices_.folder.string(), std::floor(spare * 0.55F));
    if (typed) choices_.folder = typed_path(choices_.folder, *typed);
    const bool toggled =
        next_button("browse", {Icon::folder, "", "Browse the folders", browsing_ ? Emphasis::on : Emphasis::plain});
    if (toggled) browsing_ = !browsing_;
    if (browsing_ && (toggled || typed)) {
        std::vector<std::string> endings;
        for (const Format& format : formats()) endings.push_back(format.ending);
        folders_.show(choices_.folder, endings);
    }
    ImGui::SameLine(0, px(14));
    text("Name", theme::dim);
    ImGui::SameLine();
    focus_next_if(name_wants_focus_);
    const float width = std::max(px(60), width_left() - px(226));
    const bool entered = text_box("file name", choices_.name, width, sent_by_enter);
    name_wants_focus_ |= entered;
    return entered;
}

}  // namespace undercroft::sandbox
