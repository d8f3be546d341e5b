package plan

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/store"
	"tdsweep/pkg/td"
	"tdsweep/pkg/theory"
)

// Catalog turns a job into what a worker computes with, from the database alone.
// It is safe for concurrent use.
type Catalog struct {
	db       *store.DB
	prepared map[string]*mrp.Analysis

	mu     sync.Mutex
	solved *simplelru.LRU[string, *solution]
}

// solution is a problem that is solved at most once, by whoever asks first.
type solution struct {
	analysis func() (*mrp.Analysis, error)
	bytes    int // guarded by Catalog.mu; 0 until it is solved
}

// Jobs come in waves over all of a sweep's problems, so the catalog keeps as many as it can afford.
const (
	catalogProblems = 4096
	catalogBytes    = 1 << 30
)

// NewCatalog returns a catalog that reuses the solutions of the prepared specs, and solves any other
// problem again from its stored process.
func NewCatalog(db *store.DB, prepared ...*Prepared) *Catalog {
	c := &Catalog{db: db, prepared: map[string]*mrp.Analysis{}}
	c.solved, _ = simplelru.NewLRU[string, *solution](catalogProblems, nil) // fails only on a size below 1
	for _, p := range prepared {
		for _, s := range p.studies {
			c.prepared[s.problem.ID] = s.analysis
		}
	}
	return c
}

func (c *Catalog) analysis(problemID string) (*mrp.Analysis, error) {
	if a := c.prepared[problemID]; a != nil {
		return a, nil
	}
	c.mu.Lock()
	s, ok := c.solved.Get(problemID)
	if !ok {
		s = &solution{analysis: sync.OnceValues(func() (*mrp.Analysis, error) {
			process, err := c.db.Process(problemID)
			if err != nil {
				return nil, err
			}
			return mrp.Analyse(process)
		})}
		c.solved.Add(problemID, s)
	}
	c.mu.Unlock()

	a, err := s.analysis()
	c.mu.Lock()
	defer c.mu.Unlock()
	if err != nil {
		c.solved.Remove(problemID) // the fault may pass
	} else if s.bytes == 0 {
		s.bytes = footprint(a)
		c.trim()
	}
	return a, err
}

// footprint is a rough size in bytes: the process and some matrices.
func footprint(a *mrp.Analysis) int {
	f := &a.Process.Features
	return 48*len(a.Process.Transitions) + 12*len(f.Values) + 64*f.Dim*f.Dim
}

// trim forgets the problems used longest ago while they take too much memory, but keeps the last few
// however large they are.
func (c *Catalog) trim() {
	const fewest = 8
	total := 0
	for _, s := range c.solved.Values() {
		total += s.bytes
	}
	for total > catalogBytes && c.solved.Len() > fewest {
		_, oldest, _ := c.solved.RemoveOldest()
		total -= oldest.bytes
	}
}

// Model returns what a worker needs of a job's problem.
func (c *Catalog) Model(job store.Job) (*td.Model, error) {
	a, err := c.analysis(job.Problem)
	if err != nil {
		return nil, err
	}
	return td.NewModel(a), nil
}

// Batch returns the configurations of a job that computes runs.
func (c *Catalog) Batch(job store.Job) (*td.Batch, error) {
	a, configs, err := c.block(job)
	if err != nil {
		return nil, err
	}
	return td.NewBatch(a, configs)
}

// Exact returns the task of a job that computes exact errors.
func (c *Catalog) Exact(job store.Job) (*theory.ExactTask, error) {
	a, configs, err := c.block(job)
	if err != nil {
		return nil, err
	}
	return theory.NewExactTask(a, configs)
}

func (c *Catalog) block(job store.Job) (*mrp.Analysis, []td.Config, error) {
	stored, err := c.db.BlockConfigs(job)
	if err != nil {
		return nil, nil, err
	}
	configs := make([]td.Config, len(stored))
	for i := range stored {
		configs[i] = stored[i].Config.Config
	}
	a, err := c.analysis(job.Problem)
	return a, configs, err
}

// Solved returns the solution of a prepared spec's problem, or nil.
func (c *Catalog) Solved(problemID string) *mrp.Analysis { return c.prepared[problemID] }
