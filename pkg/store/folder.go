package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"

	"tdsweep/pkg/usererr"
)

// checkWritable says why the database cannot be written, if it cannot.
func (db *DB) checkWritable() error {
	switch folder := filepath.Dir(db.path); {
	case !exists(folder):
		return usererr.Errorf(db.name, 0, "the folder %s does not exist: make it, or choose another file with --db", folder)
	case unix.Access(folder, unix.W_OK) != nil:
		return fmt.Errorf("%s: the folder %s is read-only: choose another file with --db", db.name, folder)
	case exists(db.path) && unix.Access(db.path, unix.W_OK) != nil:
		return fmt.Errorf("%s is read-only: change its permissions, or choose another file with --db", db.name)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// refresh has a shared filesystem's client forget the size of a file that another machine may have
// replaced. sshfs forgets it when the file is opened, and the kernel when it is told to.
func refresh(path string) {
	if file, err := os.Open(path); err == nil {
		dropCachedAttributes(path)
		_ = file.Close() // nothing was written
	}
}

// isLocal reports whether a folder's filesystem is known to belong to this machine alone.
func isLocal(folder string) bool {
	var stat unix.Statfs_t
	return unix.Statfs(folder, &stat) == nil && isLocalKind(&stat)
}

func freeBytes(folder string) int64 {
	var stat unix.Statfs_t
	if unix.Statfs(folder, &stat) != nil {
		return 0
	}
	return int64(stat.Bavail) * int64(stat.Bsize)
}

// isOwn reports whether a path is a folder of this user's, and not a link to one.
func isOwn(path string) bool {
	var stat unix.Stat_t
	return unix.Lstat(path, &stat) == nil && stat.Mode&unix.S_IFMT == unix.S_IFDIR && int(stat.Uid) == os.Geteuid()
}
