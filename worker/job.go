package worker

import (
	"bytes"
	"context"
	"encoding/gob"
	"fmt"
	"io"
	"os"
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

// An isolator runs jobs in child processes. If a job kills its process, the
// worker lives to say how, and so a deadly job is told from a lost machine.
type isolator struct {
	command []string
	program os.FileInfo // as it was when the worker started
}

// newIsolator returns nil if there is no command, or no such program.
func newIsolator(command []string) *isolator {
	if len(command) == 0 {
		return nil
	}
	program, err := os.Stat(command[0])
	if err != nil {
		return nil
	}
	return &isolator{command, program}
}

// usable is false after an upgrade, since another release might compute other bits.
func (i *isolator) usable() bool {
	if i == nil {
		return false
	}
	program, err := os.Stat(i.command[0])
	return err == nil && os.SameFile(program, i.program)
}

func (i *isolator) compute(ctx context.Context, job *Job) ([]byte, error) {
	child := exec.CommandContext(ctx, i.command[0], i.command[1:]...)
	var results, complaint bytes.Buffer
	child.Stdout, child.Stderr = &results, &complaint
	stdin, err := child.StdinPipe()
	if err == nil {
		err = child.Start()
	}
	if err != nil { // as under a limit on processes, which is not the job's fault
		return job.Compute(ctx)
	}
	if err := gob.NewEncoder(stdin).Encode(job); err != nil {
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
	var job Job
	if err := gob.NewDecoder(in).Decode(&job); err != nil {
		return fmt.Errorf("reading the job: %w", err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		_, _ = io.Copy(io.Discard, in)
		cancel()
	}()
	results, err := compute(&job, ctx)
	if err != nil {
		return err
	}
	_, err = out.Write(results)
	return err
}
