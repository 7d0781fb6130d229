#!/usr/bin/env bash
# Signs a 1 MiB image with OpenSSL, and boots a verifier on it in QEMU: once as signed, and once
# with a flipped bit. Usage: run.sh [ed25519|ed448]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
algorithm=${1:-ed25519}
case $algorithm in
ed25519) key_bytes=32 ;;
ed448) key_bytes=57 ;;
*) echo "usage: $0 [ed25519|ed448]" >&2 && exit 2 ;;
esac
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

# The raw public key is the end of its DER form.
openssl genpkey -algorithm "$algorithm" -out key.pem
openssl pkey -in key.pem -pubout -outform DER | tail -c "$key_bytes" >public_key.bin
od -An -v -tx1 public_key.bin | sed -E 's/[0-9a-f]{2}/0x&,/g' >public_key.inc

{ printf 'A' && head -c $((0x100000 - 1)) /dev/urandom; } >image.bin
openssl pkeyutl -sign -rawin -inkey key.pem -in image.bin -out signature.bin
{ printf 'C' && tail -c +2 image.bin; } >flipped.bin # A and C differ in one bit

# For QEMU's MPS2 board with a Cortex-M4, since an STM32F405 has only 1 MiB of flash in all.
arm-none-eabi-gcc -mthumb -mcpu=cortex-m4 -O2 -ffunction-sections -fdata-sections \
  -I. -I"$root/lib/include" -I"$root/firmware/board" "-DBOOT_${algorithm^^}" \
  "$here/boot.c" "$root"/lib/{rung.c,rung_asm.S} \
  "$root"/firmware/board/{startup,serial,uart_cmsdk}.c -DBOARD_UART=0x40004000 \
  -Wl,--defsym=board_{flash=0,flash_size=1M,ram=0x20000000,ram_size=64K,stack_size=16K} \
  -T"$root/firmware/board/link.ld" -nostartfiles --specs=nano.specs -Wl,--gc-sections -o boot.elf

boot() {
  printf '\x00\x00\x10\x00' | cat - signature.bin "$1" >slot.bin # 0x100000 bytes follow
  printf '%s: ' "$1"
  timeout 120 qemu-system-arm -machine mps2-an386 -display none -serial stdio -semihosting \
    -kernel boot.elf -device loader,file=slot.bin,addr=0x100000,force-raw=on </dev/null
}
boot image.bin
if boot flipped.bin; then exit 1; fi
