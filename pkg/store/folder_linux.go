package store

import "golang.org/x/sys/unix"

// networkFilesystem names the folder's filesystem if it is one that several machines share.
func networkFilesystem(folder string) string {
	var stat unix.Statfs_t
	if unix.Statfs(folder, &stat) != nil {
		return ""
	}
	switch uint32(stat.Type) {
	case unix.NFS_SUPER_MAGIC:
		return "NFS"
	case unix.SMB_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC:
		return "SMB"
	case unix.AFS_SUPER_MAGIC, unix.AFS_FS_MAGIC:
		return "AFS"
	case unix.CEPH_SUPER_MAGIC:
		return "CephFS"
	case unix.OCFS2_SUPER_MAGIC:
		return "OCFS2"
	case 0x0BD00BD0:
		return "Lustre"
	case 0x47504653:
		return "GPFS"
	case 0x19830326:
		return "BeeGFS"
	case 0xAAD7AAEA:
		return "PanFS"
	}
	return ""
}

func writable(folder string) bool { return unix.Access(folder, unix.W_OK) == nil }
