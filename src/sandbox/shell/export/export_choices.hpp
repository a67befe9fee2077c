#pragma once

#include "io/export/export.hpp"
#include "io/import/open.hpp"

namespace undercroft::sandbox {

/// A larger dungeon's files take too long to make for a glance at their size or their first lines.
inline constexpr int most_rooms_to_try = 5000;

/// Formats name a setting as the command line does, and the dialog shows its label.
std::string with_labels(std::string message);

enum class LevelScope : uint8_t { on_screen, all, range };

/// What the export dialog has been asked for.
struct ExportChoices {
    /// In the order of formats(). A name typed with an ending overrules them.
    std::vector<const Format*> ticked{&formats().front()};
    /// Until the user says, a picture is of the level on screen and any other file of the whole dungeon.
    std::optional<LevelScope> scope;
    LevelRange range;
    /// Until the user says, it follows from what the files are made for.
    std::optional<ExportAudience> audiences;
    MapPurpose made_for = MapPurpose::reading;
    /// Laid over the recipe's view for this export alone, so that a tabletop's picture costs the map no title.
    Values changes;
    /// The last one that was picked. Null if none was.
    const ExportPreset* taken = nullptr;
    std::filesystem::path folder;
    std::string name;
    /// The place on screen, and whether its whole world is wanted in its stead.
    PlacePath place_on_screen;
    bool whole_world = false;
    /// Whether there are places within what is wanted. Its levels are counted through them.
    bool has_places = false;
    int level_on_screen = 0;
    int level_count = 0;
    /// The open file, which nothing that holds less may replace.
    std::filesystem::path input;
    FileKind input_kind = FileKind::preset;

    bool operator==(const ExportChoices& other) const;

    PlacePath place() const { return whole_world ? PlacePath() : place_on_screen; }
    std::vector<const Format*> chosen_formats() const;
    void toggle(const Format& format);
    LevelScope chosen_scope() const;
    LevelRange levels() const;
    /// Who gets the first of the chosen maps.
    ExportAudience chosen_audiences(const Values& view) const;
    bool is_all_for_players(const Values& view) const;
    /// Takes its settings, and leaves the audience to it. Null goes back to the map's own settings.
    void take(const ExportPreset* preset);
    /// Where the preset's pictures are uploaded, swaps a textured map's PNG for a kind that is small enough.
    void prefer_small_pictures(const Values& view);
    /// The view parameters that the chosen formats offer, each once.
    std::vector<const Param*> settings() const;
    /// The preset whose every value the view has, if any.
    const ExportPreset* preset(const Values& view) const;
    /// Throws an Error that says what is missing or wrong.
    ExportRequest request() const;
};

/// One level of a map, or a whole record, as a preview shows it.
struct PreviewItem {
    std::shared_ptr<const Dungeon> dungeon;
    int level = 0;
    std::string file_name;
    std::string size;
    std::vector<TileBounds> tile_bounds;
    /// Set for a record. It keeps alive what it reads.
    std::function<std::string(const WriteProgress&)> text;
    const Format* format = nullptr;
    /// Those that show it. `dungeon` keeps alive what they read. Null beside a refusal.
    std::shared_ptr<const std::vector<PlannedFile>> files;
};

/// What the choices would come to.
struct ExportDryRun {
    ExportPlan plan;
    /// Why it cannot be written. Empty if it can.
    std::string refusal;
    bool tiles_would_help = false;
    /// Never empty for a dungeon with a level, so that there is a map to see beside a refusal.
    std::vector<PreviewItem> previews;
    std::vector<std::filesystem::path> files;
    /// Those of them that exist.
    std::vector<std::filesystem::path> replaced;
    std::vector<std::string> warnings;
    std::vector<std::string> remarks;
    /// By name, why each setting on offer that has no effect has none.
    std::map<std::string, std::string> unused;
};

/// It looks at the disk and lays out every page, so it is not for the interface's thread.
ExportDryRun dry_run_of(Dungeon world, const ExportChoices& choices);

}  // namespace undercroft::sandbox
