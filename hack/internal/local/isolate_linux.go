package local

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// isolatedVariable marks the second run of the program.
const isolatedVariable = "HARNESS_ISOLATED"

// Isolate runs this program again, in a network namespace that has only loopback.
// In that second run it returns true. In the first it returns false once the second has ended,
// with an *exec.ExitError if that failed.
func Isolate(ctx context.Context) (inside bool, err error) {
	if os.Getenv(isolatedVariable) != "" {
		if err := useOnlyLoopback(); err != nil {
			return true, fmt.Errorf("%w: %w", ErrCannotIsolate, err)
		}
		return true, nil
	}
	again := exec.CommandContext(ctx, "/proc/self/exe", os.Args[1:]...)
	again.Env = append(os.Environ(), isolatedVariable+"=1")
	again.Stdout, again.Stderr = os.Stdout, os.Stderr
	again.SysProcAttr = newNetworkNamespace()
	// SIGTERM lets it stop the programs that it has started.
	again.Cancel = func() error { return again.Process.Signal(syscall.SIGTERM) }
	if err := again.Start(); err != nil {
		return false, fmt.Errorf("%w: %w", ErrCannotIsolate, err)
	}
	return false, again.Wait()
}

func newNetworkNamespace() *syscall.SysProcAttr {
	if os.Geteuid() == 0 {
		return &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	}
	// Anyone else must first become root of a user namespace.
	return &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWNET | syscall.CLONE_NEWUSER,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}},
	}
}

// useOnlyLoopback brings loopback up. It doesn't take the variable's word that nothing else is.
func useOnlyLoopback() error {
	interfaces, err := net.Interfaces()
	if err != nil {
		return err
	}
	for _, i := range interfaces {
		if i.Flags&net.FlagUp != 0 && i.Flags&net.FlagLoopback == 0 {
			return fmt.Errorf("%s is set, but the interface %s is up", isolatedVariable, i.Name)
		}
	}
	up, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	up.SetUint16(unix.IFF_UP)
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	return errors.Join(unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, up), unix.Close(socket))
}
