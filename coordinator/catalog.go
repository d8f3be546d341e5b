package coordinator

import (
	"context"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
	"tdsweep/pkg/td"
	"tdsweep/pkg/theory"
)

// A catalog turns a job into what a worker computes with, from the database
// alone. The sizes that it gives its caches are rough: they only steer eviction.
type catalog struct {
	db       *store.DB
	solved   map[string]*mrp.Analysis
	analyses *queue.Cache
	inputs   *queue.Cache
}

func newCatalog(db *store.DB, solved map[string]*mrp.Analysis) *catalog {
	// Jobs come in waves over all of a sweep's problems. An input is held beside its encoding.
	return &catalog{db: db, solved: solved, analyses: queue.NewCache(8), inputs: queue.NewCache(2)}
}

func processBytes(p *mrp.Process) int {
	return 48*len(p.Transitions) + 12*len(p.Features.Values) + 64*p.Features.Dim*p.Features.Dim
}

func (c *catalog) analysis(problemID string) (*mrp.Analysis, error) {
	if a := c.solved[problemID]; a != nil {
		return a, nil
	}
	cached, err := c.analyses.Get(context.Background(), queue.Model, problemID, func() (any, int, error) {
		process, err := c.db.Process(problemID)
		if err != nil {
			return nil, 0, err
		}
		a, err := mrp.Analyse(process)
		return a, processBytes(process), err
	})
	a, _ := cached.(*mrp.Analysis)
	return a, err
}

// input returns a job's model or task.
func (c *catalog) input(j store.Job, part queue.Part, name string) (any, error) {
	return c.inputs.Get(context.Background(), part, name, func() (value any, bytes int, err error) {
		a, err := c.analysis(j.Problem)
		if err != nil {
			return nil, 0, err
		}
		if part == queue.Model {
			return td.NewModel(a), processBytes(a.Process), nil
		}
		configs, err := c.configs(j)
		switch {
		case err != nil:
		case j.Exact:
			value, err = theory.NewExactTask(a, configs)
		default:
			value, err = td.NewBatch(a, configs)
		}
		return value, j.Configs * (128 + 16*j.Dim), err
	})
}

func (c *catalog) configs(j store.Job) ([]td.Config, error) {
	stored, err := c.db.BlockConfigs(j)
	configs := make([]td.Config, len(stored))
	for i := range stored {
		configs[i] = stored[i].Config.Config
	}
	return configs, err
}

// trajectory names what a job computes, apart from how far and over which windows.
func (c *catalog) trajectory(j store.Job) (string, error) {
	configs, err := c.configs(j)
	return j.Problem + "/" + td.TrajectoryKey(configs, j.Seeds), err
}

// states returns what a long job may continue from.
func (c *catalog) states(j store.Job) ([][]byte, error) {
	trajectory, err := c.trajectory(j)
	if err != nil {
		return nil, err
	}
	return c.db.Checkpoints(j, trajectory)
}
