//go:build !cgo

package store

import (
	"context"
	"database/sql/driver"
	"errors"
)

var errNoSQLite = errors.New("this tdsweep was built without a C compiler, so it has no SQLite and can only be a worker: " +
	"install one (`apt install gcc`, `dnf install gcc` or `xcode-select --install`), " +
	"then build again with `CGO_ENABLED=1 go install ./cmd/tdsweep`")

func faultOf(error) fault { return faultOther }

func copyPages(context.Context, driver.Conn, driver.Conn) error { return errNoSQLite }
