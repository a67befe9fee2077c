#include "sandbox/panels/file_requests.hpp"

#include "sandbox/panels/widgets.hpp"

namespace undercroft::sandbox {
namespace {

namespace fs = std::filesystem;

/// The next dialog starts where this one ends.
FileRequest in_working_folder(Desk& desk, FileRequest request) {
    request.folder = desk.working_folder;
    request.chosen = [&desk, act = std::move(request.chosen)](const fs::path& file) {
        desk.working_folder = file.parent_path();
        act(file);
    };
    return request;
}

}  // namespace

std::string suggested_stem(const Desk& desk) {
    const std::string title = to_text(desk.workspace.recipe().view.at("title_text"));
    return file_stem_for(title.empty() && desk.dungeon() ? desk.dungeon()->name : title);
}

FileRequest open_request(Desk& desk) {
    return in_working_folder(desk, {.title = "Open a preset, a dungeon, a text or an exported PNG",
                                    .verb = "Open",
                                    .chosen = [&desk](const fs::path& file) { desk.filing.open(file); }});
}

FileRequest save_request(Desk& desk) {
    return in_working_folder(desk, {.purpose = Purpose::write,
                                    .title = "Save the dungeon",
                                    .verb = "Save",
                                    .name = suggested_stem(desk) + ".json",
                                    .endings = {".json"},
                                    .chosen = [&desk](const fs::path& file) { desk.filing.save(file); }});
}

FileRequest preset_request(Desk& desk) {
    std::error_code unwritable;
    fs::create_directories(desk.presets_folder(), unwritable);
    return {.purpose = Purpose::write,
            .title = "Save as preset",
            .verb = "Save",
            .folder = unwritable ? desk.working_folder : desk.presets_folder(),
            .name = suggested_stem(desk) + ".json",
            .endings = {".json"},
            .options =
                [folder = desk.presets_folder()](std::string&) {
                    paragraph("A preset holds the settings, not the map. Those in " + folder.string() +
                                  " appear in the list of presets.",
                              theme::dim);
                },
            .chosen = [&desk](const fs::path& file) { desk.filing.save_preset(file); }};
}

}  // namespace undercroft::sandbox
