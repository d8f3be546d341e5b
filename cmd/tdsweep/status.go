package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
)

func init() { register(newStatusCommand) }

func newStatusCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status [SWEEP...]",
		Short: "Show sweeps, their progress, and workers",
		Long: `Show each sweep's state, stored runs, rate and time left, then the coordinator
and its workers. A sweep that is "stopped" has work left and nothing serving it.
One that is "partial" has no work planned, but lacks runs of an interrupted spec.
In a race, the runs to do and the time left are the most that can remain.

As CSV or JSON it prints one table: the sweeps or, with --workers, the workers.`,
		Example: `  tdsweep status
  tdsweep status quickstart --format json
  tdsweep status --workers --format csv`,
	}
	format := formatFlag(cmd)
	onlyWorkers := cmd.Flags().Bool("workers", false, "show the workers alone")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		return withDatabase(app, func(db *store.DB) error {
			out := cmd.OutOrStdout()
			workers, err := db.Workers()
			if err != nil {
				return err
			}
			if *onlyWorkers {
				return printRows(out, *format, workers, workerCells)
			}
			sweeps, err := db.Sweeps()
			if len(names) > 0 {
				sweeps, err = namedSweeps(db, names)
			}
			switch {
			case err != nil:
				return err
			case !format.ForPeople():
				return printRows(out, *format, sweeps, sweepCells)
			case *format != table.Text:
				return printRows(out, *format, sweeps, sweepCellsForPeople)
			}
			return printStatus(out, db, sweeps, workers)
		})
	}
	return cmd
}

func printStatus(out io.Writer, db *store.DB, sweeps []store.Sweep, workers []store.Worker) error {
	live, err := db.Coordinator()
	if err != nil {
		return err
	}
	if len(sweeps) == 0 {
		err = sayLine(out, "No sweeps yet: start one with `tdsweep run SPEC`.")
	} else {
		err = printRows(out, table.Text, sweeps, sweepCellsForPeople)
	}
	for i := 0; i < len(sweeps) && err == nil; i++ {
		err = printNotes(out, db, sweeps[i])
	}
	switch copied, isCopy := db.Copy(); {
	case err != nil || isCopy && copied.Live:
		return err
	case live != nil && live.Suspended():
		return sayLine(out, "\n%s", suspension(live))
	case live != nil:
		return printFleet(out, live, workers)
	case slices.ContainsFunc(sweeps, func(s store.Sweep) bool { return s.State == store.Active }):
		return sayLine(out, "\nNo coordinator is running. Finish a stopped sweep with `tdsweep run --resume SWEEP`, or serve them all with `tdsweep coordinator`.")
	}
	return nil
}

// printNotes says what a sweep's row cannot.
func printNotes(out io.Writer, db *store.DB, s store.Sweep) error {
	var err error
	if s.Race != nil {
		err = sayLine(out, "\n%s: %s", s.Name, s.Race.String())
	}
	if err == nil && s.SetAside > 0 {
		err = sayLine(out, "\n%s: it lacks %s of a spec that was interrupted. Run that spec again (`tdsweep run --resume %[3]s` if it is the latest), or give them up with `tdsweep cancel %[3]s`.",
			s.Name, table.Count(s.SetAside, "run"), table.ShellWord(s.Name))
	}
	if err == nil && s.FailedJobs > 0 {
		err = printFailures(out, db, s)
	}
	return err
}

func printFailures(out io.Writer, db *store.DB, s store.Sweep) error {
	failures, err := db.Failures(s.ID)
	if len(failures) == 0 {
		return err
	}
	return sayLine(out, "\n%s: %d of its jobs failed, and running it again retries them. The first cause: %s", s.Name, len(failures), failures[0].Cause)
}

func printFleet(out io.Writer, live *store.Coordinator, workers []store.Worker) error {
	where := ""
	if live.Address != "" {
		where = ", at " + live.Address
	}
	if len(workers) == 0 {
		return sayLine(out, "\nCoordinator: process %d on %s%s. It has no workers.", live.PID, live.Host, where)
	}
	if err := sayLine(out, "\nCoordinator: process %d on %s%s.\n", live.PID, live.Host, where); err != nil {
		return err
	}
	return printRows(out, table.Text, workers, workerCells)
}

// sayLine prints a line in which the arguments cannot steer the terminal.
func sayLine(out io.Writer, format string, args ...any) error {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = table.Printable(text)
		}
	}
	_, err := fmt.Fprintf(out, format+"\n", args...)
	return err
}

// statusCell is a value with the name of its column.
type statusCell struct {
	column string
	value  any
}

func printRows[T any](out io.Writer, format table.Format, items []T, cells func(T) []statusCell) error {
	var columns []string
	for _, cell := range cells(*new(T)) {
		columns = append(columns, cell.column)
	}
	w := table.NewWriter(out, format, columns)
	for _, item := range items {
		var values []any
		for _, cell := range cells(item) {
			values = append(values, cell.value)
		}
		if err := w.Row(values...); err != nil {
			return errors.Join(err, w.Close())
		}
	}
	return w.Close()
}

func sweepCells(s store.Sweep) []statusCell {
	var rate, secondsLeft, round, survivors any
	if s.Race != nil {
		round, survivors = s.Race.Round, s.Race.Survivors
	}
	if left, known := s.TimeLeft(); known {
		rate, secondsLeft = s.Rate, left.Round(time.Second).Seconds()
	}
	return []statusCell{{"sweep", s.Name}, {"state", s.Status()}, {"progress", s.Fraction()}, {"configs", s.Configs},
		{"runs", s.Runs}, {"runs_left", s.RunsLeft()}, {"diverged", s.Diverged}, {"failed_jobs", s.FailedJobs},
		{"runs_per_second", rate}, {"seconds_left", secondsLeft}, {"priority", s.Priority},
		{"submitted", s.Submitted.UTC().Format(time.RFC3339)}, {"round", round}, {"survivors", survivors}}
}

func sweepCellsForPeople(s store.Sweep) []statusCell {
	var rate, timeLeft any
	if left, known := s.TimeLeft(); known {
		if timeLeft = left.Round(time.Second).String(); s.Rate > 0 {
			rate = rateText(s.Rate)
		}
	} else if s.Stalled() != "" {
		timeLeft = s.Stalled()
	}
	return []statusCell{{"sweep", s.Name}, {"state", s.Status()}, {"progress", percent(s.Fraction())},
		{"configs", s.Configs}, {"runs", s.Runs}, {"to do", s.RunsLeft()}, {"diverged", s.Diverged},
		{"rate", rate}, {"time left", timeLeft}, {"priority", s.Priority}, {"submitted", humanize.Time(s.Submitted)}}
}

func workerCells(w store.Worker) []statusCell {
	return []statusCell{{"worker", w.ID}, {"host", w.Host}, {"threads", w.Threads}, {"busy", w.Busy}, {"kernel", w.Kernel},
		{"version", w.Version}, {"jobs", w.Jobs}, {"seconds_since_heartbeat", time.Since(w.Seen).Round(100 * time.Millisecond).Seconds()}}
}
