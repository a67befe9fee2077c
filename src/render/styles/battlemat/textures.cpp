#include "render/styles/battlemat/textures.hpp"

#include <array>
#include <deque>
#include <mutex>

#include <algorithm>
#include "render/styles/battlemat/paving_pattern.hpp"

namespace undercroft::battlemat {

struct PavingTile {
    const PavingPattern* paving = nullptr;
    Picture picture;
    /// A large tile's cells are painted as they are wanted.
    bool piecemeal = false;
    std::array<std::once_flag, PavingPattern::cells.area()> painted;
};

namespace {

void paint_tile_cell(Picture& picture, const PavingPattern& paving, Point cell) {
    const int side = picture.width();
    const PixelWindow window{picture.row(0), side, {0, 0, side, side}, 1.0 * side / PavingPattern::period};
    paving.paint(window.within(cell_rect(cell)), cell, {});
}

/// A small tile is painted large and shrunk, so that its joints are faint rather than broken.
Picture whole_tile(const PavingPattern& paving, int side) {
    const int times = (20 * PavingPattern::period + side - 1) / side;
    Picture large(side * times, side * times);
    for (const Point cell : PavingPattern::cells) paint_tile_cell(large, paving, cell);
    if (times == 1) return large;
    Picture tile(side, side);
    for (const Point at : Rect{0, 0, side, side}) {
        Uint4 sums{};
        for (const Point from : Rect{at.x * times, at.y * times, times, times}) {
            const uint32_t pixel = large.at(from.x, from.y);
            sums += Uint4{pixel, pixel >> 8, pixel >> 16, 0} & 255;
        }
        sums /= static_cast<uint32_t>(times * times);
        tile.row(at.y)[at.x] = 0xff000000U | sums[2] << 16 | sums[1] << 8 | sums[0];
    }
    return tile;
}

std::shared_ptr<PavingTile> kept_tile(const PavingPattern& paving, int side, bool piecemeal) {
    constexpr size_t most_kept = names_of(FloorType{}).size() + 3;
    static std::mutex mutex;
    static std::deque<std::shared_ptr<PavingTile>> kept;
    const std::lock_guard lock(mutex);
    for (const std::shared_ptr<PavingTile>& tile : kept) {
        if (tile->paving == &paving && tile->picture.width() == side) return tile;
    }
    const auto tile = std::make_shared<PavingTile>();
    tile->paving = &paving;
    tile->piecemeal = piecemeal;
    tile->picture = piecemeal ? Picture(side, side) : whole_tile(paving, side);
    if (kept.size() == most_kept) kept.pop_front();
    return kept.emplace_back(tile);
}

}  // namespace

PavingTexture::PavingTexture(const PavingPattern& paving, uint32_t seed, double scale) : paving_(paving) {
    Random random(seed, "paving");
    offset_ = {random.below(PavingPattern::period), random.below(PavingPattern::period)};
    // A window shows less than one repeat of a larger tile. An export, whose scale is whole, shows many.
    const bool piecemeal = scale > 40 && scale <= 300 && scale == std::floor(scale);
    const int side = std::max(1, static_cast<int>(std::lround(scale * PavingPattern::period)));
    if (scale <= 40 || piecemeal) tile_ = kept_tile(paving, side, piecemeal);
}

void PavingTexture::lay(const PixelWindow& window, Point cell) const {
    if (!tile_) return paving_.paint(window, cell, offset_);
    const Point home{PavingPattern::wrapped(cell.x + offset_.x), PavingPattern::wrapped(cell.y + offset_.y)};
    Picture& picture = tile_->picture;
    if (tile_->piecemeal)
        std::call_once(tile_->painted[home.y * PavingPattern::period + home.x],
                       [&] { paint_tile_cell(picture, paving_, home); });
    const Point start = window.pixel_from(vec(cell - home));
    const int last = picture.width() - 1;
    // The tile's side is rounded, so a cell may run a pixel past it.
    const int left = std::min(window.clip.x - start.x, last);
    const int copied = std::min(window.clip.w, last + 1 - left);
    for (int y = window.clip.y; y < window.clip.bottom(); ++y) {
        uint32_t* row = window.at(window.clip.x, y);
        const uint32_t* from = picture.row(std::min(y - start.y, last));
        std::copy_n(from + left, copied, row);
        // The last pixel may lie in a cell that another thread is painting, so it is read only when it is needed.
        if (copied < window.clip.w) std::fill(row + copied, row + window.clip.w, from[last]);
    }
}

}  // namespace undercroft::battlemat
