package schema

import (
	"embed"
	"io/fs"
)

// ApplicationID marks an SQLite file as a tdsweep database: "TDSW" in ASCII.
const ApplicationID = 0x54445357

//go:embed migrations/*.sql
var migrations embed.FS

// Migrations returns the SQL scripts that build the database, oldest first.
// Script i takes a database from format i to format i+1, so their number is the current format.
func Migrations() []string {
	names, _ := fs.Glob(migrations, "migrations/*.sql") // sorted; embedded files cannot fail to read
	scripts := make([]string, len(names))
	for i, name := range names {
		script, _ := migrations.ReadFile(name)
		scripts[i] = string(script)
	}
	return scripts
}
