#pragma once

#include "io/export/formats.hpp"
#include "model/places.hpp"

namespace undercroft {

/// Without a choice of levels, more files than this are refused.
inline constexpr int most_files_unasked = 50;

/// `table` is every room with no marks, for a tabletop's own fog to cover.
enum class ExportAudience : uint8_t { gm, player, table, both };
constexpr auto names_of(ExportAudience) {
    return names("gm", "player", "table", "both");
}

/// Who a map is for when nobody is named: whoever its view says, or those who will sit round it.
enum class MapPurpose : uint8_t { reading, play };

/// The view parameters that suit one use of a map.
struct ExportPreset {
    std::string name;
    std::string caption;
    Values view;
    MapPurpose made_for = MapPurpose::reading;
    /// The ending of the only format that it is for, if there is one.
    std::string ending;
    /// Its pictures are uploaded, which a textured map's PNG is too large for.
    bool is_uploaded = false;
    /// The ending of a format that serves it better than a plain picture, if there is one.
    std::string preferred_ending;
    /// Whom it is for, whatever view the map was saved in.
    std::optional<ExportAudience> audience;
};

const std::vector<ExportPreset>& export_presets();
std::vector<std::string> export_preset_names();
/// The preset whose every value a complete view has, if any.
const ExportPreset* export_preset_matching(const Values& view);

struct ExportRequest {
    /// The ending of each picks its format.
    std::vector<std::filesystem::path> paths;
    /// Counted as in the file of the world, or of the `place`: its own levels, and then each place's. Empty means all.
    std::optional<LevelRange> levels;
    /// Empty leaves it to `made_for`. With both, the players' files are named NAME-player.
    std::optional<ExportAudience> audiences;
    MapPurpose made_for = MapPurpose::reading;

    /// Only this place and those within it. Empty is the whole world.
    PlacePath place;
    /// View parameters for that map alone, laid over its own.
    Values place_settings;

    /// Who gets this kind of file. `view` is the dungeon's.
    ExportAudience audiences_of(const Format& format, const Values& view) const;
};

/// One format for one audience, and for one map unless the format holds places.
struct ExportBatch {
    const Format* format = nullptr;
    std::shared_ptr<const FormatRequest> request;
    FormatPlan plan;
    /// Never `both`.
    ExportAudience audience = ExportAudience::gm;

    std::vector<std::filesystem::path> files() const;
};

/// Every file that a request will write, known to be possible.
struct ExportPlan {
    std::vector<ExportBatch> batches;

    std::vector<std::filesystem::path> files() const;
    /// Those of every batch, each once, and after the name of the place that it is about.
    std::vector<std::string> warnings() const;
    std::vector<std::string> remarks() const;
};

/// The dungeon's own recipe says how it and its places are drawn. Nothing is written.
ExportPlan plan_export(const Dungeon& dungeon, const ExportRequest& request);

/// Told, from any thread but never two at once, which file is being made and what share of the whole is done.
using ExportWatcher = std::function<void(const std::filesystem::path& file, double share)>;

struct WrittenFile {
    std::filesystem::path path;
    uint64_t bytes = 0;
    /// Here they are whole sentences.
    WriteNotes notes;
};

/// Makes a file's content, for a sink that may be empty.
WrittenFile write_planned(const PlannedFile& file, WriteProgress progress, const ByteSink& sink = {});

/// Writes all the files or, if it fails or is stopped, none. They are returned in the plan's order.
std::vector<WrittenFile> run_export(const ExportPlan& plan, const std::stop_token& stop = {},
                                    const ExportWatcher& watcher = {});

/// "640 bytes", "48 kB" or "2.5 MB". A megabyte is a million, as upload limits count it.
std::string describe_bytes(uint64_t bytes);
/// "2.5 MB", "2.5 MB and 48 kB" or "31 MB in all, the largest 9.1 MB"
std::string describe_bytes(const std::vector<WrittenFile>& files);

/// "map.png", "map.png and map.pdf" or "7 files, map-1.png to map-7.png"
std::string describe_files(const std::vector<std::filesystem::path>& files);
/// "2,100 × 1,500 pixels, 7 × 5 inches, 1 page", or as much of that as applies.
std::string describe_size(const FileSize& size);

}  // namespace undercroft
