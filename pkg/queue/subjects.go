package queue

import (
	"fmt"
	"regexp"
)

// A Fleet names one coordinator and its workers, so that several can share a
// NATS server.
type Fleet string

// Private is the fleet on a coordinator's own server.
const Private Fleet = "private"

var fleetName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)

// Check refuses a name that cannot be part of a subject and of a stream's name.
func (f Fleet) Check() error {
	if !fleetName.MatchString(string(f)) {
		return fmt.Errorf("%q cannot name a fleet: use up to 64 letters, digits, - and _", f)
	}
	return nil
}

const (
	consumer        = "workers"
	discoverSubject = "tdsweep.discover"
	workerInbox     = "_INBOX.tdsweep-worker"

	askHeartbeat = "heartbeat"
	askClaim     = "claim"
	askFetch     = "fetch"
	askReport    = "report"
	askSave      = "save"
	askPiece     = "piece"
)

func (f Fleet) stream() string                { return "TDSWEEP_" + string(f) }
func (f Fleet) jobSubject(job Key) string     { return "tdsweep." + string(f) + ".job." + string(job) }
func (f Fleet) presenceSubject() string       { return "tdsweep." + string(f) + ".presence" }
func (f Fleet) askSubject(verb string) string { return "tdsweep." + string(f) + ".ask." + verb }

// WorkerPermissions lists the subjects that a worker publishes and subscribes
// to: enough to take jobs and report, and nothing more.
func (f Fleet) WorkerPermissions() (publish, subscribe []string) {
	name := f.stream() + "." + consumer
	return []string{
		f.askSubject("*"),
		"$JS.API.CONSUMER.INFO." + name,
		"$JS.API.CONSUMER.MSG.NEXT." + name,
		"$JS.ACK." + name + ".>",
		"$JS.ACK.*.*." + name + ".>", // the form with a domain and an account
	}, []string{workerInbox + ".>"}
}
