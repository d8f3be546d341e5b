package worker

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"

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
}

// Compute runs the job on the calling thread, and returns its results as they travel.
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

type childJob struct {
	Numerics int
	Job      *Job
}

// computeInChild runs a job in a process of its own. If the job kills that, the
// worker lives to say how, and so a deadly job is told from a lost machine.
func computeInChild(ctx context.Context, command []string, job *Job) ([]byte, error) {
	child := exec.CommandContext(ctx, command[0], command[1:]...)
	var results, complaint bytes.Buffer
	child.Stdout, child.Stderr = &results, &complaint
	stdin, err := child.StdinPipe()
	if err == nil {
		err = child.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("the job needs a process of its own, and none could be started: %w", err)
	}
	if err := gob.NewEncoder(stdin).Encode(childJob{td.Numerics, job}); err != nil {
		_ = stdin.Close() // Wait tells why
	}
	if err := child.Wait(); err != nil {
		cause, _, _ := strings.Cut(strings.TrimSpace(complaint.String()), "\n")
		if cause == "" {
			cause = "it said nothing, as when memory runs out"
		}
		return nil, fmt.Errorf("the job's process died (%w): %s", err, cause)
	}
	return results.Bytes(), nil
}

// ServeOne is the child's side of Config.Isolate: it reads a job, computes it
// and writes the results. It gives up when its input closes, so that it does
// not outlive its worker.
func ServeOne(in io.Reader, out io.Writer, compute func(*Job, context.Context) ([]byte, error)) error {
	var job childJob
	if err := gob.NewDecoder(in).Decode(&job); err != nil {
		return fmt.Errorf("reading the job: %w", err)
	}
	if job.Numerics != td.Numerics {
		return errors.New("tdsweep was replaced by another release while the worker ran: restart the worker")
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		_, _ = io.Copy(io.Discard, in)
		cancel()
	}()
	results, err := compute(job.Job, ctx)
	if err != nil {
		return err
	}
	_, err = out.Write(results)
	return err
}
