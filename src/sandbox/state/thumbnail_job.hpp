#pragma once

#include <vector>

#include "geometry/grid.hpp"
#include "sandbox/state/progressive_job.hpp"

namespace undercroft::sandbox {

/// Makes a small picture of each item in the background, in their order, and keeps those that are asked for again.
template <class Item, class Thumbnail>
class ThumbnailJob {
public:
    using Painter = Thumbnail (*)(const Item&, Point size, const std::stop_token&);

    ThumbnailJob(Painter painter, WakeCallback wake)
        : job_([painter](const Request& request, const std::stop_token& stop,
                         ResultPublisher<PaintedSet>& publish) { return paint_all(painter, request, stop, publish); },
               std::move(wake)) {}

    /// Once a frame, while they are in sight.
    void ask(std::vector<Item> items, Point size) { job_.ask({std::move(items), size, job_.result()}); }
    /// Null until it is made. It may be of an earlier size.
    const Thumbnail* find(const Item& item) const { return job_.result() ? job_.result()->find(item) : nullptr; }

    void suspend() { job_.suspend(); }
    bool busy() const { return job_.busy(); }

private:
    struct PaintedSet {
        Point size;
        std::vector<std::pair<Item, Thumbnail>> all;

        const Thumbnail* find(const Item& item) const {
            const auto found = std::ranges::find(all, item, &std::pair<Item, Thumbnail>::first);
            return found == all.end() ? nullptr : &found->second;
        }
    };
    struct Request {
        std::vector<Item> items;
        Point size;
        /// Those that need not be painted again.
        std::shared_ptr<const PaintedSet> earlier;

        bool operator==(const Request& other) const { return items == other.items && size == other.size; }
    };

    static PaintedSet paint_all(Painter painter, const Request& request, const std::stop_token& stop,
                                ResultPublisher<PaintedSet>& publish) {
        PaintedSet painted{request.size};
        const bool reusable = request.earlier && request.earlier->size == request.size;
        for (const Item& item : request.items) {
            if (const Thumbnail* known = reusable ? request.earlier->find(item) : nullptr)
                painted.all.emplace_back(item, *known);
        }
        for (const Item& item : request.items) {
            if (painted.find(item)) continue;
            painted.all.emplace_back(item, painter(item, request.size, stop));
            publish.if_due(painted);
        }
        return painted;
    }

    ProgressiveJob<Request, PaintedSet> job_;
};

}  // namespace undercroft::sandbox
