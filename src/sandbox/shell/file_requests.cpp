#include "sandbox/shell/file_requests.hpp"

#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

namespace fs = std::filesystem;

/// The next dialog starts where this one ends.
FileRequest in_working_folder(AppState& app, FileRequest request) {
    request.folder = app.working_folder;
    request.chosen = [&app, act = std::move(request.chosen)](const fs::path& file) {
        app.working_folder = file.parent_path();
        act(file);
    };
    return request;
}

}  // namespace

const std::vector<std::pair<const char*, Encoding>>& encoding_choices() {
    static const std::vector<std::pair<const char*, Encoding>> choices{{"Detect it", {}},
                                                                       {"Unicode", {"UTF-8"}},
                                                                       {"Unicode, 16 bits", {"UTF-16LE"}},
                                                                       {"Unicode, 16 bits, big-endian", {"UTF-16BE"}},
                                                                       {"Western European", {"WINDOWS-1252"}},
                                                                       {"Western European, Mac", {"MACINTOSH"}},
                                                                       {"Western European, DOS", {"CP850"}},
                                                                       {"Central European", {"WINDOWS-1250"}},
                                                                       {"Central European, ISO", {"ISO-8859-2"}},
                                                                       {"Baltic", {"WINDOWS-1257"}},
                                                                       {"Turkish", {"WINDOWS-1254"}},
                                                                       {"Greek", {"WINDOWS-1253"}},
                                                                       {"Cyrillic", {"WINDOWS-1251"}},
                                                                       {"Cyrillic, KOI8", {"KOI8-R"}},
                                                                       {"Hebrew", {"WINDOWS-1255"}},
                                                                       {"Arabic", {"WINDOWS-1256"}},
                                                                       {"Thai", {"WINDOWS-874"}},
                                                                       {"Vietnamese", {"WINDOWS-1258"}},
                                                                       {"Japanese", {"CP932"}},
                                                                       {"Korean", {"CP949"}},
                                                                       {"Simplified Chinese", {"GB18030"}},
                                                                       {"Traditional Chinese", {"BIG5"}}};
    return choices;
}

FileRequest open_request(AppState& app) {
    const auto chosen = std::make_shared<const std::pair<const char*, Encoding>*>(&encoding_choices().front());
    const auto choose_encoding = [chosen](std::string&) {
        paragraph("A dungeon, a preset, a text, a DOT graph, an exported PNG, or a Watabou or donjon map.", theme::dim);
        const auto row_of = [&](const auto& choice) {
            return ListRow{choice.first, choice.second.name, &choice == *chosen};
        };
        if (const auto* clicked =
                dropdown("encoding", (*chosen)->first, captioned("Encoding"), encoding_choices(), row_of))
            *chosen = clicked;
    };
    return in_working_folder(
        app,
        {.title = "Open", .verb = "Open", .options = choose_encoding, .chosen = [&app, chosen](const fs::path& file) {
             app.file_actions.open(file, (*chosen)->second);
         }});
}

FileRequest save_request(AppState& app) {
    const std::optional<UnsavedCopy>& recovered = app.workspace.origin().recovered;
    return in_working_folder(app, {.access = FileAccess::write,
                                   .title = "Save the dungeon",
                                   .verb = "Save",
                                   .name = (recovered ? recovered->name : app.world_stem()) + ".json",
                                   .endings = {".json"},
                                   .chosen = [&app](const fs::path& file) { app.file_actions.save(file); }});
}

FileRequest preset_request(AppState& app) {
    std::error_code unwritable;
    fs::create_directories(app.presets_folder(), unwritable);
    return {.access = FileAccess::write,
            .title = "Save as preset",
            .verb = "Save",
            .folder = unwritable ? app.working_folder : app.presets_folder(),
            .name = app.world_stem() + ".json",
            .endings = {".json"},
            .options =
                [folder = app.presets_folder()](std::string&) {
                    paragraph("A preset holds the settings, not the map. Those in " + folder.string() +
                                  " appear in the list of presets.",
                              theme::dim);
                },
            .chosen = [&app](const fs::path& file) { app.file_actions.save_preset(file); }};
}

FileRequest request_for(AppState& app, WantedFile wanted) {
    return in_working_folder(app, {.title = std::move(wanted.title),
                                   .verb = "Choose",
                                   .endings = std::move(wanted.endings),
                                   .chosen = std::move(wanted.chosen)});
}

}  // namespace undercroft::sandbox
