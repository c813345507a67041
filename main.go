// Command function-aws-importer brings AWS resources back under Crossplane's management.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	sdk "github.com/crossplane/function-sdk-go"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/term"

	"function-aws-importer/function"
	"function-aws-importer/function/audit"
	"function-aws-importer/function/aws"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/server"
	"function-aws-importer/function/state"
)

const (
	exitAtRisk    = 1
	exitCannotRun = 2
)

// version is set by the linker in a release.
var version string

type cli struct {
	Version kong.VersionFlag `help:"Print the version."`

	Scope          string          `env:"IMPORTER_SCOPE" placeholder:"NAME" group:"defaults" help:"This control plane's name. It must stay the same when the cluster is rebuilt."`
	OnNotFound     v1beta1.Action  `env:"IMPORTER_ON_NOT_FOUND" placeholder:"Create" group:"defaults" help:"Create, or Fail for a restore in which nothing may be created."`
	OnMissingTag   v1beta1.Action  `env:"IMPORTER_ON_MISSING_TAG" placeholder:"Fail" group:"defaults" help:"Fail, or UseARN to take the external name from the ARN."`
	OnUnscoped     v1beta1.Action  `env:"IMPORTER_ON_UNSCOPED" placeholder:"Fail" group:"defaults" help:"Fail, Import or Ignore a match that has an owner and no scope."`
	OnImport       v1beta1.Action  `env:"IMPORTER_ON_IMPORT" placeholder:"Observe" group:"defaults" help:"Observe an imported resource until it is known not to change, or Manage it at once."`
	LookupRole     string          `env:"IMPORTER_LOOKUP_ROLE" placeholder:"NAME" group:"defaults" help:"Role to assume in the account of each ProviderConfig."`
	Carrier        v1beta1.Carrier `env:"IMPORTER_CARRIER" placeholder:"None" group:"defaults" help:"None, or SSMParameter to compose a Parameter for records that no sibling can carry."`
	Regions        []string        `env:"IMPORTER_REGIONS" placeholder:"REGION" group:"defaults" help:"Where to look for records whose carriers are not desired yet."`
	FormerScope    string          `env:"IMPORTER_FORMER_SCOPE" placeholder:"NAME" group:"defaults" help:"A stopped control plane's name, whose resources this one takes over."`
	OtherScopes    []string        `env:"IMPORTER_OTHER_SCOPES" placeholder:"NAME" group:"defaults" help:"The live control planes that share an AWS account with this one. A * stands for any text."`
	AllowOverrides bool            `env:"IMPORTER_ALLOW_OVERRIDES" group:"defaults" help:"Let an XR's import and formerly annotations count, and its create overrule Fail. This trusts whoever can annotate an XR."`

	Checks  string        `env:"IMPORTER_CHECKS" default:"account,holder,liveness" help:"What to check before an import, or none."`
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
}

type serveCommand struct{}

type auditCommand struct {
	audit.Flags
}

type listCommand struct {
	audit.ListFlags
}

// Help is kong's hook for a command's own text.
func (serveCommand) Help() string {
	return "Example:\n\n  function-aws-importer --insecure --address 127.0.0.1:9443 --scope prod-eu"
}

func (*auditCommand) Help() string {
	return `Examples:

  kubectl get managed,composite,compositions -A -o yaml > cluster.yaml
  function-aws-importer audit --scope prod-eu --forecast cluster.yaml
  function-aws-importer audit --scope prod-eu -o json cluster.yaml > kept.json
  function-aws-importer audit --scope prod-eu --against kept.json after-restore.yaml`
}

func (*listCommand) Help() string {
	return "Example:\n\n  function-aws-importer list --scope prod-eu --region eu-west-1"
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
	command, err := parser.Parse(os.Args[1:])
	if err == nil {
		err = command.Run(&c)
	}
	switch {
	case errors.Is(err, audit.ErrAtRisk):
		os.Exit(exitAtRisk)
	case err != nil:
		parser.Errorf("%v", err)
		os.Exit(exitCannotRun)
	}
}

func (serveCommand) Run(c *cli) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)

	options, err := c.options(ctx, prometheus.DefaultRegisterer)
	if err != nil {
		return err
	}
	options.OmitResourceVersion = !c.ResourceVersion
	options.RehearsalMemory = server.RehearsalShare(softMemoryLimit())
	if options.Log, err = sdk.NewLogger(c.Debug); err != nil {
		return fmt.Errorf("cannot start the log: %w", err)
	}
	return server.Server{
		Flags:       c.Server,
		Function:    function.New(options),
		Metrics:     prometheus.DefaultGatherer,
		Log:         options.Log.WithValues("version", buildVersion()),
		Grace:       c.Timeout + 5*time.Second,
		MemoryLimit: softMemoryLimit(),
		Registerer:  prometheus.DefaultRegisterer,
	}.Run(ctx)
}

// softMemoryLimit is GOMEMLIMIT in bytes, or zero if that is not set.
func softMemoryLimit() int64 {
	if limit := debug.SetMemoryLimit(-1); limit < math.MaxInt64 {
		return limit
	}
	return 0
}

func (a *auditCommand) Run(c *cli, command *kong.Context) error {
	if len(a.Files) == 0 && term.IsTerminal(int(os.Stdin.Fd())) {
		return errors.Join(
			command.PrintUsage(false),
			errors.New("no input: kubectl get managed,composite,compositions -A -o yaml | function-aws-importer audit"),
		)
	}
	ctx := context.Background()
	options, err := c.offlineOptions()
	if !a.Forecast {
		options, err = c.options(ctx, nil)
	}
	if err != nil {
		return err
	}
	streams := audit.Streams{In: os.Stdin, Out: os.Stdout, Progress: io.Discard}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		streams.Progress = os.Stderr
	}
	return audit.Run(ctx, a.Flags, options, streams)
}

func (l *listCommand) Run(c *cli) error {
	ctx := context.Background()
	options, err := c.options(ctx, nil)
	if err != nil {
		return err
	}
	return audit.List(ctx, l.ListFlags, options, audit.Streams{Out: os.Stdout})
}

// offlineOptions reads no AWS configuration, so that a forecast needs none.
func (c *cli) offlineOptions() (function.Options, error) {
	defaults := v1beta1.Settings{
		Scope:          c.Scope,
		OnNotFound:     c.OnNotFound,
		OnMissingTag:   c.OnMissingTag,
		OnUnscoped:     c.OnUnscoped,
		OnImport:       c.OnImport,
		LookupRole:     c.LookupRole,
		Carrier:        c.Carrier,
		FormerScope:    c.FormerScope,
		OtherScopes:    c.OtherScopes,
		AllowOverrides: &c.AllowOverrides,
		Regions:        c.Regions,
	}
	if err := defaults.CheckFlags(); err != nil {
		return function.Options{}, err
	}
	if !(c.Rate > 0) || c.Timeout <= 0 {
		return function.Options{}, errors.New("--rate and --timeout must be above zero")
	}
	if c.RehearseEvery < 0 {
		return function.Options{}, errors.New("--rehearse-every must be a period such as 1h, or 0 for never")
	}
	checks, err := state.ParseChecks(c.Checks)
	if err != nil {
		return function.Options{}, fmt.Errorf("--checks: %w", err)
	}
	return function.Options{
		Defaults:      defaults,
		Region:        cmp.Or(os.Getenv("AWS_REGION"), os.Getenv("AWS_DEFAULT_REGION")),
		Checks:        checks,
		RehearseEvery: c.RehearseEvery,
	}, nil
}

func (c *cli) options(ctx context.Context, registerer prometheus.Registerer) (function.Options, error) {
	options, err := c.offlineOptions()
	if err != nil {
		return options, err
	}
	clients, err := aws.NewClients(ctx)
	if err != nil {
		return options, err
	}
	options.Resolver = resolve.New(clients, c.Rate, c.Timeout, registerer)
	options.Region, options.Registerer = clients.Region(), registerer
	return options, nil
}

// printHelp leaves the flags for serving out of the other commands' help.
func printHelp(options kong.HelpOptions, command *kong.Context) error {
	if selected := command.Selected(); selected != nil && selected.Name != "serve" {
		for _, flag := range command.Model.Flags {
			flag.Hidden = flag.Group != nil && flag.Group.Key == "serving"
		}
	}
	return kong.DefaultHelpPrinter(options, command)
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
