#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>

#include "base/files.hpp"
#include "model/dungeon.hpp"
#include "render/marks/drawing.hpp"
#include "render/page/print.hpp"
#include "render/scene/view.hpp"
#include "render/styles/styles.hpp"

namespace undercroft {

/// "map.png" and "-2" give "map-2.png".
std::filesystem::path with_stem_suffix(const std::filesystem::path& path, std::string_view suffix);

/// What one format is asked to write, for one audience. It outlives the files planned from it.
struct FormatRequest {
    /// With every secret, and in its recipe the view to draw by. This is the one for draw_level and page_of.
    Dungeon dungeon;
    /// As the audience may see it. This is the one to read rooms and walls from, within `levels`.
    Dungeon shown;
    LevelRange levels;
    /// The name asked for.
    std::filesystem::path path;
    ViewSettings view;
    PrintSettings print;
    /// The world that `dungeon` is a map of, and that map's index among its maps. Null if there are no places.
    std::shared_ptr<const Dungeon> world;
    int place = 0;
    /// For a format that `holds_places`, the maps that follow this one in its file.
    std::vector<FormatRequest> further_maps;

    /// This and the further ones.
    std::vector<const FormatRequest*> maps() const;
    /// What a file must hold to open everything again.
    const Dungeon& whole() const { return world ? *world : dungeon; }

    const MapStyle& style() const { return style_named(view.style); }

    /// NAME-1.png, NAME-2.png and so on, or just the name when there is one level.
    std::filesystem::path file_of(int level) const;
    /// A file beside the others: NAME and then `suffix`, which holds the ending.
    std::filesystem::path companion(std::string_view suffix) const;
};

/// What only the making of a file tells. Each text is the rest of a sentence that starts with the file's name.
struct WriteNotes {
    std::vector<std::string> warnings;
    std::vector<std::string> remarks;
};

/// Lets the making of a file be watched and cancelled.
struct WriteProgress {
    std::stop_token stop;
    /// May be empty.
    std::function<void(double share)> watcher;
    /// May be null.
    WriteNotes* notes = nullptr;

    /// Says, from any thread, what share of the file is made. Throws Cancelled if it is no longer wanted.
    void reach(double share) const;
    void warn(std::string text) const;
    void remark(std::string text) const;
};

/// Zero wherever a measure does not apply.
struct FileSize {
    Point pixels;
    /// The map on paper, at true scale.
    Vec inches;
    int pages = 0;
};

/// How much of its dungeon a file holds, to be opened again.
enum class ReopenableContent : uint8_t { nothing, recipe, dungeon };

struct PlannedFile {
    std::filesystem::path path;
    std::function<void(const WriteProgress&, const ByteSink&)> write;
    FileSize size;
    /// Set if it shows just one level.
    std::optional<int> level;
    ReopenableContent reopens = ReopenableContent::nothing;
    /// Several batches may plan it, all alike, and only the first writes it.
    bool is_shared = false;

    std::string content(const WriteProgress& progress = {}) const;
};

/// The part of a level that one tile or one sheet of paper takes, in cells. A preview outlines it.
struct TileBounds {
    int level = 0;
    Vec low;
    Vec high;
};

/// What a format will write. Its texts are whole sentences.
struct FormatPlan {
    std::vector<PlannedFile> files;
    /// Only for levels that are cut up.
    std::vector<TileBounds> tile_bounds;
    /// What may go wrong when the files are used.
    std::vector<std::string> warnings;
    /// What the files cannot hold, and so the user should be told.
    std::vector<std::string> remarks;
    /// By name, what a view parameter lacks to have an effect on these files, where only planning them shows it.
    std::map<std::string, Need> unmet_needs;
};

/// A record tells everything about a dungeon, so players may have only a map. A map with walls needs the hidden rooms
/// too, and one with secret walls holds the secret doors where only the game master can see them.
enum class FormatContent : uint8_t { picture, map_with_walls, map_with_secret_walls, record };

/// What one file holds of a map.
enum class FileCoverage : uint8_t { level, dungeon };

/// What some view parameters lack to have an effect, by name. Null means nothing.
using NeedsByParam = std::map<std::string, Need (*)(const Recipe&)>;

/// A kind of file that we write.
struct Format {
    std::string ending;
    std::string name;
    FormatContent content = FormatContent::picture;
    FileCoverage coverage = FileCoverage::level;
    /// Throws a UsageError if the files cannot be made. It should be quick, and leave the work to each `write`.
    FormatPlan (*plan)(const FormatRequest&) = nullptr;
    /// Changes the view to the one this format draws with, such as `fit_for_tabletop`. Optional.
    void (*adapt_view)(Values&) = nullptr;
    /// The view parameters that the export dialog offers with it. One of printing that has no needs of its own, such as
    /// `paper`, has an effect only on the formats that offer it.
    std::vector<std::string> settings;
    /// The view parameters whose needs differ in such a file from their own. Unset for a file that only stores the
    /// view.
    std::optional<NeedsByParam> needs = NeedsByParam();
    /// It draws a world of regions as plain rooms and walls.
    bool draws_worlds_as_rooms = false;
    /// How the names of the files that may go with it end.
    std::vector<std::string> companion_suffixes;
    /// One file holds a world with its places. Otherwise each place has files of its own.
    bool holds_places = false;
    /// Whether this view gives a map of whole tiles from a tileset, which has nothing of its look. Null means never.
    bool (*is_in_tileset)(const Values&) = nullptr;

    /// Such a file is laid before the players, so its picture has none of the game master's marks.
    bool has_walls() const {
        return content == FormatContent::map_with_walls || content == FormatContent::map_with_secret_walls;
    }
};

/// One file that tells all of the chosen levels and shows no map.
Format record_format(std::string ending, std::string name, FormatPlan (*plan)(const FormatRequest&),
                     std::optional<NeedsByParam> needs);

/// A `plan` for such a file, if it is only a text.
template <std::string (*text_of)(const Dungeon&)>
FormatPlan plan_text(const FormatRequest& request) {
    const auto write = [&request](const WriteProgress&, const ByteSink& sink) {
        for (const FormatRequest* map : request.maps()) {
            if (map != &request) sink("\n");
            sink(text_of(excerpt_of(map->dungeon, map->levels)));
        }
    };
    return {.files = {{request.path, write}}};
}

PlannedFile text_file(std::filesystem::path path, std::string text);
/// Seen from above and with no margins, so that a tabletop's grid lines up with the picture's.
void fit_for_tabletop(Values& view);

}  // namespace undercroft
