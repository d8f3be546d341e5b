// Package memory refuses work that will not fit, before the runtime or the
// kernel would end the process for it.
package memory

import (
	"math"
	"reflect"
	"runtime"
	"runtime/debug"
	"sync/atomic"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/dustin/go-humanize"
	"github.com/prometheus/procfs"

	"tdsweep/pkg/usererr"
)

// reserve is kept free for threads, buffers and whatever is too small to check.
const reserve = 64 << 20

// Large work is a few arrays of numbers, which cost the collector next to
// nothing, so it may run whenever the heap has grown by a quarter.
const (
	large          = 256 << 20
	largeGCPercent = 25
)

var limiting atomic.Bool // LimitGarbage has been called

// Check returns an error unless so many more bytes can be allocated. What is
// the subject of "… needs about 3.1 GiB of memory". Small amounts pass at no cost.
func Check(what string, bytes int64) error {
	if bytes >= large && limiting.Load() {
		debug.SetGCPercent(min(debug.SetGCPercent(largeGCPercent), largeGCPercent))
	}
	if bytes < reserve/4 || bytes <= available().bytes {
		return nil
	}
	debug.FreeOSMemory() // garbage counted as used
	if r := available(); bytes > r.bytes {
		return usererr.Errorf("", 0, "%s needs about %s of memory, but %s leaves %s: make it smaller, or run it with more memory",
			what, humanize.IBytes(uint64(bytes)), r.limit, humanize.IBytes(uint64(max(0, r.bytes))))
	}
	return nil
}

// Grow is [slices.Grow] for a slice that input can make too large.
func Grow[T any](what string, s []T, n int) ([]T, error) {
	if len(s)+n <= cap(s) {
		return s, nil
	}
	size := len(s) + max(n, len(s)/2, 16)
	if err := Check(what, int64(size)*int64(reflect.TypeFor[T]().Size())); err != nil {
		return s, err
	}
	return append(make([]T, 0, size), s...), nil
}

// LimitGarbage makes the collector work harder as the process nears its limit,
// and once Check has seen large work. It would otherwise let the heap grow to
// twice what is in use. A lower GOMEMLIMIT or GOGC stays.
func LimitGarbage() {
	limiting.Store(true)
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), max(reserve, available().bytes/10*9)))
}

// room is how much more one limit allows.
type room struct {
	bytes int64
	limit string
}

// available returns the room under the tightest limit.
func available() room {
	least := room{bytes: math.MaxInt64}
	consider := func(name string, limit, used uint64) {
		if left := int64(min(limit, math.MaxInt64)) - int64(used) - reserve; left < least.bytes {
			least = room{left, name}
		}
	}
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	resident := heap.Sys - heap.HeapReleased
	if total, err := memlimit.FromSystem(); err == nil {
		consider("this machine", total, resident)
	}
	if limit, err := memlimit.FromCgroup(); err == nil {
		consider("the limit of this job or container", limit, resident)
	}
	proc, err := procfs.NewDefaultFS()
	if err != nil { // not Linux
		return least
	}
	if info, err := proc.Meminfo(); err == nil && info.MemAvailableBytes != nil {
		consider("this machine", *info.MemAvailableBytes, 0)
	}
	if self, err := proc.Self(); err == nil {
		// The runtime never gives addresses back. It uses its idle ones again, but
		// they lie in pieces, so a large array cannot count on all that is left.
		limits, limitsErr := self.Limits()
		if status, err := self.NewStatus(); err == nil && limitsErr == nil {
			addresses := func(name string, limit, mapped uint64) {
				other := mapped - min(mapped, heap.HeapSys)
				consider(name, (limit-min(limit, other))/4*3, heap.HeapInuse)
			}
			addresses("`ulimit -v`", limits.AddressSpace, status.VmSize)
			addresses("`ulimit -d`", limits.DataSize, status.VmData)
		}
	}
	return least
}
