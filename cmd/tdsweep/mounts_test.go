//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"tdsweep/pkg/store"
)

// mount runs a command that mounts something on a new folder of the site, or skips the test.
func (s site) mount(name string, command ...string) site {
	s.Helper()
	point := filepath.Join(s.dir, name)
	s.must(os.Mkdir(point, 0o777))
	if out, err := exec.Command(command[0], append(command[1:], point)...).CombinedOutput(); err != nil {
		s.Skipf("cannot mount with %s: %v %s", command[0], err, out)
	}
	s.Cleanup(func() {
		if exec.Command("fusermount3", "-uz", point).Run() != nil {
			s.must(syscall.Unmount(point, syscall.MNT_DETACH))
		}
	})
	return site{s.TB, point}
}

// A clusterNode sees a folder through an sshfs mount of its own, with its own caches, and has its own local disk.
type clusterNode struct {
	site
	scratch string
}

func newClusterNode(server site, name string, options ...string) clusterNode {
	home := site{server.TB, server.TempDir()}
	home.write("ssh", "#!/bin/sh\nexec /usr/lib/openssh/sftp-server\n") // the protocol needs no network
	home.must(os.Chmod(filepath.Join(home.dir, "ssh"), 0o700))
	command := append([]string{"sshfs", "-o", "ssh_command=" + filepath.Join(home.dir, "ssh"), "server:" + server.dir}, options...)
	return clusterNode{home.mount(name, command...), server.TempDir()}
}

func (n clusterNode) start(args ...string) *process {
	return n.spawn([]string{"TMPDIR=" + n.scratch}, "tdsweep", args...)
}

func TestOneNodeAtATimeWritesOnASharedFilesystem(t *testing.T) {
	t.Parallel()
	server := newSite(t, faultSpec)
	a, b := newClusterNode(server, "a"), newClusterNode(server, "b")
	runs := func(n clusterNode) *process {
		return n.start("sql", "SELECT count(*) > 0 AS any FROM results", "--format", "csv")
	}

	// SIGTERM saves what has been stored, and frees the database at once.
	first := a.start("coordinator", "--threads", "1")
	first.await("coordinating", 1)
	a.start("run", "sweep.yaml", "seeds=1", "name=first").exits(0, "complete")
	b.start("run", "sweep.yaml").exits(1, "is being written by process")
	server.start("run", "sweep.yaml").exits(1, "is being written by process")
	first.signal(syscall.SIGTERM)
	<-first.exited
	runs(b).exits(0, `\Aany\n1\n\z`)
	b.start("rm", "first").exits(0, "Removed")

	// A node is lost, with its disk, and another carries on from its last copy.
	lost := a.start("coordinator", "--threads", "1")
	lost.await("coordinating", 1)
	a.start("run", "sweep.yaml", "--detach").exits(0, "")
	eventually(t, "a copy with runs", func() bool {
		db, err := store.Open(filepath.Join(server.dir, "tdsweep.db"))
		if err != nil {
			return false
		}
		s, _ := db.Sweep("")
		return db.Close() == nil && s.Runs > 0
	})
	runs(b).exits(0, `a copy from \S+ ago of a database that .* is writing\nany\n1\n`)
	lost.kill()
	server.must(os.RemoveAll(a.scratch))
	server.backdateLease()
	b.start("run", "sweep.yaml").exits(0, "(?s)fallen silent.*complete")
	server.checkResults()
	if left, _ := filepath.Glob(filepath.Join(server.dir, "*tdsweep*")); len(left) != 1 {
		t.Errorf("left %v", left)
	}
}

// A client that has just seen the file blank must not start afresh when another has filled it.
func TestACachedSizeIsNotBelieved(t *testing.T) {
	t.Parallel()
	server := newSite(t, "{problem: {kind: two-state}, steps: 10, seeds: 5, grid: {beta: 0.5, gamma: 0.1}}")
	a := newClusterNode(server, "a", "-o", "attr_timeout=600,entry_timeout=600")
	server.write("tdsweep.db", "")
	a.start("status").exits(2, "no database here yet")
	server.do("run", "sweep.yaml", "name=first")
	a.start("run", "sweep.yaml").exits(0, "complete")
	server.start("sql", "SELECT count(*) FROM results").exits(0, `(?m)^ *10$`)
}

// backdateLease spares a test most of the wait for a lease to run out.
func (s site) backdateLease() {
	s.spawn(nil, "sh", "-c", `sed -i 's/"Renewed":"2/"Renewed":"1/' tdsweep.db.writer/*/holder`).exits(0, "")
}

func TestReadingWorksOnAFullDisk(t *testing.T) {
	t.Parallel()
	s := newSite(t, "").mount("disk", "mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs")
	s.write("sweep.yaml", "{problem: {kind: two-state}, steps: 10, seeds: 5, grid: {beta: 0.5, gamma: 0.1}}")
	s.do("run", "sweep.yaml")
	filler := filepath.Join(s.dir, "filler")
	read := func(runs string) {
		if os.WriteFile(filler, make([]byte, 8<<20), 0o666) == nil {
			t.Fatal("the disk is not full")
		}
		s.start("sql", "SELECT count(*) FROM results").exits(0, `(?m)^ *`+runs+`$`)
		s.start("status").exits(0, "done")
		s.start("best").exits(0, "Best of")
		s.start("export", "-o", filepath.Join(t.TempDir(), "runs.csv")).exits(0, runs+" rows")
		s.start("export", "-o", filepath.Join(t.TempDir(), "copy.db")).exits(0, "a copy")
		s.start("run", "sweep.yaml", "seeds=9").exits(1, "full")
		s.must(os.Remove(filler))
	}
	read("5")

	// After a crash the latest runs are in the log, whose index has to be built again.
	c := s.start("coordinator", "--threads", "1")
	c.await("coordinating", 1)
	s.do("run", "sweep.yaml", "seeds=7")
	c.kill()
	s.must(os.Remove(filepath.Join(s.dir, "tdsweep.db-shm")))
	read("7")
	s.start("run", "sweep.yaml", "seeds=9").exits(0, "9 runs stored")
}
