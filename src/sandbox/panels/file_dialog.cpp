#include "sandbox/panels/file_dialog.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/wording.hpp"
#include "sandbox/panels/keyboard.hpp"
#include "sandbox/panels/modal.hpp"
#include "sandbox/panels/widgets.hpp"

namespace undercroft::sandbox {

namespace fs = std::filesystem;

void FileDialog::ask(FileRequest request) {
    request_ = std::move(request);
    go_to(request_->folder);
}

void FileDialog::go_to(const fs::path& folder) {
    std::error_code error;
    if (!fs::is_directory(folder, error)) {
        complaint_ = fmt::format("There is no folder {}. Check the name.", folder.string());
        return;
    }
    request_->folder = fs::absolute(folder, error).lexically_normal();
    entries_ = list_folder(request_->folder, request_->endings);
    complaint_.clear();
    warned_.reset();
    wants_focus_ = true;
}

void FileDialog::draw() {
    if (!request_ || !begin_modal("file", request_->title, 660)) return;
    path_line();
    bool go_ahead = listing();
    if (request_->options) request_->options(request_->name);

    captioned("Name");
    // A window cannot give the focus away in the frame in which it appears.
    if (wants_focus_ && !ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
        wants_focus_ = false;
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    go_ahead |= ImGui::InputText("##name", &request_->name,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    trace_item("file name");
    tab_stop(Stop::text_box, "file name");
    if (ImGui::IsItemEdited()) {
        complaint_.clear();
        warned_.reset();
    }
    if (!complaint_.empty()) paragraph(complaint_, warned_ ? theme::accent : theme::bad);

    ImGui::Dummy({0, 0});
    align_right(px(206));
    const bool cancelled = button("cancel", {.label = "Cancel", .width = px(100)}) || escape_pressed();
    ImGui::SameLine();
    go_ahead |= button("confirm", {.label = warned_ ? "Replace" : request_->verb,
                                   .emphasis = Emphasis::primary,
                                   .enabled = !request_->name.empty(),
                                   .width = px(100)});
    const std::optional<fs::path> file = go_ahead ? confirm() : std::nullopt;
    if (file) request_->chosen(*file);
    if (file || cancelled) request_.reset();
    end_modal(request_.has_value());
}

void FileDialog::path_line() {
    const fs::path folder = request_->folder;
    if (button("up", {Icon::up, "", "The folder above"})) go_to(typed_path(folder, ".."));
    ImGui::SameLine(0, px(2));
    if (button("home", {Icon::home, "", "Your home folder"})) go_to(typed_path(folder, "~"));
    ImGui::SameLine();
    if (const auto typed = entry("folder", folder.string(), -FLT_MIN)) go_to(typed_path(folder, *typed));
}

bool FileDialog::listing() {
    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(request_->options ? 420 : 260), px(80), px(300));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(theme::ground));
    ImGui::PushID(request_->folder.c_str());
    begin_pane("files", {0, height});
    ImGui::PopStyleColor();
    if (entries_.empty()) text("No folders or suitable files here.", theme::dim);
    std::optional<FolderEntry> clicked;
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(entries_.size()));
    while (visible.Step()) {
        for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) {
            const std::string name = entries_[i].path.filename().string();
            if (list_row(i, glyph(entries_[i].is_folder ? Icon::folder : Icon::file) + "  " + name, {},
                         name == request_->name))
                clicked = entries_[i];
        }
    }
    ImGui::EndChild();
    ImGui::PopID();
    if (!clicked) return false;
    const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (clicked->is_folder) {
        if (twice) go_to(clicked->path);
        return false;
    }
    request_->name = clicked->path.filename().string();
    complaint_.clear();
    warned_.reset();
    return twice;
}

std::optional<fs::path> FileDialog::confirm() {
    wants_focus_ = true;
    if (request_->name.empty()) return std::nullopt;
    fs::path file = typed_path(request_->folder, request_->name);
    std::error_code absent;
    if (fs::is_directory(file, absent)) {
        request_->name.clear();
        go_to(file);
        return std::nullopt;
    }
    const auto refuse = [&](std::string why) {
        complaint_ = std::move(why);
        return std::nullopt;
    };
    if (request_->purpose == Purpose::read) {
        if (fs::exists(file, absent)) return file;
        return refuse(fmt::format("There is no file {}. Check the name.", file.string()));
    }
    if (!fs::is_directory(file.parent_path(), absent))
        return refuse(fmt::format("There is no folder {}. Check the name.", file.parent_path().string()));
    if (const std::string ending = ending_of(file); std::ranges::count(request_->endings, ending) == 0) {
        // "map.jpg" asks for a format; "level 1.5" merely has a dot in it.
        if (ending.size() > 1 && ending.size() <= 5 && std::isalpha(static_cast<unsigned char>(ending[1])))
            return refuse(
                fmt::format("{} files cannot be written. End the name with {}.", ending, listed(request_->endings)));
        file += request_->endings.front();
    }
    try {
        std::vector<fs::path> replaced = request_->files_for ? request_->files_for(file) : std::vector{file};
        std::erase_if(replaced, [&](const fs::path& one) { return !fs::exists(one, absent); });
        if (replaced.empty() || std::exchange(warned_, file) == file) return file;
        const std::string others = replaced.size() > 1 ? " and " + counted(std::ssize(replaced) - 1, "other") : "";
        return refuse(fmt::format("This would replace {}{}.", replaced.front().filename().string(), others));
    } catch (const Error& error) {
        return refuse(error.what());
    }
}

}  // namespace undercroft::sandbox
