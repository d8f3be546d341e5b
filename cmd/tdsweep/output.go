package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
	"github.com/spf13/cobra"

	"tdsweep/pkg/usererr"
)

// writeOutput fills the file that -o names, or stdout for "-". The file appears
// whole or not at all, and never takes a database's place.
func writeOutput(cmd *cobra.Command, app *app, path string, write func(io.Writer) error) (err error) {
	if path == "-" || path == "/dev/stdout" {
		return write(cmd.OutOrStdout())
	}
	if err := checkOutput(app, path); err != nil {
		return err
	}
	var file *os.File
	var finish func() error
	if old, statErr := os.Stat(path); statErr == nil && !old.Mode().IsRegular() { // a pipe or a device
		if file, err = os.OpenFile(path, os.O_WRONLY, 0); err == nil {
			defer func() { err = errors.Join(err, file.Close()) }()
		}
		finish = func() error { return nil }
	} else {
		target := resolved(path)
		var pending *renameio.PendingFile
		if pending, err = renameio.NewPendingFile(target, renameio.WithTempDir(filepath.Dir(target)), renameio.WithPermissions(0o666), renameio.WithExistingPermissions()); err == nil {
			defer func() { _ = pending.Cleanup() }() // the first error is the one to report
			file, finish = pending.File, pending.CloseAtomicallyReplace
		}
	}
	if err != nil {
		return usererr.Errorf(path, 0, "cannot be written: %v", cmp.Or(errors.Unwrap(err), err))
	}
	if err = write(file); err == nil {
		err = finish()
	}
	if fault, ok := errors.AsType[*fs.PathError](err); ok && fault.Path == file.Name() { // which the user never named
		return fmt.Errorf("cannot write %s: %w", path, fault.Err)
	}
	return err
}

// checkOutput refuses a path that is any SQLite database, or one of the files beside ours.
func checkOutput(app *app, path string) error {
	target, statErr := os.Stat(path)
	for _, suffix := range []string{"", "-wal", "-shm", "-journal", ".lock", ".secrets"} {
		own := resolved(app.db) + suffix
		// Never open these to look: closing a file drops the locks that SQLite holds on it.
		if info, err := os.Stat(own); own == resolved(path) || err == nil && statErr == nil && os.SameFile(info, target) {
			return usererr.Errorf(path, 0, "this file belongs to the database; choose another name")
		}
	}
	if statErr == nil && target.Mode().IsRegular() && isDatabase(path) {
		return usererr.Errorf(path, 0, "this is a database, and is left as it is; choose another name, or delete it first")
	}
	return nil
}

func isDatabase(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	const magic = "SQLite format 3\x00"
	start := make([]byte, len(magic))
	_, err = io.ReadFull(file, start)
	return err == nil && string(start) == magic
}

// resolved is the absolute path with no symbolic link in it, as far as the file or its folder exists.
func resolved(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if file, err := filepath.EvalSymlinks(path); err == nil {
		return file
	}
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		return filepath.Join(folder, filepath.Base(path))
	}
	return path
}
