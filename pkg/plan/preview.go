package plan

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
)

// Preview is what submitting a spec would do.
type Preview struct {
	Submission
	Missing store.Work // to be computed
	Bytes   int64      // by which the database would grow, roughly

	studies []*study
}

// What storing costs, from bench/scale.sh.
const (
	secondsPerRun    = 0.6e-6
	secondsPerConfig = 12e-6

	bytesWhenEmpty     = 320 << 10
	bytesPerRun        = 43
	bytesPerSpan       = 18 // one for each configuration and job
	bytesPerConfig     = 360
	bytesPerCoordinate = 21 // of θ, in decimal
	bytesPerTransition = 20
	bytesPerFeature    = 10
)

// Preview compares the spec with the database at the path, if there is one. It changes nothing.
func (p *Prepared) Preview(ctx context.Context, path string) (_ *Preview, err error) {
	var studies []store.Study
	db, err := store.Open(path)
	switch {
	case err == nil:
		defer func() { err = errors.Join(err, db.Close()) }()
		if studies, err = storedStudies(db, p.definition.Name); err != nil {
			return nil, err
		}
	case !errors.Is(err, fs.ErrNotExist):
		return nil, err
	}
	stored := store.MatchStudies(studies, p.problems())
	gaps, err := p.surveyAll(ctx, db, stored)
	if err != nil {
		return nil, err
	}
	plan := p.cut(gaps)
	v := &Preview{Submission: *p.account(gaps, stored), Missing: plan.Work(), studies: p.studies}
	v.Bytes = (v.Runs - v.Stored) * bytesPerRun
	if db == nil {
		v.Bytes += bytesWhenEmpty
	}
	dims := map[string]int64{}
	for i, g := range gaps {
		dims[g.problem.ID] = int64(g.problem.Dim)
		if process := g.analysis.Process; stored[i].ID == 0 {
			v.Bytes += int64(len(process.Transitions)*bytesPerTransition + len(process.Features.Values)*bytesPerFeature)
		}
		for _, id := range g.ids {
			if id == 0 {
				v.Bytes += bytesPerConfig
			}
		}
	}
	for _, b := range plan.Blocks {
		v.Bytes += b.Work().Jobs * int64(len(b.Configs)) * bytesPerSpan
		if p.keepTheta {
			v.Bytes += b.Work().Runs * dims[b.Problem] * bytesPerCoordinate
		}
	}
	return v, nil
}

func storedStudies(db *store.DB, name string) ([]store.Study, error) {
	s, err := db.Sweep(name)
	if errors.Is(err, store.ErrNoSweep) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return db.Studies(s.ID)
}

// Seconds estimates how long the missing work takes on that many threads.
func (v *Preview) Seconds(threads int) float64 {
	storing := float64(v.Missing.Runs)*secondsPerRun + float64(v.Configs)*secondsPerConfig // by one thread
	parallel := float64(max(1, min(int64(threads), v.Missing.Jobs)))
	return max(storing, v.Missing.Seconds/parallel) // the jobs' estimates count their rows too
}

// Write describes the preview for people.
func (v *Preview) Write(w io.Writer, threads int) error {
	var lines []string
	for _, s := range v.studies {
		lines = append(lines, fmt.Sprintf("problem %s: %s, %s, %s", s.problem.Name,
			count(int64(s.problem.States), "state"), count(int64(s.problem.Dim), "feature"), count(int64(len(s.configs)), "configuration")))
		for _, axis := range s.axes {
			lines = append(lines, "  "+axis)
		}
		if text := s.leftOut.String(); text != "" {
			lines = append(lines, "  "+text)
		}
	}
	lines = append(lines, "", v.String(), v.cost(max(1, threads)))
	for i, line := range lines {
		lines[i] = table.Printable(line)
	}
	_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}

func (v *Preview) cost(threads int) string {
	var parts []string
	if v.Missing.Runs > 0 {
		parts = append(parts, count(v.Missing.Runs, "run"))
	}
	if v.Missing.Exact > 0 {
		parts = append(parts, count(v.Missing.Exact, "exact error"))
	}
	if len(parts) == 0 {
		return "nothing to compute"
	}
	return fmt.Sprintf("to compute: %s, in %s on %s and about %s of disk", strings.Join(parts, " and "),
		roughly(v.Seconds(threads)), count(int64(threads), "thread"), humanize.Bytes(uint64(v.Bytes)))
}

// roughly writes an estimated time in the largest unit of which it holds two.
func roughly(seconds float64) string {
	const day = 24 * time.Hour
	for _, unit := range []struct {
		name   string
		length time.Duration
	}{{"year", 365 * day}, {"day", day}, {"hour", time.Hour}, {"minute", time.Minute}} {
		if n := seconds / unit.length.Seconds(); n >= 2 {
			return "about " + count(int64(n+0.5), unit.name)
		}
	}
	if seconds < 1 {
		return "under a second"
	}
	return "about " + count(int64(seconds+0.5), "second")
}
