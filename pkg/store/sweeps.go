package store

import (
	"fmt"
	"math"
	"os"
	"slices"
	"syscall"
	"time"

	"tdsweep/pkg/sweep"
	"tdsweep/pkg/usererr"
)

// State is where a sweep stands.
type State string

// The states of a sweep.
const (
	Active    State = "active" // it has jobs to do, whether or not anything is serving it
	Paused    State = "paused"
	Cancelled State = "cancelled"
	Done      State = "done"
	Failed    State = "failed" // every job has ended, and some without results
)

// Work is an amount of computing.
type Work struct {
	Jobs, Runs int64
	Exact      int64   // values of mse_exact
	Seconds    float64 // estimated, on one core
}

func (w *Work) add(more Work) {
	w.Jobs += more.Jobs
	w.Runs += more.Runs
	w.Exact += more.Exact
	w.Seconds += more.Seconds
}

// Definition is what a submission says of its sweep.
type Definition struct {
	Name      string
	Parent    int64  // the sweep whose leaders this one confirms, or 0
	Spec      string // the spec's text
	Overrides []string
	Version   string // of the program
	Priority  int
	Delta     float64
	Seeds     sweep.Seeds // in a Sweep, every seed that any submission has asked for
}

// Sweep is a sweep as last submitted, and its progress.
type Sweep struct {
	Definition
	ID     int64
	State  State
	Served bool // a live coordinator is to serve it

	Configs, Runs, Diverged int64 // stored
	Planned, Finished       Work  // of its current plans
	FailedJobs              int64
	Rate                    float64 // runs a second, while it is running
	Created, Submitted      time.Time

	workRate  float64
	submitter int
}

// Running reports whether a coordinator is at work on the sweep.
func (s Sweep) Running() bool { return s.State == Active && s.Served }

// Wanted reports whether anything is waiting for the sweep's current plans: a coordinator that
// serves them, or another process that has just submitted them and is about to.
func (s Sweep) Wanted() bool {
	const startUp = 10 * time.Second
	switch {
	case s.State != Active && s.State != Paused:
		return false
	case s.Served:
		return true
	case s.submitter == os.Getpid() || time.Since(s.Submitted) > startUp:
		return false
	}
	process, err := os.FindProcess(s.submitter)
	return err == nil && process.Signal(syscall.Signal(0)) == nil
}

// Status is the state in the word that users see.
func (s Sweep) Status() string {
	switch {
	case s.Running():
		return "running"
	case s.State == Active:
		return "stopped"
	}
	return string(s.State)
}

// Fraction is the finished share of the planned work.
func (s Sweep) Fraction() float64 {
	switch {
	case s.State == Done:
		return 1
	case s.Planned.Seconds > 0:
		return min(1, s.Finished.Seconds/s.Planned.Seconds)
	}
	return 0
}

// TimeLeft estimates how long a running sweep has to go, once it has a rate.
func (s Sweep) TimeLeft() (time.Duration, bool) {
	if s.workRate <= 0 {
		return 0, false
	}
	seconds := max(0, s.Planned.Seconds-s.Finished.Seconds) / s.workRate
	return time.Duration(min(seconds*float64(time.Second), math.MaxInt64/2)), true
}

// jobsOfPlan selects the jobs j of plan p by the range of their ids.
const jobsOfPlan = `j.id >= p.id << 32 AND j.id < (p.id + 1) << 32`

func (db *DB) sweeps(condition string, args ...any) ([]Sweep, error) {
	coordinator, err := db.Coordinator()
	if err != nil {
		return nil, err
	}
	var all []Sweep
	var s Sweep
	var term int64
	err = db.each(`SELECT s.id, name, parent_id, spec, overrides, version, priority, delta, seeds, state, term,
			(SELECT coalesce(sum(configs), 0) FROM studies WHERE sweep_id = s.id), s.runs, diverged,
			coalesce(sum(jobs), 0), coalesce(sum(p.runs), 0), coalesce(sum(exact), 0), total(seconds),
			coalesce(sum(jobs_done), 0), coalesce(sum(runs_done), 0), coalesce(sum(exact_done), 0), total(seconds_done),
			sum((SELECT count(*) FROM jobs j WHERE `+jobsOfPlan+` AND failed)), run_rate, work_rate, submitter, created, submitted
		FROM sweeps s LEFT JOIN plans p ON p.sweep_id = s.id WHERE `+condition+` GROUP BY s.id ORDER BY submitted`, args,
		[]any{&s.ID, &s.Name, &s.Parent, &s.Spec, jsonOf(&s.Overrides), &s.Version, &s.Priority, &s.Delta, &seedsColumn{value: &s.Seeds},
			&s.State, &term, &s.Configs, &s.Runs, &s.Diverged,
			&s.Planned.Jobs, &s.Planned.Runs, &s.Planned.Exact, &s.Planned.Seconds,
			&s.Finished.Jobs, &s.Finished.Runs, &s.Finished.Exact, &s.Finished.Seconds,
			&s.FailedJobs, &s.Rate, &s.workRate, &s.submitter, asTime{&s.Created}, asTime{&s.Submitted}},
		func() {
			s.Served = coordinator != nil && (coordinator.ServesAll || coordinator.term == term)
			if !s.Running() {
				s.Rate, s.workRate = 0, 0
			}
			all = append(all, s)
		})
	return all, err
}

// Sweeps returns every sweep, the one submitted last at the end.
func (db *DB) Sweeps() ([]Sweep, error) { return db.sweeps(`true`) }

// SweepByID returns a sweep, or ErrNoSweep once it has been removed.
func (db *DB) SweepByID(id int64) (Sweep, error) {
	found, err := db.sweeps(`s.id = ?`, id)
	if err != nil {
		return Sweep{}, err
	}
	if len(found) == 0 {
		return Sweep{}, db.errRemoved()
	}
	return found[0], nil
}

func (db *DB) errRemoved() error {
	return kindError{fmt.Errorf("the sweep has been removed from %s", db.name), ErrNoSweep}
}

// Sweep returns the sweep of that name or, for "", the latest that confirms no other.
func (db *DB) Sweep(name string) (Sweep, error) {
	all, err := db.Sweeps()
	if err != nil {
		return Sweep{}, err
	}
	var names []string
	for _, s := range slices.Backward(all) {
		if s.Name == name || name == "" && s.Parent == 0 {
			return s, nil
		}
		names = append(names, s.Name)
	}
	message := "no sweeps yet: start one with `tdsweep run SPEC`"
	if len(names) > 0 {
		message = fmt.Sprintf("no sweep is named %q%s (`tdsweep status` lists them all)", name, usererr.DidYouMean(name, names))
	}
	return Sweep{}, kindError{usererr.Errorf(db.name, 0, "%s", message), ErrNoSweep}
}

// Pause stops new jobs of a sweep from starting.
func (db *DB) Pause(sweepID int64) error {
	return db.changeState(sweepID, Paused, []State{Active, Paused})
}

// Cancel ends a sweep. Its results and its plan stay, so that it can be taken up again.
func (db *DB) Cancel(sweepID int64) error {
	return db.changeState(sweepID, Cancelled, []State{Active, Paused, Cancelled})
}

// Resume makes an unfinished sweep active, retries its failed jobs and offers it to the coordinator.
func (db *DB) Resume(sweepID int64) error {
	return db.changeState(sweepID, Active, []State{Active, Paused, Cancelled, Failed})
}

func (db *DB) changeState(sweepID int64, to State, from []State) error {
	return db.transact(durable, func(tx *tx) error {
		var name string
		var state State
		switch {
		case !tx.row(`SELECT name, state FROM sweeps WHERE id = ?`, []any{sweepID}, &name, &state):
			return db.errRemoved()
		case !slices.Contains(from, state):
			return fmt.Errorf("sweep %q is %s, so nothing was changed: `tdsweep run SPEC` computes whatever it lacks", name, state)
		case to == Active:
			tx.activate(sweepID)
		default:
			tx.exec(`UPDATE sweeps SET state = ? WHERE id = ?`, to, sweepID)
		}
		return nil
	})
}

func (t *tx) activate(sweepID int64) {
	t.exec(`UPDATE jobs SET attempts = 0, failed = 0, cause = '' WHERE failed AND id >> 32 IN (SELECT id FROM plans WHERE sweep_id = ?)`, sweepID)
	t.exec(`UPDATE sweeps SET state = 'active' WHERE id = ?`, sweepID)
	t.exec(offerSweep, sweepID)
	t.settle(sweepID)
}

// settle ends a sweep whose every job has ended.
func (t *tx) settle(sweepID int64) {
	var left, unopened int64
	t.row(`SELECT coalesce(sum(jobs - jobs_done), 0), coalesce(sum(jobs - opened), 0) FROM plans WHERE sweep_id = ?`,
		[]any{sweepID}, &left, &unopened)
	switch {
	case left == 0:
		t.exec(`UPDATE sweeps SET state = 'done' WHERE id = ?`, sweepID)
		t.exec(`DELETE FROM blocks WHERE plan_id IN (SELECT id FROM plans WHERE sweep_id = ?)`, sweepID)
	case unopened == 0:
		t.exec(`UPDATE sweeps SET state = 'failed' WHERE id = ?1 AND state <> 'cancelled'
			AND NOT EXISTS (SELECT 1 FROM plans p, jobs j ON `+jobsOfPlan+` WHERE p.sweep_id = ?1 AND NOT j.failed)`, sweepID)
	}
}

// seedsColumn scans a set of seeds. Neighbouring rows mostly hold the same set, and then share it.
type seedsColumn struct {
	value  *sweep.Seeds
	text   string
	parsed sweep.Seeds
}

func (c *seedsColumn) Scan(column any) (err error) {
	if text, _ := column.(string); text != c.text {
		c.text = text
		c.parsed, err = sweep.ParseSeeds(text)
	}
	*c.value = c.parsed
	return err
}
