#include "io/tiles/paint/tile_art.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "base/files.hpp"
#include "io/tiles/own/own_tileset.hpp"
#include "io/tiles/tileset_file.hpp"
#include "render/paint/picture_text.hpp"

namespace undercroft::tiles {
namespace {

constexpr size_t largest_picture_file = 128 * megabyte;
constexpr size_t most_art_pixels = 100'000'000;

Picture read_tile_picture(const TileImage& image) {
    const std::string bytes = read_file(image.path, largest_picture_file);
    try {
        Picture picture = decode_png(bytes, widest_tileset_picture);
        if (image.clear_colour) std::ranges::replace(picture.pixels(), 0xff000000 | *image.clear_colour, 0U);
        return picture;
    } catch (const Error& error) {
        throw Error("Cannot show {}: {}", image.path.filename().string(), error.what());
    }
}

std::shared_ptr<const TileArt> paint_own_art() {
    auto art = std::make_shared<TileArt>(TileArt{own_tileset()});
    art->pictures.emplace(art->tileset.image.path, paint_own_tileset());
    return art;
}

}  // namespace

std::shared_ptr<const TileArt> load_tile_art(const std::filesystem::path& path) {
    if (path.empty()) {
        static const std::shared_ptr<const TileArt> own = paint_own_art();
        return own;
    }
    auto art = std::make_shared<TileArt>(TileArt{read_tileset(path)});
    size_t pixels = 0;
    const auto add = [&](const TileImage& image) {
        if (image.path.empty() || art->pictures.contains(image.path)) return;
        pixels += art->pictures.emplace(image.path, read_tile_picture(image)).first->second.pixels().size();
        if (pixels > most_art_pixels)
            throw Error("Cannot show {}: its pictures have over {} million pixels. Scale them down.",
                        path.filename().string(), most_art_pixels / 1'000'000);
    };
    add(art->tileset.image);
    for (const auto& [id, tile] : art->tileset.tiles) add(tile.image);
    return art;
}

}  // namespace undercroft::tiles
