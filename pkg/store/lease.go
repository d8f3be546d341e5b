package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// A lease is one machine's right to replace a database on a shared filesystem. It is the only
// folder within FILE.writer, and rests on no lock and no clock:
//
//   - It is taken by renaming a folder that holds it to FILE.writer, which fails unless that is empty.
//   - Each new copy of the database is written inside it, and renamed from there.
//   - Another machine ends it by deleting it. After that its holder has nothing left to rename.
//
// Clocks only decide when to end one, and a mistake there costs the work since the last copy.
type lease string

// A holder is what a lease's folder says of the process that renewed it last.
type holder struct {
	Host           string
	PID            int
	Path, Working  string // the database as that machine names it, and the folder of its working copy
	Renewed, Saved time.Time
}

// These are variables so that tests can shorten them.
var (
	renewInterval = time.Second
	leaseTimeout  = 30 * time.Second
)

// missedRenewals is how many a lease must be seen to miss, however old it looks to this machine's clock.
const missedRenewals = 5

func (db *DB) leaseFolder() string { return db.path + ".writer" }

func (l lease) record() string { return filepath.Join(string(l), "holder") }

// currentLease returns the database's lease, or "" if it has none.
func (db *DB) currentLease() lease {
	entries, _ := os.ReadDir(db.leaseFolder()) // if it cannot be listed, takeLease will say why
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), scratchPrefix) {
			return lease(filepath.Join(db.leaseFolder(), entry.Name()))
		}
	}
	return ""
}

// takeLease names the lease after the working copy's folder. The error is fs.ErrExist if another machine has one.
func (db *DB) takeLease(h holder) (lease, error) {
	name := filepath.Base(h.Working)
	prepared := filepath.Join(filepath.Dir(db.path), "."+name)
	inside := lease(filepath.Join(prepared, name))
	err := os.MkdirAll(string(inside), 0o777)
	if err == nil {
		err = inside.write(h, os.O_CREATE)
	}
	if err == nil {
		_ = syscall.Rmdir(db.leaseFolder()) // not every filesystem renames over an empty folder
		// sshfs reports any refusal as EPERM.
		if err = syscall.Rename(prepared, db.leaseFolder()); err != nil {
			err = kindError{err, fs.ErrExist}
		}
	}
	if err != nil {
		return "", errors.Join(fmt.Errorf("cannot make %s: %w", db.leaseFolder(), err), os.RemoveAll(prepared))
	}
	return lease(filepath.Join(db.leaseFolder(), name)), nil
}

// write overwrites the record in place and at one length, since a client may have cached its size.
func (l lease) write(h holder, flags int) error {
	h.Renewed = time.Now()
	text, err := json.Marshal(h)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(l.record(), os.O_WRONLY|flags, 0o666)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(file, "%-4095s\n", text)
	return errors.Join(err, file.Close())
}

// read returns the record's bytes, and its holder if those are whole.
func (l lease) read() (text []byte, h holder, err error) {
	if text, err = os.ReadFile(l.record()); err == nil && json.Unmarshal(text, &h) != nil {
		h = holder{Renewed: time.Now()} // it is being written
	}
	return text, h, err
}

// awaitExpiry returns the holder as soon as it renews the lease, or nil once it has failed to.
func (l lease) awaitExpiry(ctx context.Context, waiting func(holder, time.Duration)) (*holder, error) {
	first, h, err := l.read()
	start, wait := time.Now(), max(min(leaseTimeout-time.Since(h.Renewed), leaseTimeout), missedRenewals*renewInterval)
	for said := false; !isGone(err) && time.Since(start) < wait; {
		if !said && time.Since(h.Renewed) > 2*renewInterval {
			said = true
			waiting(h, wait-time.Since(start))
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(renewInterval / 4):
		}
		var text []byte
		var now holder
		if text, now, err = l.read(); err == nil && now.Host != "" && !bytes.Equal(text, first) {
			return &now, nil
		}
	}
	if isGone(err) {
		return nil, nil
	}
	return nil, err
}

// end deletes the lease, and FILE.writer unless another has taken its place.
func (l lease) end() error {
	err := os.RemoveAll(string(l))
	_ = syscall.Rmdir(filepath.Dir(string(l)))
	return err
}

func isGone(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ESTALE) }
