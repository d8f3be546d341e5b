// Package queue is the protocol between a coordinator and its workers: every
// NATS subject, message and permission.
//
// The coordinator offers a job by putting its key in a JetStream work queue. A
// worker with a free thread takes a key, claims the job, fetches what it lacks,
// computes, and reports. Its heartbeats keep the claim alive. The queue itself
// is disposable: whatever it loses is offered again.
package queue

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"tdsweep/pkg/td"
)

// Protocol is the version of these messages. A coordinator turns away workers
// that differ from it in this or in td.Numerics.
const Protocol = 2

// A lease is how long a silent worker keeps its jobs. Every other timing of the
// protocol is a number of heartbeats.
const (
	DefaultLease  = 10 * time.Second
	MinLease      = 100 * time.Millisecond
	BeatsPerLease = 10
)

// LongJob returns the time past which a job is worth saving.
func LongJob(lease time.Duration) time.Duration { return min(lease, DefaultLease) / 5 }

// SaveGrace is how long a process that is told to stop waits for states to be
// saved. Slurm and Kubernetes allow 30 s.
const SaveGrace = 20 * time.Second

// A Key names a job.
type Key string

const maxKeyBytes = 64

// Heartbeat tells the coordinator that a worker is alive, and what it holds.
type Heartbeat struct {
	Host     string
	Kernel   string
	Version  string
	Threads  int
	Busy     int
	Jobs     []Key      // claimed, and not yet stored
	Progress []Progress // of those that are being computed, where it is known
	Alone    Key        // the job that has the worker to itself, if any
	Leaving  bool       // the worker is stopping, and hands its jobs back
}

// Progress is how far a job has come.
type Progress struct {
	Job     Key
	Done    float64 // from 0 to 1
	Seconds float64 // that the whole job takes at the pace so far
}

// Orders answer a Heartbeat.
type Orders struct {
	Lease   time.Duration
	Payload int64  // the most that the coordinator's server lets a message hold
	Domain  string // the JetStream domain of the queue

	Save  []Key // the coordinator is stopping, and wants their states
	Stop  []Key // cancelled, finished or running elsewhere
	Spare bool  // every thread has a long job, and short ones wait: run those on one more
}

// Claim asks for a job whose key the worker took from the queue.
type Claim struct {
	Job   Key
	Spare bool // for the thread that Orders asked for
}

// Assignment answers a Claim.
type Assignment struct {
	Job       Key
	Model     string // names the problem, for a worker's cache
	Task      string // names the block of configurations, likewise
	Exact     bool   // compute exact errors instead of runs
	KeepTheta bool
	Resume    bool     // fetch its State first
	Long      bool     // save its state at intervals and report results early, as for any job that turns out to be long
	KeepBytes int      // save its last state too, if that is no larger
	Isolate   bool     // has failed or lost workers before: run it in a process of its own
	Alone     bool     // and with no other job beside it
	Seeds     []uint32 `json:"-"`
}

// A Part is one of a job's inputs.
type Part string

// The parts of a job.
const (
	Model Part = "model" // a *td.Model
	Task  Part = "task"  // a *td.Batch, or a *theory.ExactTask
	State Part = "state" // a *[][]byte: the states that it may continue from
)

// Fetch asks for a piece of a job's input.
type Fetch struct {
	Job    Key
	Part   Part
	Offset int
	Limit  int // the most bytes to send
}

// Chunk answers a Fetch.
type Chunk struct {
	Size   int    // of the whole
	Digest []byte // SHA-256 of the whole
	Data   []byte `json:"-"`
}

// Report carries a job's results, or says why it has none. It is answered once
// that is safely stored.
type Report struct {
	Job      Key
	Seconds  float64 // that the whole job takes on this worker
	Finished []int   `json:",omitempty"` // if the job goes on: the configurations whose results are final
	Failure  string
	Floats   []byte `json:"-"` // from EncodeRuns or EncodeFloats
}

// A Checkpoint carries the state of a long job. It is answered once that is safely stored.
type Checkpoint struct {
	Job   Key
	Done  float64 // 1 for the state of a finished job, which must come before its Report
	State []byte  `json:"-"`
}

// A Refusal is the coordinator's answer to a request that it will not serve.
type Refusal struct {
	Code    Code
	Message string
}

// A Code says what a worker should do about a Refusal.
type Code string

// The reasons for a Refusal.
const (
	Unwanted     Code = "unwanted"     // drop the job
	Busy         Code = "busy"         // ask again
	Invalid      Code = "invalid"      // asking again will not help
	Incompatible Code = "incompatible" // leave the fleet
)

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a *Refusal.
func Refuse(code Code, format string, args ...any) error {
	return &Refusal{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Refused reports whether err is a Refusal with this code.
func Refused(err error, code Code) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Code == code
}

// A message is one line of JSON followed by raw bytes. Every version of the
// protocol must keep these fields, so that any two can tell that they differ.
type envelope struct {
	Protocol int
	Numerics int
	Worker   string          `json:",omitempty"`
	Refusal  *Refusal        `json:",omitempty"`
	Body     json.RawMessage `json:",omitempty"`

	tail []byte
}

func (e envelope) encode(body any) ([]byte, error) {
	e.Protocol, e.Numerics = Protocol, td.Numerics
	var err error
	if e.Body, err = json.Marshal(body); err != nil {
		return nil, err
	}
	line, err := json.Marshal(e)
	return bytes.Join([][]byte{line, e.tail}, []byte{'\n'}), err
}

func decodeEnvelope(data []byte) (envelope, error) {
	var e envelope
	line, tail, _ := bytes.Cut(data, []byte{'\n'})
	if err := json.Unmarshal(line, &e); err != nil {
		return e, Refuse(Invalid, "malformed message: %v", err)
	}
	e.tail = tail
	return e, nil
}

func (e envelope) decode(body any) error {
	if err := json.Unmarshal(e.Body, body); err != nil {
		return Refuse(Invalid, "malformed message: %v", err)
	}
	return nil
}
