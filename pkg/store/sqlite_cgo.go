//go:build cgo

package store

import (
	"cmp"
	"context"
	"database/sql/driver"
	"errors"
	"syscall"

	"github.com/mattn/go-sqlite3"
)

var errNoSQLite error

func faultOf(err error) fault {
	var e sqlite3.Error
	if !errors.As(err, &e) {
		return faultOther
	}
	switch e.SystemErrno {
	case syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG:
		return faultFull
	}
	switch e.Code {
	case sqlite3.ErrError, sqlite3.ErrMismatch, sqlite3.ErrTooBig, sqlite3.ErrAuth:
		return faultStatement
	case sqlite3.ErrBusy, sqlite3.ErrLocked:
		return faultLocked
	case sqlite3.ErrFull:
		return faultFull
	case sqlite3.ErrNotADB:
		return faultForeign
	case sqlite3.ErrCorrupt:
		return faultCorrupt
	case sqlite3.ErrCantOpen, sqlite3.ErrPerm, sqlite3.ErrReadonly:
		return faultAccess
	case sqlite3.ErrIoErr:
		return faultIO
	}
	return faultOther
}

func copyPages(ctx context.Context, to, from driver.Conn) error {
	backup, err := to.(*sqlite3.SQLiteConn).Backup("main", from.(*sqlite3.SQLiteConn), "main")
	if err != nil {
		return err
	}
	for done := false; !done && err == nil; {
		if err = ctx.Err(); err == nil {
			done, err = backup.Step(1024)
		}
	}
	return cmp.Or(err, backup.Finish())
}
