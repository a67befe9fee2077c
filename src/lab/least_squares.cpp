#include "lab/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace undercroft::lab {
namespace {

double dot(const MatrixRow& a, const MatrixRow& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

LeastSquares::LeastSquares(Matrix rows, size_t unknowns, double damping)
    : rows_(std::move(rows)), inverse_(unknowns, MatrixRow(unknowns)) {
    for (size_t i = 0; i < unknowns; ++i) {
        inverse_[i][i] = damping;
        for (const MatrixRow& row : rows_) {
            for (size_t j = 0; j < unknowns; ++j) inverse_[i][j] += row[i] * row[j];
        }
    }
    // Gauss-Jordan in place. Damping makes the matrix positive definite, so no pivot is 0.
    for (size_t pivot = 0; pivot < unknowns; ++pivot) {
        const double scale = 1 / inverse_[pivot][pivot];
        inverse_[pivot][pivot] = 1;
        for (double& entry : inverse_[pivot]) entry *= scale;
        for (size_t i = 0; i < unknowns; ++i) {
            if (i == pivot) continue;
            const double factor = inverse_[i][pivot];
            inverse_[i][pivot] = 0;
            for (size_t j = 0; j < unknowns; ++j) inverse_[i][j] -= factor * inverse_[pivot][j];
        }
    }
}

MatrixRow LeastSquares::solve(const MatrixRow& wanted) const {
    MatrixRow projected(inverse_.size());
    for (size_t r = 0; r < rows_.size(); ++r) {
        for (size_t i = 0; i < projected.size(); ++i) projected[i] += rows_[r][i] * wanted[r];
    }
    MatrixRow solution;
    for (const MatrixRow& row : inverse_) solution.push_back(dot(row, projected));
    return solution;
}

MatrixRow LeastSquares::standard_errors(const MatrixRow& wanted, const MatrixRow& solution) const {
    double squared_residuals = 0;
    for (size_t r = 0; r < rows_.size(); ++r) squared_residuals += std::pow(wanted[r] - dot(rows_[r], solution), 2);
    const double variance =
        squared_residuals / std::max(1.0, static_cast<double>(std::ssize(rows_) - std::ssize(solution)));
    MatrixRow standard_errors;
    for (size_t i = 0; i < inverse_.size(); ++i) standard_errors.push_back(std::sqrt(variance * inverse_[i][i]));
    return standard_errors;
}

}  // namespace undercroft::lab
