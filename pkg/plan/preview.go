package plan

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/table"
)

// Preview is what submitting a spec would do.
type Preview struct {
	Submission
	Missing store.Work // to be computed; in a race, the most for the configurations that are in it now
	Bytes   int64      // by which the database would grow, roughly
}

// What storing costs, from bench/scale.sh.
const (
	secondsPerRun    = 0.6e-6
	secondsPerConfig = 12e-6

	bytesWhenEmpty     = 320 << 10
	bytesPerRun        = 43
	bytesPerSpan       = 18 // one for each configuration and job
	bytesPerConfig     = 260
	bytesPerSums       = 230 // which a configuration keeps past fewRuns
	fewRuns            = 10
	bytesPerCoordinate = 21 // of θ, in decimal
	bytesPerTransition = 20
	bytesPerFeature    = 10
)

// Preview compares the spec with the database at the path, if there is one. It changes nothing.
func (p *Prepared) Preview(ctx context.Context, path string) (_ *Preview, err error) {
	db, err := store.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return p.preview(ctx, nil)
	} else if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	return p.preview(ctx, db)
}

// Missing counts what the submission asked for and is not stored now. For a race, that is none only once it has run to its end.
func (s *Submission) Missing(ctx context.Context, db *store.DB) (runs, exact int64, err error) {
	v, err := s.prepared.preview(ctx, db)
	if err != nil {
		return 0, 0, err
	}
	return v.Missing.Runs, v.Missing.Exact, nil
}

func (p *Prepared) preview(ctx context.Context, db *store.DB) (*Preview, error) {
	stored, sweepID, err := p.storedStudies(db)
	if err != nil {
		return nil, err
	}
	s, err := p.survey(ctx, db, sweepID, stored, exploration, nil)
	if err != nil {
		return nil, err
	}
	strategy := s.strategy()
	if err := strategy.catchUp(ctx); err != nil {
		return nil, err
	}
	drafts, err := s.cut(ctx, strategy.most())
	if err != nil {
		return nil, err
	}
	v := &Preview{Submission: *s.account(strategy), Missing: workOf(drafts)}
	if v.Bytes = min(v.Missing.Runs, v.Runs-v.Stored) * bytesPerRun; db == nil {
		v.Bytes += bytesWhenEmpty
	}
	for i, inventory := range s.inventories {
		v.Bytes += inventory.bytes(drafts[i], p.spec.StoreTheta, p.definition.Seeds.Len())
	}
	return v, nil
}

// bytes estimates what storing the study and its blocks takes, besides the runs.
func (v *inventory) bytes(drafts []draft, keepTheta bool, seeds int64) (bytes int64) {
	if process := v.analysis.Process; v.stored.ID == 0 {
		bytes += int64(len(process.Transitions)*bytesPerTransition + len(process.Features.Values)*bytesPerFeature)
	}
	for _, id := range v.ids {
		if id == 0 && seeds > fewRuns {
			bytes += bytesPerConfig + bytesPerSums
		} else if id == 0 {
			bytes += bytesPerConfig
		}
	}
	for _, d := range drafts {
		if bytes += d.work().Jobs * int64(len(d.members)) * bytesPerSpan; keepTheta {
			bytes += d.work().Runs * int64(v.problem.Dim) * bytesPerCoordinate
		}
	}
	return bytes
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
	for studies := v.prepared.studies; len(studies) > 0; {
		s, alike := studies[0], 1
		for s.problem.Family != "" && alike < len(studies) && studies[alike].problem.Family == s.problem.Family {
			alike++
		}
		lines = append(lines, fmt.Sprintf("problem %s: %s, %s, %s", s.problem.Name,
			table.Count(int64(s.problem.States), "state"), table.Count(int64(s.problem.Dim), "feature"), table.Count(int64(s.configs.Len()), "configuration")))
		for _, axis := range sweep.Describe(s.grids) {
			lines = append(lines, "  "+axis)
		}
		if text := s.leftOut.String(); text != "" {
			lines = append(lines, "  "+text)
		}
		if alike > 1 {
			lines = append(lines, fmt.Sprintf("and %s of that entry, to %s", table.Count(int64(alike-1), "more problem"), studies[alike-1].problem.Name))
		}
		studies = studies[alike:]
	}
	lines = append(lines, "", v.String(), v.cost(max(1, threads)))
	for i, line := range lines {
		lines[i] = table.Printable(line)
	}
	_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}

// WriteJSON describes the preview for programs, with every problem.
func (v *Preview) WriteJSON(w io.Writer, threads int) error {
	type object = map[string]any
	var problems []object
	for _, s := range v.prepared.studies {
		problems = append(problems, object{
			"name": s.problem.Name, "problem_id": s.problem.ID, "parameters": json.RawMessage(s.problem.Parameters),
			"states": s.problem.States, "features": s.problem.Dim, "configurations": s.configs.Len(),
			"left_out": s.leftOut.NoTail + s.leftOut.Where, "grids": s.grids,
		})
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(object{
		"sweep": v.Name, "race": v.Race, "configurations": v.Configs, "seeds": v.Seeds.Len(), "runs": v.Runs, "stored_runs": v.Stored,
		"missing_runs": v.Missing.Runs, "missing_exact": v.Missing.Exact, "jobs": v.Missing.Jobs,
		"threads": max(1, threads), "seconds": v.Seconds(threads), "bytes": v.Bytes, "problems": problems,
	})
}

func (v *Preview) cost(threads int) string {
	var parts []string
	if v.Missing.Runs > 0 {
		parts = append(parts, table.Count(v.Missing.Runs, "run"))
	}
	if v.Missing.Exact > 0 {
		parts = append(parts, table.Count(v.Missing.Exact, "exact error"))
	}
	if len(parts) == 0 {
		return "nothing to compute"
	}
	if race := v.prepared.spec.Race; race != nil {
		if parts[0] = "at most " + parts[0]; race.Refine > 0 {
			parts[0] += " before refinement"
		}
	}
	return fmt.Sprintf("to compute: %s, in %s on %s and about %s of disk", strings.Join(parts, " and "),
		roughly(v.Seconds(threads)), table.Count(int64(threads), "thread"), humanize.Bytes(uint64(v.Bytes)))
}

// roughly writes an estimated time in the largest unit of which it holds two.
func roughly(seconds float64) string {
	const day = 24 * time.Hour
	for _, unit := range []struct {
		name   string
		length time.Duration
	}{{"year", 365 * day}, {"day", day}, {"hour", time.Hour}, {"minute", time.Minute}} {
		if n := seconds / unit.length.Seconds(); n >= 2 {
			return "about " + table.Count(int64(n+0.5), unit.name)
		}
	}
	if seconds < 1 {
		return "under a second"
	}
	return "about " + table.Count(int64(seconds+0.5), "second")
}
