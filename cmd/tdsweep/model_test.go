//go:build unix

package main

import (
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tdsweep/pkg/store"
)

// A wish is what a spec asks for.
type wish struct {
	gammas []string
	steps  string
	seeds  int
}

func (w wish) spec() string {
	return fmt.Sprintf("problem: {kind: two-state}\nsteps: %s\nseeds: %d\ngrid: {beta: 0.9, gamma: [%s]}\n", w.steps, w.seeds, strings.Join(w.gammas, ", "))
}

func drawWish(t *rapid.T, steps ...string) wish {
	return wish{
		gammas: rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"0.01", "0.02", "0.03"}), 1, 3, rapid.ID).Draw(t, "gammas"),
		steps:  rapid.SampledFrom(steps).Draw(t, "steps"),
		seeds:  rapid.SampledFrom([]int{2, 5, 200}).Draw(t, "seeds"),
	}
}

func (s site) count(db *store.DB, where string) (n int) {
	s.must(db.Query(s.Context(), "SELECT count(*) FROM results WHERE "+where, func(rows *store.Rows) error {
		rows.Next()
		n = int(rows.Values()[0].(int64))
		return nil
	}))
	return n
}

// A wishfulRun is a `run` in the background.
type wishfulRun struct {
	*process
	wish
	excused bool // its runs were all there when the sweep was removed
}

// model drives real processes, and knows only what each run asked for.
type model struct {
	site
	db      *store.DB
	file    wish
	runs    []*wishfulRun
	others  []*process
	endings map[int]int // by exit code
}

func (m *model) granted(w wish) bool {
	return m.count(m.db, fmt.Sprintf("steps = %s AND gamma IN (%s) AND seed < %d", w.steps, strings.Join(w.gammas, ", "), w.seeds)) == len(w.gammas)*w.seeds
}

// submit starts a run, which computes or waits for workers, and returns once it has submitted.
func (m *model) submit(t *rapid.T, w wish, overrides ...string) {
	args := append([]string{"run", "sweep.yaml"}, overrides...)
	args = append(args, rapid.SampledFrom([][]string{{"--threads", "1"}, {"--threads", "0", "--listen", "127.0.0.1:0"}}).Draw(t, "flags")...)
	run := &wishfulRun{process: m.start(append(args, "--lease", testLease.String())...), wish: w}
	run.await(" × ", 1)
	m.runs = append(m.runs, run)
}

// try runs a command that may not apply to the sweep as it stands.
func (m *model) try(args ...string) *process {
	p := m.start(args...)
	<-p.exited
	return p
}

// suspend stops every run, at a moment when none is writing, until resume is called.
func (m *model) suspend() (resume func()) {
	signalAll := func(runs []*wishfulRun, sig syscall.Signal) {
		for _, r := range runs {
			r.signal(sig)
		}
	}
	other, err := sql.Open("sqlite3", m.db.Path()+"?_txlock=immediate&_busy_timeout=60000")
	m.must(err)
	lock, err := other.Begin()
	m.must(err)
	runs := slices.Clone(m.runs)
	signalAll(runs, syscall.SIGSTOP)
	time.Sleep(20 * time.Millisecond)
	m.must(errors.Join(lock.Rollback(), other.Close()))
	return func() { signalAll(runs, syscall.SIGCONT) }
}

func (m *model) check(t *rapid.T) {
	m.runs = slices.DeleteFunc(m.runs, func(r *wishfulRun) bool {
		if r.alive() {
			return false
		}
		code := r.cmd.ProcessState.ExitCode()
		m.endings[code]++
		if code == exitComplete && !r.excused && !m.granted(r.wish) || code == exitFailed || code == exitBadInput {
			t.Fatalf("%v, which asked for %+v, exited %d:\n%s", r.cmd.Args, r.wish, code, r.text())
		}
		return true
	})
}

func (m *model) actions() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"":       m.check,
		"submit": func(t *rapid.T) { m.submit(t, m.file) },
		"edit": func(t *rapid.T) {
			m.file = drawWish(t, "1e3", "3e5")
			m.write("sweep.yaml", m.file.spec())
			m.submit(t, m.file)
		},
		"override": func(t *rapid.T) {
			w := drawWish(t, "1e3", "3e5", "1e13")
			m.submit(t, w, "steps="+w.steps, fmt.Sprint("seeds=", w.seeds), "gamma="+strings.Join(w.gammas, ","))
		},
		"pause":  func(*rapid.T) { m.try("pause", "sweep") },
		"resume": func(*rapid.T) { m.try("resume", "sweep") },
		"cancel": func(*rapid.T) { m.try("cancel", "sweep") },
		"cancel and narrow": func(t *rapid.T) { // between two looks of every run
			defer m.suspend()()
			m.try("cancel", "sweep")
			m.submit(t, wish{[]string{"0.01"}, "1e3", 1}, "gamma=0.01", "steps=1e3", "seeds=1")
		},
		"rm": func(*rapid.T) {
			before := m.count(m.db, "true")
			for _, r := range m.runs {
				r.excused = r.excused || m.granted(r.wish)
			}
			if p := m.try("rm", "sweep"); p.cmd.ProcessState.Success() {
				removed, _ := strconv.Atoi(p.await(`runs \((\d+)\)`, 1))
				for _, r := range m.runs { // the last of them may have come just in time
					r.excused = r.excused || removed > before && removed >= len(r.gammas)*r.seeds
				}
			}
		},
		"kill": func(t *rapid.T) {
			if i := rapid.IntRange(0, 2).Draw(t, "run"); i < len(m.runs) {
				m.runs[i].signal(rapid.SampledFrom([]syscall.Signal{syscall.SIGKILL, syscall.SIGINT}).Draw(t, "signal"))
				<-m.runs[i].exited
			}
		},
		"add a worker": func(*rapid.T) {
			if token := m.try("token"); token.cmd.ProcessState.Success() {
				m.others = append(m.others, m.start("worker", "--threads", "1", "--idle-exit", "1s", "--join", token.text()))
			}
		},
	}
}

// For a longer search: go test ./cmd/tdsweep -run ExitZero -rapid.checks 200 -rapid.steps 20
func TestExitZeroMeansEveryRunAskedForIsStored(t *testing.T) {
	given := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { given[f.Name] = true })
	for name, value := range map[string]string{"rapid.checks": "8", "rapid.steps": "10", "rapid.seed": "1"} { // processes are slow
		if f := flag.Lookup(name); !given["rapid.checks"] && !given[name] {
			defer func() { _ = f.Value.Set(f.DefValue) }()
			_ = f.Value.Set(value)
		}
	}
	endings := map[int]int{}
	rapid.Check(t, func(rt *rapid.T) {
		file := wish{[]string{"0.01"}, "1e3", 2}
		m := &model{site: newSite(t, file.spec()), file: file, endings: endings}
		m.do("run", "sweep.yaml")
		m.db = m.database()
		killAll := func() {
			for _, r := range m.runs {
				r.kill()
			}
			for _, p := range m.others {
				p.kill()
			}
		}
		defer killAll()
		rt.Repeat(m.actions())
		killAll()
		m.check(rt)
		// Whatever was left, the spec runs to its end, and nothing endless comes back.
		if m.do("run", "sweep.yaml"); !m.granted(m.file) {
			rt.Fatalf("the last run of %+v lacks runs", m.file)
		}
	})
	t.Log("exit codes:", endings)
}
