#pragma once

#include <cstddef>
#include <vector>

namespace undercroft::lab {

using Row = std::vector<double>;
using Matrix = std::vector<Row>;

/// The x for which each row times x comes nearest its wanted value, with `damping` times x's squared length added to
/// the squared errors. So where many x would do, it is the shortest.
class LeastSquares {
public:
    LeastSquares(Matrix rows, size_t unknowns, double damping);

    Row solve(const Row& wanted) const;
    /// The standard error of each part of a solution, judged by how far the wanted values stray from it.
    Row doubts(const Row& wanted, const Row& solution) const;

private:
    Matrix rows_;
    /// Of the normal equations.
    Matrix inverse_;
};

}  // namespace undercroft::lab
