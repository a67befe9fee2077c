#pragma once

#include <numbers>

#include "render/marks/drawing.hpp"

namespace undercroft {

struct Level;

/// Adds marks with each of their places moved. Pens and lettering keep their size.
template <class Transform>
void add_transformed(Drawing& drawing, std::vector<Mark> marks, Transform transform) {
    for (Mark& mark : marks) {
        if (auto* shape = std::get_if<Shape>(&mark)) {
            for (Vec& corner : shape->corners) corner = transform(corner);
        } else if (auto* strokes = std::get_if<Strokes>(&mark)) {
            for (Segment& segment : strokes->segments) segment = {transform(segment.from), transform(segment.to)};
        } else if (auto* text = std::get_if<Text>(&mark)) {
            text->at = transform(text->at);
        } else if (PlacedImage* image = image_of(mark)) {
            for (Vec& corner : image->corners) corner = transform(corner);
        }
        drawing.marks.push_back(std::move(mark));
    }
}

/// Where a level is seen from: straight on, or from above its south-east corner. In the isometric picture a cell's
/// sides and its height all keep their length.
struct Viewpoint {
    static constexpr double across = std::numbers::sqrt3 / 2;

    bool isometric = false;

    bool operator==(const Viewpoint&) const = default;
    /// Where a place on the floor is drawn, and back.
    constexpr Vec to_page(Vec place) const {
        return isometric ? Vec{(place.x - place.y) * across, (place.x + place.y) / 2} : place;
    }

    constexpr Vec to_floor(Vec place) const {
        return isometric ? Vec{place.y + place.x / across / 2, place.y - place.x / across / 2} : place;
    }

    /// The whole cells around where these come to lie.
    Rect to_page(Rect cells) const;
    Rect to_floor(Rect page) const;

    /// Adds marks that were drawn as if from above. Lettering and discs stay upright.
    void lay(Drawing& drawing, std::vector<Mark> marks) const;
};

/// The part of the page that the level takes, without margins.
Rect sheet_of(const Level& level, Viewpoint viewpoint);

}  // namespace undercroft
