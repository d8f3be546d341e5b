package store

import "golang.org/x/sys/unix"

func isLocalKind(stat *unix.Statfs_t) bool {
	kind := unix.ByteSliceToString(stat.Fstypename[:])
	return kind == "apfs" || kind == "hfs" || kind == "exfat" || kind == "msdos"
}

func dropCachedAttributes(string) {} // opening a file has done that
