#pragma once

#include <filesystem>
#include <optional>
#include <utility>

namespace undercroft {

/// An empty file that is locked for as long as its owner lives, so that other runs can tell live work from what a
/// killed run left. A process's number cannot tell that: it is reused, and means nothing on a shared disk.
class FileLock {
public:
    /// Makes the file. Empty if it cannot be made, with the reason in errno.
    static std::optional<FileLock> create(const std::filesystem::path& file);
    /// Empty unless the file exists and its owner has gone.
    static std::optional<FileLock> take_over(const std::filesystem::path& file);

    FileLock(FileLock&& other) noexcept
        : file_(std::move(other.file_)), descriptor_(std::exchange(other.descriptor_, -1)) {}
    FileLock& operator=(FileLock&& other) noexcept {
        std::swap(file_, other.file_);
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }

    /// Leaves the file, as a killed run would.
    ~FileLock();

    const std::filesystem::path& file() const { return file_; }
    void remove() const;

private:
    FileLock(std::filesystem::path file, int descriptor) : file_(std::move(file)), descriptor_(descriptor) {}

    std::filesystem::path file_;
    int descriptor_;
};

}  // namespace undercroft
