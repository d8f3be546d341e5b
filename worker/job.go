package worker

import (
	"context"
	"errors"
	"time"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/td"
	"tdsweep/pkg/theory"
)

// A Job is everything that one computation needs. It has a Batch or an Exact task.
type Job struct {
	Model     *td.Model
	Batch     *td.Batch
	Exact     *theory.ExactTask
	Seeds     []uint32
	KeepTheta bool
	States    [][]byte // it continues from the furthest that it can use
}

// Compute runs the whole job on the calling thread, and returns its results as they travel.
func (j *Job) Compute(ctx context.Context) ([]byte, error) {
	if j.Exact != nil {
		values, err := j.Exact.Run(ctx, j.Model.Process)
		return queue.EncodeFloats(values), err
	}
	results, err := j.Model.Run(ctx, j.Batch, j.Seeds, j.KeepTheta)
	if err != nil {
		return nil, err
	}
	return queue.EncodeRuns(results), nil
}

// A computation advances a job a little at each call, in this process or in another.
type computation func(context.Context, stepRequest) (stepReply, error)

type stepRequest struct {
	Time     time.Duration // to compute for, before answering
	Early    bool          // return the results so far, if more than Reported configurations are finished
	Reported int
	Save     bool // return the state
}

type stepReply struct {
	Progress float64
	Done     bool
	Floats   []byte // once Done, or with Finished
	Finished []int
	State    []byte
}

// whole is a computation that cannot be divided.
func whole(job *Job, compute func(*Job, context.Context) ([]byte, error)) computation {
	return func(ctx context.Context, request stepRequest) (stepReply, error) {
		if request.Time == 0 {
			return stepReply{}, nil
		}
		floats, err := compute(job, ctx)
		return stepReply{Progress: 1, Done: true, Floats: floats}, err
	}
}

func (j *Job) furthestRun() (*td.Run, error) {
	run, err := j.Model.Start(j.Batch, j.Seeds, j.KeepTheta, nil)
	for _, state := range j.States {
		if other, err := j.Model.Start(j.Batch, j.Seeds, j.KeepTheta, state); err == nil && other.Progress() > run.Progress() {
			run = other
		}
	}
	return run, err
}

func (j *Job) start() (computation, error) {
	if j.Exact != nil {
		return whole(j, (*Job).Compute), nil
	}
	run, err := j.furthestRun()
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, request stepRequest) (reply stepReply, err error) {
		if request.Time > 0 {
			ctx, cancel := context.WithTimeout(ctx, request.Time)
			defer cancel()
			if err = run.Advance(ctx); err != nil && !errors.Is(err, ctx.Err()) {
				return reply, err
			}
			reply.Done = err == nil
		}
		reply.Progress = run.Progress()
		if request.Early && !reply.Done {
			if finished := run.Finished(); len(finished) > request.Reported {
				reply.Finished = finished
			}
		}
		if reply.Done || reply.Finished != nil {
			reply.Floats = queue.EncodeRuns(run.Results())
		}
		if request.Save {
			reply.State = run.Save()
		}
		return reply, nil
	}, nil
}
