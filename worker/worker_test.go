package worker

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/td"
	"tdsweep/pkg/testutil/testchain"
)

const childFlag = "--as-child"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == childFlag {
		if err := ServeOne(os.Stdin, os.Stdout); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		return
	}
	m.Run()
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// jobOf runs one trajectory to each of the steps.
func jobOf(t testing.TB, steps ...int64) *Job {
	chain, features := testchain.TwoState()
	a := testchain.Analyse(t, chain, features)
	var configs []td.Config
	for _, n := range steps {
		configs = append(configs, td.Config{Beta: 0.9, Gamma: 0.01, Steps: n, K: n / 2, Skip: 1, Offset: 1})
	}
	return &Job{Model: td.NewModel(a), Batch: must(td.NewBatch(a, configs))(t), Seeds: []uint32{7}, KeepTheta: true}
}

func inChild(t testing.TB, job *Job) computation {
	step, stop, err := startChild(exec.Command(must(os.Executable())(t), childFlag), job)
	t.Cleanup(must(stop, err)(t))
	return step
}

func TestAJobPassesBetweenProcessesWithTheSameBits(t *testing.T) {
	job := jobOf(t, 100, 2e7)
	want := must(job.Compute(t.Context()))(t)
	var reply stepReply
	var moves int
	for ; !reply.Done; moves++ {
		before := reply.Progress
		job.States = [][]byte{reply.State}
		step := must(job.start())(t)
		if moves%2 == 1 {
			step = inChild(t, job)
		}
		request := stepRequest{Time: time.Millisecond << moves, Early: true, Save: true}
		if reply = must(step(t.Context(), request))(t); reply.Progress < before {
			t.Fatalf("went back from %v to %v", before, reply.Progress)
		}
		if size := queue.RunsBytes(1, 0); reply.Finished != nil && (fmt.Sprint(reply.Finished) != "[0]" || !bytes.Equal(reply.Floats[:size], want[:size])) {
			t.Fatalf("the early results of %v are not the final ones", reply.Finished)
		}
	}
	if !bytes.Equal(reply.Floats, want) || moves < 2 {
		t.Errorf("after %d moves: %x, want %x", moves, reply.Floats, want)
	}
}

func TestAnInterruptedJobIsContinuedByWhatItHadLeft(t *testing.T) {
	both, rest := jobOf(t, 100, 2e7), jobOf(t, 2e7)
	step := must(both.start())(t)
	var reply stepReply
	for reply.Finished == nil && !reply.Done {
		reply = must(step(t.Context(), stepRequest{Time: time.Millisecond, Early: true, Save: true}))(t)
	}
	rest.States = [][]byte{reply.State, []byte("of no use")}
	run := must(rest.furthestRun())(t)
	if !reply.Done && run.Progress() == 0 {
		t.Fatal("it starts again")
	}
	want := must(both.Model.Run(t.Context(), both.Batch, both.Seeds, true))(t)
	if err := run.Advance(t.Context()); err != nil || run.Results().Errors[0] != want.Errors[1] {
		t.Errorf("got %v (%v), want %v", run.Results().Errors, err, want.Errors[1])
	}
}

func TestAChildsEndIsTheJobsCause(t *testing.T) {
	job := jobOf(t, 100)
	for want, command := range map[string][]string{
		"none could be started":           {"/absent/tdsweep"},
		"exit status 3): out of luck":     {"sh", "-c", "echo out of luck >&2; exit 3"},
		"killed): it said nothing":        {"sh", "-c", "kill -9 $$"},
		"was replaced by another release": {"sh", "-c", `"$0" ` + childFlag + " </dev/null", must(os.Executable())(t)},
	} {
		step, stop, err := startChild(exec.Command(command[0], command[1:]...), job)
		if err == nil {
			_, err = step(t.Context(), stepRequest{Time: time.Second})
			stop()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASuspectJobNeverRunsInTheWorker(t *testing.T) {
	s := newSession(New(Config{Isolate: func() *exec.Cmd { return exec.Command("/absent/tdsweep") }}), "w", nil)
	report, _, err := s.compute(t.Context(), &attempt{Assignment: queue.Assignment{Isolate: true}}, jobOf(t, 100))
	if err == nil || report.Floats != nil {
		t.Errorf("got %v, %v", report, err)
	}
}

func TestSavingKeepsToItsIntervalAndItsShare(t *testing.T) {
	for _, c := range []struct {
		lease, since, took time.Duration
		long, want         bool
	}{
		{queue.DefaultLease, 55 * time.Second, 0, true, true},
		{queue.DefaultLease, 30 * time.Second, 0, true, false},
		{queue.DefaultLease, time.Hour, 0, false, false},
		{time.Hour, 55 * time.Second, 0, true, true},
		{queue.DefaultLease, 55 * time.Second, 10 * time.Second, true, false},
	} {
		a := &attempt{Assignment: queue.Assignment{Long: c.long}, saved: time.Now().Add(-c.since)}
		if a.saveTime.Store(int64(c.took)); a.request(c.lease).Save != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestAWorkerWithNoCoordinatorWaitsAndThenIdlesOut(t *testing.T) {
	endpoint := must(queue.External{URL: "127.0.0.1:1", Fleet: "lab"}.Endpoint())(t)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if err := New(Config{Endpoint: endpoint, IdleExit: 50 * time.Millisecond}).Run(ctx); err != nil || ctx.Err() != nil {
		t.Errorf("got %v, %v", err, ctx.Err())
	}
}

func TestTheLeastQuotaOfAnyEnclosingCgroupCounts(t *testing.T) {
	for name, c := range map[string]struct {
		files map[string]string
		want  float64
	}{
		"none":      {map[string]string{"proc/self/cgroup": "0::/a\n", "sys/fs/cgroup/a/cpu.max": "max 100000\n"}, math.Inf(1)},
		"not Linux": {nil, math.Inf(1)},
		"a parent's": {map[string]string{"proc/self/cgroup": "0::/slurm/job/task\n", "sys/fs/cgroup/slurm/job/task/cpu.max": "400000 100000\n",
			"sys/fs/cgroup/slurm/cpu.max": "150000 100000\n"}, 1.5},
		"a container's": {map[string]string{"proc/self/cgroup": "0::/\n", "sys/fs/cgroup/cpu.max": "100000 100000\n"}, 1},
		"version 1": {map[string]string{"proc/self/cgroup": "3:cpuset:/b\n2:cpu,cpuacct:/a/b\n0::/\n",
			"sys/fs/cgroup/cpu/a/b/cpu.cfs_quota_us": "-1\n", "sys/fs/cgroup/cpu/a/b/cpu.cfs_period_us": "100000\n",
			"sys/fs/cgroup/cpu/a/cpu.cfs_quota_us": "25000\n", "sys/fs/cgroup/cpu/a/cpu.cfs_period_us": "50000\n"}, 0.5},
	} {
		root := fstest.MapFS{}
		for path, text := range c.files {
			root[path] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := cpuQuota(root); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
