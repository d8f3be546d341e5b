package coordinator

import (
	"context"
	"fmt"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

// inputName names a job's input in caches. Workers' caches outlive coordinators,
// and another may solve the same problem in another basis, so each has its own names.
func (s *schedule) inputName(j store.Job, part queue.Part) string {
	if part == queue.Model {
		return s.instance + "/" + j.Problem // a hash of the problem's content
	}
	return fmt.Sprint(s.instance, "/", j.Block)
}

func (c *Coordinator) openJob(key queue.Key, part queue.Part) (stored store.Job, err error) {
	if part != queue.Model && part != queue.Task {
		return stored, queue.Refuse(queue.Invalid, "malformed message: a job has no part %.32q", part)
	}
	err = errUnwanted
	c.look(func(s *schedule) {
		if j := s.jobs[key]; j != nil {
			stored, err = j.Job, nil
		}
	})
	return stored, err
}

// Input returns a part of an open job, for a worker in this process.
func (c *Coordinator) Input(key queue.Key, part queue.Part) (any, error) {
	j, err := c.openJob(key, part)
	if err != nil {
		return nil, err
	}
	return c.catalog.input(j, part, c.schedule.inputName(j, part))
}

// chunk encodes an input when a remote worker first asks for it.
func (c *Coordinator) chunk(f queue.Fetch) (queue.Chunk, error) {
	j, err := c.openJob(f.Job, f.Part)
	if err != nil {
		return queue.Chunk{}, err
	}
	packed, err := c.catalog.inputs.Get(context.Background(), f.Part, c.schedule.inputName(j, f.Part)+"/packed", func() (any, int, error) {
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
	return packed.(*queue.Payload).Chunk(f.Offset)
}
