#include "render/symbols/place_signs.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "base/wording.hpp"
#include "model/places.hpp"
#include "render/marks/bounding_box.hpp"
#include "render/paint/text.hpp"

namespace undercroft::symbols {
namespace {

/// Words to stand beside something on the page.
struct NameTag {
    std::vector<std::string> lines;
    BoundingBox beside;
    Typeface face = Typeface::italic;
    double size = 0.62;
    /// It is written even over something else.
    bool is_needed = false;

    static constexpr double leading = 1.02;

    Vec half() const {
        double widest = 0;
        for (const std::string& line : lines) widest = std::max(widest, text_width(line, face));
        return Vec{widest + 0.5, static_cast<double>(lines.size()) * leading + 0.15} * (size / 2);
    }
};

BoundingBox box_on_page(const Scene& scene, BoundingBox floor) {
    if (!scene.viewpoint.isometric) return floor;
    // It stands up from its cells.
    const double side = (floor.size().x + floor.size().y) / 2;
    return box_around(scene.viewpoint.to_page(floor.middle()) - Vec{0, 0.3}, {0.7 * side, 0.4 * side + 0.2});
}

BoundingBox box_on_page(const Scene& scene, const Feature& feature) {
    // A key is longer than its cell, and a stand-in's ring longer still.
    const BoundingBox cells = box_of(feature.rect());
    const Vec more = feature.location != FeatureLocation::here ? Vec{0.6, 0.2} : Vec{feature.key ? 0.35 : 0, 0};
    const BoundingBox box = box_on_page(scene, cells);
    return {box.low - more, box.high + more};
}

BoundingBox box_on_page(const Scene& scene, const Opening& opening) {
    // An obstacle's number stands past one of its ends.
    const double along = opening.width() / 2.0 + (opening.key && opening.barrier != Barrier::door ? 0.9 : 0);
    const double depth = opening.key ? 0.8 : 0.4;
    return box_on_page(scene, box_around(vec(opening.from + opening.to) * 0.5,
                                         opening.from.y == opening.to.y ? Vec{along, depth} : Vec{depth, along}));
}

/// By their numbers in this place. A lock's key may be on any level.
std::map<int, std::string> items_of_the_world(const Dungeon& dungeon) {
    std::map<int, std::string> items;
    for (const LevelEntry& entry : dungeon.levels) {
        for (const Feature& feature : entry.level->features) {
            if (feature.outer_key && feature.key && !feature.label.empty()) items[*feature.key] = feature.label;
        }
    }
    return items;
}

std::vector<NameTag> name_tags_of(const Scene& scene) {
    std::vector<NameTag> tags;
    const auto add = [&](const std::string& text, NameTag tag) {
        tag.lines = wrapped(shortened(text, 120), tag.face, 9, 3);
        tag.size *= scene.view.label_size / 100.0;
        if (!tag.lines.empty()) tags.push_back(std::move(tag));
    };
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index)) {
        const Place* place = end.stairs->place.empty() ? nullptr : place_with_handle(scene.dungeon, end.stairs->place);
        if (place && place->dungeon)
            add(place->dungeon->name, {{}, box_on_page(scene, box_of(end.here.rect())), Typeface::serif, 0.74, true});
    }
    for (const Feature& feature : scene.level.features) {
        if (!feature.is_key() || feature.label.empty() ||
            (!feature.outer_key && feature.location == FeatureLocation::here))
            continue;
        const char* remark = feature.location == FeatureLocation::inside    ? ", inside"
                             : feature.location == FeatureLocation::outside ? ", brought"
                                                                            : "";
        add(capitalised(feature.label) + remark, {.beside = box_on_page(scene, feature)});
    }
    std::optional<std::map<int, std::string>> items;
    for (const Opening& opening : scene.level.openings) {
        if (!opening.key) continue;
        if (!items) items = items_of_the_world(scene.dungeon);
        if (const auto item = items->find(*opening.key); item != items->end())
            add("Needs " + item->second, {.beside = box_on_page(scene, opening)});
    }
    return tags;
}

std::vector<BoundingBox> boxes_taken(const Drawing& drawing, const Scene& scene) {
    std::vector<BoundingBox> taken;
    for (const Feature& feature : scene.level.features) taken.push_back(box_on_page(scene, feature));
    for (const Opening& opening : scene.level.openings) {
        if (opening.kind != OpeningKind::open) taken.push_back(box_on_page(scene, opening));
    }
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index))
        taken.push_back(box_on_page(scene, box_of(end.here.rect())));
    // A tag would hide a narrow passage from wall to wall.
    for (const Room& room : scene.level.rooms) {
        for (const Rect rect : room.rects) {
            if (std::min(rect.w, rect.h) == 1 && !scene.viewpoint.isometric) taken.push_back(box_of(rect));
        }
    }
    for (const Mark& mark : drawing.marks) {
        const auto* text = std::get_if<Text>(&mark);
        if (text && text->role == MarkRole::label)
            taken.push_back(box_around(text->at, Vec{text_width(text->text, text->face) / 2 + 0.1, 0.45} * text->size));
    }
    return taken;
}

/// The place on the page round its thing that covers least, and then lies nearest.
std::optional<BoundingBox> place_for(const NameTag& tag, const std::vector<BoundingBox>& taken, Rect page) {
    constexpr int directions = 16;
    constexpr double most_covered = 0.12;
    const Vec half = tag.half();
    const Vec reach = half + tag.beside.size() * 0.5;
    std::optional<BoundingBox> best;
    double least = HUGE_VAL;
    for (const double gap : {0.05, 0.5, 1.0, 1.6}) {
        for (int i = 0; i < directions; ++i) {
            const Vec way = heading(full_turn * (0.25 + 1.0 * i / directions));
            const Vec edge = way * (1 / std::max(std::abs(way.x), std::abs(way.y)));
            const BoundingBox box =
                box_around(tag.beside.middle() + Vec{edge.x * (reach.x + gap), edge.y * (reach.y + gap)}, half);
            if (intersection(box.cells(), page) != box.cells()) continue;
            double covered = 0;
            for (const BoundingBox& other : taken) {
                if (box.meets(other)) covered += box.within(other).size().x * box.within(other).size().y;
            }
            const double cost = 20 * covered + gap + 0.5 * std::abs(edge.x * edge.y);
            if (cost >= least || (covered > most_covered && !tag.is_needed)) continue;
            least = cost;
            best = box;
        }
    }
    return best;
}

void draw_tag(const Canvas& canvas, const Palette& palette, const NameTag& tag, BoundingBox box) {
    const auto nearest_in = [](const BoundingBox& within, Vec to) {
        return Vec{std::clamp(to.x, within.low.x, within.high.x), std::clamp(to.y, within.low.y, within.high.y)};
    };
    const Pen pen{palette.ink, 0.035};
    const Vec from = nearest_in(box, tag.beside.middle());
    const Vec to = nearest_in(tag.beside.grown(-0.3), from);
    canvas.line(from, to, {palette.floor, 4 * pen.width});
    canvas.line(from, to, pen);
    canvas.box(box.low, box.high, palette.floor, pen);
    Vec at =
        box.middle() - Vec{0, (static_cast<double>(tag.lines.size()) - 1) * NameTag::leading * tag.size / 2 + 0.03};
    for (const std::string& line : tag.lines) {
        canvas.text({line, at, tag.size, palette.ink, tag.face});
        at.y += NameTag::leading * tag.size;
    }
}

}  // namespace

void draw_stand_in_sign(const Canvas& frame, const Palette& palette, const Feature& feature, Vec half) {
    if (feature.location == FeatureLocation::here) return;
    constexpr int dashes = 14;
    constexpr int pieces = 4;
    const bool is_key = feature.is(ObjectRole::key);
    const Canvas canvas = frame.upright().as(MarkRole::badge).at({is_key ? 0.1 : 0, 0});
    const Vec radii = is_key ? Vec{0.98, 0.66} : Vec{1.35, 1.35} * std::min(half.x, half.y);
    std::vector<Vec> ring;
    for (int i = 0; i < dashes * pieces; ++i) {
        const Vec way = heading(full_turn * i / (dashes * pieces));
        ring.push_back({way.x * radii.x, way.y * radii.y});
    }
    canvas.polygon(ring, palette.floor.faded(0.45));
    for (size_t i = 0; i < ring.size(); i += pieces)
        canvas.polyline(std::span(ring).subspan(i, pieces - 1), {palette.ink, 0.06});
    const bool is_inside = feature.location == FeatureLocation::inside;
    const Canvas badge =
        canvas.at(is_inside ? Vec{radii.x * 0.62, radii.y * 0.85} : Vec{-radii.x * 0.8, -radii.y * 0.7},
                  heading(is_inside ? full_turn / 4 : full_turn / 10));
    badge.disc({}, 0.3, palette.floor, Pen{palette.ink, 0.05});
    badge.arrow({-0.18, 0}, {0.23, 0}, {palette.ink, 0.08}, 0.27);
}

void add_stand_ins_to_legend(const Scene& scene, Legend& legend) {
    std::array<bool, names_of(FeatureLocation{}).size()> occurs{};
    for (const Feature& feature : scene.level.features) occurs[static_cast<size_t>(feature.location)] = true;
    for (const FeatureLocation location : {FeatureLocation::outside, FeatureLocation::inside}) {
        if (!occurs[static_cast<size_t>(location)]) continue;
        legend.add(location == FeatureLocation::inside ? "Won inside, not here" : "Brought from outside",
                   [palette = scene.palette, location](const Canvas& canvas) {
                       Feature key{.kind = "key"};
                       key.location = location;
                       draw_stand_in_sign(canvas.at({}, {1.25, 0}), palette, key, {0.5, 0.5});
                   });
    }
}

void draw_place_names(Drawing& drawing, const Scene& scene) {
    constexpr double smallest_legible_cell = 5;
    if (scene.area.empty() || !scene.view.labels || scene.view.audience != Audience::gm ||
        scene.pixels_per_cell < smallest_legible_cell)
        return;
    const std::vector<NameTag> tags = name_tags_of(scene);
    if (tags.empty()) return;
    std::vector<BoundingBox> taken = boxes_taken(drawing, scene);
    for (const NameTag& tag : tags) {
        const std::optional<BoundingBox> box = place_for(tag, taken, drawing.page);
        if (!box) continue;
        taken.push_back(box->grown(0.1));
        draw_tag(Canvas(drawing).as(MarkRole::badge), scene.palette, tag, *box);
    }
}

}  // namespace undercroft::symbols
