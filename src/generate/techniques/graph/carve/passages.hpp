#pragma once

#include <map>
#include <vector>

#include "generate/layout/place/layout_space.hpp"

namespace undercroft::graph {

/// Digs the corridors that only stairs lead to, on levels that are lined up already.
class PassageDigger {
public:
    /// It adds a level to these when it needs one.
    explicit PassageDigger(std::vector<Level>& levels) : levels_(levels) {}

    /// The two ends of a passage, each as nearly under the given cell as there is space.
    struct Passage {
        Landing first;
        Landing last;
    };

    /// Keeps the cell under a flight of stairs for a passage to come. Returns it, or the nearest that is free.
    Point reserve(int level, Point under);
    /// From one reserved cell to another. If the way is barred, it is a short one near the first.
    Passage dig(int level, Point first, Point last);
    /// A short one, for stairs that go on past a level.
    Passage dig_landing(int level, Point near);

private:
    layout::LayoutSpace& space_on(int level);
    Passage add_corridor(int level, const std::vector<Rect>& cells, Point first, Point last);

    std::vector<Level>& levels_;
    std::map<int, layout::LayoutSpace> spaces_;
};

}  // namespace undercroft::graph
