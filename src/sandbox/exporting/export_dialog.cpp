#include "sandbox/exporting/export_dialog.hpp"

#include <GLFW/glfw3.h>

#include <set>

#include "base/wording.hpp"
#include "io/export/map_picture.hpp"
#include "sandbox/exporting/order_form.hpp"
#include "sandbox/panels/file_requests.hpp"
#include "sandbox/panels/modal.hpp"
#include "sandbox/state/folder.hpp"

namespace undercroft::sandbox {
namespace {

bool was_pressed(const std::vector<Chord>& pressed, int key) {
    return std::ranges::count(pressed, Chord{key}) > 0;
}

std::string describe_by_name(std::vector<std::filesystem::path> files) {
    if (!files.empty()) files.front() = files.front().filename();
    return describe_files(files);
}

}  // namespace

void ExportDialog::ask() {
    // What has since been changed on the map itself outranks what was chosen here.
    const Values before = std::exchange(view_, desk_.workspace.recipe().view);
    const auto differs = [&](const std::string& name) { return before.empty() || before.at(name) != view_.at(name); };
    std::erase_if(order_.changes, [&](const auto& change) { return differs(change.first); });
    const bool players_map = view_schema().read(view_).audience == Audience::player;
    const ExportPreset* preset = order_.preset(view_);
    if (preset || order_.changes.empty()) order_.made_for = preset ? preset->made_for : MadeFor::reading;
    // Secrets go on the table only if that is asked for each time.
    if (differs("audience") || order_.audiences == Audiences::gm) order_.audiences.reset();
    if (players_map) order_.audiences = Audiences::player;
    order_.input = desk_.workspace.origin().file;
    order_.input_kind = desk_.workspace.origin().content.kind;
    order_.level_on_screen = desk_.attention.level;
    order_.level_count = desk_.dungeon()->level_count();
    order_.range = {order_.level_on_screen, order_.level_on_screen};
    order_.scope.reset();
    std::error_code unresolved;
    order_.folder = typed_path(std::filesystem::absolute(desk_.working_folder, unresolved), ".");
    order_.name = suggested_ = "";
    source_ = desk_.workspace.dungeon_source();
    proof_ = 0;
    browsing_ = keys_are_taken_ = false;
    open_ = name_wants_focus_ = true;
}

void ExportDialog::close() {
    open_ = false;
    job_.cancel();
    preview_.rest();
    forecast_ = {};
    forecast_for_.reset();
    source_ = nullptr;
}

/// A file of the level on screen says which that is. A name that the user has typed is left alone.
void ExportDialog::suggest_name() {
    if (order_.name != suggested_) return;
    // Players read the name too. "Level 1" would tell of a second, and a text is named after its first rooms.
    const Audiences audiences = order_.chosen_audiences(view_);
    const bool for_players = audiences != Audiences::gm;
    const bool one_of_several = order_.chosen_scope() == LevelScope::on_screen &&
                                (for_players ? order_.level_on_screen > 0 : order_.level_count > 1);
    const std::string stem = for_players && desk_.workspace.recipe().text
                                 ? file_stem_for(to_text(view_.at("title_text")))
                                 : suggested_stem(desk_);
    order_.name = suggested_ = stem + (one_of_several ? fmt::format("-level-{}", order_.level_on_screen + 1) : "") +
                               (order_.is_all_for_players(view_) ? "-player" : "");
}

void ExportDialog::ask_for_forecast() {
    forecast_for_ = order_;
    job_.cancel();
    job_.request([source = source_, order = order_](const std::stop_token& stop) {
        const auto dungeon = std::make_shared<const Dungeon>(source(stop));
        return Outlook{dungeon, forecast_of(*dungeon, order)};
    });
}

bool ExportDialog::take_forecast() {
    auto outcome = job_.take();
    if (!outcome) return false;
    const Format* in_view = forecast_.proofs.empty() ? nullptr : forecast_.proofs[proof_].format;
    std::set<const Format*> shown;
    for (const Proof& proof : forecast_.proofs) shown.insert(proof.format);
    forecast_ = outcome->result ? std::move(outcome->result->forecast) : Forecast{.refusal = outcome->failure};
    if (outcome->result) source_ = [dungeon = outcome->result->dungeon](const std::stop_token&) { return *dungeon; };
    proof_ = std::min(proof_, std::max<size_t>(1, forecast_.proofs.size()) - 1);
    // A format that has just been turned on comes into view, and otherwise the same one stays.
    const std::vector<Proof>& proofs = forecast_.proofs;
    auto wanted = std::ranges::find_if(proofs, [&](const Proof& one) { return !shown.contains(one.format); });
    if (wanted == proofs.end() && !proofs.empty() && proofs[proof_].format != in_view)
        wanted = std::ranges::find(proofs, in_view, &Proof::format);
    if (wanted != proofs.end()) proof_ = wanted - proofs.begin();
    if (!forecast_.refusal.empty()) {
        trace("export refused: " + forecast_.refusal);
        stage_ = Stage::choosing;
    }
    if (stage_ == Stage::checking && !forecast_.replaced.empty()) stage_ = Stage::warned;
    if (stage_ != Stage::checking && stage_ != Stage::replacing) return false;
    desk_.working_folder = forecast_.files.front().parent_path();
    desk_.filing.export_files(std::move(forecast_.plan));
    return true;
}

void ExportDialog::draw(const std::vector<Chord>& pressed) {
    if (!begin_modal("export dialog", "Export", 1160)) return;
    suggest_name();
    const std::vector<Chord> keys = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId) ? std::vector<Chord>() : pressed;

    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(146), px(160), px(680));
    const float form_width = std::min(px(440), ImGui::GetContentRegionAvail().x * 0.55F);
    ImGui::BeginChild("left", {-form_width - px(6), height}, false,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (browsing_) {
        preview_.rest();
        if (const auto picked = folders_.draw(order_.name, ImGui::GetContentRegionAvail().y - px(78)))
            order_.name = picked->path.filename().string();
        order_.folder = folders_.folder();
    } else {
        proofs_pane(keys);
    }
    notes_pane();
    ImGui::EndChild();
    ImGui::SameLine();
    begin_pane("form", {0, height});
    order_form(order_, view_, forecast_, complaints_);
    const bool list_is_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    ImGui::EndChild();

    bool go_ahead = destination();
    const bool name_is_active = ImGui::IsItemActive();
    go_ahead |= !keys_are_taken_ && (was_pressed(keys, GLFW_KEY_ENTER) || was_pressed(keys, GLFW_KEY_KP_ENTER));
    align_right(px(206));
    const bool cancelled =
        button("cancel", {.label = "Cancel", .width = px(100)}) || (!keys_are_taken_ && escape_pressed());
    ImGui::SameLine();
    go_ahead |= button("confirm", {.label = stage_ == Stage::warned ? "Replace" : "Export",
                                   .emphasis = Emphasis::primary,
                                   .enabled = forecast_.refusal.empty(),
                                   .width = px(100)});
    keys_are_taken_ = list_is_open || (ImGui::IsAnyItemActive() && !name_is_active);

    suggest_name();
    const bool changed = forecast_for_ != order_;
    if (changed) {
        stage_ = Stage::choosing;
        complaints_ = {};
    }
    if (go_ahead && stage_ != Stage::replacing) stage_ = stage_ == Stage::warned ? Stage::replacing : Stage::checking;
    if (changed || go_ahead) ask_for_forecast();
    if (cancelled || take_forecast()) close();
    end_modal(open_);
}

void ExportDialog::proofs_pane(const std::vector<Chord>& pressed) {
    const size_t count = forecast_.proofs.size();
    const float below = 2 * ImGui::GetStyle().ItemSpacing.y + ImGui::GetFrameHeight() + px(66);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(theme::ground));
    ImGui::BeginChild("proof", {0, -below}, false, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleColor();
    if (count > 0) preview_.draw(forecast_.proofs[proof_]);
    ImGui::EndChild();

    if (count > 1) {
        if (button("previous file", {Icon::previous, "", "The one before (Page Up)"}) ||
            was_pressed(pressed, GLFW_KEY_PAGE_UP))
            proof_ = (proof_ + count - 1) % count;
        ImGui::SameLine(0, px(2));
        if (button("next file", {Icon::next, "", "The next one (Page Down)"}) ||
            was_pressed(pressed, GLFW_KEY_PAGE_DOWN))
            proof_ = (proof_ + 1) % count;
        ImGui::SameLine();
        text(fmt::format("{} of {}", proof_ + 1, count), theme::dim);
        ImGui::SameLine(0, px(12));
    }
    const Vec at = vec(ImGui::GetCursorScreenPos()) + Vec{0, ImGui::GetStyle().FramePadding.y};
    const float width = std::max(1.0F, ImGui::GetContentRegionAvail().x);
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    if (count == 0) return;
    const Proof& proof = forecast_.proofs[proof_];
    if (tracing()) trace_item("proof " + proof.file_name + " is " + proof.size);
    const float size_width = std::min(width, width_of(proof.size));
    draw_clipped(proof.size, at + Vec{width - size_width, 0}, size_width + 1);
    if (width - size_width > px(48)) draw_clipped(proof.file_name, at, width - size_width - px(16));
}

void ExportDialog::notes_pane() {
    ImGui::BeginChild("notes");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
    for (const Notice& complaint : complaints_.all()) paragraph(complaint.message, theme::bad);
    if (forecast_.tiles_would_help) {
        if (button("use tiles", {.label = "Cut into tiles", .emphasis = Emphasis::primary}))
            order_.changes["tile_pixels"] = usual_tile_pixels;
        ImGui::SameLine();
    }
    if (!forecast_.refusal.empty()) {
        paragraph(forecast_.refusal, theme::bad);
    } else if (stage_ == Stage::warned || stage_ == Stage::replacing) {
        paragraph(fmt::format("This would replace {}. Choose Replace, or another name.",
                              describe_by_name(forecast_.replaced)),
                  theme::accent);
    } else {
        for (const std::string& warning : forecast_.warnings) paragraph(warning, theme::accent);
        const std::string files = fmt::format("Writes {}.", describe_by_name(forecast_.files));
        if (forecast_.files.size() > 1)
            paragraph(files, forecast_.files.size() > most_files_unasked ? theme::accent : theme::dim);
        for (const std::string& remark : forecast_.remarks) paragraph(remark, theme::dim);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

bool ExportDialog::destination() {
    const float spare = std::max(px(120), ImGui::GetContentRegionAvail().x - px(400));
    captioned("Folder", 72);
    const auto typed = entry("folder", order_.folder.string(), std::floor(spare * 0.55F));
    if (typed) order_.folder = typed_path(order_.folder, *typed);
    ImGui::SameLine(0, px(2));
    const bool toggled =
        button("browse", {Icon::folder, "", "Browse the folders", browsing_ ? Emphasis::on : Emphasis::plain});
    if (toggled) browsing_ = !browsing_;
    if (browsing_ && (toggled || typed)) {
        std::vector<std::string> endings;
        for (const Format& format : formats()) endings.push_back(format.ending);
        folders_.show(order_.folder, endings);
    }
    ImGui::SameLine(0, px(14));
    text("Name", theme::dim);
    ImGui::SameLine();
    // A window cannot give the focus away in the frame in which it appears.
    if (name_wants_focus_ && !ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
        name_wants_focus_ = false;
    }
    const float width = std::max(px(60), ImGui::GetContentRegionAvail().x - px(226));
    const bool entered = text_box("file name", order_.name, width, sent_by_enter);
    name_wants_focus_ |= entered;
    return entered;
}

}  // namespace undercroft::sandbox
