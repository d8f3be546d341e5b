//go:build unix

package main

import (
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

var measureTakeover = flag.Bool("takeover", false, "make TestTakeoverTime measure a takeover with the default lease")

const (
	tinySpec = "problem: {kind: two-state}\nsteps: 1000\nseeds: 3\ngrid: {beta: 0.9, gamma: [0.01, 0.1]}\n"
	// endlessSpec is one job of some hours.
	endlessSpec = "problem: {kind: two-state}\nsteps: 1e12\nseeds: 1\ngrid: {beta: 0.9, gamma: 0.01}\n"
	jobStarted  = `a job started.* worker=(\w+)`
)

// listen starts a coordinator that computes nothing, and returns its token.
func (s site) listen(lease time.Duration, args ...string) (*process, string) {
	p := s.start(append([]string{"coordinator", "--listen", "127.0.0.1:0", "--threads", "0", "--log-level", "debug", "--lease", lease.String()}, args...)...)
	p.await("tdsweep worker", 1)
	return p, s.do("token")
}

// join starts a one-thread worker in an empty folder, and returns its id.
func (s site) join(token string, args ...string) (*process, string) {
	p := site{s.TB, s.TempDir()}.spawn([]string{"TDSWEEP_JOIN=" + token}, "tdsweep", append([]string{"worker", "--threads", "1"}, args...)...)
	return p, p.await(`joined.* worker=(\w+)`, 1)
}

func httpGet(t *testing.T, url string) (int, string) {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, string(body)
}

func TestLongJobRunsOnceIsHandedBackAndCancelled(t *testing.T) {
	t.Parallel()
	const lease = 1500 * time.Millisecond
	s := newSite(t, endlessSpec)
	coordinator, token := s.listen(lease)
	first, _ := s.join(token)
	run := s.start("run", "sweep.yaml")
	coordinator.await(jobStarted, 1)
	time.Sleep(lease * 3 / 2)
	if n := strings.Count(coordinator.text(), "a job started"); n != 1 {
		t.Fatalf("a job that outlasts the lease started %d times", n)
	}

	first.signal(syscall.SIGTERM)
	first.exits(0, "")
	coordinator.await("jobs_handed_back=1", 1)
	second, _ := s.join(token, "--metrics", "127.0.0.1:0")
	second.await("continuing a job from its saved state", 1)
	metrics := second.await(`url=(\S+)`, 1)
	busy := func(n int) func() bool {
		return func() bool {
			_, page := httpGet(t, metrics)
			return strings.Contains(page, fmt.Sprintf("\ntdsweep_worker_busy_threads %d\n", n))
		}
	}
	eventually(t, "the other worker to compute", busy(1))

	s.do("cancel", "sweep")
	run.exits(exitRunsMissing, "cancelled with 1 run")
	eventually(t, "the worker to stop", busy(0))
}

func TestTakeoverTime(t *testing.T) {
	if !*measureTakeover {
		t.Skip("give -takeover")
	}
	for _, sig := range []syscall.Signal{syscall.SIGKILL, syscall.SIGSTOP} {
		s := newSite(t, endlessSpec)
		coordinator, token := s.listen(queue.DefaultLease)
		victim, _ := s.join(token)
		s.do("run", "sweep.yaml", "--detach")
		coordinator.await(jobStarted, 1)
		time.Sleep(queue.DefaultLease / 4) // until its pace is known, another worker would run a copy
		victim.signal(sig)
		start := time.Now()
		heir, _ := s.join(token)
		coordinator.await(`a job started|a copy of a lagging job`, 2)
		if t.Logf("%v: running elsewhere after %v", sig, time.Since(start)); time.Since(start) > 15*time.Second {
			t.Error("that is over 15 s")
		}
		heir.kill()
	}
}

// A job stays healthy when its workers die, and fails when its own process does.
func TestOnlyADeadlyJobFails(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat(fmt.Sprintf("/proc/self/task/%d/children", os.Getpid())); err != nil {
		t.Skip("needs Linux's list of a process's children")
	}
	s := newSite(t, endlessSpec)
	coordinator, token := s.listen(testLease)
	run := s.start("run", "sweep.yaml")
	for attempts := ""; attempts != "5"; {
		worker, id := s.join(token)
		attempts = coordinator.await(`a job started.* attempts=(\d+) worker=`+id, 1)
		worker.kill()
		coordinator.await("went silent.* worker="+id, 1)
	}

	worker, _ := s.join(token)
	killed := map[int]bool{}
	eventually(t, "the job to fail", func() bool {
		lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", worker.cmd.Process.Pid))
		for _, list := range lists {
			children, _ := os.ReadFile(list)
			for field := range strings.FieldsSeq(string(children)) {
				command, _ := os.ReadFile("/proc/" + field + "/cmdline")
				if pid, err := strconv.Atoi(field); err == nil && strings.Contains(string(command), oneJobFlag) && !killed[pid] {
					killed[pid] = syscall.Kill(pid, syscall.SIGKILL) == nil
				}
			}
		}
		return !run.alive()
	})
	run.exits(exitRunsMissing, `1 run missing.*process died \(signal: killed\).*tries them again`)
	if len(killed) < 3 || !worker.alive() {
		t.Fatalf("failed after %d deaths of its process; the worker is alive: %v", len(killed), worker.alive())
	}

	starts := strings.Count(coordinator.text(), "a job started")
	s.do("run", "sweep.yaml", "--detach")
	coordinator.await(jobStarted, starts+1)
}

func TestASuspectJobIsSavedAndFinishedInAChildProcess(t *testing.T) {
	t.Parallel()
	load := &workload{spec: strings.Replace(endlessSpec, "1e12", "1e8", 1)}
	s := newSite(t, load.spec)
	coordinator, token := s.listen(testLease)
	run := s.start("run", "sweep.yaml")
	for attempts := ""; attempts != "2"; {
		worker, id := s.join(token)
		if attempts = coordinator.await(`a job started.* attempts=(\d+) worker=`+id, 1); attempts == "2" {
			awaitSweep(t, s.database(), "progress", func(w store.Sweep) bool { return w.Fraction() > 0 })
			worker.signal(syscall.SIGTERM)
			worker.exits(0, "")
		} else {
			worker.kill()
			coordinator.await("went silent.* worker="+id, 1)
		}
	}
	s.join(token)
	run.exits(0, "1 run stored")
	s.checkResultsOf(load)
}

func TestWaitingRunTakesOverAndOldSweepsAreLeft(t *testing.T) {
	t.Parallel()
	s := newSite(t, endlessSpec)
	s.write("tiny.yaml", tinySpec)
	first := s.start("run", "sweep.yaml", "--listen", "127.0.0.1:0", "--threads", "0")
	first.await("tdsweep worker", 1)
	s.start("coordinator").exits(exitFailed, fmt.Sprintf(`already has a coordinator \(process %d`, first.cmd.Process.Pid))

	impatient := s.start("run", "tiny.yaml")
	impatient.await("Submitted to the coordinator", 1)
	impatient.signal(syscall.SIGINT)
	impatient.exits(exitInterrupted, "tiny goes on")

	second := s.start("run", "tiny.yaml")
	second.await("Submitted to the coordinator", 1)
	first.kill()
	second.exits(0, "(?s)taking over.*tiny: complete")
	if old, err := s.database().Sweep("sweep"); err != nil || old.Status() != "stopped" {
		t.Fatalf("the first sweep is %s (%v)", old.Status(), err)
	}
}

func TestRunStaysForWhatWasSubmittedToIt(t *testing.T) {
	t.Parallel()
	s := newSite(t, tinySpec)
	s.write("other.yaml", tinySpec)
	run := s.start("run", "sweep.yaml", "--listen", "127.0.0.1:0", "--threads", "0")
	run.await("tdsweep worker", 1)
	s.do("run", "other.yaml", "--detach")
	s.do("cancel", "sweep")
	run.await("Staying for the other sweeps", 1)
	s.join(s.do("token"))
	run.exits(exitRunsMissing, "sweep was cancelled")
	if other, err := s.database().Sweep("other"); err != nil || other.State != store.Done {
		t.Fatalf("the detached sweep is %s (%v)", other.State, err)
	}
}

func TestPauseResumeStatusAndMetrics(t *testing.T) {
	t.Parallel()
	s := newSite(t, tinySpec)
	coordinator, token := s.listen(testLease, "--metrics", "127.0.0.1:0")
	run := s.start("run", "sweep.yaml")
	run.await("Submitted", 1)
	s.do("pause", "sweep")
	coordinator.await("state=paused", 1)
	_, id := s.join(token)
	eventually(t, "status to list the worker", func() bool { return strings.Contains(s.do("status"), id) })
	if status := s.do("status"); !strings.Contains(status, coordinator.await(`listening address=(\S+)`, 1)) {
		t.Errorf("status does not give the port:\n%s", status)
	}
	if strings.Contains(coordinator.text(), "a job started") {
		t.Fatal("a paused sweep's job started")
	}
	s.do("resume", "sweep")
	run.exits(0, "6 runs stored")

	server := coordinator.await(`url=(\S+)/metrics`, 1)
	if code, body := httpGet(t, server+"/healthz"); code != http.StatusOK {
		t.Errorf("health: %d %s", code, body)
	}
	eventually(t, "the metrics", func() bool {
		_, page := httpGet(t, server+"/metrics")
		return strings.Contains(page, "\ntdsweep_runs_stored_total 6\n") && strings.Contains(page, "\ntdsweep_workers 1\n")
	})
}

func TestTokenAdmitsUntilItIsRotated(t *testing.T) {
	t.Parallel()
	s := newSite(t, tinySpec)
	network := newRelay(s)
	text := s.do("token", "--advertise", network.address())
	early := s.start("worker", "--join", text)
	early.await("waiting for the coordinator", 1)
	coordinator, same := s.listen(testLease, "--advertise", network.address())
	address := coordinator.await(`listening address=(\S+)`, 1)
	network.aim(address)
	if same != text {
		t.Fatal("starting the coordinator changed the token")
	}
	s.do("run", "sweep.yaml")

	token, err := queue.ParseToken(text)
	s.must(err)
	wrongSecret, wrongPin := token, token
	wrongSecret.Secret[3]++
	wrongPin.Pin[3]++
	s.start("worker", "--join", wrongSecret.Reveal()).exits(exitFailed, "(?i)authorization violation.*tdsweep token")
	s.start("worker", "--join", wrongPin.Reveal()).exits(exitFailed, "not the one that the join token pins")
	s.start("worker", "--join", text[:len(text)-1]).exits(exitBadInput, "cut off")
	newSite(t, "").start("coordinator", "--listen", address).exits(exitFailed, "address already in use; choose another")

	s.write("join.token", "\ufeff"+s.do("token", "--rotate")+"\r\n")
	early.exits(exitFailed, "rotated")
	s.start("worker", "--join-file", "join.token").await("joined", 1)
	s.start("worker", "--join-file", "join.token", "--idle-exit", "200ms").exits(0, "nothing to compute")
	coordinator.signal(syscall.SIGTERM)
	coordinator.exits(0, "")

	info, err := os.Stat(filepath.Join(s.dir, "tdsweep.db.secrets"))
	if s.must(err); info.Mode().Perm() != 0o600 {
		t.Errorf("the secrets have mode %v", info.Mode())
	}
	database, err := os.ReadFile(filepath.Join(s.dir, "tdsweep.db"))
	s.must(err)
	public := coordinator.text() + early.text() + string(database)
	if strings.Contains(public, token.Password()[:20]) || strings.Contains(public, string(token.Secret[:])) {
		t.Error("the secret is in a log or in the database")
	}
}

func TestTwoDatabasesShareABroker(t *testing.T) {
	t.Parallel()
	a, b := newSite(t, tinySpec), newSite(t, tinySpec)
	_, url := a.startBroker(plainBroker + "authorization { token: sesame }\n")
	nats := func(args ...string) []string { return append(args, "--nats", "nats://sesame@"+url) }
	a.start("worker", "--nats", url, "--token", "wrong").exits(exitFailed, "(?i)authorization violation.*--token")

	runA := a.start(nats("run", "sweep.yaml", "--threads", "0")...)
	runB := b.start(nats("run", "sweep.yaml", "--threads", "0", "--fleet", "b")...)
	fleetA := runA.await(`--fleet (\S+)`, 1)
	runB.await("--fleet b", 1)
	newSite(t, "").start(nats("coordinator", "--fleet", "b")...).exits(exitFailed, `already serves the fleet "b"`)
	a.start(nats("worker")...).exits(exitBadInput, "several coordinators.*--fleet")

	a.start(nats("worker", "--fleet", fleetA)...)
	if strings.Contains(runA.exits(0, "6 runs stored").text(), "sesame") {
		t.Error("the server's token was printed")
	}
	if other := awaitSweep(t, b.database(), "b", func(store.Sweep) bool { return true }); other.Runs != 0 {
		t.Fatal("a's worker did b's jobs")
	}
	b.spawn([]string{"NATS_TOKEN=sesame"}, "tdsweep", "worker", "--nats", url) // finds the one that is left
	runB.exits(0, "6 runs stored")
}

func TestBrokerThatCannotServe(t *testing.T) {
	t.Parallel()
	for config, complaint := range map[string]string{
		"listen: 127.0.0.1:-1\n":             "no JetStream",
		plainBroker + "max_payload: 65536\n": "max_payload is 65536",
	} {
		s := newSite(t, tinySpec)
		_, url := s.startBroker(config)
		s.start("run", "sweep.yaml", "--nats", url).exits(exitFailed, regexp.QuoteMeta(complaint))
	}
}

// A limit on file size stands in for a full disk, which needs privileges to make.
func TestFullDiskLosesNothing(t *testing.T) {
	t.Parallel()
	s := newSite(t, faultSpec)
	for blocks, kept := 2000, int64(0); kept == 0; blocks += 200 { // until it fills up between two commits of results
		s.spawn(nil, "sh", "-c", fmt.Sprintf("ulimit -f %d; exec tdsweep run sweep.yaml --threads 1", blocks)).exits(exitFailed, "space.*same command again")
		db := s.database()
		kept = awaitSweep(t, db, "the sweep", func(store.Sweep) bool { return true }).Runs
		s.must(db.Close())
	}
	s.do("run", "sweep.yaml")
	s.checkResults()
}

// dense32 is the benchmark workload of that name, with more seeds.
const dense32 = `
problem: {kind: garnet, states: 200, features: {kind: gaussian, dim: 32, normalize: max}}
steps: 250000
seeds: 48
grid:
  beta: [0.5, 0.65, 0.8, 0.95]
  gamma: {from: 1e-3, to: 0.2, count: 16, scale: log}
  lambda: [0, 1e-4, 1e-3, 1e-2]
`

// go test ./cmd/tdsweep -run '^$' -bench TwoWorkers -benchtime 2x
func BenchmarkTwoWorkers(b *testing.B) {
	var took [3]time.Duration
	for b.Loop() {
		for workers := 1; workers <= 2; workers++ {
			s := newSite(b, dense32)
			coordinator, token := s.listen(queue.DefaultLease)
			started := []*process{coordinator}
			for range workers {
				p, _ := s.join(token)
				started = append(started, p)
			}
			start := time.Now()
			s.do("run", "sweep.yaml")
			took[workers] += time.Since(start)
			for _, p := range started {
				p.kill()
			}
		}
	}
	b.ReportMetric(took[1].Seconds()/float64(b.N), "s/one-worker")
	b.ReportMetric(took[2].Seconds()/float64(b.N), "s/two-workers")
	b.ReportMetric(took[1].Seconds()/took[2].Seconds(), "speed-up")
}

// go test ./cmd/tdsweep -run '^$' -bench SlowWorker -benchtime 3x
func BenchmarkSlowWorker(b *testing.B) {
	var took [2]time.Duration
	for b.Loop() {
		for slow := range took {
			s := newSite(b, dense32)
			coordinator, token := s.listen(queue.DefaultLease)
			fast, _ := s.join(token)
			started := []*process{coordinator, fast}
			if slow == 1 {
				p, _ := s.join(token)
				started = append(started, p)
				go func() {
					for p.alive() { // it runs for a twentieth of the time
						p.signal(syscall.SIGSTOP)
						time.Sleep(95 * time.Millisecond)
						p.signal(syscall.SIGCONT)
						time.Sleep(5 * time.Millisecond)
					}
				}()
			}
			start := time.Now()
			s.do("run", "sweep.yaml", "steps=2e6", "seeds=4")
			took[slow] += time.Since(start)
			for _, p := range started {
				p.kill()
			}
		}
	}
	b.ReportMetric(took[0].Seconds()/float64(b.N), "s/alone")
	b.ReportMetric(took[1].Seconds()/took[0].Seconds(), "times-as-long")
}
