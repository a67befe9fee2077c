#include "render/marks/contrast.hpp"
#include "render/styles/indoors/space.hpp"
#include "render/styles/side/side.hpp"
#include "render/symbols/monochrome.hpp"
#include "render/symbols/object_art.hpp"

namespace undercroft::side {
namespace {

using namespace regions;

class SideViewBackdropPainter {
public:
    SideViewBackdropPainter(Drawing& drawing, const WorldScene& world)
        : drawing_(drawing),
          world_(world),
          canvas_(drawing),
          sheet_(world.scene.level.extent()),
          area_(intersection(sheet_, world.scene.area)),
          horizon_(world.horizon()),
          scale_(world.backdrop_scale()),
          ground_(rgb(world.setting().ground)) {}

    void draw() const {
        if (area_.empty() || world_.scene.view.transparent) return;
        if (world_.setting().footing == GroundKind::space) return draw_space();
        if (world_.scene.style.monochrome) return draw_in_line();
        shade(sheet_.y, horizon_, rgb(world_.setting().sky), rgb(world_.setting().horizon));
        if (has_scenery()) draw_sun_and_clouds();
        if (world_.setting().footing == GroundKind::earth) {
            draw_earth();
        } else {
            draw_sea();
        }
        const Pen frame{world_.scene.palette.ink, 0.14 * scale_};
        canvas_.box(vec(sheet_.corner()), far_corner(sheet_), std::nullopt, frame);
    }

private:
    bool has_scenery() const { return world_.setting().scenery; }

    void draw_space() const {
        const Scene& scene = world_.scene;
        if (!scene.style.monochrome) canvas_.box(vec(area_.corner()), far_corner(area_), ground_);
        if (has_scenery()) indoors::draw_stars(canvas_, scene, sheet_, area_, [](Rect) { return false; });
        canvas_.box(vec(sheet_.corner()), far_corner(sheet_), std::nullopt,
                    Pen{text_colour_on(drawing_, scene.palette), 0.14 * scale_});
    }

    /// The sky is bare paper. On blue the earth or sea is a darker blue, and on white only a few strokes.
    void draw_in_line() const {
        const Palette& palette = world_.scene.palette;
        const bool earth = world_.setting().footing == GroundKind::earth;
        const bool blue = is_dark(palette.paper);
        const Pen pen{text_colour_on(drawing_, palette), 0.12};
        const Pen fine{mixed(palette.paper, pen.colour, 0.5), 0.08};
        const auto trace = [&](const std::vector<Vec>& corners, Pen line_pen) {
            if (!corners.empty()) canvas_.polyline(std::span(corners).subspan(2), line_pen);
        };
        if (earth && has_scenery()) trace(ridge(horizon_ - 10 * scale_, 4 * scale_, 7 * scale_, horizon_), fine);
        const std::vector<Vec> ground =
            ridge(horizon_ - (earth ? 0 : 0.8), earth ? 0 : 0.45, earth ? 50 : 1, sheet_.bottom());
        if (blue) canvas_.polygon(ground, mixed(palette.paper, palette.ink, 0.6));
        trace(ground, pen);
        if (world_.shows(0.25)) {
            scatter(4, [&](Vec at, Random& random) {
                if (!earth)
                    return canvas_.at(at).polyline({{-1.2, 0}, {-0.6, -0.2}, {0, 0}, {0.6, -0.2}, {1.2, 0}}, fine);
                for (int i = random.between(2, 4); i > 0; --i)
                    canvas_.at(at).line({0.3 * i, -0.3}, {0.3 * i - 0.5, 0.3}, fine);
            });
        }
        canvas_.box(vec(sheet_.corner()), far_corner(sheet_), std::nullopt, Pen{pen.colour, 0.14 * scale_});
        const size_t first = drawing_.marks.size();
        if (earth && has_scenery()) draw_trees();
        MonochromeFilter(world_.scene).tone(drawing_, first);
    }

    void shade(double top, double bottom, Colour from, Colour to) const {
        constexpr int bands = 28;
        const double height = (bottom - top) / bands;
        for (int i = 0; i < bands; ++i) {
            // Each runs under the next, so that no seam shows.
            const double low = std::max<double>(area_.y, top + i * height);
            const double high =
                std::min({1.0 * area_.bottom(), bottom, top + (i + 1) * height + 2 / world_.scene.pixels_per_cell});
            if (low < high)
                canvas_.box({1.0 * area_.x, low}, {1.0 * area_.right(), high}, mixed(from, to, i / (bands - 1.0)));
        }
    }

    void draw_sun_and_clouds() const {
        const double sky = horizon_ - sheet_.y;
        if (sky < 12 * scale_ || sheet_.w < 20 * scale_) return;
        const Vec sun{sheet_.right() - 7 * scale_, sheet_.y + 6 * scale_};
        canvas_.disc(sun, 3.6 * scale_, rgb(0xfff6d6).faded(0.3));
        canvas_.disc(sun, 2.3 * scale_, rgb(0xfff6d6));
        Random random = world_.random("clouds");
        const int count = std::min(40, static_cast<int>(sheet_.w / scale_ / 15));
        for (int i = 0; i < count; ++i) {
            const double x = sheet_.x + 7 * scale_ + (sheet_.w - 14 * scale_) * (i + random.real(0.1, 0.9)) / count;
            const double y = sheet_.y + 4 * scale_ + random.real(0, sky * 0.4);
            const Canvas cloud = canvas_.at({x, y}, {scale_ * random.real(0.7, 1.2), 0});
            const Colour white = lighter(mixed(rgb(world_.setting().sky), rgb(world_.setting().horizon), 0.5), 0.8);
            cloud.line({-4.2, 0}, {4.2, 0}, {white, 1.5});
            cloud.disc({-2, -0.7}, 1.4, white);
            cloud.disc({0.2, -1.2}, 1.9, white);
            cloud.disc({2.4, -0.5}, 1.2, white);
        }
    }

    void draw_ridge(double level, double swell, double wavelength, double bottom, Colour colour) const {
        canvas_.polygon(ridge(level, swell, wavelength, bottom), colour);
    }

    /// Two corners at `bottom`, and then a wavy line. Nothing if it is out of view.
    std::vector<Vec> ridge(double level, double swell, double wavelength, double bottom) const {
        if (level - swell > area_.bottom() || bottom < area_.y) return {};
        const double phase = world_.random("ridges").fork(static_cast<int>(level)).real(0, 100);
        const double stride = std::max(wavelength / 5, 4 / world_.scene.pixels_per_cell);
        std::vector<Vec> corners{{1.0 * area_.right(), bottom}, {1.0 * area_.x, bottom}};
        for (int i = static_cast<int>(area_.x / stride); (i - 1) * stride < area_.right(); ++i) {
            const double x = std::clamp<double>(i * stride, area_.x, area_.right());
            const double wave =
                0.65 * std::sin(x / wavelength + phase) + 0.35 * std::sin(x / wavelength * 2.3 + 2 * phase);
            corners.push_back({x, std::clamp<double>(level - swell * wave, sheet_.y, bottom)});
        }
        return corners;
    }

    /// Calls `visit` with a place and a stream for each patch of the ground in view that no room hides.
    template <class Visit>
    void scatter(int spacing, Visit visit) const {
        if (!has_scenery()) return;
        const Random all = world_.random("ground");
        const Rect within = intersection(area_.grown(spacing),
                                         {sheet_.x + 2, horizon_ + 1, sheet_.w - 4, sheet_.bottom() - horizon_ - 2});
        for (const Point patch :
             Rect{within.x / spacing, within.y / spacing, within.w / spacing + 2, within.h / spacing + 2}) {
            Random random = all.fork(patch.x, patch.y);
            const Vec at{(patch.x + random.real(0, 1)) * spacing, (patch.y + random.real(0, 1)) * spacing};
            if (within.contains(cell_at(at)) && !world_.is_built(world_.lattice.slot_at(cell_at(at))))
                visit(at, random);
        }
    }

    void draw_hills() const {
        const Colour haze = mixed(rgb(world_.setting().sky), rgb(world_.setting().horizon), 0.55);
        draw_ridge(horizon_ - 13 * scale_, 5 * scale_, 7 * scale_, horizon_, mixed(haze, rgb(0x6f7fa6), 0.35));
        draw_ridge(horizon_ - 7 * scale_, 3 * scale_, 6 * scale_, horizon_, mixed(haze, rgb(0x5f8f6a), 0.55));
        draw_ridge(horizon_ - 2.5 * scale_, 1.6 * scale_, 5 * scale_, horizon_, rgb(0x7ea565));
        draw_trees();
    }

    void draw_earth() const {
        if (has_scenery()) draw_hills();
        const double depth = sheet_.bottom() - horizon_;
        draw_ridge(horizon_, 0, 50, sheet_.bottom(), rgb(0x5c8a3f));
        constexpr int strata = 4;
        for (int i = 0; i < strata; ++i) {
            const double swell = i == 0 ? 0.2 : 0.7 * scale_;
            const double bottom =
                std::min<double>(sheet_.bottom(), horizon_ + 0.8 + depth * (i + 1) / strata + 2 * scale_);
            draw_ridge(horizon_ + 0.8 + depth * i / strata, swell, i == 0 ? 0.8 : 4 * scale_, bottom,
                       darker(ground_, 0.13 * i));
        }
        if (!world_.shows(0.25)) return;
        scatter(2, [&](Vec at, Random& random) {
            const Vec length{random.real(0, 0.5), random.real(-0.1, 0.1)};
            const double size = random.real(0.12, 0.5);
            canvas_.line(at, at + length,
                         {(random.chance(50) ? lighter(ground_, 0.3) : darker(ground_, 0.6)).faded(0.6), size});
        });
    }

    void draw_trees() const {
        if (!world_.shows(0.5) || horizon_ < area_.y || horizon_ - 6 > area_.bottom() || horizon_ - 6 < sheet_.y)
            return;
        const Random all = world_.random("trees");
        const Colour outline = world_.scene.style.monochrome ? world_.scene.palette.ink : darker(rgb(0x3d7345), 0.5);
        for (int x = std::max(sheet_.x + 3, area_.x / 3 * 3); x < std::min(sheet_.right() - 2, area_.right() + 3);
             x += 3) {
            const auto is_built = [&](int at) { return world_.is_built(world_.lattice.slot_at({at, horizon_ - 1})); };
            if (is_built(x - 3) || is_built(x + 3)) continue;
            Random random = all.fork(x);
            // One draw to a call, since compilers take a call's arguments in different orders.
            const double height = random.real(1.7, 2.5);
            const Canvas tree = canvas_.at({x + random.real(-0.4, 0.4), 1.0 * horizon_}, {height, 0});
            symbols::draw_side_art(tree, random.chance(50) ? "tree" : "pine", outline);
        }
    }

    void draw_sea() const {
        draw_ridge(horizon_ - 1.6, 0.4, 1.3, horizon_, lighter(ground_, 0.45));
        draw_ridge(horizon_ - 0.8, 0.45, 1.0, horizon_ + 0.5, lighter(ground_, 0.2));
        shade(horizon_, sheet_.bottom(), lighter(ground_, 0.2), darker(ground_, 0.5));
        if (!world_.shows(0.25)) return;
        scatter(4, [&](Vec at, Random& random) {
            const Pen pen{lighter(ground_, 0.6).faded(0.45), 0.1};
            if (random.chance(85))
                return canvas_.at(at).polyline({{-1.2, 0}, {-0.6, -0.2}, {0, 0}, {0.6, -0.2}, {1.2, 0}}, pen);
            canvas_.at(at).polygon({{-0.8, 0}, {-0.2, -0.3}, {0.5, 0}, {0.9, -0.3}, {0.9, 0.3}, {0.5, 0}, {-0.2, 0.3}},
                                   pen.colour);
        });
    }

    Drawing& drawing_;
    const WorldScene& world_;
    Canvas canvas_;
    Rect sheet_;
    Rect area_;
    int horizon_;
    double scale_;
    Colour ground_;
};

}  // namespace

void draw_surroundings(Drawing& drawing, const WorldScene& world) {
    SideViewBackdropPainter(drawing, world).draw();
}

}  // namespace undercroft::side
