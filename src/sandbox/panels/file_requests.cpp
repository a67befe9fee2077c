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

FileRequest open_request(Desk& desk) {
    const auto chosen = std::make_shared<size_t>(0);
    const auto choose_encoding = [chosen](std::string&) {
        if (!begin_dropdown("encoding", encoding_choices()[*chosen].first, captioned("Encoding"))) return;
        for (size_t i = 0; i < encoding_choices().size(); ++i) {
            const auto& [caption, encoding] = encoding_choices()[i];
            if (list_row(static_cast<int>(i), caption, encoding.name, i == *chosen)) *chosen = i;
        }
        ImGui::EndCombo();
    };
    return in_working_folder(desk, {.title = "Open a preset, a dungeon, a text or an exported PNG",
                                    .verb = "Open",
                                    .options = choose_encoding,
                                    .chosen = [&desk, chosen](const fs::path& file) {
                                        desk.filing.open(file, encoding_choices()[*chosen].second);
                                    }});
}

FileRequest save_request(Desk& desk) {
    const std::optional<UnsavedCopy>& recovered = desk.workspace.origin().recovered;
    return in_working_folder(desk, {.purpose = Purpose::write,
                                    .title = "Save the dungeon",
                                    .verb = "Save",
                                    .name = (recovered ? recovered->name : suggested_stem(desk)) + ".json",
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
