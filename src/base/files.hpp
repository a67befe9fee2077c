#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace undercroft {

inline constexpr size_t megabyte = size_t{1} << 20;

/// The whole file, or standard input for "-". Refuses one larger than the limit.
std::string read_file(const std::filesystem::path& path, size_t limit);

/// Files that appear together or not at all. Each waits under a temporary name, and is removed unless committed.
class FileSet {
public:
    FileSet() = default;
    FileSet(const FileSet&) = delete;
    FileSet& operator=(const FileSet&) = delete;
    ~FileSet();

    void add(const std::filesystem::path& path, std::string_view content);
    /// Adds to the end of the last file, for content too large to hold.
    void append(std::string_view content);
    void commit();

private:
    struct Waiting {
        std::filesystem::path name;
        std::filesystem::path target;
        std::filesystem::path temporary;
    };
    void finish_last();

    std::vector<Waiting> waiting_;
    std::filesystem::path last_name_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> last_{nullptr, nullptr};
};

/// For a program about to die: removes the temporary files of every set, and blocks whoever would make another.
void abandon_file_sets();

/// Throws what writing would, as far as that can be told beforehand.
void require_writable(const std::filesystem::path& path);

/// Writes through a temporary name and a rename, so that a failure leaves an existing file as it was.
void write_file(const std::filesystem::path& path, std::string_view content);

/// The file's ending in lower case, with its dot.
std::string ending_of(const std::filesystem::path& path);

}  // namespace undercroft
