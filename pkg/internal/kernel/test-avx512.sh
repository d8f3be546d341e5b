#!/bin/sh
# Runs tests on the AVX-512 kernels where the processor lacks them, by booting Linux in Bochs.
#
#   pkg/internal/kernel/test-avx512.sh VMLINUZ PATTERN PACKAGE...
#
# VMLINUZ is any x86-64 Linux with a serial console, such as Debian's linux-image-cloud-amd64.
# PATTERN selects tests, as for go test -run. On Debian, the tools are the packages
# bochs bochs-term bochsbios vgabios isolinux syslinux-common genisoimage cpio busybox-static.
set -eu
linux=$1 pattern=$2
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/root" "$work/disc"

CGO_ENABLED=0 go test -c -ldflags=-s -o "$work/root/" "$@"
cp "$(command -v busybox)" "$work/root"
cp "$linux" "$work/disc/linux"
cp /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 "$work/disc"
cd "$work"
cat >root/init <<END
#!/busybox sh
passed=yes
for test in /*.test; do KERNEL_UNDER_TEST=avx512 \$test -test.v -test.run '$pattern' || passed=no; done
echo "all passed: \$passed"
/busybox sleep 1
END
chmod +x root/init
(cd root && find . | cpio --quiet -o -H newc) >disc/initrd
# Linux rejects Bochs's sizes for the compact forms of XSAVE, and would then turn AVX off.
# When init ends, it panics into a triple fault, which ends Bochs.
echo "default linux initrd=initrd console=ttyS0 quiet noxsaves clearcpuid=xsavec,pku mitigations=off" \
	"cryptomgr.notests nokaslr panic=-1 reboot=t" >disc/isolinux.cfg
genisoimage -quiet -o disc.iso -b isolinux.bin -no-emul-boot -boot-load-size 4 -boot-info-table disc
cat >bochsrc <<END
megs: 512
cpu: model=corei7_skylake_x, ips=100000000, reset_on_triple_fault=0
ata0-master: type=cdrom, path=disc.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=console
display_library: term
speaker: enabled=0
sound: driver=dummy
panic: action=fatal
log: /dev/null
END
echo continue | TERM=vt100 bochs -q -f bochsrc >output 2>&1 || true
sed '/^all passed/q' console || cat output
grep -q '^all passed: yes' console
