#include "geometry/embedding.hpp"

#include <algorithm>
#include <cstdint>
#include <list>
#include <tuple>

#include "geometry/breadth_first.hpp"

namespace undercroft {
namespace {

/// In darts looked at, so that a vast graph is left as it is rather than take seconds.
constexpr int64_t most_flipping_work = 3'000'000;

/// A vertex on two faces, by the dart that leaves it on each.
struct SharedCorner {
    std::pair<int, int> faces;
    int first;
    int second;
};

std::vector<SharedCorner> shared_corners(const Embedding& embedding) {
    std::vector<SharedCorner> corners;
    for (int vertex = 0; vertex < embedding.vertex_count(); ++vertex) {
        const std::vector<int>& darts = embedding.around(vertex);
        if (darts.size() < 3) continue;
        for (const int a : darts) {
            for (const int b : darts) {
                if (embedding.face_of(a) < embedding.face_of(b))
                    corners.push_back({{embedding.face_of(a), embedding.face_of(b)}, a, b});
            }
        }
    }
    std::ranges::sort(corners, {}, [](const SharedCorner& corner) { return std::pair(corner.faces, corner.first); });
    return corners;
}

}  // namespace

Embedding::Embedding(int vertex_count, EdgeList edges) : edges_(std::move(edges)), around_(vertex_count) {
    // A tree or a single ring is planar in any order.
    if (std::ssize(edges_) <= vertex_count) {
        for (int dart = 0; dart < 2 * std::ssize(edges_); ++dart) around_[tail(dart)].push_back(dart);
    } else {
        around_ = planar_edge_orders(vertex_count, edges_).value();
        for (int vertex = 0; vertex < vertex_count; ++vertex) {
            for (int& dart : around_[vertex]) dart = 2 * dart + (edges_[dart].first != vertex);
        }
    }
    trace_faces();
}

void Embedding::trace_faces() {
    std::vector<int> next_around(2 * edges_.size());
    for (const std::vector<int>& darts : around_) {
        for (size_t i = 0; i < darts.size(); ++i) next_around[darts[i]] = darts[(i + 1) % darts.size()];
    }
    faces_.clear();
    face_of_.assign(next_around.size(), -1);
    for (int first = 0; first < std::ssize(face_of_); ++first) {
        if (face_of_[first] >= 0) continue;
        std::vector<int>& face = faces_.emplace_back();
        for (int dart = first; face_of_[dart] < 0; dart = next_around[dart ^ 1]) {
            face_of_[dart] = static_cast<int>(faces_.size()) - 1;
            face.push_back(dart);
        }
    }
}

void Embedding::flip(int first, int end, int other) {
    std::vector<int>& at_start = around_[tail(first)];
    std::rotate(at_start.begin(), std::ranges::find(at_start, first), at_start.end());
    const auto past = std::ranges::find(at_start, end);
    std::vector<bool> is_turned(edges_.size());
    BreadthFirstSearch<> inside(around_.size());
    const auto follow = [&](int dart) {
        is_turned[dart / 2] = true;
        if (head(dart) != other && head(dart) != tail(first)) inside.add_source(head(dart));
    };
    std::for_each(at_start.begin(), past, follow);
    std::reverse(at_start.begin(), past);
    while (const auto vertex = inside.next()) {
        std::ranges::for_each(around_[*vertex], follow);
        std::ranges::reverse(around_[*vertex]);
    }
    std::vector<int>& at_end = around_[other];
    const auto turned = [&](int dart) { return is_turned[dart / 2]; };
    std::rotate(at_end.begin(), std::ranges::find_if_not(at_end, turned), at_end.end());
    const auto begin = std::ranges::find_if(at_end, turned);
    std::reverse(begin, std::find_if_not(begin, at_end.end(), turned));
    trace_faces();
}

void Embedding::favour_small_faces(const std::vector<int>& weights) {
    for (int64_t work = 0; work < most_flipping_work; work += 2 * std::ssize(edges_)) {
        // How far round its face each dart's tail lies.
        std::vector<int> reached(face_of_.size());
        std::vector<int> sizes(faces_.size());
        for (size_t face = 0; face < faces_.size(); ++face) {
            for (const int dart : faces_[face])
                reached[dart] = std::exchange(sizes[face], sizes[face] + weights[tail(dart)]);
        }
        const auto between = [&](int from, int to) {
            const int size = sizes[face_of(from)];
            return (reached[to] - reached[from] + size) % size - weights[tail(from)];
        };
        const std::vector<SharedCorner> corners = shared_corners(*this);
        std::tuple<int64_t, size_t, size_t> best{};
        for (size_t i = 0; i < corners.size(); ++i) {
            for (size_t j = i + 1; j < corners.size() && corners[j].faces == corners[i].faces; ++j, ++work) {
                // A flip trades one stretch of each face for the other's, which changes the sum of their squares.
                const int64_t traded =
                    between(corners[j].second, corners[i].second) - between(corners[i].first, corners[j].first);
                const int64_t gain = traded * (sizes[corners[i].faces.first] - sizes[corners[i].faces.second] + traded);
                if (gain > std::get<0>(best)) best = {gain, i, j};
            }
        }
        const auto [gain, i, j] = best;
        if (gain == 0) return;
        flip(corners[i].first, corners[i].second, tail(corners[j].first));
    }
}

// Tarjan's method of 1986: a depth-first search, and then each vertex goes just before or just after its parent.
std::vector<int> Embedding::st_order(int dart) const {
    const int source = tail(dart);
    const int sink = head(dart);
    std::vector<int> preorder{source, sink};
    std::vector<int> number(around_.size(), -1);
    std::vector<int> parent(around_.size(), source);
    std::vector<size_t> followed(around_.size());
    number[source] = 0;
    number[sink] = 1;
    std::vector<int> lowest = number;
    for (int vertex = sink; vertex != source;) {
        if (followed[vertex] == around_[vertex].size()) {
            lowest[parent[vertex]] = std::min(lowest[parent[vertex]], lowest[vertex]);
            vertex = parent[vertex];
        } else if (const int next = head(around_[vertex][followed[vertex]++]); number[next] >= 0) {
            lowest[vertex] = std::min(lowest[vertex], number[next]);
        } else {
            lowest[next] = number[next] = static_cast<int>(preorder.size());
            preorder.push_back(next);
            parent[next] = vertex;
            vertex = next;
        }
    }
    std::list<int> order{source, sink};
    std::vector<std::list<int>::iterator> place(around_.size(), order.begin());
    ++place[sink];
    std::vector<bool> is_behind(around_.size());
    for (size_t i = 2; i < preorder.size(); ++i) {
        const int vertex = preorder[i];
        const bool goes_after = is_behind[preorder[lowest[vertex]]];
        place[vertex] = order.insert(std::next(place[parent[vertex]], goes_after ? 1 : 0), vertex);
        is_behind[parent[vertex]] = !goes_after;
    }
    return {order.begin(), order.end()};
}

}  // namespace undercroft
