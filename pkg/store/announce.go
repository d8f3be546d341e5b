package store

// Announce records where workers join this coordinator, which is known only once it listens.
func (db *DB) Announce(address string) error {
	return db.transact(lazy, func(tx *tx) error {
		tx.exec(`UPDATE coordinator SET address = ?`, address)
		return nil
	})
}
