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
	"sync"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/td"
)

// release is the first thing that a child reads.
type release struct{ Protocol, Numerics int }

var thisRelease = release{queue.Protocol, td.Numerics}

// startChild runs a job in a process of its own, until stop is called. If the job kills
// that, the worker lives to say how, and so a deadly job is told from a lost machine.
func startChild(child *exec.Cmd, job *Job) (_ computation, stop func(), err error) {
	var complaint bytes.Buffer
	child.Stderr = &complaint
	stdin, inErr := child.StdinPipe()
	stdout, outErr := child.StdoutPipe()
	if err = errors.Join(inErr, outErr); err == nil {
		err = child.Start()
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the job needs a process of its own, and none could be started: %w", err)
	}
	requests, replies := gob.NewEncoder(stdin), gob.NewDecoder(stdout)
	_, _ = requests.Encode(thisRelease), requests.Encode(job) // if it has died, the first step tells how
	kill, wait := func() { _ = child.Process.Kill() }, sync.OnceValue(child.Wait)
	return func(ctx context.Context, request stepRequest) (reply stepReply, err error) {
		if job.Exact != nil { // any other job answers in a moment, and may yet be saved
			defer context.AfterFunc(ctx, kill)()
		}
		if requests.Encode(request) == nil && replies.Decode(&reply) == nil {
			return reply, nil
		}
		_ = stdin.Close()
		err = wait()
		cause, _, _ := strings.Cut(strings.TrimSpace(complaint.String()), "\n")
		if cause == "" {
			cause = "it said nothing, as when memory runs out"
		}
		return reply, fmt.Errorf("the job's process died (%v): %s", err, cause)
	}, func() { kill(); _ = wait() }, nil
}

// ServeOne is the child's side of Config.Isolate: it reads a job, and computes it as
// it is asked. It gives up when its input closes, so that it does not outlive its worker.
func ServeOne(in io.Reader, out io.Writer) error {
	decoder, replies := gob.NewDecoder(in), gob.NewEncoder(out)
	var parent release
	if err := decoder.Decode(&parent); err != nil || parent != thisRelease {
		return errors.New("tdsweep was replaced by another release while the worker ran: restart the worker")
	}
	var job Job
	if err := decoder.Decode(&job); err != nil {
		return fmt.Errorf("reading the job: %w", err)
	}
	step, err := job.start()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	requests := make(chan stepRequest, 1)
	go func() {
		defer close(requests)
		defer cancel()
		for {
			var request stepRequest
			if decoder.Decode(&request) != nil {
				return
			}
			requests <- request
		}
	}()
	for request := range requests {
		reply, err := step(ctx, request)
		if err == nil {
			err = replies.Encode(reply)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
