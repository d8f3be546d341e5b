//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

// startStalled starts a run that coordinates, and that nothing computes for.
func (s site) startStalled(args ...string) *process {
	run := s.start(append([]string{"run", "sweep.yaml", "--threads", "0", "--listen", "127.0.0.1:0"}, args...)...)
	run.await("tdsweep worker", 1)
	return run
}

func (s site) wantStatus(pattern string) {
	s.Helper()
	if status := s.do("status"); !regexp.MustCompile(pattern).MatchString(status) {
		s.Fatalf("status does not match %q:\n%s", pattern, status)
	}
}

func TestARunJudgesByItsOwnPlan(t *testing.T) {
	t.Parallel()
	s := newSite(t, tinySpec)
	coordinator, token := s.listen(testLease)
	big := s.start("run", "sweep.yaml", "seeds=1000")
	big.await("Submitted", 1)
	coordinator.await("serving a sweep", 1)
	big.signal(syscall.SIGSTOP) // so that it never sees the sweep cancelled
	s.do("cancel", "sweep")
	coordinator.await("a sweep has ended", 1)
	s.join(token)
	s.do("run", "sweep.yaml", "seeds=2")
	big.signal(syscall.SIGCONT)
	big.exits(exitRunsMissing, "1,996 runs missing")
	s.wantStatus("sweep +done +100%")
}

func TestAnInterruptedSpecLeavesANarrowerOnePartial(t *testing.T) {
	t.Parallel()
	s := newSite(t, tinySpec)
	s.startStalled("seeds=100").kill()
	s.do("run", "sweep.yaml", "seeds=10")
	s.wantStatus(`(?s)sweep +partial +10% +2 +20 +180 .*lacks 180 runs.*--resume sweep`)
	s.do("run", "sweep.yaml", "seeds=200")
	s.wantStatus("sweep +done +100%")

	s.startStalled("steps=1e13").kill()
	s.do("run", "sweep.yaml")
	s.wantStatus("sweep +partial")
	s.do("cancel", "sweep")
	s.wantStatus("sweep +done +100%")
}

func TestCancelledWorkStaysCancelled(t *testing.T) {
	t.Parallel()
	s := newSite(t, tinySpec)
	coordinator, _ := s.listen(testLease)
	s.do("run", "sweep.yaml", "steps=1e13", "--detach")
	s.do("run", "sweep.yaml", "--detach")
	s.do("cancel")
	coordinator.signal(syscall.SIGTERM)
	coordinator.exits(0, "")
	s.start("run", "sweep.yaml").exits(0, "6 runs stored")
	s.wantStatus("sweep +done +100%")
}

func TestARunNoticesThatItsFilesHaveGone(t *testing.T) {
	for name, disturb := range map[string]func(db string) error{
		"the database is renamed": func(db string) error { return os.Rename(db, db+".old") },
		"the database is deleted": os.Remove,
		"the lock is deleted":     func(db string) error { return os.Remove(db + ".lock") },
		"the folder is renamed":   func(db string) error { return os.Rename(filepath.Dir(db), filepath.Dir(db)+".old") },
		"the folder is deleted":   func(db string) error { return os.RemoveAll(filepath.Dir(db)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, endlessSpec)
			db := filepath.Join(s.dir, "results", "tdsweep.db")
			s.must(os.Mkdir(filepath.Dir(db), 0o700))
			run := s.start("run", "sweep.yaml", "--db", db, "--threads", "1", "--log-level", "info")
			run.await("a worker joined", 1)
			s.must(disturb(db))
			run.exits(exitFailed, `tdsweep: .*results/tdsweep.db.*(moved|deleted)`)
		})
	}
}

func TestASuspendedCoordinatorIsNamed(t *testing.T) {
	t.Parallel()
	s := newSite(t, tinySpec)
	first := s.startStalled()
	second := s.start("run", "sweep.yaml")
	second.await("Submitted", 1)
	first.signal(syscall.SIGSTOP)
	wayOut := fmt.Sprintf("is suspended.*kill -CONT %d", first.cmd.Process.Pid)
	second.await(wayOut, 1)
	s.wantStatus("(?s)sweep +suspended.*" + wayOut)
	first.kill()
	second.exits(0, "taking over")
}

// As under a service manager: the coordinator restarts, and meanwhile a run that has no port takes over.
func TestARunThatTookOverGivesWayToTheFleet(t *testing.T) {
	t.Parallel()
	s := newSite(t, endlessSpec)
	network := newRelay(s)
	restart := func() (*process, string) {
		coordinator, token := s.listen(testLease, "--advertise", network.address())
		network.aim(coordinator.await(`listening address=(\S+)`, 1))
		return coordinator, token
	}
	coordinator, token := restart()
	_, id := s.join(token)
	run := s.start("run", "sweep.yaml", "--threads", "1")
	run.await("Submitted", 1)
	network.aim("")
	coordinator.kill()
	run.await("taking over", 1)
	coordinator, _ = restart()
	run.await("A coordinator with a fleet has taken over", 1)
	coordinator.await("a worker joined.* worker="+id, 1)
	s.do("cancel")
	run.exits(exitRunsMissing, "cancelled")
}

func TestInterruptingALongRunKeepsItsWork(t *testing.T) {
	t.Parallel()
	s := newSite(t, strings.Replace(endlessSpec, "1e12", "[1e4, 1e12]", 1))
	run := s.start("run", "sweep.yaml")
	awaitSweep(t, s.database(), "the first t", func(w store.Sweep) bool { return w.Runs == 1 })
	run.signal(syscall.SIGINT)
	run.exits(exitInterrupted, "1 run stored and 1 run missing")

	// The database alone is enough, and a coordinator that is stopped first collects the states.
	s.must(os.Remove(filepath.Join(s.dir, "sweep.yaml")))
	run = s.start("run", "--resume", "sweep", "--threads", "0", "--listen", "127.0.0.1:0", "--log-level", "debug")
	run.await("tdsweep worker", 1)
	worker, _ := s.join(s.do("token"))
	worker.await("continuing a job from its saved state", 1)
	for range 3 { // as from a batch system, and again from its script
		run.signal(syscall.SIGTERM)
		time.Sleep(5 * time.Millisecond)
	}
	run.exits(exitInterrupted, "saved a job's state")
}

func TestAnotherSpecDoesNotLoseAnInterruptedJobsState(t *testing.T) {
	for _, steps := range []string{"steps=1e12", "steps=1e4,1e12"} {
		t.Run(steps, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, endlessSpec)
			run := s.start("run", "sweep.yaml", steps, "k=0")
			awaitSweep(t, s.database(), "progress", func(w store.Sweep) bool { return w.Fraction() > 0 })
			run.signal(syscall.SIGTERM)
			run.exits(exitInterrupted, "")
			s.do("run", "sweep.yaml", "steps=1e4", "k=0")
			s.startStalled(steps, "k=0")
			worker, _ := s.join(s.do("token"))
			worker.await("continuing a job from its saved state", 1)
		})
	}
}

// The worker is frozen for most of the time, so a job that is estimated as short turns out long.
func TestAJobThatTurnsOutLongIsSavedToo(t *testing.T) {
	t.Parallel()
	s := newSite(t, strings.Replace(endlessSpec, "1e12", "[1e4, 3e8]", 1))
	coordinator, token := s.listen(queue.DefaultLease)
	worker, _ := s.join(token)
	s.do("run", "sweep.yaml", "--detach")
	coordinator.await(jobStarted, 1)
	db := s.database()
	planned := awaitSweep(t, db, "the first t", func(w store.Sweep) bool {
		worker.signal(syscall.SIGSTOP)
		time.Sleep(300 * time.Millisecond)
		worker.signal(syscall.SIGCONT)
		return w.Runs > 0
	})
	if planned.Planned.Seconds > queue.LongJob(queue.DefaultLease).Seconds() || planned.Runs != 1 {
		t.Fatalf("a job estimated at %.1f s stored %d runs at first", planned.Planned.Seconds, planned.Runs)
	}
	worker.signal(syscall.SIGTERM)
	worker.exits(0, "")
	heir, _ := s.join(token)
	heir.await("continuing a job from its saved state", 1)
}

func TestACrashDoesNotExitAsBadInputDoes(t *testing.T) {
	t.Parallel()
	s := newSite(t, "")
	worker := s.spawn([]string{"GOTRACEBACK="}, "tdsweep", "worker", "--nats", newRelay(s).address())
	worker.await("waiting for the coordinator", 1)
	worker.signal(syscall.SIGSEGV) // the runtime takes it as it would a fault of its own
	<-worker.exited
	if status := worker.cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != syscall.SIGABRT {
		t.Errorf("it ended with %v", worker.cmd.ProcessState)
	}
}

func TestAFatalErrorIsARecordUnderJSON(t *testing.T) {
	t.Parallel()
	var record struct {
		Level, Msg string
		Code       int `json:"exit_code"`
	}
	text := newSite(t, "").start("worker", "--log-format", "json").exits(exitBadInput, "").text()
	if err := json.Unmarshal([]byte(text), &record); err != nil || record.Level != "ERROR" || record.Code != exitBadInput || !strings.Contains(record.Msg, "join token") {
		t.Errorf("%v: %s", err, text)
	}
}
