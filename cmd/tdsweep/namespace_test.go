//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// headAddress is from a range that is kept for examples, and exists only inside a wire's namespaces.
const headAddress = "198.51.100.1"

// A wire joins two network namespaces that have no other route: the head's and the workers'.
// They have no names, so they go with their last process.
type wire struct {
	site
	head, workers []string  // a prefix that runs a command inside
	console       io.Writer // of the filter that delays packets
}

// canMakeWires reports whether this is root on Linux, with nftables, vde-switch and vde-wirefilter.
func canMakeWires() bool {
	for _, tool := range []string{"nsenter", "nft", "vde_switch", "wirefilter"} {
		if _, err := exec.LookPath(tool); err != nil {
			return false
		}
	}
	return exec.Command("unshare", "--net", "ip", "tuntap", "add", "tap0", "mode", "tap").Run() == nil
}

func newWire(s site) *wire {
	dir, err := os.MkdirTemp("", "wire") // a test's own folder is too long a path for a socket
	s.must(err)
	s.Cleanup(func() { _ = os.RemoveAll(dir) })
	w := &wire{site: s}
	end := func(address, program string) []string {
		cmd := exec.Command("unshare", "--net", "sh", "-ec", "ip tuntap add tap0 mode tap; ip address add "+address+"/30 dev tap0; "+
			"ip link set tap0 up; ip link set lo up; echo ready; exec "+program)
		w.console, err = cmd.StdinPipe() // each program ends with its input
		s.must(err)
		p := s.launch(cmd)
		p.await("ready", 1)
		return []string{"nsenter", fmt.Sprintf("--net=/proc/%d/ns/net", p.cmd.Process.Pid)}
	}
	w.head = end(headAddress, "vde_switch --hub --tap tap0 --sock "+dir+"/hub")
	eventually(s, "the hub", func() bool {
		_, err := os.Stat(filepath.Join(dir, "hub", "ctl"))
		return err == nil
	})
	w.workers = end("198.51.100.2", "wirefilter -v "+dir+"/hub:tap://tap0")
	return w
}

// partition drops the workers' packets for a while, at the hooks given: input, output or both.
func (w *wire) partition(d time.Duration, hooks ...string) {
	nft := func(script string) { w.within(w.workers, "nft", script).exits(0, "") }
	script := "add table inet wall"
	for _, hook := range hooks {
		script += fmt.Sprintf("; add chain inet wall %s { type filter hook %[1]s priority 0; policy drop; }", hook)
	}
	nft(script)
	time.Sleep(d)
	nft("delete table inet wall")
}

// delay holds each packet, either way, for between half and all of the latency, for a while.
func (w *wire) delay(d, latency time.Duration) {
	_, err := fmt.Fprintf(w.console, "delay %d+%d\n", latency.Milliseconds()*3/4, latency.Milliseconds()/4)
	w.must(err)
	time.Sleep(d)
	_, err = fmt.Fprintln(w.console, "delay 0")
	w.must(err)
}
