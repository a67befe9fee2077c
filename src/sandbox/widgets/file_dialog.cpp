#include "sandbox/widgets/file_dialog.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/platform/system.hpp"
#include "base/wording.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/modal.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {

namespace fs = std::filesystem;

void FolderList::show(const fs::path& folder, std::vector<std::string> endings) {
    endings_ = std::move(endings);
    std::error_code error;
    missing_ = fs::is_directory(folder, error) ? std::nullopt : std::optional(folder);
    if (missing_ && !folder_.empty()) return;
    folder_ = typed_path(folder, ".");
    entries_ = list_folder(folder_, endings_);
}

void FolderList::path_line() {
    if (button("up", {Icon::up, "", "The folder above"})) show(typed_path(folder_, ".."), endings_);
    if (next_button("home", {Icon::home, "", "Your home folder"})) show(typed_path(folder_, "~"), endings_);
    for (const fs::path& drive : drives()) {
        const std::string name = drive.root_name().string();
        if (next_button("drive " + name, {.label = name, .tip = "This drive"})) show(drive, endings_);
    }
    ImGui::SameLine();
    if (const auto typed = entry("folder", folder_.string(), -FLT_MIN)) show(typed_path(folder_, *typed), endings_);
}

std::optional<FolderEntry> FolderList::draw(std::string_view name, float height) {
    path_line();
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(theme::ground));
    ImGui::PushID(folder_.string().c_str());
    begin_pane("files", {0, height - ImGui::GetFrameHeightWithSpacing()});
    ImGui::PopStyleColor();
    if (missing_) paragraph(fmt::format("There is no folder {}. Check the name.", missing_->string()), theme::bad);
    if (entries_.empty()) text("No folders or suitable files here.", theme::dim);
    std::optional<FolderEntry> clicked;
    bool by_key = false;
    for_rows_in_sight(entries_.size(), [&](int i) {
        const std::string own = entries_[i].path.filename().string();
        if (!list_row(i, glyph(entries_[i].is_folder ? Icon::folder : Icon::file) + "  " + own, {}, own == name))
            return;
        clicked = entries_[i];
        by_key = has_ring();
    });
    ImGui::EndChild();
    ImGui::PopID();
    if (!clicked || !clicked->is_folder) return clicked;
    if (by_key || ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) show(clicked->path, endings_);
    return std::nullopt;
}

void FileDialog::ask(FileRequest request) {
    request_ = std::move(request);
    list_ = {};
    list_.show(request_->folder, request_->endings);
    request_->folder.clear();
}

void FileDialog::draw() {
    if (!request_ || !begin_modal("file", request_->title, 660)) return;
    bool go_ahead = listing();
    if (request_->options) request_->options(request_->name);

    captioned("Name");
    focus_next_if(wants_focus_);
    go_ahead |= text_box("file name", request_->name, -FLT_MIN, sent_by_enter);
    if (ImGui::IsItemEdited()) {
        error_.clear();
        warned_.reset();
    }
    if (!error_.empty()) paragraph(error_, warned_ ? theme::accent : theme::bad);

    ImGui::Dummy({0, 0});
    const DialogAnswer answer = dialog_buttons(warned_ ? "Replace" : request_->verb, !request_->name.empty());
    go_ahead |= answer == DialogAnswer::confirm;
    const std::optional<fs::path> file = go_ahead ? confirm() : std::nullopt;
    if (file) request_->chosen(*file);
    if (file || answer == DialogAnswer::cancel || escape_pressed()) request_.reset();
    end_modal(request_.has_value());
}

bool FileDialog::listing() {
    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(request_->options ? 300 : 220), px(120), px(340));
    const auto clicked = list_.draw(request_->name, height);
    const bool moved = std::exchange(request_->folder, list_.folder()) != list_.folder();
    wants_focus_ |= moved;
    if (clicked) request_->name = clicked->path.filename().string();
    if (clicked || moved) {
        error_.clear();
        warned_.reset();
    }
    return clicked && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
}

std::optional<fs::path> FileDialog::confirm() {
    wants_focus_ = true;
    if (request_->name.empty()) return std::nullopt;
    fs::path file = typed_path(request_->folder, request_->name);
    std::error_code absent;
    if (fs::is_directory(file, absent)) {
        request_->name.clear();
        list_.show(file, request_->endings);
        return std::nullopt;
    }
    const auto refuse = [&](std::string why) {
        error_ = std::move(why);
        return std::nullopt;
    };
    if (request_->access == FileAccess::read) {
        if (fs::exists(file, absent)) return file;
        return refuse(fmt::format("There is no file {}. Check the name.", file.string()));
    }
    if (!fs::is_directory(file.parent_path(), absent))
        return refuse(fmt::format("There is no folder {}. Check the name.", file.parent_path().string()));
    if (const std::string ending = ending_of(file); std::ranges::count(request_->endings, ending) == 0) {
        if (asks_for_a_format(file))
            return refuse(
                fmt::format("{} files cannot be written. End the name with {}.", ending, listed(request_->endings)));
        file += request_->endings.front();
    }
    try {
        require_writable(file);
    } catch (const Error& error) {
        return refuse(error.what());
    }
    if (!fs::exists(file, absent) || std::exchange(warned_, file) == file) return file;
    return refuse(fmt::format("This would replace {}.", file.filename().string()));
}

}  // namespace undercroft::sandbox
