#include "base/wording.hpp"
#include "sandbox/shell/file_requests.hpp"
#include "sandbox/shell/shell.hpp"
#include "sandbox/widgets/modal.hpp"

namespace undercroft::sandbox {
namespace {

std::string names_of_documents(const Workspace& workspace, const std::vector<DocumentId>& documents) {
    constexpr size_t most_named = 4;
    std::vector<std::string> names;
    for (const DocumentId document : documents) {
        if (names.size() < most_named) names.push_back(workspace.document_name(document));
    }
    if (documents.size() > most_named) names.push_back(fmt::format("{} more", documents.size() - most_named));
    return listed(names, "and");
}

}  // namespace

void Shell::save() {
    if (app_.file_actions.can_save_in_place()) return app_.file_actions.save_in_place();
    file_dialog_.ask(save_request(app_));
}

void Shell::ask_to_export() {
    export_dialog_.ask(format_of(map_.view == MapView::tiles ? "x.tmx" : "x.png"));
}

void Shell::ask_to_quit() {
    quit_stage_ = app_.workspace.unsaved_documents().empty() ? QuitStage::now : QuitStage::asking;
    file_dialog_.close();
    export_dialog_.close();
    preset_picker_.close();
    help_open_ = false;
}

void Shell::dialogs(const std::vector<KeyChord>& pressed) {
    close_lists_on_escape();
    for (const auto& tool : tools_) tool->ask_for_file(app_, file_dialog_);
    if (auto wanted = std::exchange(app_.wanted_file, std::nullopt))
        file_dialog_.ask(request_for(app_, std::move(*wanted)));
    if (quit_stage_ == QuitStage::asking) {
        ask_about_quitting();
    } else if (file_dialog_.open()) {
        file_dialog_.draw();
    } else if (export_dialog_.open()) {
        export_dialog_.draw(pressed);
    } else if (preset_picker_.open()) {
        preset_picker_.draw(app_);
    } else if (help_open_) {
        help_open_ = help_dialog(menus());
    } else if (app_.file_actions.conflict) {
        ask_about_changed_file();
    } else if (!app_.autosave.interrupted().empty()) {
        ask_about_interrupted_work();
    }
    if (quit_stage_ != QuitStage::once_saved || file_dialog_.open() || app_.io.busy() || app_.file_actions.conflict)
        return;
    // A save that was cancelled or failed keeps the window open.
    if (app_.workspace.unsaved()) {
        quit_stage_ = QuitStage::no;
    } else {
        ask_to_quit();
    }
}

void Shell::ask_about_quitting() {
    Workspace& workspace = app_.workspace;
    const std::vector<DocumentId> unsaved = workspace.unsaved_documents();
    const auto answer = ask("Save before quitting?",
                            fmt::format("There are unsaved changes to {}.{}", names_of_documents(workspace, unsaved),
                                        unsaved.size() > 1 ? " Save takes them one at a time." : ""),
                            {"Cancel", "Quit without saving", "Save"});
    if (answer) quit_stage_ = std::array{QuitStage::no, QuitStage::now, QuitStage::once_saved}[*answer];
    // A save that was under way may have left nothing to ask about.
    if (unsaved.empty() && quit_stage_ != QuitStage::no) quit_stage_ = QuitStage::now;
    if (quit_stage_ != QuitStage::once_saved) return;
    workspace.return_to(unsaved.front());
    save();
}

void Shell::ask_about_changed_file() {
    Workspace& workspace = app_.workspace;
    const DocumentId document = *app_.file_actions.conflict;
    const auto answer = ask("The file has changed",
                            fmt::format("Another window or program has changed {} since it was opened or saved here. "
                                        "Replacing it loses those changes.",
                                        workspace.document_name(document)),
                            {"Cancel", "Replace", "Save as…"});
    if (answer) app_.file_actions.conflict.reset();
    if (answer > 0) workspace.return_to(document);
    if (answer == 1) app_.file_actions.save(workspace.origin().file);
    if (answer == 2) file_dialog_.ask(save_request(app_));
}

void Shell::ask_about_interrupted_work() {
    const std::vector<UnsavedCopy> copies = app_.autosave.interrupted();
    const auto answer =
        ask("Restore your work?",
            fmt::format("Undercroft did not close properly, and {} had unsaved changes. {}Whatever you "
                        "choose, the File menu lists them under Unsaved work.",
                        counted(std::ssize(copies), "map"),
                        copies.size() > 1 ? "Restore shows the newest, and Undo goes back through the others. " : ""),
            {"Not now", "Don't ask again", "Restore"});
    if (answer == 0) app_.autosave.postpone_interrupted();
    if (answer > 0) app_.autosave.release_interrupted();
    if (answer != 2) return;
    for (const UnsavedCopy& copy : copies) app_.file_actions.recover(copy);
}

}  // namespace undercroft::sandbox
