#include "generate/layout/loops/add_loops.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace undercroft::layout {
namespace {

/// An ear is built until it comes out well, or this often, and the best is kept. A long one gets fewer tries.
constexpr int most_tries = 8;
constexpr int most_rooms_tried = 40;
constexpr int largest_unsketched_cluster = 50;
constexpr int work_for_each_room = 30 * work_of_a_room;

bool add_ear(const LoopSite& site, EarRequest request) {
    LayoutSpace& space = site.space;
    const Ear& ear = request.ears.front();
    const LayoutSpace::Checkpoint before = space.checkpoint();
    const auto length = static_cast<int>(ear.nodes.size());
    const int tries = length == 2 && ear.parts.empty() ? 1 : std::clamp(most_rooms_tried / length, 2, most_tries);
    std::optional<RoomLayout> best;
    int least = INT32_MAX;
    for (; request.attempt < tries && site.work_left > 0; ++request.attempt) {
        if (const std::optional<int> cost = build_ear(site, request); cost && *cost < least) {
            least = *cost;
            best = space.added_since(before);
        }
        space.roll_back(before);
        if (!best) request.relaxation += request.attempt % 2;
        // The longer it takes, the less it asks for.
        if (best && least < (request.attempt + 1) * (20 + 8 * std::ssize(best->rooms))) break;
    }
    if (!best) return false;
    space.add(*best, GridPose());
    // The ways out may be those of another try.
    const auto policy = [&](NodeId from, NodeId) {
        return request.is_own(space, from) ? WaysOut::Policy::keep : WaysOut::Policy::ignore;
    };
    return site.ways_out.keep_open(space, site.plan, best->bounds,
                                   open_links(space, site.plan, best->bounds.grown(1), site.work_left), policy,
                                   site.work_left);
}

}  // namespace

bool add_loops(const LoopSite& site, const Cluster& cluster, int failures_before) {
    const bool follows_sketch = cluster.weight > largest_unsketched_cluster || failures_before > 0;
    const int sketch_pitch = follows_sketch ? site.designer.pitch() * (9 + 2 * failures_before) / 8 : 0;
    const int64_t last_work = std::max<int64_t>(0, site.work_left - int64_t{work_for_each_room} * (cluster.weight + 2));
    const int first_member = site.space.newest() + 1;
    std::vector<LayoutSpace::Checkpoint> built;
    std::vector<int> failures(cluster.ears.size());
    int hardest = 0;
    while (built.size() < cluster.ears.size()) {
        throw_if_stopped(site.stop);
        site.work_left -= work_of_a_room;
        if (site.work_left < last_work) return false;
        const auto index = static_cast<int>(built.size());
        built.push_back(site.space.checkpoint());
        const int relaxation = index <= hardest ? std::min(4, failures[hardest]) : 0;
        if (add_ear(site, {std::span(cluster.ears).subspan(index), 0, relaxation, cluster.ears.front().nodes.front(),
                           first_member, sketch_pitch}))
            continue;
        // Only the caller can give the first room another place.
        if (index == 0 && failures[0] > 0) return false;
        // What shut it in may lie far back, so each failure takes back more.
        hardest = index;
        const int back = std::max(0, index - (1 << std::min(12, failures[index]++)) + 1);
        site.space.roll_back(built[back]);
        built.resize(back);
    }
    return !cluster.ears.empty();
}

}  // namespace undercroft::layout
