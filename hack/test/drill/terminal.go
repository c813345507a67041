package main

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"function-aws-importer/hack/internal/local"
)

// A terminal is an operator's shell, whose folder outlasts the control plane.
type terminal struct {
	*drill
	folder string
	env    []string
	// transcript is all that was typed and printed.
	transcript string
}

func (d *drill) newTerminal() *terminal {
	folder, err := os.MkdirTemp(d.dir, "terminal")
	check(err)
	bin, err := filepath.Abs(d.bin)
	check(err)
	env := append(local.Without(d.awsEnv, "IMPORTER_"), "PATH="+bin+":"+os.Getenv("PATH"), "AWS_REGION=eu-west-1")
	env = append(local.Without(env, "HELM_"), "HELM_CACHE_HOME="+folder, "HELM_CONFIG_HOME="+folder, "HELM_DATA_HOME="+folder)
	// The manual's commands are typed in a checkout.
	chart, err := filepath.Abs("package")
	check(errors.Join(err, os.Symlink(chart, filepath.Join(folder, "package"))))
	return &terminal{drill: d, folder: folder, env: env}
}

// run returns what the script printed, and fails unless it exits with the code.
func (t *terminal) run(ctx context.Context, code int, script string) string {
	var stdout, stderr bytes.Buffer
	shell := exec.CommandContext(ctx, "sh", "-ec", script)
	shell.Dir, shell.Stdout, shell.Stderr = t.folder, &stdout, &stderr
	shell.Env = slices.Concat(t.env, []string{"KUBECONFIG=" + t.kubeconfig("drill"), "KUBECACHEDIR=" + t.plane})
	err := shell.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		check(err)
	}
	transcript := "$ " + strings.TrimSpace(script) + "\n" + stdout.String() + stderr.String()
	t.transcript += transcript
	log := filepath.Join(logDir, "terminal.log")
	earlier, _ := os.ReadFile(log)
	_ = os.WriteFile(log, append(earlier, transcript...), 0o644) // The log only helps to explain a failure.
	if got := shell.ProcessState.ExitCode(); got != code {
		failf("exit code %d in place of %d:\n%s", got, code, transcript)
	}
	return stdout.String()
}
