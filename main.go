// Command function-aws-importer brings AWS resources back under Crossplane's management.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"github.com/fatih/color"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/term"
	"k8s.io/klog/v2"

	"function-aws-importer/function"
	"function-aws-importer/function/audit"
	"function-aws-importer/function/aws"
	"function-aws-importer/function/command"
	"function-aws-importer/function/defaults"
	"function-aws-importer/function/fill"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/server"
)

const (
	exitAtRisk    = 1
	exitCannotRun = 2
)

// version is set by the linker in a release.
var version string

type cli struct {
	Version kong.VersionFlag `help:"Print the version."`

	Defaults defaults.Defaults `embed:""`

	Rate    float64       `default:"10" help:"Calls a second to each account and region. AWS allows 15."`
	Timeout time.Duration `default:"60s" help:"How long one XR's lookups may take."`

	// These are not the command's own, so that plain --help shows them.
	Server          server.Flags  `embed:"" group:"serving"`
	RehearseEvery   time.Duration `env:"IMPORTER_REHEARSE_EVERY" default:"1h" group:"serving" help:"How often AWS is asked to confirm that an XR is recoverable. 0 for never."`
	Debug           bool          `short:"d" group:"serving" help:"Log the decisions too."`
	ResourceVersion bool          `default:"true" negatable:"" group:"serving" help:"Send the observed resourceVersion with the external name, so that a stale name is never applied."`

	Serve serveCommand `cmd:"" default:"withargs" help:"Serve the function to Crossplane (the default)."`
	Audit auditCommand `cmd:"" help:"Say what would come back if the cluster were lost today. Exits 0 if all is safe, 1 if something is at risk or unchecked, 2 if it cannot run."`
	List  listCommand  `cmd:"" help:"Show what AWS holds for a scope. It needs no cluster."`
	Fill  fillCommand  `cmd:"" help:"Print manifests with the external names of their MRs, for MRs that no Composition makes. Exits 1, and prints none, on any doubt."`
}

type serveCommand struct{}

type auditCommand struct {
	audit.Flags
}

type listCommand struct {
	audit.ListFlags
}

type fillCommand struct {
	fill.Flags
}

// Help is kong's hook for a command's own text.
func (serveCommand) Help() string {
	return "Example:\n\n  function-aws-importer --insecure --address 127.0.0.1:9443 --scope prod-eu"
}

func (*auditCommand) Help() string {
	return `It reads the cluster of your kubeconfig, and takes the scope and the other defaults from the installed function.

  function-aws-importer audit --forecast                  # Would the function save me?
  function-aws-importer audit -o json > kept.json         # Would I survive today?
  function-aws-importer audit --against kept.json --wait  # Is the restore done?`
}

func (*listCommand) Help() string {
	return `Examples:

  function-aws-importer list --region eu-west-1  # Which scopes exist?
  function-aws-importer list --from kept.json`
}

func (*fillCommand) Help() string {
	return `Examples:

  function-aws-importer fill vpc.yaml > filled.yaml && mv filled.yaml vpc.yaml
  helm template ./chart | function-aws-importer fill --from kept.json`
}

func main() {
	var c cli
	parser := kong.Must(
		&c,
		kong.Name("function-aws-importer"),
		kong.Description("Brings AWS resources back under Crossplane's management instead of duplicating them."),
		kong.ExplicitGroups(
			[]kong.Group{{Key: "defaults", Title: "Defaults for the step's Input:"}, {Key: "serving", Title: "Serving:"}},
		),
		kong.Help(printHelp),
		kong.Vars{"version": buildVersion()},
	)
	selected, err := parser.Parse(os.Args[1:])
	if err == nil {
		err = selected.Run(&c)
	}
	switch {
	case errors.Is(err, command.ErrAtRisk):
		os.Exit(exitAtRisk)
	case err != nil:
		parser.Errorf("%v", err)
		os.Exit(exitCannotRun)
	}
}

// Validate is kong's hook.
func (c *cli) Validate() error {
	if !(c.Rate > 0) || c.Timeout <= 0 {
		return errors.New("--rate and --timeout must be above zero")
	}
	if c.RehearseEvery < 0 {
		return errors.New("--rehearse-every must be a period such as 1h, or 0 for never")
	}
	return nil
}

func (serveCommand) Run(c *cli) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)

	memoryLimit := server.LimitMemory()
	options := function.Options{
		OmitResourceVersion: !c.ResourceVersion,
		RehearseEvery:       c.RehearseEvery,
		RehearsalMemory:     server.RehearsalShare(memoryLimit),
		Registerer:          prometheus.DefaultRegisterer,
	}
	var err error
	if options.Defaults, options.Checks, err = c.Defaults.Parse(); err != nil {
		return err
	}
	if options.Resolver, options.Region, err = c.connectToAWS(ctx, options.Registerer); err != nil {
		return err
	}
	if options.Log, err = server.NewLog(c.Debug); err != nil {
		return fmt.Errorf("cannot start the log: %w", err)
	}
	return server.Server{
		Flags:       c.Server,
		Function:    function.New(options),
		Metrics:     prometheus.DefaultGatherer,
		Log:         options.Log.WithValues("version", buildVersion()),
		Grace:       c.Timeout + 5*time.Second,
		MemoryLimit: memoryLimit,
		Registerer:  options.Registerer,
	}.Run(ctx)
}

func (a *auditCommand) Run(c *cli) error { return audit.Run(context.Background(), a.Flags, c.setup()) }

func (l *listCommand) Run(c *cli) error {
	return audit.List(context.Background(), l.ListFlags, c.setup())
}

func (f *fillCommand) Run(c *cli) error { return fill.Run(context.Background(), f.Flags, c.setup()) }

func (c *cli) setup() command.Setup {
	server.LimitMemory()
	// A command keeps most of what it reads, and mostly waits for AWS. Go's default would double its memory to save idle CPU.
	debug.SetGCPercent(40)
	// client-go would log what the commands tell in their own words.
	klog.SetSlogLogger(slog.New(slog.DiscardHandler))
	setup := command.Setup{
		Given:        c.Defaults.Or(defaults.Defaults{HasEndpoint: os.Getenv("AWS_ENDPOINT_URL") != ""}),
		Region:       cmp.Or(os.Getenv("AWS_REGION"), os.Getenv("AWS_DEFAULT_REGION")),
		ConnectToAWS: func(ctx context.Context) (*resolve.Resolver, string, error) { return c.connectToAWS(ctx, nil) },
		Now:          time.Now,
		Sleep:        time.Sleep,
		Out:          color.Output,
		Err:          os.Stderr,
		Progress:     io.Discard,
		HasColors:    !color.NoColor,
	}
	if stdin, err := os.Stdin.Stat(); err == nil && stdin.Mode()&os.ModeCharDevice == 0 {
		setup.In = os.Stdin
	}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		setup.Progress = color.Error
	}
	return setup
}

func (c *cli) connectToAWS(
	ctx context.Context,
	registerer prometheus.Registerer,
) (resolver *resolve.Resolver, region string, err error) {
	clients, err := aws.NewClients(ctx)
	if err != nil {
		return nil, "", err
	}
	return resolve.New(clients, c.Rate, c.Timeout, registerer), clients.Region(), nil
}

// printHelp leaves the flags for serving out of the other commands' help.
func printHelp(options kong.HelpOptions, parsed *kong.Context) error {
	if selected := parsed.Selected(); selected != nil && selected.Name != "serve" {
		for _, flag := range parsed.Model.Flags {
			flag.Hidden = flag.Group != nil && flag.Group.Key == "serving"
		}
	}
	return kong.DefaultHelpPrinter(options, parsed)
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
