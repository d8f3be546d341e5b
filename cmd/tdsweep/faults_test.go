//go:build unix

package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

var (
	natsServer = flag.String("nats-server", "", "use this program as the external broker")
	otherBuild = flag.String("worker", "", "make TestOtherBuild compute with this command, such as an emulator and a cross-build")
)

// testLease is the one setting that shortens every timing of the protocol.
const testLease = 400 * time.Millisecond

// faultSpec has many short jobs, diverged runs and stored θ.
const faultSpec = `
problem:
  - {kind: garnet, states: 30, features: {kind: gaussian, dim: 6}}
  - {kind: two-state}
steps: [1000, 60000]
seeds: 32
store_theta: true
grid:
  beta: [0.5, 0.8, 0.9, 0.99]
  gamma: [0.001, 0.01, 0.05, 30]
  lambda: [0, 0.01]
  sampling: [iid, markov]
`

// A workload is a spec, and the fingerprint of its results on one thread with no network.
type workload struct {
	name, spec string

	mu          sync.Mutex
	fingerprint string
}

var (
	shortJobs = &workload{name: "short jobs", spec: faultSpec}
	// longJobs are long enough, under testLease, to be saved and to store a t early.
	longJobs = &workload{name: "long jobs", spec: `
problem: {kind: garnet, states: 30, features: {kind: gaussian, dim: 6}}
steps: [1e3, 5e5, 2e6]
seeds: 1
store_theta: true
grid: {beta: 0.9, gamma: 0.003, trace: [0, 0.5], sampling: markov, algorithm: [td, etd, gtd2, tdc, tdrc, lstd]}
`}
	race = &workload{name: "a race", spec: `
problem: {kind: garnet, states: 30, features: {kind: gaussian, dim: 6}}
steps: 1e5
seeds: 160
race: {refine: 1}
grid:
  beta: [0.8, 0.9]
  gamma: {from: 1e-4, to: 3, count: 16, scale: log}
  lambda: [0, 0.001, 0.1]
`}
	workloads = []*workload{shortJobs, longJobs, race}
)

func (w *workload) undisturbed(t testing.TB) string {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.fingerprint == "" {
		s := newSite(t, w.spec)
		s.do("run", "sweep.yaml", "--threads", "1")
		w.fingerprint = s.fingerprint(s.database())
	}
	return w.fingerprint
}

func (s site) checkResults() {
	s.Helper()
	s.checkResultsOf(shortJobs)
}

func (s site) checkResultsOf(w *workload) {
	s.Helper()
	if got, want := s.fingerprint(s.database()), w.undisturbed(s); got != want {
		s.Fatalf("results are %s, but an undisturbed sweep has %s", got, want)
	}
}

func TestSameBitsAtAnyThreadCountAndOnEitherKernel(t *testing.T) {
	t.Parallel()
	s := newSite(t, faultSpec)
	s.spawn([]string{"GODEBUG=cpu.avx2=off"}, "tdsweep", "version").exits(0, "portable")
	s.spawn([]string{"GODEBUG=cpu.avx2=off"}, "tdsweep", "run", "sweep.yaml", "--threads", "7").exits(0, "complete")
	s.checkResults()
}

func TestSameBitsAcrossKillAndInterrupt(t *testing.T) {
	t.Parallel()
	signals := []syscall.Signal{syscall.SIGKILL, syscall.SIGINT, syscall.SIGKILL}
	for len(signals) > 0 { // again if a sweep ends before its signal arrives
		s := newSite(t, faultSpec)
		for stored := int64(0); len(signals) > 0; signals = signals[1:] {
			run := s.start("run", "sweep.yaml", "--threads", fmt.Sprint(len(signals)))
			db := s.database()
			seen := awaitSweep(t, db, "progress", func(w store.Sweep) bool { return w.Runs > stored }).Runs
			run.signal(signals[0])
			<-run.exited
			now := awaitSweep(t, db, "the sweep", func(store.Sweep) bool { return true })
			if now.State == store.Done {
				break
			}
			if signals[0] == syscall.SIGINT {
				run.exits(exitInterrupted, "the same command resumes")
			}
			if stored = now.Runs; stored < seen {
				t.Fatalf("%d runs are stored after %v, but %d were before", stored, signals[0], seen)
			}
		}
		s.do("run", "sweep.yaml")
		s.checkResults()
	}
}

// TestOtherBuild shares sweeps, and one job's saved state, between this build and another.
func TestOtherBuild(t *testing.T) {
	command := strings.Fields(*otherBuild)
	if len(command) == 0 {
		t.Skip("give -worker COMMAND")
	}
	start := func(load *workload, lease time.Duration) (s site, join func(command ...string) *process, advance func(float64)) {
		s = newSite(t, load.spec)
		_, token := s.listen(lease)
		s.do("run", "sweep.yaml", "--detach")
		db := s.database()
		join = func(command ...string) *process {
			worker := s.within(command, "worker", "--threads", "1", "--join", token)
			t.Log(worker.await("joined.*", 1))
			return worker
		}
		return s, join, func(past float64) { // or to the end; emulation may outlast the usual patience
			for now := (store.Sweep{State: store.Active}); now.State == store.Active && now.Fraction() <= past; {
				now = awaitSweep(t, db, "progress", func(w store.Sweep) bool { return w.Finished != now.Finished || w.State != store.Active })
			}
		}
	}
	many := &workload{spec: strings.Replace(faultSpec, "60000", "8000", 1)}
	s, join, advance := start(many, queue.DefaultLease)
	join(command...)
	advance(0.5)
	join("tdsweep")
	advance(1)
	s.checkResultsOf(many)

	one := &workload{spec: "problem: {kind: garnet, states: 30, features: {kind: gaussian, dim: 6}}\nsteps: 1e8\nseeds: 1\ngrid: {beta: 0.9, gamma: 0.01}\n"}
	s, join, advance = start(one, time.Second)
	db := s.database()
	for i, build := range [][]string{command, {"tdsweep"}, command} {
		before := awaitSweep(t, db, "the sweep", func(store.Sweep) bool { return true }).Fraction()
		worker := join(build...)
		if i > 0 {
			worker.await("continuing a job from its saved state", 1)
		}
		advance(before)
		worker.signal(syscall.SIGTERM)
		worker.exits(0, "")
	}
	join("tdsweep")
	advance(1)
	s.checkResultsOf(one)
}

type topology string

const (
	ownBroker      topology = "own broker"
	externalBroker topology = "external broker"
	threeNodes     topology = "three nodes"
	namespaces     topology = "namespaces"
)

// A rig is a coordinator and two workers, at work on one sweep.
type rig struct {
	site
	topology    topology
	load        *workload
	random      *rand.Rand
	db          *store.DB
	token       string
	coordinator *process
	workers     [2]*process
	broker      *process
	cluster     *cluster
	wire        *wire
	toBroker    *relay // the workers' network
	uplink      *relay // the coordinator's, to an external broker
}

func startRig(t *testing.T, layout topology, load *workload, random *rand.Rand) *rig {
	r := &rig{site: newSite(t, load.spec), topology: layout, load: load, random: random, wire: new(wire)}
	r.toBroker, r.uplink = newRelay(r.site), newRelay(r.site)
	switch layout {
	case externalBroker:
		r.replaceBroker()
	case threeNodes:
		r.cluster = startCluster(r.site)
	case namespaces:
		r.wire = newWire(r.site)
	}
	r.startCoordinator()
	r.db = r.database()
	r.do("run", "sweep.yaml", "--detach")
	if layout == ownBroker || layout == namespaces {
		r.token = r.do("token")
	}
	for i := range r.workers {
		r.startWorker(i)
	}
	return r
}

func (r *rig) replaceBroker() {
	var address string
	r.broker, address = r.startBroker(plainBroker)
	r.toBroker.aim(address)
	r.uplink.aim(address)
}

func (r *rig) startCoordinator() {
	args := []string{"tdsweep", "coordinator", "--threads", "0", "--lease", testLease.String(), "--log-level", "debug"}
	switch r.topology {
	case ownBroker:
		args = append(args, "--listen", "127.0.0.1:0", "--advertise", r.toBroker.address())
	case namespaces:
		args = append(args, "--listen", headAddress)
	case externalBroker:
		args = append(args, "--nats", r.uplink.address(), "--fleet", "lab")
	case threeNodes:
		args = append(append(args, r.cluster.flags("coordinator")...), "--fleet", "lab")
	}
	r.coordinator = r.within(r.wire.head, args...)
	r.coordinator.await("tdsweep worker", 1)
	if r.topology == ownBroker {
		r.toBroker.aim(r.coordinator.await(`listening address=(\S+)`, 1))
	}
}

func (r *rig) restartCoordinator(sig syscall.Signal, exitCode int) {
	if r.topology == ownBroker {
		r.toBroker.aim("")
	}
	r.coordinator.signal(sig)
	r.coordinator.exits(exitCode, "")
	r.startCoordinator()
}

func (r *rig) startWorker(i int) {
	args := []string{"tdsweep", "worker", "--threads", "1"}
	switch r.topology {
	case ownBroker, namespaces:
		args = append(args, "--join", r.token)
	case externalBroker:
		args = append(args, "--nats", r.toBroker.address(), "--fleet", "lab")
	case threeNodes:
		args = append(append(args, r.cluster.flags("worker")...), "--fleet", "lab")
	}
	r.workers[i] = r.within(r.wire.workers, args...)
}

// freeze stops a process for longer than a lease.
func freeze(p *process) {
	p.signal(syscall.SIGSTOP)
	time.Sleep(testLease * 3 / 2)
	p.signal(syscall.SIGCONT)
}

// faults take a number, which for a worker's fault says which of the two.
var faults = map[string]func(*rig, int){
	"kill a worker": func(r *rig, i int) { r.workers[i].kill(); r.startWorker(i) },
	"stop a worker": func(r *rig, i int) {
		r.workers[i].await("msg=", 1) // it handles signals by now
		r.workers[i].signal(syscall.SIGTERM)
		r.workers[i].exits(0, "")
		r.startWorker(i)
	},
	"freeze a worker": func(r *rig, i int) { freeze(r.workers[i]) },
	"slow a worker": func(r *rig, i int) { // to about a tenth, and never for a whole lease
		for range 6 {
			r.workers[i].signal(syscall.SIGSTOP)
			time.Sleep(testLease / 5)
			r.workers[i].signal(syscall.SIGCONT)
			time.Sleep(testLease / 50)
		}
	},
	"kill the coordinator":   func(r *rig, _ int) { r.restartCoordinator(syscall.SIGKILL, -1) },
	"stop the coordinator":   func(r *rig, _ int) { r.restartCoordinator(syscall.SIGTERM, 0) },
	"freeze the coordinator": func(r *rig, _ int) { freeze(r.coordinator) },
	"partition the network":  func(r *rig, _ int) { r.wire.partition(testLease*5/4, "input", "output") },
	"partition one way":      func(r *rig, i int) { r.wire.partition(testLease*5/4, []string{"input", "output"}[i%2]) },
	"delay the network":      func(r *rig, i int) { r.wire.delay(testLease*3/2, testLease/time.Duration(2+i%8)) },
	"cut the workers off":    func(r *rig, _ int) { r.toBroker.cut() },
	"black-hole the workers": func(r *rig, _ int) { r.toBroker.blackHole(testLease) },
	"cut the uplink":         func(r *rig, _ int) { r.uplink.cut() },
	"black-hole the uplink":  func(r *rig, _ int) { r.uplink.blackHole(testLease) },
	"kill and wipe the broker": func(r *rig, _ int) {
		r.toBroker.aim("")
		r.uplink.aim("")
		r.broker.kill()
		r.must(os.RemoveAll(filepath.Join(r.dir, "data")))
		r.replaceBroker()
	},
	"lose a node": func(r *rig, i int) { // one that has led the queue; at most one is down
		leader := i % len(r.cluster.nodes)
		for i, node := range r.cluster.nodes {
			if !node.alive() {
				r.cluster.start(i)
				r.cluster.nodes[i].await("new (JetStream cluster )?metadata leader", 1) // until then it still counts as lost
			} else if regexp.MustCompile(`new stream leader for .*TDSWEEP`).MatchString(node.text()) {
				leader = i
			}
		}
		r.cluster.nodes[leader].kill()
	},
}

var (
	workerFaults      = []string{"kill a worker", "stop a worker", "freeze a worker", "slow a worker"}
	coordinatorFaults = []string{"kill the coordinator", "stop the coordinator", "freeze the coordinator"}
	networkFaults     = []string{"cut the workers off", "black-hole the workers"}
	wireFaults        = []string{"partition the network", "partition one way", "delay the network"}
	brokerFaults      = []string{"cut the uplink", "black-hole the uplink", "kill and wipe the broker"}
)

// await waits until the sweep has advanced past some seconds of work, or has ended.
func (r *rig) await(seconds float64) store.Sweep {
	return awaitSweep(r, r.db, "progress", func(w store.Sweep) bool {
		for _, p := range append(r.workers[:], r.coordinator) {
			if !p.alive() {
				r.Fatalf("%v ended by itself: %v", p.cmd.Args, p.cmd.ProcessState)
			}
		}
		return w.Finished.Seconds > seconds || w.State != store.Active
	})
}

// disturb injects together the faults that next names, and again each time that the sweep has
// advanced, until it ends. A name's place is its fault's number for a worker: the first two are
// for the two workers. The results must be the undisturbed ones.
func (r *rig) disturb(next func() []string) {
	now := r.await(0)
	for ; now.State == store.Active; now = r.await(r.await(-1).Finished.Seconds) {
		var injecting sync.WaitGroup
		for i, name := range next() {
			if !slices.Contains(workerFaults, name) {
				i = r.random.IntN(24)
			}
			r.Logf("%s, at %.0f%%", name, 100*now.Fraction())
			injecting.Go(func() { faults[name](r, i) })
		}
		if injecting.Wait(); r.Failed() {
			r.FailNow()
		}
	}
	if now.State != store.Done {
		r.Fatalf("the sweep is %s", now.State)
	}
	r.checkResultsOf(r.load)
}

func TestFaultsLeaveTheSameResults(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		layout topology
		load   *workload
		faults []string
	}{
		{ownBroker, shortJobs, slices.Concat(workerFaults, coordinatorFaults, networkFaults)},
		{ownBroker, longJobs, []string{"stop a worker", "stop the coordinator", "kill a worker", "slow a worker"}},
		{ownBroker, race, []string{"kill the coordinator", "kill a worker", "stop the coordinator", "freeze a worker"}},
		{externalBroker, shortJobs, append([]string{"kill the coordinator"}, brokerFaults...)},
		{threeNodes, shortJobs, []string{"lose a node"}},
		{namespaces, shortJobs, wireFaults},
	} {
		t.Run(fmt.Sprint(c.layout, "/", c.load.name), func(t *testing.T) {
			t.Parallel()
			if c.layout == namespaces && !canMakeWires() {
				t.Skip("needs root on Linux, with nftables, vde-switch and vde-wirefilter")
			}
			random, left := rand.New(rand.NewPCG(1, 2)), c.faults
			for len(left) > 0 && !t.Failed() { // over as many sweeps as that takes
				t.Run("sweep", func(t *testing.T) {
					startRig(t, c.layout, c.load, random).disturb(func() (names []string) {
						if len(left) > 0 {
							names, left = left[:1], left[1:]
						}
						return names
					})
				})
			}
		})
	}
}
