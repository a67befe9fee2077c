#include "base/wording.hpp"
#include "sandbox/panels/file_requests.hpp"
#include "sandbox/panels/modal.hpp"
#include "sandbox/panels/shell.hpp"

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
    if (desk_.filing.can_save_in_place()) return desk_.filing.save_in_place();
    files_.ask(save_request(desk_));
}

void Shell::ask_to_quit() {
    leaving_ = desk_.workspace.unsaved_documents().empty() ? Leaving::now : Leaving::asking;
    files_.close();
    exporting_.close();
    helping_ = false;
}

void Shell::dialogs(const std::vector<Chord>& pressed) {
    close_lists_on_escape();
    if (leaving_ == Leaving::asking) {
        ask_about_quitting();
    } else if (files_.open()) {
        files_.draw();
    } else if (exporting_.open()) {
        exporting_.draw(pressed);
    } else if (helping_) {
        helping_ = help_dialog(menus());
    } else if (desk_.filing.conflict) {
        ask_about_changed_file();
    } else if (!desk_.unsaved.interrupted().empty()) {
        ask_about_interrupted_work();
    }
    if (leaving_ != Leaving::once_saved || files_.open() || desk_.errands.busy() || desk_.filing.conflict) return;
    // A save that was cancelled or failed keeps the window open.
    if (desk_.workspace.unsaved()) {
        leaving_ = Leaving::no;
    } else {
        ask_to_quit();
    }
}

void Shell::ask_about_quitting() {
    Workspace& workspace = desk_.workspace;
    const std::vector<DocumentId> unsaved = workspace.unsaved_documents();
    const auto answer = ask("Save before quitting?",
                            fmt::format("There are unsaved changes to {}.{}", names_of_documents(workspace, unsaved),
                                        unsaved.size() > 1 ? " Save takes them one at a time." : ""),
                            {"Cancel", "Quit without saving", "Save"});
    if (answer) leaving_ = std::array{Leaving::no, Leaving::now, Leaving::once_saved}[*answer];
    // A save that was under way may have left nothing to ask about.
    if (unsaved.empty() && leaving_ != Leaving::no) leaving_ = Leaving::now;
    if (leaving_ != Leaving::once_saved) return;
    workspace.return_to(unsaved.front());
    save();
}

void Shell::ask_about_changed_file() {
    Workspace& workspace = desk_.workspace;
    const DocumentId document = *desk_.filing.conflict;
    const auto answer = ask("The file has changed",
                            fmt::format("Another window or program has changed {} since it was opened or saved here. "
                                        "Replacing it loses those changes.",
                                        workspace.document_name(document)),
                            {"Cancel", "Replace", "Save as…"});
    if (answer) desk_.filing.conflict.reset();
    if (answer > 0) workspace.return_to(document);
    if (answer == 1) desk_.filing.save(workspace.origin().file);
    if (answer == 2) files_.ask(save_request(desk_));
}

void Shell::ask_about_interrupted_work() {
    const std::vector<UnsavedCopy> copies = desk_.unsaved.interrupted();
    const auto answer =
        ask("Restore your work?",
            fmt::format("Undercroft did not close properly, and {} had unsaved changes. {}Whatever you "
                        "choose, the File menu lists them under Unsaved work.",
                        counted(std::ssize(copies), "map"),
                        copies.size() > 1 ? "Restore shows the newest, and Undo goes back through the others. " : ""),
            {"Not now", "Don't ask again", "Restore"});
    if (answer == 0) desk_.unsaved.postpone_interrupted();
    if (answer > 0) desk_.unsaved.release_interrupted();
    if (answer != 2) return;
    for (const UnsavedCopy& copy : copies) desk_.filing.recover(copy);
}

}  // namespace undercroft::sandbox
