#pragma once

#include <cstddef>
#include <vector>

namespace undercroft::lab {

using MatrixRow = std::vector<double>;
using Matrix = std::vector<MatrixRow>;

/// The x for which each row times x comes nearest its wanted value, with `damping` times x's squared length added to
/// the squared errors. So where many x would do, it is the shortest.
class LeastSquares {
public:
    LeastSquares(Matrix rows, size_t unknowns, double damping);

    MatrixRow solve(const MatrixRow& wanted) const;
    /// The standard error of each part of a solution, judged by how far the wanted values stray from it.
    MatrixRow standard_errors(const MatrixRow& wanted, const MatrixRow& solution) const;

private:
    Matrix rows_;
    /// Of the normal equations.
    Matrix inverse_;
};

}  // namespace undercroft::lab
