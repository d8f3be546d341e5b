package worker

import (
	"io/fs"
	"math"
	"os"
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// DefaultThreads returns how many jobs this process can compute at once: its cores, or its CPU quota
// rounded up. The runtime's own figure is never below 2, and overlooks the quotas of parent cgroups.
var DefaultThreads = sync.OnceValue(func() int {
	if os.Getenv("GOMAXPROCS") != "" {
		return runtime.GOMAXPROCS(0)
	}
	return int(min(float64(runtime.GOMAXPROCS(0)), math.Ceil(cpuQuota(os.DirFS("/")))))
})

// cpuQuota returns the least quota, in cores, of this process's cgroup and those above it.
func cpuQuota(root fs.FS) float64 {
	read := func(name string) string {
		text, _ := fs.ReadFile(root, name) // where it is absent there is no quota
		return string(text)
	}
	least := math.Inf(1)
	for line := range strings.Lines(read("proc/self/cgroup")) {
		_, rest, _ := strings.Cut(strings.TrimSpace(line), ":")
		controllers, group, _ := strings.Cut(rest, ":")
		mount, files := "sys/fs/cgroup", []string{"cpu.max"}
		if slices.Contains(strings.Split(controllers, ","), "cpu") { // version 1
			mount, files = "sys/fs/cgroup/cpu", []string{"cpu.cfs_quota_us", "cpu.cfs_period_us"}
		} else if controllers != "" {
			continue
		}
		for group = path.Clean("/" + group); ; group = path.Dir(group) {
			var fields []string
			for _, file := range files {
				fields = append(fields, strings.Fields(read(path.Join(mount, group, file)))...)
			}
			if len(fields) == 2 {
				quota, _ := strconv.ParseFloat(fields[0], 64) // "max" and -1 mean none
				if period, _ := strconv.ParseFloat(fields[1], 64); quota > 0 && period > 0 {
					least = min(least, quota/period)
				}
			}
			if group == "/" {
				break
			}
		}
	}
	return least
}
