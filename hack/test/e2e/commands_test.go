package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

// TestCommands runs each folder's command in that folder.
func TestCommands(t *testing.T) {
	wants := must(filepath.Glob(root + "/testdata/audit/commands/*/want.yaml"))
	if len(wants) == 0 {
		t.Fatal("there is no case")
	}
	for _, path := range wants {
		dir := filepath.Dir(path)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			var want struct {
				Args, Has, Lacks []string
				Exit             int
			}
			must(0, yaml.UnmarshalStrict(must(os.ReadFile(path)), &want))
			fixture := strings.TrimPrefix(dir, root)
			if _, err := os.Stat(filepath.Join(dir, "aws.yaml")); err != nil {
				fixture = "testdata/audit/safe"
			}
			command := exec.CommandContext(t.Context(), binary, want.Args...)
			_, command.Env = serveAWS(t, fixture, 0)
			command.Dir = dir
			out, _ := command.CombinedOutput()
			isRight := command.ProcessState.ExitCode() == want.Exit
			for _, text := range want.Has {
				isRight = isRight && strings.Contains(string(out), text)
			}
			for _, text := range want.Lacks {
				isRight = isRight && !strings.Contains(string(out), text)
			}
			if !isRight {
				t.Errorf("want %+v, and got exit code %d and:\n%s", want, command.ProcessState.ExitCode(), out)
			}
		})
	}
}
