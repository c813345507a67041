package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

const (
	providerVersion = "6.46.0"
	motoVersion     = "5.1.22"
	// sizes were measured on linux-64. Measure them again when a version changes.
	sizes = "The download is about 400 MB, and the install takes 1.7 GB."
)

// programs are the paths of what was installed.
type programs struct{ provider, moto string }

// install fetches the programs if they are missing. A new version gets a new folder.
func install(ctx context.Context, dir string) (programs, error) {
	if runtime.GOOS != "linux" {
		return programs{}, errors.New("it needs Linux, to run in a network namespace")
	}
	prefix, err := filepath.Abs(filepath.Join(dir, "aws-"+providerVersion+"-moto-"+motoVersion))
	if err != nil {
		return programs{}, err
	}
	installed := programs{
		provider: filepath.Join(prefix, "plugins/registry.terraform.io/hashicorp/aws", providerVersion,
			"linux_"+runtime.GOARCH, "terraform-provider-aws_v"+providerVersion),
		moto: filepath.Join(prefix, "bin/moto_server"),
	}
	complete := filepath.Join(prefix, ".complete")
	if _, err := os.Stat(complete); err == nil {
		return installed, nil
	}

	installer, err := findInstaller()
	if err != nil {
		return programs{}, err
	}
	fmt.Printf("Installing terraform-provider-aws %s and moto %s from conda-forge into %s.\n%s\n",
		providerVersion, motoVersion, prefix, sizes)
	// An install that was interrupted may have left half of it.
	if err := os.RemoveAll(prefix); err != nil {
		return programs{}, err
	}
	create := exec.CommandContext(ctx, installer, "create", "--quiet", "--yes", "--prefix", prefix,
		"--override-channels", "--channel", "conda-forge",
		"terraform-provider-aws="+providerVersion, "moto="+motoVersion, "flask", "flask-cors")
	create.Stdout, create.Stderr = os.Stderr, os.Stderr
	if err := create.Run(); err != nil {
		return programs{}, fmt.Errorf("%s could not install them: %w", installer, err)
	}
	return installed, os.WriteFile(complete, nil, 0o600)
}

func findInstaller() (string, error) {
	for _, name := range []string{"micromamba", "mamba", "conda"} {
		if _, err := exec.LookPath(name); err == nil {
			return name, nil
		}
	}
	return "", errors.New("put micromamba, mamba or conda on PATH: the Terraform provider and moto come from conda-forge")
}
