#include "support/testing.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "runtime/machine.h"

static char root[PATH_MAX / 2];

static int make_root(void **state) {
    (void)state;
    snprintf(root, sizeof root, "%s/backtrack-XXXXXX", P_tmpdir);
    return mkdtemp(root) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *where) {
    (void)about, (void)kind, (void)where;
    return remove(path);
}

static int remove_root(void **state) {
    (void)state;
    return nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void put(const char *name, const char *text) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

TEST(version_2_takes_the_tightest_ancestor) {
    put("proc/self/cgroup", "0::/pods/ours\n");
    put("sys/fs/cgroup/pods/ours/memory.max", "max\n");
    put("sys/fs/cgroup/pods/memory.max", "536870912\n");
    put("sys/fs/cgroup/memory.max", "636870912\n");
    put("sys/fs/cgroup/pods/ours/cpu.max", "50000 100000\n");
    assert_int_equal(machine_memory_bytes(root), 536870912);
    assert_int_equal(machine_cpus(root), 1);
}

TEST(version_1_in_a_container_shows_its_group_at_the_top) {
    put("proc/self/cgroup", "4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc\n");
    put("sys/fs/cgroup/memory/memory.limit_in_bytes", "268435456\n");
    put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "100000\n");
    put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    assert_int_equal(machine_memory_bytes(root), 268435456);
    assert_int_equal(machine_cpus(root), 1);
}

TEST(without_a_limit_the_whole_machine_counts) {
    int cpus = machine_cpus(root);
    int64_t memory = machine_memory_bytes(root);
    put("proc/self/cgroup", "0::/\n1:cpu:/\n");
    put("sys/fs/cgroup/cpu.max", "max 100000\n");
    put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
    put("sys/fs/cgroup/memory.max", "max\n");
    assert_true(cpus >= 1 && memory > 1 << 20);
    assert_int_equal(machine_cpus(root), cpus);
    assert_int_equal(machine_memory_bytes(root), memory);
}

#define IN_A_FRESH_ROOT(test) cmocka_unit_test_setup_teardown(test, make_root, remove_root)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FRESH_ROOT(version_2_takes_the_tightest_ancestor),
        IN_A_FRESH_ROOT(version_1_in_a_container_shows_its_group_at_the_top),
        IN_A_FRESH_ROOT(without_a_limit_the_whole_machine_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
