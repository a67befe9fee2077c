#include "io/export/picture/picture_formats.hpp"

#include <mutex>

#include "base/wording.hpp"
#include "io/export/format/paper.hpp"
#include "io/export/format/picture.hpp"
#include "io/png/png.hpp"
#include "model/dungeon_json.hpp"
#include "model/places.hpp"
#include "render/page/draw.hpp"
#include "render/page/missing_fonts.hpp"
#include "render/page/tile_settings.hpp"

namespace undercroft {
namespace {

constexpr size_t largest_payload = megabyte;
/// Past this many rooms the payload is sure to be too large, so it is not even made.
constexpr int most_rooms_in_a_payload = 60'000;
constexpr int most_tiles = 1000;

/// The dungeon as a chunk, made once for all the pictures that carry it.
class EmbeddedDungeon {
public:
    explicit EmbeddedDungeon(const FormatRequest& request) : request_(request) {}

    const std::string& chunk() {
        std::call_once(made_, [this] {
            if (request_.view.audience != Audience::gm) return;
            Dungeon dungeon = request_.whole();
            name_tileset_for(request_.path, dungeon.recipe.view);
            int rooms = 0;
            for (const WorldMap& map : maps_of(dungeon)) rooms += map.dungeon->room_count();
            const std::string whole = rooms <= most_rooms_in_a_payload ? write_dungeon(dungeon) : "";
            if (!whole.empty() && whole.size() <= largest_in_picture) chunk_ = payload_chunks(whole);
            if (chunk_.empty() || chunk_.size() > largest_payload)
                chunk_ = payload_chunks(write_recipe(dungeon.recipe));
        });
        return chunk_;
    }

private:
    const FormatRequest& request_;
    std::once_flag made_;
    std::string chunk_;
};

/// Where to cut a length into the fewest parts of about one size, both ends included.
std::vector<int> even_cuts(int start, int length, int longest) {
    const int parts = (length + longest - 1) / longest;
    std::vector<int> cuts;
    for (int64_t i = 0; i <= parts; ++i) cuts.push_back(start + static_cast<int>(i * length / parts));
    return cuts;
}

class PicturePlanner {
public:
    PicturePlanner(const FormatRequest& request, ImageEncoding encoding)
        : request_(request), encoding_(encoding), payload_(std::make_shared<EmbeddedDungeon>(request)) {}

    FormatPlan plan() && {
        double one_page = 0;
        for (int level = request_.levels.first; level <= request_.levels.last; ++level) {
            const Rect page = page_of(request_.dungeon, level, request_.dungeon.recipe.view);
            const int scale = pixels_per_cell_of(request_, page);
            const int tile_cells = std::max(1, request_.print.tile_pixels / scale);
            if (request_.print.tile_pixels > 0 && std::max(page.w, page.h) > tile_cells) {
                add_tiles(level, page, scale, tile_cells);
                continue;
            }
            if (scale > largest_pixels_per_cell(page, encoding_)) {
                throw PictureTooLarge("{} Or cut it into tiles with view.tile_pixels={}.",
                                      why_too_large(request_, level, page, scale, encoding_), usual_tile_pixels);
            }
            add(request_.file_of(level), level, page, scale);
            one_page = std::max(one_page, one_page_scale(page, request_.print.paper));
        }
        remark_on_paper(one_page);
        if (request_.view.transparent && encoding_ == ImageEncoding::jpeg)
            plan_.warnings.emplace_back(
                "A JPEG cannot be transparent, so the map lies on white. A .png or a .webp can.");
        if (auto warning = warning_on_fonts(request_.shown, request_.levels))
            plan_.warnings.push_back(std::move(*warning));
        return std::move(plan_);
    }

private:
    /// A picture sized by dpi is for printing, though at a scale for miniatures nobody expects one page.
    void remark_on_paper(double one_page) {
        const PrintSettings& print = request_.print;
        if (print.dpi == 0 || print.cells_per_inch <= 2 || one_page <= print.cells_per_inch) return;
        plan_.remarks.push_back(
            fmt::format("The picture is too large for one {} page. {}A .pdf is cut into pages.",
                        capitalised(std::string(name_of(print.paper))),
                        one_page <= 20 ? fmt::format("It would fit with view.cells_per_inch={:g}. ", one_page) : ""));
    }

    void add_tiles(int level, Rect page, int scale, int tile_cells) {
        const std::vector<int> across = even_cuts(page.x, page.w, tile_cells);
        const std::vector<int> down = even_cuts(page.y, page.h, tile_cells);
        if (const int64_t count = (std::ssize(across) - 1) * (std::ssize(down) - 1); count > most_tiles) {
            throw UsageError(
                "Level {} would take {}, and the most is {}. Raise view.tile_pixels, or make cells smaller.", level + 1,
                counted(count, "tile"), with_commas(most_tiles));
        }
        const std::filesystem::path whole = request_.file_of(level);
        for (size_t row = 1; row < down.size(); ++row) {
            for (size_t column = 1; column < across.size(); ++column) {
                const Rect tile{across[column - 1], down[row - 1], across[column] - across[column - 1],
                                down[row] - down[row - 1]};
                add(with_stem_suffix(whole, fmt::format("-r{}c{}", row, column)), level, tile, scale, tile);
                plan_.tile_bounds.push_back({level, vec(tile.corner()), far_corner(tile)});
            }
        }
    }

    void add(std::filesystem::path path, int level, Rect cells, int scale, std::optional<Rect> focus = {}) {
        const auto write = [&request = request_, encoding = encoding_, payload = payload_, level, cells, scale, focus](
                               const WriteProgress& progress, const ByteSink& sink) {
            const Dungeon& dungeon = request.dungeon;
            PictureOptions options = picture_options_of(request, encoding);
            options.image.dots_per_inch = scale * request.print.cells_per_inch;
            if (encoding == ImageEncoding::png) options.image.png_chunks = payload->chunk();
            write_picture(draw_level(dungeon, level, dungeon.recipe.view, {focus, static_cast<double>(scale)}), cells,
                          scale, options, progress, sink);
        };
        const FileSize size = checked_picture_size(request_, level, cells, scale, plan_, encoding_);
        const bool reopens = request_.view.audience == Audience::gm && encoding_ == ImageEncoding::png;
        plan_.files.push_back(
            {std::move(path), write, size, level, reopens ? ReopenableContent::dungeon : ReopenableContent::nothing});
    }

    const FormatRequest& request_;
    ImageEncoding encoding_;
    std::shared_ptr<EmbeddedDungeon> payload_;
    FormatPlan plan_;
};

template <ImageEncoding encoding>
Format picture_format(const std::string& ending, const std::string& name) {
    Format format{.ending = ending,
                  .name = name,
                  .plan = [](const FormatRequest& request) { return PicturePlanner(request, encoding).plan(); },
                  .settings = {"pixels_per_cell", "dpi", "cells_per_inch", "quality", "grid", "transparent", "title",
                               "legend", "scale", "compass", "notes", "crop", "tile_pixels", "upload_limit"}};
    if (encoding == ImageEncoding::png) std::erase(format.settings, "quality");
    return format;
}

}  // namespace

Format png_format() {
    return picture_format<ImageEncoding::png>(".png", "Picture");
}

Format jpeg_format(const std::string& ending) {
    return picture_format<ImageEncoding::jpeg>(ending, "JPEG picture");
}

Format webp_format() {
    return picture_format<ImageEncoding::webp>(".webp", "WebP picture");
}

}  // namespace undercroft
