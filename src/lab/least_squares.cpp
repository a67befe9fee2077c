#include "lab/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace undercroft::lab {
namespace {

double dot(const Row& a, const Row& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

LeastSquares::LeastSquares(Matrix rows, size_t unknowns, double damping)
    : rows_(std::move(rows)), inverse_(unknowns, Row(unknowns)) {
    for (size_t i = 0; i < unknowns; ++i) {
        inverse_[i][i] = damping;
        for (const Row& row : rows_) {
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

Row LeastSquares::solve(const Row& wanted) const {
    Row projected(inverse_.size());
    for (size_t r = 0; r < rows_.size(); ++r) {
        for (size_t i = 0; i < projected.size(); ++i) projected[i] += rows_[r][i] * wanted[r];
    }
    Row solution;
    for (const Row& row : inverse_) solution.push_back(dot(row, projected));
    return solution;
}

Row LeastSquares::doubts(const Row& wanted, const Row& solution) const {
    double strays = 0;
    for (size_t r = 0; r < rows_.size(); ++r) strays += std::pow(wanted[r] - dot(rows_[r], solution), 2);
    const double variance = strays / std::max(1.0, static_cast<double>(std::ssize(rows_) - std::ssize(solution)));
    Row doubts;
    for (size_t i = 0; i < inverse_.size(); ++i) doubts.push_back(std::sqrt(variance * inverse_[i][i]));
    return doubts;
}

}  // namespace undercroft::lab
