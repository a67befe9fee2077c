#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/platform/file_lock.hpp"

namespace undercroft {

inline constexpr size_t megabyte = size_t{1} << 20;

/// The whole file, or standard input for "-". Refuses one larger than the limit.
std::string read_file(const std::filesystem::path& path, size_t limit);

/// Gives a block of the bytes from an offset on, and none at their end. The block lasts until the next call.
using ByteSource = std::function<std::string_view(size_t offset)>;
/// The bytes must outlive it.
ByteSource bytes_in_memory(std::string_view bytes);
/// For a regular file, of any size. An Error's message is a clause, to follow the file's name.
ByteSource bytes_in_file(const std::filesystem::path& path);

/// Takes the content of a file, a part at a time.
using ByteSink = std::function<void(std::string_view)>;

/// Changes whenever a file does.
struct FileStamp {
    std::filesystem::file_time_type written;
    uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Empty unless a regular file is there.
std::optional<FileStamp> stamp_of(const std::filesystem::path& path);

/// Whether both are one regular file, through any links. "-" is standard input.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Files that appear together or not at all. Each waits under a temporary name, and is removed unless committed.
/// Those that a killed run left are removed by the next set to write in their folder.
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
    struct PendingFile {
        std::filesystem::path name;
        std::filesystem::path target;
        std::filesystem::path temporary;
    };
    void finish_last();
    std::filesystem::path new_temporary(const std::filesystem::path& name, const std::filesystem::path& folder);

    std::vector<PendingFile> pending_;
    /// By folder. Each shows that the temporary files named after it are in use.
    std::map<std::filesystem::path, FileLock> locks_;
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
