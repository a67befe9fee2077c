#include "generate/layout/plan/face_order.hpp"

#include <algorithm>

namespace undercroft::layout {

std::vector<FaceClosing> face_order(const Embedding& embedding, int first, int outer_face,
                                    const std::vector<int>& loads) {
    struct Progress {
        int vertices = 0;
        int edges = 0;
        /// How many faces were closed when it was first touched.
        int since = 0;
    };
    const std::vector<std::vector<int>>& faces = embedding.faces();
    std::vector<FaceClosing> order;
    std::vector<Progress> progress(faces.size());
    std::vector<bool> has_edge;
    std::vector<int> touched;
    const auto add_vertex = [&](int vertex) {
        for (const int dart : embedding.around(vertex)) {
            const int face = embedding.face_of(dart);
            if (progress[face].vertices++ > 0 || face == outer_face) continue;
            progress[face].since = static_cast<int>(order.size());
            touched.push_back(face);
        }
    };
    const auto priority = [&](int face) {
        const Progress& so_far = progress[face];
        const bool is_one_run = so_far.vertices == so_far.edges + 1 && (so_far.edges > 0 || order.empty());
        return std::pair(!is_one_run, 2 * (std::ssize(faces[face]) - so_far.vertices) + loads[face] + so_far.since);
    };
    for (const std::vector<int>& face : faces)
        has_edge.resize(std::max<size_t>(has_edge.size(), std::ranges::max(face) / 2 + 1));
    add_vertex(first);
    while (!touched.empty()) {
        const auto next = std::ranges::min_element(touched, {}, priority);
        FaceClosing closing{*next};
        touched.erase(next);
        const std::vector<int>& darts = faces[closing.face];
        size_t start = 0;
        const auto starts_run = [&](size_t i) {
            return order.empty()
                       ? embedding.tail(darts[i]) == first
                       : !has_edge[darts[i] / 2] && has_edge[darts[(i + darts.size() - 1) % darts.size()] / 2];
        };
        while (!starts_run(start)) ++start;
        closing.vertices.push_back(embedding.tail(darts[start]));
        for (size_t i = start; !has_edge[darts[i] / 2]; i = (i + 1) % darts.size()) {
            has_edge[darts[i] / 2] = true;
            ++progress[embedding.face_of(darts[i] ^ 1)].edges;
            closing.vertices.push_back(embedding.head(darts[i]));
        }
        std::for_each(closing.vertices.begin() + 1, closing.vertices.end() - 1, add_vertex);
        order.push_back(std::move(closing));
    }
    return order;
}

}  // namespace undercroft::layout
