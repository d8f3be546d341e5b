package memory

import (
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"

	"github.com/prometheus/procfs"
)

func TestMoreThanTheMachineHasIsRefused(t *testing.T) {
	if err := Check("a little", 32<<20); err != nil {
		t.Error(err)
	}
	err := Check("a petabyte", 1<<50)
	if err == nil || !strings.HasPrefix(err.Error(), "a petabyte needs about 1.0 PiB of memory, but ") {
		t.Errorf("got %v", err)
	}
}

// allowOnly lowers `ulimit -v` to so many more bytes, until the test ends.
func allowOnly(t *testing.T, bytes uint64) {
	t.Helper()
	self, err := procfs.Self()
	if err != nil {
		t.Fatal(err)
	}
	status, err := self.NewStatus()
	if err != nil {
		t.Fatal(err)
	}
	var old syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_AS, &old); err != nil {
		t.Fatal(err)
	}
	set := func(limit syscall.Rlimit) {
		if err := syscall.Setrlimit(syscall.RLIMIT_AS, &limit); err != nil {
			t.Fatal(err)
		}
	}
	set(syscall.Rlimit{Cur: status.VmSize + bytes, Max: old.Max})
	t.Cleanup(func() { set(old) })
}

func TestOnlyLiveDataCountsAgainstUlimit(t *testing.T) {
	allowOnly(t, 1<<30)
	const size = 500 << 20
	if err := Check("the first", size); err != nil {
		t.Fatal(err)
	}
	first := make([]byte, size)
	if err := Check("the second", size); err == nil || !strings.Contains(err.Error(), "ulimit -v") {
		t.Errorf("beside the first: got %v", err)
	}
	runtime.KeepAlive(first)
	if err := Check("the second", size); err != nil {
		t.Errorf("once the first is garbage: %v", err)
	}

	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
	LimitGarbage()
	if limit := debug.SetMemoryLimit(-1); limit < size/2 || limit > 2<<30 {
		t.Errorf("the collector's limit is %d", limit)
	}
}

func TestGrowRefusesWhatWillNotFit(t *testing.T) {
	s, err := Grow("a few", []float64{1, 2}, 100)
	if err != nil || len(s) != 2 || s[1] != 2 || cap(s) < 102 {
		t.Errorf("got %v with capacity %d, %v", s, cap(s), err)
	}
	if _, err := Grow("too many", s, 1<<47); err == nil || !strings.Contains(err.Error(), "1.0 PiB") {
		t.Errorf("got %v", err)
	}
}
