package main

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"function-aws-importer/hack/internal/local"
)

var codeBlock = regexp.MustCompile("(?s)```[a-z]+\n(.*?)```")

// fromRunbook returns the one code block that has the text, with the pairs of placeholder and value filled in.
func fromRunbook(text string, values ...string) string {
	page, err := os.ReadFile("docs/runbook.md")
	check(err)
	blocks := codeBlock.FindAllStringSubmatch(string(page), -1)
	blocks = slices.DeleteFunc(blocks, func(block []string) bool { return !strings.Contains(block[1], text) })
	if len(blocks) != 1 {
		failf("the runbook has %d code blocks with %q", len(blocks), text)
	}
	return strings.NewReplacer(values...).Replace(blocks[0][1])
}

// A terminal is an operator's shell, whose folder outlasts the control plane.
type terminal struct {
	*drill
	folder string
	env    []string
}

func (d *drill) newTerminal() *terminal {
	folder, err := os.MkdirTemp(d.dir, "terminal")
	check(err)
	bin, err := filepath.Abs(d.bin)
	check(err)
	env := append(local.Without(d.awsEnv, "IMPORTER_"), "PATH="+bin+":"+os.Getenv("PATH"), "AWS_REGION=eu-west-1")
	return &terminal{drill: d, folder: folder, env: env}
}

// run returns what the script printed, and fails unless it exits with the code.
func (t *terminal) run(ctx context.Context, code int, script string) string {
	var stdout, stderr bytes.Buffer
	shell := exec.CommandContext(ctx, "sh", "-c", script)
	shell.Dir, shell.Stdout, shell.Stderr = t.folder, &stdout, &stderr
	shell.Env = slices.Concat(t.env, []string{"KUBECONFIG=" + t.kubeconfig("drill"), "KUBECACHEDIR=" + t.plane})
	err := shell.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		check(err)
	}
	transcript := "$ " + strings.TrimSpace(script) + "\n" + stdout.String() + stderr.String()
	log := filepath.Join(logDir, "terminal.log")
	earlier, _ := os.ReadFile(log)
	_ = os.WriteFile(log, append(earlier, transcript...), 0o644) // The log only helps to explain a failure.
	if got := shell.ProcessState.ExitCode(); got != code {
		failf("exit code %d in place of %d:\n%s", got, code, transcript)
	}
	return stdout.String()
}
