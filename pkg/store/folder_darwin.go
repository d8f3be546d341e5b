package store

import "golang.org/x/sys/unix"

// networkFilesystem names the folder's filesystem if it is one that several machines share.
func networkFilesystem(folder string) string {
	var stat unix.Statfs_t
	if unix.Statfs(folder, &stat) != nil || stat.Flags&unix.MNT_LOCAL != 0 {
		return ""
	}
	return unix.ByteSliceToString(stat.Fstypename[:])
}

func writable(folder string) bool { return unix.Access(folder, unix.W_OK) == nil }
