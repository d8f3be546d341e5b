package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// A privateCopy is a reader's own copy of a database that is in an old format and cannot be
// upgraded, or that another machine may replace at any moment.
type privateCopy struct {
	folder    string
	goodUntil time.Time // before which it is not worth copying again
	info      *CopyInfo // if an older release is serving the original
}

// copyingShare is the inverse of the share of time that copying a database may take.
const copyingShare = 20

// readPrivateCopy moves the connections to an upgraded copy, and refuses writes for the reason given.
func (db *DB) readPrivateCopy(readOnly error) error {
	start := time.Now()
	folder, err := makeScratch(sizeOf(db.path) + sizeOf(db.path+"-wal"))
	if err != nil {
		return err
	}
	db.private = &privateCopy{folder: folder}
	if errors.Is(readOnly, ErrServed) {
		db.private.info = &CopyInfo{Saved: start, Live: true}
		if err := db.each(`SELECT host FROM coordinator`, nil, []any{&db.private.info.Host}, func() {}); err != nil {
			return err
		}
	}
	if db.source == nil {
		db.source = db.fingerprint()
	}
	db.readOnly = nil
	err = db.moveToCopy(context.Background(), folder)
	db.readOnly, db.private.goodUntil = readOnly, time.Now().Add(copyingShare*time.Since(start))
	return err
}

func (db *DB) dropPrivateCopy() error {
	if db.private == nil {
		return nil
	}
	defer func() { db.private = nil }()
	return os.RemoveAll(db.private.folder)
}

// moveToCopy copies the database into a local folder, connects to the copy and upgrades it.
func (db *DB) moveToCopy(ctx context.Context, folder string) error {
	if err := db.explain(db.copyTo(ctx, copyIn(folder))); err != nil {
		return err
	}
	if db.shared {
		if now, err := versionOf(db.path); err != nil || now != db.source.version {
			return errMoved("%s changed while it was being read: try again", db.name)
		}
	}
	format, err := db.connect(copyIn(folder), false)
	if err != nil {
		return err
	}
	return db.migrate(format)
}

func copyIn(folder string) string { return filepath.Join(folder, "tdsweep.db") }

const scratchPrefix = "tdsweep-"

// makeScratch makes a private folder on a local disk that has room for a database of that size to grow.
func makeScratch(size int64) (string, error) {
	for _, parent := range []string{os.TempDir(), "/var/tmp", "/tmp", "/dev/shm"} {
		folder, err := filepath.Abs(filepath.Join(parent, scratchPrefix+rand.Text()))
		if err == nil && isLocal(parent) && freeBytes(parent) > size+size/2+1<<24 && os.Mkdir(folder, 0o700) == nil {
			return folder, nil
		}
	}
	return "", fmt.Errorf("no local disk has room for a copy of the database (%d MB): name a folder on one with TMPDIR", size/1e6+1)
}
