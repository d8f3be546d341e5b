package store

import (
	"errors"
	"os"
)

// DieWhileMigrating has this process killed once the last script has run, with its changes in the log.
func DieWhileMigrating() {
	migrationSteps[currentFormat] = append(migrationSteps[currentFormat], func(t *tx) {
		t.exec(`PRAGMA cache_size = 1; PRAGMA cache_spill = 1`)
		t.updateTallies()
		t.createViews()
		self, _ := os.FindProcess(os.Getpid())
		t.fail(self.Kill())
	})
}

// OpenWithoutRights is Open for someone who may not write, as root always may.
func OpenWithoutRights(path string) (*DB, error) {
	db, err := locate(path)
	if err != nil {
		return nil, err
	}
	db.readOnly = errors.New("read-only")
	return db.openToRead()
}
