package coordinator

import (
	"context"
	"fmt"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

// inputName names a job's input in caches. Workers' caches outlive coordinators,
// and another may solve the same problem in another basis, so each has its own names.
func (s *schedule) inputName(j *job, part queue.Part) string {
	switch part {
	case queue.Model:
		return s.instance + "/" + j.Problem // a hash of the problem's content
	case queue.Task:
		return fmt.Sprint(s.instance, "/", j.Block)
	}
	return fmt.Sprint(j.key, "/", j.saves)
}

func (c *Coordinator) openJob(key queue.Key, part queue.Part) (stored store.Job, name string, err error) {
	if part != queue.Model && part != queue.Task && part != queue.State {
		return stored, "", queue.Refuse(queue.Invalid, "malformed message: a job has no part %.32q", part)
	}
	err = errUnwanted
	c.look(func(s *schedule) {
		if j := s.jobs[key]; j != nil {
			stored, name, err = j.Job, s.inputName(j, part), nil
		}
	})
	return stored, name, err
}

// Input returns a part of an open job, for a worker in this process.
func (c *Coordinator) Input(key queue.Key, part queue.Part) (any, error) {
	j, name, err := c.openJob(key, part)
	switch {
	case err != nil:
		return nil, err
	case part == queue.State:
		states, err := c.catalog.states(j)
		return &states, err
	}
	return c.catalog.input(j, part, name)
}

// chunk encodes an input when a remote worker first asks for it.
func (c *Coordinator) chunk(f queue.Fetch) (queue.Chunk, error) {
	_, name, err := c.openJob(f.Job, f.Part)
	if err != nil {
		return queue.Chunk{}, err
	}
	name += "/packed"
	packed, err := c.catalog.inputs.Get(context.Background(), f.Part, name, func() (any, int, error) {
		value, err := c.Input(f.Job, f.Part)
		if err != nil {
			return nil, 0, err
		}
		payload, err := queue.Pack(value)
		if err != nil {
			return nil, 0, err
		}
		return payload, payload.Size(), nil
	})
	if err != nil {
		return queue.Chunk{}, err
	}
	chunk, err := packed.(*queue.Payload).Chunk(f.Offset, f.Limit)
	if f.Part == queue.State && f.Offset+len(chunk.Data) >= chunk.Size {
		c.catalog.inputs.Forget(f.Part, name)
	}
	return chunk, err
}
