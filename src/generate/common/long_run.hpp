#pragma once

#include <any>

#include "generate/common/technique.hpp"

namespace undercroft {

/// What one run leaves for the next, to spare it work. It never changes a result. One run uses it at a time.
struct GeneratorCache {
    std::any kept;
    std::vector<Place> places;
};

/// Follows a run that is long enough to keep someone waiting. It is called on the generator's thread.
class ProgressObserver {
public:
    virtual ~ProgressObserver() = default;

    /// The level to make first. It may change during the run.
    virtual int level_in_view() const = 0;
    /// The dungeon so far, before any pass. The level in view is made, and those that are not are empty.
    virtual void show_partial(Dungeon unfinished) = 0;
    virtual void advance(int percent) = 0;
};

}  // namespace undercroft
