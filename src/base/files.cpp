#include "base/files.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "base/error.hpp"
#include "base/wording.hpp"

namespace undercroft {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string reason(int code) {
    switch (code) {
    case ENOENT: return "there is no such file or folder. Check the name";
    case EISDIR: return "it is a folder. Name a file";
    case EACCES:
    case EPERM:
    case EROFS: return "permission is denied. Choose another place, or change its permissions";
    case ENOSPC:
    case EDQUOT: return "the disk is full. Free some space, or choose another disk";
    default: return ascii_lower(std::generic_category().message(code));
    }
}

/// 0, or the error's code.
int write_whole(const fs::path& path, std::string_view content) {
    const File file(std::fopen(path.c_str(), "wb"), &std::fclose);
    if (!file) return errno;
    if (std::fwrite(content.data(), 1, content.size(), file.get()) != content.size()) return errno;
    if (std::fflush(file.get()) != 0) return errno;
    // Pipes and terminals cannot be synchronised, and need not be.
    return fsync(fileno(file.get())) != 0 && errno != EINVAL ? errno : 0;
}

int replace_whole(const fs::path& path, std::string_view content) {
    static std::atomic<int> count = 0;
    const fs::path temporary = path.parent_path() / fmt::format(".undercroft-{}-{}.tmp", getpid(), count++);
    std::error_code ignored;
    int code = write_whole(temporary, content);
    if (code == 0 && fs::exists(path, ignored))
        fs::permissions(temporary, fs::status(path, ignored).permissions(), ignored);
    if (code == 0 && std::rename(temporary.c_str(), path.c_str()) != 0) code = errno;
    if (code != 0) fs::remove(temporary, ignored);
    return code;
}

}  // namespace

std::string read_file(const fs::path& path, size_t limit) {
    const bool piped = path == "-";
    const std::string name = piped ? "standard input" : path.string();
    const auto too_large = [&] {
        return Error("Cannot read {}: it is larger than {} MB. Split it into smaller files.", name, limit / megabyte);
    };
    const File file =
        piped ? File(stdin, [](std::FILE*) { return 0; }) : File(std::fopen(path.c_str(), "rb"), &std::fclose);
    if (!file) throw Error("Cannot read {}: {}.", name, reason(errno));
    std::error_code no_size;
    if (!piped && fs::file_size(path, no_size) > limit && !no_size) throw too_large();

    std::string content;
    std::array<char, 65536> block{};
    while (const size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        content.append(block.data(), count);
        if (content.size() > limit) throw too_large();
    }
    if (std::ferror(file.get())) throw Error("Cannot read {}: {}.", name, reason(errno));
    return content;
}

void write_file(const fs::path& path, std::string_view content) {
    // A rename would replace a link, a pipe or a device rather than write to it.
    std::error_code unresolved;
    fs::path target = fs::canonical(path, unresolved);
    if (unresolved) target = path;
    const bool special = fs::is_other(target, unresolved);
    const int code = special ? write_whole(target, content) : replace_whole(target, content);
    if (code == ENOENT)
        throw Error("Cannot write {}: its folder does not exist. Make the folder first.", path.string());
    if (code != 0) throw Error("Cannot write {}: {}.", path.string(), reason(code));
}

std::string ending_of(const fs::path& path) {
    return ascii_lower(path.extension().string());
}

}  // namespace undercroft
