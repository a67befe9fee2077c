#include "base/platform/system.hpp"

#include <fcntl.h>
#include <syslog.h>
#include <unistd.h>
#ifdef __linux__
#include <malloc.h>
#include <sched.h>
#include <sys/resource.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <thread>

namespace undercroft {

void prepare_process() {
    std::signal(SIGXFSZ, SIG_IGN);
}

bool has_standard_error() {
    return fcntl(STDERR_FILENO, F_GETFD) != -1;
}

void report_failure(const std::string& message) {
    syslog(LOG_ERR, "%s", message.c_str());
}

int process_number() {
    return getpid();
}

std::filesystem::path own_program() {
    std::error_code unknown;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
    return unknown ? "undercroft" : program;
}

std::optional<std::filesystem::path> home_folder() {
    const char* home = std::getenv("HOME");
    return home ? std::optional<std::filesystem::path>(home) : std::nullopt;
}

std::filesystem::path settings_folder() {
    const char* chosen = std::getenv("XDG_CONFIG_HOME");
#ifdef __APPLE__
    constexpr const char* usual = "Library/Application Support";
#else
    constexpr const char* usual = ".config";
#endif
    return chosen && *chosen ? chosen : home_folder().value_or(".") / usual;
}

std::filesystem::path first_folder(const std::filesystem::path& /*opened*/) {
    return ".";
}

std::vector<std::filesystem::path> drives() {
    return {};
}

std::filesystem::path whole_path(const std::filesystem::path& path, const std::filesystem::path& from) {
    std::error_code no_current_folder;
    const std::filesystem::path whole = std::filesystem::absolute(from / path, no_current_folder);
    return (no_current_folder ? from / path : whole).lexically_normal();
}

std::FILE* open_to_write(const std::filesystem::path& file) {
    return std::fopen(file.c_str(), "wb");
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::filesystem::path standard_input_path() {
    return "/dev/stdin";
}

bool is_hidden_file(const std::filesystem::path& file_or_folder) {
    return file_or_folder.filename().native().starts_with('.');
}

std::optional<std::filesystem::file_time_type> modification_time(const std::filesystem::path& file) {
    std::error_code absent;
    const std::filesystem::file_time_type time = std::filesystem::last_write_time(file, absent);
    return absent ? std::nullopt : std::optional(time);
}

int synchronise(std::FILE* file) {
    // Pipes and terminals cannot be synchronised, and need not be.
    return fsync(fileno(file)) != 0 && errno != EINVAL ? errno : 0;
}

int write_access(const std::filesystem::path& file_or_folder) {
    std::error_code absent;
    const int needed = std::filesystem::is_directory(file_or_folder, absent) ? W_OK | X_OK : W_OK;
    return faccessat(AT_FDCWD, file_or_folder.c_str(), needed, AT_EACCESS) == 0 ? 0 : errno;
}

int core_count() {
    static const int cores = [] {
#ifdef __linux__
        // A thread reserves up to 136 MB of addresses for its stack and heap, which `ulimit -v` counts as used.
        constexpr rlim_t addresses_per_thread = rlim_t{512} << 20;
        rlimit addresses{RLIM_INFINITY, RLIM_INFINITY};
        getrlimit(RLIMIT_AS, &addresses);
        cpu_set_t allowed;
        if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
            return static_cast<int>(
                std::clamp<rlim_t>(addresses.rlim_cur / addresses_per_thread, 1, CPU_COUNT(&allowed)));
#endif
        return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    }();
    return cores;
}

void lower_thread_priority() {
#ifdef __linux__
    // Here a priority is a thread's own. A lower one would starve the work on a busy machine.
    setpriority(PRIO_PROCESS, gettid(), std::max(5, getpriority(PRIO_PROCESS, gettid())));
#endif
}

std::optional<MemoryUse> resident_memory() {
    std::ifstream status("/proc/self/status");
    if (!status) return std::nullopt;
    MemoryUse memory;
    for (std::string line; std::getline(status, line);) {
        const auto megabytes = [&] { return std::stod(line.substr(line.find(':') + 1)) / 1024; };
        if (line.starts_with("VmRSS:")) memory.now = megabytes();
        if (line.starts_with("VmHWM:")) memory.peak = megabytes();
    }
    return memory;
}

bool reset_peak_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    return static_cast<bool>(std::ofstream("/proc/self/clear_refs") << "5" << std::flush);
}

}  // namespace undercroft
